"""The frame around the selection, and the motion that dragging each part of it makes."""

from dataclasses import dataclass
from enum import Enum
from itertools import product
from math import atan2, degrees
from typing import Self

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from core.arrays import Floats
from core.data.editing.motion import Motion, Pair
from kmeans_gui.canvas.tools.gesture import outline
from kmeans_gui.ui import theme
from kmeans_gui.ui.viewport import Viewport, as_points

PADDING, STALK, KNOB, REACH = 9, 20, 3.5, 7  # pixels
SNAP_DEGREES = 15
LEAST_SCALE = 0.01  # points squashed flat could not be pulled apart again


class Grip(Enum):
    MOVE = "move"
    TURN = "turn"


Side = tuple[int, int]  # of a scaling handle: -1, 0 or 1 across and down
SIDES: list[Side] = [(x, y) for x, y in product((-1, 1, 0), repeat=2) if x or y]


def pair(values: Floats) -> Pair:
    return float(values[0]), float(values[1])


def pixel_lengths(port: Viewport, pixels: float = 1.0) -> Pair:
    """That many pixels along each axis, in the data's units, to two digits so that sums stay short."""
    return pair(np.array([float(f"{abs(size) * pixels:.2g}") for size in port.pixel_size]))


def cursor_for(grip: Grip | Side) -> Qt.CursorShape:
    shape = Qt.CursorShape
    if isinstance(grip, Grip):
        return shape.SizeAllCursor if grip is Grip.MOVE else shape.OpenHandCursor
    if all(grip):
        return shape.SizeFDiagCursor if grip[0] == grip[1] else shape.SizeBDiagCursor
    return shape.SizeHorCursor if grip[0] else shape.SizeVerCursor


@dataclass(frozen=True, eq=False)
class Handles:
    port: Viewport
    centre: Floats  # in pixels
    half: Floats  # of the points' own extent

    @classmethod
    def around(cls, xy: Floats, port: Viewport) -> Self:
        corners = port.to_pixels(np.array([(axis.min(), axis.max()) for axis in xy.T]).T)
        return cls(port, corners.mean(axis=0), np.ptp(corners, axis=0) / 2)

    def grip_at(self, pixel: Floats) -> Grip | Side | None:
        knobs = self._knobs()
        nearest = min(knobs, key=lambda grip: np.hypot(*(knobs[grip] - pixel)), default=None)
        if nearest is not None and np.hypot(*(knobs[nearest] - pixel)) <= theme.px(REACH):
            return nearest
        return Grip.MOVE if (np.abs(pixel - self.centre) <= self._padded).all() else None

    def motion(self, grip: Grip | Side, start: Floats, end: Floats, constrained: bool) -> Motion:
        port, way = self.port, end - start
        if grip is Grip.MOVE:
            across, up = np.abs(port.pixel_size)
            origin = Viewport((0, across, -up, 0), 1, 1)  # so that the way is rounded like a drawn point
            return Motion(shift=pair(origin.drawn_at(way[None])[0]))
        if grip is Grip.TURN:
            before, after = (degrees(atan2(*(place - self.centre))) for place in (start, end))
            angle = round((after - before) / SNAP_DEGREES) * SNAP_DEGREES if constrained else after - before
            pivot = pair(port.to_plane(self.centre))
            return Motion(degrees=angle, pivot=pivot, unit=pair(np.abs(port.pixel_size)))
        pulled = np.array(grip) * (self.half >= 0.5)
        scale = (1 + way * pulled / np.maximum(2 * self.half, 1)).clip(min=LEAST_SCALE)
        if constrained:
            scale[:] = scale[np.abs(scale - 1).argmax()]
        return Motion(scale=pair(scale), pivot=pair(port.to_plane(self.centre - self.half * grip)))

    def paint(self, painter: QPainter) -> None:
        knobs, size = self._knobs(), KNOB * theme.current.scale
        outline(painter, theme.current.accent, fill=0)
        painter.drawRect(
            QRectF(*as_points(np.array([self.centre - self._padded, self.centre + self._padded])))
        )
        painter.setBrush(QColor(theme.current.surface))
        for grip, (x, y) in knobs.items():
            if grip is Grip.TURN:
                painter.drawLine(QPointF(x, y), QPointF(x, self.centre[1] - self._padded[1]))
                painter.drawEllipse(QPointF(x, y), size + 1, size + 1)
            else:
                painter.drawRect(QRectF(x - size, y - size, 2 * size, 2 * size))

    @property
    def _padded(self) -> Floats:
        return self.half + theme.px(PADDING)

    def _knobs(self) -> dict[Grip | Side, Floats]:
        """A single point can only be moved."""
        if self.half.max() < 0.5:
            return {}
        stalk = self.centre - (0, self._padded[1] + theme.px(STALK))
        return {Grip.TURN: stalk, **{side: self.centre + self._padded * side for side in SIDES}}
