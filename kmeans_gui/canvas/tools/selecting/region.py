"""Selects with a rectangle or a lasso, and moves, scales and turns the selection by its handles."""

from functools import partial
from math import ceil

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from core.arrays import Floats, Ints
from core.data.editing.edits import move_rows
from core.errors import InputError
from kmeans_gui.canvas.tools.gesture import Gesture, outline
from kmeans_gui.canvas.tools.selecting.handles import Grip, Handles, Side, cursor_for
from kmeans_gui.canvas.tools.tool import Modifiers, Surface
from kmeans_gui.model.editing.editing import motion_name, of_rows
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr_noop
from kmeans_gui.ui.viewport import Viewport, as_array, as_points

DRAFT_RESPELLINGS = 5_000  # spelling out more moved numbers would take longer than a frame


class RegionTool(Gesture):
    selects = True

    def __init__(self, canvas: Surface) -> None:
        super().__init__(canvas)
        self._modifiers = Modifiers.NoModifier
        self._held: tuple[Handles, Grip | Side] | None = None
        self._xy = self._moved = np.empty((0, 2))

    def region(self) -> Floats:
        """The corners, in pixels, of what the path encloses."""
        raise NotImplementedError

    def begin(self, position: QPointF, modifiers: Modifiers) -> None:
        self._modifiers, self._held = modifiers, None
        handles = self._handles()
        grip = None if handles is None else handles.grip_at(self.path[0])
        if handles is None or grip is None or (grip is Grip.MOVE and (self.shifted or self._subtracts)):
            return
        self._held = handles, grip
        self._xy = self._moved = self._selected()
        if len(self._xy) > DRAFT_RESPELLINGS and self.bench.document.dataset.features[0].cells is not None:
            self.drafts = False

    def follow(self) -> None:
        if self._held is None or not self.dragged:
            return
        handles, grip = self._held
        motion = handles.motion(grip, self.path[0], self.path[-1], self.shifted)
        view = self.bench.display.view

        def move(points: Floats) -> Floats:
            return view.snapped(motion.apply(points, view.fixed_box))

        try:
            self._moved = move(self._xy)
        except InputError:
            return  # the points stay where they last fitted
        if np.array_equal(self._moved, self._xy):
            self.withdraw()
        else:
            edit = of_rows(self.bench.selection.keys, partial(move_rows, move=move))
            self.propose(motion_name(motion), edit)

    def release(self, position: QPointF) -> None:
        self.drag(position)
        if self.dragged and self._held is None:
            self._select_enclosed()
        elif not self.dragged and (self._held is None or self._held[1] is Grip.MOVE):
            point = self.canvas.point_at(position)
            self._select(self.canvas.plane.state.matrix.rows[[] if point is None else [point]])
        super().release(position)

    def hover(self, position: QPointF) -> None:
        handles = self._handles()
        grip = None if handles is None else handles.grip_at(as_array(position)[0])
        self.canvas.viewport().setCursor(self.cursor if grip is None else cursor_for(grip))

    def paint(self, painter: QPainter, position: QPointF | None) -> None:
        if self.path and self._held is not None:
            self.paint_ghosts(painter, self._moved, QColor(theme.current.accent))
            Handles.around(self._moved, self.canvas.port).paint(painter)
        elif self.path and self.dragged:
            outline(painter, theme.current.accent, fill=0.1)
            painter.drawPolygon(as_points(self.region()), Qt.FillRule.WindingFill)
        elif (handles := self._handles()) is not None:
            handles.paint(painter)

    @property
    def _subtracts(self) -> bool:
        return bool(self._modifiers & Modifiers.ControlModifier)

    def _selected(self) -> Floats:
        return self.canvas.plane.xy.take(self.bench.selection.points, axis=0)

    def _handles(self) -> Handles | None:
        if not (self.canvas.plane.drawable and len(self.bench.selection.points)):
            return None
        return Handles.around(self._selected(), self.canvas.port)

    def _select_enclosed(self) -> None:
        plane, port = self.canvas.plane, self.canvas.port
        rows = plane.state.matrix.rows[_enclosed(self.canvas.pixels, self.region(), port)]
        excluded = plane.excluded_rows[_enclosed(port.to_pixels(plane.excluded_xy), self.region(), port)]
        self._select(np.concatenate([rows, excluded]))

    def _select(self, rows: Ints) -> None:
        selection = self.bench.selection
        if self._subtracts:
            rows = selection.rows[~np.isin(selection.rows, rows)]
        elif self.shifted:
            rows = np.concatenate([selection.rows, rows])
        selection.select_rows(rows)


class RectangleTool(RegionTool):
    name, key = "rectangle", "R"
    title = tr_noop("Rectangle")
    hint = tr_noop("Drag to select. Shift adds, Ctrl takes away.")

    def region(self) -> Floats:
        (left, top), (right, bottom) = self.path[0], self.path[-1]
        return np.array([[left, top], [right, top], [right, bottom], [left, bottom]])


class LassoTool(RegionTool):
    name, key = "lasso", "A"
    title = tr_noop("Lasso")
    hint = tr_noop("Draw around points. Shift adds, Ctrl takes away.")

    def region(self) -> Floats:
        return np.array(self.path)


def _enclosed(pixels: Floats, region: Floats, port: Viewport) -> Ints:
    """The points in sight that lie in the region. A stencil is as quick for any number of corners."""
    stencil = QImage(ceil(port.width), ceil(port.height), QImage.Format.Format_Grayscale8)
    stencil.fill(0)
    with QPainter(stencil) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.white)
        painter.drawPolygon(as_points(region), Qt.FillRule.WindingFill)
    inside = np.frombuffer(stencil.constBits(), dtype=np.uint8).reshape(stencil.height(), -1)
    x, y = pixels.T
    seen = np.flatnonzero((x >= 0) & (x < port.width) & (y >= 0) & (y < port.height))
    return seen[inside[y[seen].astype(int), x[seen].astype(int)] > 0]
