"""Asks how to move the selected points, or which class to give them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from core.data.editing.motion import Motion, Pair
from core.errors import InputError
from kmeans_gui.dialogs.checked_form import CheckedForm, NumberField
from kmeans_gui.dialogs.form import FormDialog
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import choice, label


def ask_motion(bench: Workbench, unit: Pair, parent: QWidget) -> None:
    """`unit` is as in Motion."""
    dialog = CheckedForm(tr("Move, scale or rotate"), parent)
    fields = {
        tr("Move right by"): NumberField(0),
        tr("Move up by"): NumberField(0),
        tr("Multiply the width by"): NumberField(1),
        tr("Multiply the height by"): NumberField(1),
        tr("Degrees anticlockwise"): NumberField(0),
    }
    for name, field in fields.items():
        dialog.add(name, field)
    dialog.form.addRow(label(tr("Scaling and rotation keep the points’ mean in place."), "muted"))

    next(iter(fields.values())).setFocus(Qt.FocusReason.TabFocusReason)

    def read() -> Motion:
        right, up, width, height, degrees = (field.number() for field in fields.values())
        if not (width and height):
            raise InputError("zero_scale", "A factor of 0 would squash the points flat.")
        return Motion((right, up), (width, height), degrees, unit=unit)

    motion = dialog.ask_for(read)
    if motion is not None and motion != Motion(unit=unit):
        bench.editing.move(motion)


def ask_class(bench: Workbench, parent: QWidget) -> None:
    brush, dialog = bench.brush, FormDialog(tr("Set class"), parent)
    names = choice(tr("Class"), ((name, name) for name in brush.classes), characters=16)
    names.setEditable(True)
    names.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
    names.setCompleter(None)  # type: ignore[arg-type]  # or "set" could not be typed beside "setosa"
    names.setCurrentText(brush.class_name or names.itemText(0))
    dialog.add(tr("Class"), names)
    dialog.form.addRow(label(tr("Choose or type a name. Leave it empty for no class."), "muted"))
    names.setFocus(Qt.FocusReason.TabFocusReason)
    if dialog.ask():
        bench.editing.give_class(names.currentText().strip())


def ask_thin(bench: Workbench, parent: QWidget) -> None:
    selected, dialog = len(bench.selection), FormDialog(tr("Thin out"), parent)
    keep = QSpinBox(minimum=1, maximum=selected, value=(selected + 1) // 2)
    dialog.add(tr("Points to keep"), keep)
    dialog.form.addRow(label(tr("They are picked at random, and each class keeps its share."), "muted"))
    keep.setFocus(Qt.FocusReason.TabFocusReason)
    if dialog.ask() and keep.value() < selected:
        bench.editing.thin(keep.value())
