"""Sorting a second file's rows into the clusters, and offering to save them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from core.arrays import Ints
from core.data.dataset import Dataset
from core.data.reading import ReadOptions, read_file
from core.errors import InputError
from core.export.writing import write_table
from core.table_clustering import assign_rows
from kmeans_gui.dialogs import questions
from kmeans_gui.dialogs.file_controller import TABLES, FileController
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.explore.sheet import Cell, Cells, Sheet, Title, cluster_cell
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import percent
from kmeans_gui.ui.translation import explain, tr, trn
from kmeans_gui.ui.widgets import column, label

NOTES_SHOWN = 3


@dataclass(frozen=True, eq=False)
class Assignment:
    path: Path
    frame: Frame
    table: Dataset
    sizes: Ints  # (clusters,)
    notes: tuple[InputError, ...]

    @classmethod
    def of(cls, path: Path, frame: Frame) -> Self:
        # Beside several features, one line of values is one new row.
        reading = read_file(
            path, ReadOptions(transpose=False if len(frame.state.spec.dataset.features) > 1 else None)
        )
        table = assign_rows(frame.clustering, reading.dataset)
        numbers = table.columns[len(reading.dataset.columns)].numbers
        assert numbers is not None
        sizes = np.bincount(np.nan_to_num(numbers).astype(int), minlength=frame.k + 1)[1:]
        return cls(path, frame, table, sizes, reading.notes)


class Tally(Cells):
    def __init__(self, assignment: Assignment) -> None:
        super().__init__()
        self._assignment = assignment
        titles = Title(tr("Cluster"), number=False), Title(tr("Rows")), Title(tr("Share"))
        self.reshape(assignment.frame.k, titles)

    def cell(self, row: int, column: int) -> Cell:
        sizes = self._assignment.sizes
        if column == 0:
            return cluster_cell(self._assignment.frame, row)
        return Cell(f"{sizes[row]:,}" if column == 1 else percent(sizes[row] / max(sizes.sum(), 1)), True)


class AssignmentDialog(QDialog):
    def __init__(self, assignment: Assignment, files: FileController, window: QWidget) -> None:
        super().__init__(window)
        self._assignment, self._files = assignment, files
        self.setWindowTitle(tr("Assign rows"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        count, name = int(assignment.sizes.sum()), assignment.path.name
        lines = [
            trn(
                count,
                "{n} row of {name} went to its nearest cluster.",
                "{n} rows of {name} went to their nearest clusters.",
                name=name,
            )
        ]
        if left := len(assignment.table) - count:
            lines.append(
                trn(left, "{n} row has a gap and got no cluster.", "{n} rows have gaps and got no cluster.")
            )
        self.summary = label("\n".join([*lines, *map(explain, assignment.notes[:NOTES_SHOWN])]), wrap=True)
        self.view = Sheet(tr("Rows per cluster"), Tally(assignment))
        header = self.view.horizontalHeader()
        header.setDefaultSectionSize(theme.px(80))
        header.setSectionResizeMode(0, header.ResizeMode.Stretch)
        self.view.setMinimumWidth(theme.px(460))
        self.view.setFixedHeight(self.view.rowHeight(0) * min(assignment.frame.k, 10) + theme.px(30))
        self.buttons = QDialogButtonBox()
        save = self.buttons.addButton(tr("Save the rows…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        self.buttons.accepted.connect(self._save)
        self.buttons.rejected.connect(self.reject)
        self.setLayout(column(self.summary, self.view, self.buttons, margins=(16, 16, 16, 12), spacing=12))
        save.setFocus()

    def _save(self) -> None:
        """The dialog stays if the choice of a file is cancelled."""
        source, table = self._assignment.path, self._assignment.table

        def writer(path: Path) -> Callable[[], None]:
            self.accept()
            return partial(write_table, path, table)

        kinds = questions.table_kinds(source.suffix, table)
        self._files.export(tr("Save the rows"), f"{source.stem}-clusters", kinds, writer)


def assign_file(bench: Workbench, files: FileController, window: QWidget) -> None:
    filters = [f"{tr('Tables')} ({TABLES})", f"{tr('All files')} (*)"]
    path = questions.ask_open_path(window, tr("Assign another file's rows"), filters)
    if path is None or bench.finished_timeline is None:
        return
    bench.result()
    frame = bench.frame
    assert frame is not None
    bench.storage.known.note_source(path)
    bench.storage.reading.call(
        lambda: Assignment.of(path, frame),
        lambda assignment: AssignmentDialog(assignment, files, window).open(),
        title=tr("Assigning the rows of {name}", name=path.name),
    )
