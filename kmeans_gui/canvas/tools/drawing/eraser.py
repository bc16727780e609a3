"""Removes the points that it passes over."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from core.data.editing.edits import delete_rows
from core.data.editing.motion import outside
from core.data.editing.strokes import swept
from kmeans_gui.canvas.tools.drawing.options import BrushOptions
from kmeans_gui.canvas.tools.gesture import Gesture, outline
from kmeans_gui.canvas.tools.tool import Modifiers
from kmeans_gui.model.document.brush import Dial
from kmeans_gui.model.editing.editing import of_rows
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr, tr_noop
from kmeans_gui.ui.viewport import as_points

RADIUS = Dial(tr_noop("Radius"), tr_noop("How far the eraser reaches"), 20, 2, 300, pixels=True)


class EraserTool(Gesture):
    name, key, size, follows_pointer = "eraser", "E", RADIUS, True
    title = tr_noop("Eraser")
    hint = tr_noop("Drag over points to remove them.")

    def options(self) -> QWidget:
        return BrushOptions(self.bench, (RADIUS,), classes=False)

    def begin(self, position: QPointF, modifiers: Modifiers) -> None:
        self._pixels, self._keys = self.canvas.pixels, self.canvas.plane.state.keys
        self._erased = np.zeros(len(self._keys), dtype=bool)

    def follow(self) -> None:
        port = self.canvas.port
        touched = swept(self._pixels, self.path[-2:][0], self.path[-1], self.brush[RADIUS])
        met = np.flatnonzero(touched & ~self._erased)
        met = met[~outside(self._pixels[met], (0, port.width, 0, port.height))]
        if len(met):
            self._erased[met] = True
            self.propose(tr("Erase"), of_rows(self._keys[self._erased], delete_rows))

    def paint(self, painter: QPainter, position: QPointF | None) -> None:
        radius = self.brush[RADIUS]
        if self.path and not self.drafts:
            veil = theme.faded(theme.current.surface, 0.8)
            round_ends = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
            painter.setPen(QPen(veil, 2 * radius, *round_ends))
            painter.drawPolyline(as_points(np.array(self.path)))
        if position is not None:
            outline(painter, theme.current.error)
            painter.drawEllipse(position, radius, radius)
