"""The selected and hovered rows and the chosen clusters, shared by every view."""

import numpy as np
from PySide6.QtCore import QObject, Signal

from core.arrays import Ints
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.updates import announce, one_change


class Selection(QObject):
    changed = Signal()
    hover_changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._state = document.state
        self.keys: Ints = np.empty(0, dtype=int)  # of the rows
        self.rows: Ints = self.keys  # ascending dataset rows
        self.points: Ints = self.keys  # those of them that are clustered, as indexes into the matrix
        self.hover: int | None = None  # a point
        self.clusters: tuple[int, ...] = ()  # set when whole clusters were chosen

    def __len__(self) -> int:
        return len(self.rows)

    def select_rows(self, rows: Ints, clusters: tuple[int, ...] = ()) -> None:
        self._state = state = self._document.state
        chosen = np.zeros(len(state.spec.dataset), dtype=bool)
        chosen[rows] = True
        self.rows, self.points = np.flatnonzero(chosen), np.flatnonzero(chosen[state.matrix.rows])
        self.keys, self.clusters = state.spec.dataset.keys[self.rows], clusters
        announce(self.changed)

    def select_points(self, points: Ints, clusters: tuple[int, ...] = ()) -> None:
        self.select_rows(self._document.state.matrix.rows[points], clusters)

    def toggle_point(self, point: int) -> None:
        self.select_rows(np.setxor1d(self.rows, self._document.state.matrix.rows[[point]]).astype(int))

    @one_change()
    def clear(self) -> None:
        self.set_hover(None)
        self.select_rows(np.empty(0, dtype=int))

    def set_hover(self, point: int | None) -> None:
        if point != self.hover:
            self.hover = point
            announce(self.hover_changed)

    def follow_edit(self) -> None:
        old, state = self._state, self._document.state
        self._state = state
        if old.keys is state.keys:
            return
        self.set_hover(None)
        if len(self.keys):
            self.select_rows(np.flatnonzero(np.isin(state.spec.dataset.keys, self.keys)))
