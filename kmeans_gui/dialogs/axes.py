"""Asks for the names of the two axes, for ranges that drawing stays inside, and for a grid."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from core.data.editing.edits import rename_features
from core.data.editing.motion import Pair, checked_ranges, round_ranges
from core.data.editing.placement import checked_grid
from kmeans_gui.dialogs.checked_form import CheckedForm, NumberField
from kmeans_gui.model.view.display import Box, View
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import label, named, row


class AxesDialog(CheckedForm):
    def __init__(self, bench: Workbench, parent: QWidget) -> None:
        super().__init__(tr("Axes"), parent)
        self._document, fixed = bench.document, bench.display.view.fixed_box
        matrix = bench.document.state.matrix
        self.names = [QLineEdit(name) for name in matrix.features]
        self.fixed = QCheckBox(tr("Keep drawing inside fixed ranges"))
        self.edges = [NumberField(edge) for edge in fixed or round_ranges(matrix.values)]
        self.add(tr("Horizontal axis"), self.names[0])
        self.add(tr("Vertical axis"), self.names[1])
        self.form.addRow(self.fixed)
        for edge, name in zip(
            self.edges, (tr("Left edge"), tr("Right edge"), tr("Bottom edge"), tr("Top edge")), strict=True
        ):
            named(edge, name, name).setEnabled(False)
            self.fixed.toggled.connect(edge.setEnabled)
        left, right, bottom, top = self.edges
        self.form.addRow(tr("Horizontal range"), row(left, label("–"), right))
        self.form.addRow(tr("Vertical range"), row(bottom, label("–"), top))
        self.fixed.setChecked(fixed is not None)
        self._add_grid(bench.display.view)
        self.names[0].setFocus(Qt.FocusReason.TabFocusReason)

    def _add_grid(self, view: View) -> None:
        self.snap = QCheckBox(tr("Snap to the grid"))
        self.spacings = [NumberField(spacing) for spacing in view.proposed_spacing]
        self.form.addRow(self.snap)
        for field, name in zip(
            self.spacings, (tr("Horizontal spacing"), tr("Vertical spacing")), strict=True
        ):
            self.add(name, field)
            field.setEnabled(False)
            self.snap.toggled.connect(field.setEnabled)
        self.snap.setChecked(view.grid is not None)

    def read(self) -> tuple[tuple[str, ...], Box | None, Pair | None]:
        names = tuple(field.text().strip() for field in self.names)
        rename_features(self._document.dataset, names)  # for its refusals
        fixed = checked_ranges(*(edge.number() for edge in self.edges)) if self.fixed.isChecked() else None
        grid = checked_grid(*(field.number() for field in self.spacings)) if self.snap.isChecked() else None
        return names, fixed, grid


def ask_axes(bench: Workbench, parent: QWidget) -> None:
    dialog, view = AxesDialog(bench, parent), bench.display.view
    if (answer := dialog.ask_for(dialog.read)) is None:
        return
    names, fixed, grid = answer
    if names != bench.document.state.matrix.features:
        bench.document.edit(tr("Name the axes"), lambda dataset: rename_features(dataset, names))
    box = view.box if fixed in (None, view.fixed_box) else None
    bench.display.set(fixed_box=fixed, box=box, snap=grid is not None, spacing=grid or view.spacing)
