"""Asks which k the elbow panel should cover."""

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from core.limits import MAX_K
from kmeans_gui.dialogs.form import FormDialog
from kmeans_gui.model.analysis.sweeping import Sweeping
from kmeans_gui.ui.translation import tr


def ask_sweep_range(sweeping: Sweeping, parent: QWidget) -> None:
    ks = sweeping.ks or range(1, 11)
    dialog = FormDialog(tr("Range of k"), parent)
    automatic = QCheckBox(tr("1 to 10, and further if the data call for it"))
    first, last = (QSpinBox(minimum=1, maximum=MAX_K, value=k) for k in (ks[0], ks[-1]))
    dialog.form.addRow(automatic)
    for name, box in ((tr("From"), first), (tr("To"), last)):
        dialog.add(name, box)
        automatic.toggled.connect(box.setDisabled)
    automatic.setChecked(sweeping.ks is None)
    if dialog.ask():
        low, high = sorted((first.value(), last.value()))
        sweeping.set_range(None if automatic.isChecked() else range(low, high + 1))
