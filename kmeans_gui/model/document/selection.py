"""The selected and hovered rows and the chosen clusters, shared by every view."""

import numpy as np
from PySide6.QtCore import QObject, Signal

from core.arrays import Ints
from kmeans_gui.model.document.document import Document


class Selection(QObject):
    changed = Signal()
    hover_changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._state = document.state
        self._keys: Ints = np.empty(0, dtype=int)
        self.rows: Ints = self._keys  # ascending dataset rows
        self.points: Ints = self._keys  # those of them that are clustered, as indexes into the space
        self.hover: int | None = None  # a point
        self.clusters: tuple[int, ...] = ()  # set when whole clusters were chosen
        document.opened.connect(self.clear)
        document.changed.connect(self._follow_edit)

    def __len__(self) -> int:
        return len(self.rows)

    def select_rows(self, rows: Ints, clusters: tuple[int, ...] = ()) -> None:
        self._state = state = self._document.state
        chosen = np.zeros(len(state.spec.dataset), dtype=bool)
        chosen[rows] = True
        self.rows, self.points = np.flatnonzero(chosen), np.flatnonzero(chosen[state.matrix.rows])
        self._keys, self.clusters = state.spec.dataset.keys[self.rows], clusters
        self.changed.emit()

    def select_points(self, points: Ints, clusters: tuple[int, ...] = ()) -> None:
        self.select_rows(self._document.state.matrix.rows[points], clusters)

    def toggle_point(self, point: int) -> None:
        self.select_rows(np.setxor1d(self.rows, self._document.state.matrix.rows[[point]]).astype(int))

    def clear(self) -> None:
        self._replace(np.empty(0, dtype=int))

    def set_hover(self, point: int | None) -> None:
        if point != self.hover:
            self.hover = point
            self.hover_changed.emit()

    def _follow_edit(self) -> None:
        old, state = self._state, self._document.state
        self._state = state
        if old.keys is state.keys:
            return
        if len(self._keys):
            self._replace(np.flatnonzero(np.isin(state.spec.dataset.keys, self._keys)))
        else:
            self.set_hover(None)

    def _replace(self, rows: Ints) -> None:
        """Views hear of it only when neither the hover nor the rows refer to older data."""
        hovered, self.hover = self.hover, None
        self.select_rows(rows)
        if hovered is not None:
            self.hover_changed.emit()
