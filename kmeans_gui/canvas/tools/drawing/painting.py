"""The common part of tools that add many points."""

from collections.abc import Callable
from typing import ClassVar

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from core.arrays import Floats
from core.data.editing.edits import add_points
from core.data.editing.placement import all_inside
from kmeans_gui.canvas.tools.drawing.options import BrushOptions, brush_colour
from kmeans_gui.canvas.tools.gesture import Gesture, outline
from kmeans_gui.canvas.tools.tool import Modifiers, Surface
from kmeans_gui.model.document.brush import Dial
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.viewport import as_array


class PaintingTool(Gesture):
    draws = follows_pointer = True
    step: ClassVar[str]  # its name in the undo history
    dials: ClassVar[tuple[Dial, ...]]

    def __init__(self, canvas: Surface) -> None:
        super().__init__(canvas)
        self.seed = 0
        self._xy: Floats = np.empty((0, 2))
        self._class_name, self._colour = "", QColor()  # of the stroke under way

    def points(self) -> Floats:
        """All those of the gesture so far, in the plane."""
        raise NotImplementedError

    def exactly(self, count: int, scatter: Callable[[int], Floats]) -> Floats:
        """That many points, also at the edge of the fixed ranges. `scatter` gives any number of pixels."""
        port, view = self.canvas.port, self.bench.display.view
        return view.snapped(all_inside(lambda draws: port.drawn_at(scatter(draws)), count, view.fixed_box))

    def paint_reach(self, painter: QPainter, pointer: Floats) -> None:
        raise NotImplementedError

    def options(self) -> QWidget:
        return BrushOptions(self.bench, self.dials)

    def begin(self, position: QPointF, modifiers: Modifiers) -> None:
        self.seed, self._xy = self.brush.new_seed(), np.empty((0, 2))
        self._class_name, self._colour = self.brush.class_name, brush_colour(self.brush)

    def follow(self) -> None:
        xy, name = self.points(), self._class_name
        if not len(xy):
            self.withdraw()
        elif not np.array_equal(xy, self._xy):
            self.propose(tr(self.step), lambda dataset: add_points(dataset, xy, name))
        self._xy = xy

    def paint(self, painter: QPainter, position: QPointF | None) -> None:
        if position is not None:
            colour = self._colour if self.path else brush_colour(self.brush)
            self.paint_ghosts(painter, self._xy, colour)
            outline(painter, colour)
            self.paint_reach(painter, as_array(position)[0])
