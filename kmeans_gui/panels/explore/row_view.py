"""The table of rows, linked with the selection and the hovered point."""

from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent

from core.arrays import Ints
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.explore.rows import Rows
from kmeans_gui.panels.explore.sheet import Sheet
from kmeans_gui.panels.explore.shown_rows import as_shown
from kmeans_gui.ui.table_copy import SORT_ARROW
from kmeans_gui.ui.translation import tr

Keys = Qt.KeyboardModifier
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class RowView(Sheet):
    """Qt's own selection keeps a range per run of rows, which a cluster of a million would swamp."""

    cells: Rows

    def __init__(self, bench: Workbench) -> None:
        super().__init__(tr("Table of rows"), Rows(bench))
        self._bench, self._list = bench, bench.row_list
        self._anchor = 0  # the place from which Shift and dragging extend
        self._before_drag: Ints = np.empty(0, dtype=int)
        self.setMouseTracking(True)
        self.horizontalHeader().setSectionsClickable(True)
        self.horizontalHeader().sectionClicked.connect(self._sort)
        bench.selection.hover_changed.connect(self._show_hover)

    @property
    def current(self) -> bool:
        """Whether the rows shown are the document's."""
        return self.cells.state.keys is self._bench.document.state.keys

    def reveal(self, rows: Ints) -> None:
        """Scroll to the first of these rows, unless one of them is in sight."""
        if not self.current or self.state() == Sheet.State.EditingState:
            return
        places, top = self.cells.order.places_of(rows), self.verticalScrollBar().value()
        if len(places) and not ((places >= top) & (places < top + self.verticalScrollBar().pageStep())).any():
            self.verticalScrollBar().setValue(int(places.min()) - 1)

    def copy_table(self, whole: bool) -> None:
        """The listed rows, or those of them that are selected, in the order and with the columns shown."""
        if not self.current:
            return
        cells, selection = self.cells, self._bench.selection
        rows = cells.order.rows_between(0, len(cells.order) - 1)
        if len(selection) and not whole:
            rows = rows[np.isin(rows, selection.rows)]
        titles = [SORT_ARROW.sub("", title.text) for title in cells.titles]
        shown = partial(
            as_shown, dict(zip(cells.headings, titles, strict=True)), self._list.summary, tr("Name")
        )
        self._bench.editing.copy_rows(cells.state.spec.dataset, rows, shown)

    def selectAll(self) -> None:
        if self.current:
            self._list.pick(self.cells.order.rows_between(0, len(self.cells.order) - 1))

    def event(self, event: QEvent) -> bool:
        """Typing in a cell goes before the window's shortcuts."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            typed = (
                event.text().isprintable() and event.text() and not event.modifiers() & Keys.ControlModifier
            )
            editable = self.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable
            editing = editable and (typed or event.key() == Qt.Key.Key_F2)
            if editing or event.matches(QKeySequence.StandardKey.SelectAll):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        if event.matches(QKeySequence.StandardKey.SelectAll):
            self.selectAll()
        elif event.key() in ENTER and self.state() != Sheet.State.EditingState and before.isValid():
            if event.modifiers() & Keys.ShiftModifier:
                self._sort(before.column())
            elif before.flags() & Qt.ItemFlag.ItemIsEditable:
                self.edit(before)
        else:
            super().keyPressEvent(event)
            if (place := self.currentIndex().row()) != before.row() and place >= 0:
                self._pick(place, event.modifiers() & Keys.ShiftModifier)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and (place := self._place_at(event)) >= 0:
            self._pick(place, event.modifiers())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before = self.currentIndex().row()
        super().mouseMoveEvent(event)
        place = self._place_at(event)
        self._bench.selection.set_hover(self.cells.point(place) if place >= 0 and self.current else None)
        if event.buttons() & Qt.MouseButton.LeftButton and (place := self.currentIndex().row()) != before:
            self._pick(place, Keys.ShiftModifier)

    def leaveEvent(self, event: QEvent) -> None:
        self._bench.selection.set_hover(None)

    def _place_at(self, event: QMouseEvent) -> int:
        return self.rowAt(round(event.position().y()))

    def _pick(self, place: int, keys: Qt.KeyboardModifier) -> None:
        if not self.current:
            return
        order = self.cells.order
        if not keys & Keys.ShiftModifier:
            self._anchor = place
            self._before_drag = (
                self._bench.selection.rows if keys & Keys.ControlModifier else np.empty(0, int)
            )
        chosen = np.zeros(len(order.keys), dtype=bool)
        chosen[self._before_drag[self._before_drag < len(chosen)]] = True
        chosen[order.rows_between(*sorted((min(self._anchor, len(order) - 1), place)))] ^= True
        self._list.pick(np.flatnonzero(chosen))

    def _sort(self, column: int) -> None:
        """Upwards, then downwards, then as in the file."""
        heading, listed = self.cells.headings[column], self._list
        again = heading is not None and heading == listed.sorted_by
        listed.sort(None if again and listed.descending else heading, again and not listed.descending)
        self.verticalScrollBar().setValue(0)

    def _show_hover(self) -> None:
        """With rows selected the table stays on them, or the mouse would lose them on its way here."""
        selection = self._bench.selection
        if self.isVisible():
            if selection.hover is not None and not len(selection) and not self.underMouse() and self.current:
                self.reveal(self.cells.state.matrix.rows[[selection.hover]])
            self.viewport().update()
