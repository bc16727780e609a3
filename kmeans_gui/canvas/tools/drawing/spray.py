"""Sprays points along a stroke."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.arrays import Floats
from core.data.editing.motion import outside
from core.data.editing.strokes import spray
from kmeans_gui.canvas.tools.drawing.options import BrushOptions
from kmeans_gui.canvas.tools.drawing.painting import PaintingTool
from kmeans_gui.model.document.brush import Dial
from kmeans_gui.ui.translation import tr_noop

RADIUS = Dial(tr_noop("Radius"), tr_noop("How far the spray reaches"), 30, 2, 300, pixels=True)
DENSITY = Dial(
    tr_noop("Density"), tr_noop("Points for a click, and for each brush width of a stroke"), 20, 1, 999
)


class SprayTool(PaintingTool):
    name, key, size, dials = "spray", "S", RADIUS, (RADIUS, DENSITY)
    title = step = tr_noop("Spray")
    hint = tr_noop("Drag to spray points.")

    def options(self) -> QWidget:
        return BrushOptions(self.bench, self.dials, scatter=True)

    def points(self) -> Floats:
        brush, port = self.brush, self.canvas.port
        scatter = partial(spray, np.array(self.path), brush[RADIUS], gaussian=brush.gaussian, seed=self.seed)
        if not self.dragged:
            return self.exactly(brush[DENSITY], scatter)
        pixels = scatter(brush[DENSITY])
        # A stroke that runs off the canvas must not leave points where nobody sees them.
        seen = pixels[~outside(pixels, (0, port.width, 0, port.height))]
        return self.bench.display.view.snapped(self.canvas.drawn_at(seen))

    def paint_reach(self, painter: QPainter, pointer: Floats) -> None:
        painter.drawEllipse(QPointF(*pointer), self.brush[RADIUS], self.brush[RADIUS])
