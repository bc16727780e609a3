"""Edits to the selection and by the clipboard. Each is one undo step."""

from collections.abc import Callable
from functools import partial
from math import copysign
from random import getrandbits

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from core.arrays import Floats, Ints
from core.data.classes import class_codes
from core.data.dataset import Dataset
from core.data.editing.edits import (
    append_rows,
    delete_rows,
    feature_values,
    move_rows,
    rows_with,
    set_class,
    take_rows,
)
from core.data.editing.motion import Motion, Pair, jittered, outside
from core.data.editing.placement import thinned_out
from core.errors import InputError
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.document.selection import Selection
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.notices import Notices
from kmeans_gui.model.view.display import Display
from kmeans_gui.ui.table_copy import decimal_mark, set_clipboard
from kmeans_gui.ui.translation import tr, trn
lazy from core.data.editing.pasting import as_more_rows
lazy from core.data.reading import read_text
lazy from core.export.clipboard import ClipboardTable, dataset_table

CELL_LENGTH = 8

Edit = Callable[[Dataset], Dataset]


def of_rows(keys: Ints, edit: Callable[[Dataset, Ints], Dataset]) -> Edit:
    """An edit to a large table waits its turn, and by then the rows may be elsewhere."""
    return lambda dataset: edit(dataset, rows_with(dataset, keys))


def motion_name(motion: Motion) -> str:
    """For the undo history."""
    if motion.degrees:
        return tr("Rotate points")
    return tr("Move points") if motion.scale == (1, 1) else tr("Scale points")


class Editing(QObject):
    def __init__(
        self, document: Document, selection: Selection, display: Display, notices: Notices, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._document, self._selection, self._display, self._notices = document, selection, display, notices
        self._jobs = JobRunner(self)
        self._arriving: tuple[Dataset, int] | None = None  # the table to come, and its first new row
        self._copied: tuple[str, Dataset] | None = None  # as text, and exactly

    def delete(self) -> None:
        self._edit(trn(len(self._selection), "Delete {n} point", "Delete {n} points"), delete_rows)

    def give_class(self, name: str) -> None:
        self._edit(tr("Set class"), partial(set_class, name=name))

    def thin(self, keep: int) -> None:
        seed = getrandbits(32)

        def thin(dataset: Dataset, rows: Ints) -> Dataset:
            column = dataset.class_column
            cells = None if column is None else column.cells
            classes = np.zeros_like(rows) if cells is None else class_codes(cells[rows])[1]
            return delete_rows(dataset, rows[thinned_out(classes, keep, seed)])

        self._edit(tr("Thin out"), thin)

    def move(self, motion: Motion) -> None:
        self._move(motion_name(motion), partial(motion.apply, ranges=self._display.view.fixed_box))

    def jitter(self, spread: Pair) -> None:
        seed, ranges = getrandbits(32), self._display.view.fixed_box
        self._move(tr("Jitter"), lambda points: jittered(points, spread, seed, ranges))

    def duplicate(self, shift: Pair) -> None:
        if (grid := self._display.view.grid) is not None:
            shift = copysign(grid[0], shift[0]), copysign(grid[1], shift[1])
        move = partial(Motion(shift).apply, ranges=self._display.view.fixed_box)

        def copies(dataset: Dataset, rows: Ints) -> Dataset:
            return move_rows(take_rows(dataset, rows), np.arange(len(rows)), move)

        self.add(tr("Duplicate"), of_rows(self._selection.keys, copies))

    def copy(self, cut: bool = False) -> None:
        dataset, rows = self._document.dataset, self._selection.rows
        delete = of_rows(dataset.keys[rows], delete_rows)
        self.copy_rows(dataset, rows, then=partial(self._document.edit, tr("Cut"), delete) if cut else None)

    def copy_rows(
        self,
        dataset: Dataset,
        rows: Ints,
        shown: Edit | None = None,
        then: Callable[[], object] | None = None,
    ) -> None:
        """`shown` makes of them what other programs get. Pasted here, they are the plain rows again."""
        decimal = decimal_mark()

        def spell() -> tuple[ClipboardTable, Dataset]:
            plain = take_rows(dataset, np.sort(rows))
            return dataset_table(plain if shown is None else take_rows(shown(dataset), rows), decimal), plain

        def copied(spelled: tuple[ClipboardTable, Dataset]) -> None:
            self._copied = spelled[0].text, spelled[1]
            set_clipboard(spelled[0])
            if then is not None:
                then()

        self._jobs.call_if_large(len(rows) * len(dataset.columns), spell, copied, tr("Using the clipboard"))

    def paste(self, open_as_table: Callable[[str], object]) -> None:
        """Cells become more rows if they fit the table, and otherwise a table of their own."""
        text, dataset = QGuiApplication.clipboard().text(), self._document.dataset

        def read() -> tuple[Dataset | None, tuple[InputError, ...]]:
            try:
                reading = read_text(text)
            except InputError:
                return None, ()  # opening it says why, and offers the reading options
            return as_more_rows(dataset, reading), reading.notes

        def pasted(found: tuple[Dataset | None, tuple[InputError, ...]]) -> None:
            rows, notes = found
            if rows is None:
                misfit = tr("The copied cells do not fit this table’s columns.")
                self._notices.notify(misfit, tr("Open as a new table"), lambda: open_as_table(text))
                return
            if notes:
                self._notices.report(notes[0])
            self._paste_rows(rows)

        if not text.strip():
            self._notices.notify(tr("There is no text on the clipboard."))
        elif self._copied and self._copied[0] == text and _same_features(self._copied[1], dataset):
            self._paste_rows(self._copied[1])
        elif len(dataset):
            self._jobs.call_if_large(len(text) // CELL_LENGTH, read, pasted, tr("Using the clipboard"))
        else:
            open_as_table(text)

    def _paste_rows(self, rows: Dataset) -> None:
        ranges = self._display.view.fixed_box if self._document.state.drawable else None
        strays = np.flatnonzero(outside(feature_values(rows, np.arange(len(rows))), ranges))
        if len(strays):
            self._notices.notify(
                trn(
                    len(strays),
                    "{n} point outside the fixed ranges was left out.",
                    "{n} points outside the fixed ranges were left out.",
                )
            )
        if len(strays) < len(rows):
            self.add(tr("Paste"), lambda _: delete_rows(rows, strays))

    def _edit(self, text: str, edit: Callable[[Dataset, Ints], Dataset]) -> None:
        self._document.edit(text, of_rows(self._selection.keys, edit))

    def _move(self, text: str, move: Callable[[Floats], Floats]) -> None:
        self._edit(text, partial(move_rows, move=move))

    def add(self, text: str, rows_for: Edit) -> None:
        """The new rows become the selection."""

        def add(dataset: Dataset) -> Dataset:
            longer = append_rows(dataset, rows_for(dataset))
            self._arriving = longer, len(dataset)
            return longer

        self._document.edit(text, add)

    def select_arrivals(self) -> None:
        """New rows may lie on top of old ones or out of sight, so they get handles and come into view."""
        arriving = self._arriving
        if arriving is None or arriving[0] is not self._document.dataset:
            return
        dataset, first = arriving
        rows, self._arriving = np.arange(first, len(dataset)), None
        self._selection.select_rows(rows)
        if not self._document.state.drawable:
            return
        if self._display.tool != "lasso":
            self._display.choose_tool("rectangle")
        if outside(feature_values(dataset, rows), self._display.view.box).all():
            self._display.set(box=None)

    def forget(self) -> None:
        self._jobs.cancel()
        self._arriving, self._copied = None, None


def _same_features(one: Dataset, other: Dataset) -> bool:
    return [column.name for column in one.features] == [column.name for column in other.features]
