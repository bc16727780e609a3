"""Blobs, lines and rings. A drag sizes one, and a click stamps the one that the cursor shows."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from core.arrays import Floats
from core.data.editing import strokes
from kmeans_gui.canvas.tools.drawing.painting import PaintingTool
from kmeans_gui.model.document.brush import Dial
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr_noop
from kmeans_gui.ui.viewport import as_points

COUNT = Dial(tr_noop("Points"), tr_noop("How many points the shape gets"), 100, 1, 20_000)
RADIUS = Dial(tr_noop("Radius"), tr_noop("The outline holds 95% of the points"), 50, 2, 300, pixels=True)
NOISE = Dial(tr_noop("Noise"), tr_noop("95% of the points stray less than this"), 10, 0, 150, pixels=True)
STAMP = 80.0  # pixels: a ring's radius, and half of a line
EIGHTH_TURN = np.pi / 4


class ShapeTool(PaintingTool):
    def scatter(self, count: int) -> Floats:
        """The pixels of that many points of the shape."""
        raise NotImplementedError

    def points(self) -> Floats:
        return self.exactly(self.brush[COUNT], self.scatter)

    def span(self, pointer: Floats) -> tuple[Floats, Floats | None]:
        """Where the shape begins, and the way from there to the pen once it has been dragged."""
        if not self.path:
            return pointer, None
        way = self.path[-1] - self.path[0]
        return self.path[0], way if self.dragged and way.any() else None


class BlobTool(ShapeTool):
    name, key, size, dials = "blob", "B", RADIUS, (COUNT, RADIUS)
    title, step = tr_noop("Blob"), tr_noop("Draw blob")
    hint = tr_noop("Click, or drag to stretch. Shift keeps it round.")

    def scatter(self, count: int) -> Floats:
        return strokes.blob(*self._ellipse(self.path[-1]), count, self.seed)

    def paint_reach(self, painter: QPainter, pointer: Floats) -> None:
        centre, half_axes = self._ellipse(pointer)
        rim = strokes.on_circle(np.linspace(0, 2 * np.pi, 96, endpoint=False)) @ half_axes
        painter.drawPolygon(as_points(centre + rim))
        if self.path:
            painter.setPen(theme.faded(painter.pen().color(), 0.6))
            for half in half_axes:
                painter.drawLine(QPointF(*(centre - half)), QPointF(*(centre + half)))

    def _ellipse(self, pointer: Floats) -> tuple[Floats, Floats]:
        centre, way = self.span(pointer)
        if way is None:
            return centre, np.eye(2) * self.brush[RADIUS]
        length = np.hypot(*way)
        width = length if self.shifted else min(length, self.brush[RADIUS])
        return centre, np.array([way, strokes.normal_to(way) * width])


class LineTool(ShapeTool):
    name, key, size, dials = "line", "L", NOISE, (COUNT, NOISE)
    title, step = tr_noop("Line"), tr_noop("Draw line")
    hint = tr_noop("Drag from end to end. Shift snaps to 45°.")

    def scatter(self, count: int) -> Floats:
        return strokes.line(*self._ends(self.path[-1]), self.brush[NOISE], count, self.seed)

    def paint_reach(self, painter: QPainter, pointer: Floats) -> None:
        start, end = self._ends(pointer)
        side = strokes.normal_to(end - start) * self.brush[NOISE]
        painter.drawPolygon(as_points(np.array([start + side, end + side, end - side, start - side])))

    def _ends(self, pointer: Floats) -> tuple[Floats, Floats]:
        start, way = self.span(pointer)
        if way is None:
            half = np.array([STAMP, 0])
            return start - half, start + half
        if self.shifted:
            angle = (np.arctan2(way[1:], way[:1]) / EIGHTH_TURN).round() * EIGHTH_TURN
            way = strokes.on_circle(angle)[0] * np.hypot(*way)
        return start, start + way


class RingTool(ShapeTool):
    name, key, size, dials = "ring", "O", NOISE, (COUNT, NOISE)
    title, step = tr_noop("Ring"), tr_noop("Draw ring")
    hint = tr_noop("Drag from the centre to the rim.")

    def scatter(self, count: int) -> Floats:
        return strokes.ring(*self._circle(self.path[-1]), self.brush[NOISE], count, self.seed)

    def paint_reach(self, painter: QPainter, pointer: Floats) -> None:
        centre, radius = self._circle(pointer)
        band = QPainterPath()
        band.setFillRule(Qt.FillRule.OddEvenFill)
        for edge in (radius + self.brush[NOISE], max(radius - self.brush[NOISE], 0)):
            band.addEllipse(QPointF(*centre), edge, edge)
        painter.drawPath(band)

    def _circle(self, pointer: Floats) -> tuple[Floats, float]:
        centre, way = self.span(pointer)
        return centre, STAMP if way is None else float(np.hypot(*way))
