"""Between the plane's units and pixels."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Self

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from core.arrays import Floats
from core.data.editing.motion import Ranges, rounded

FAR = 1e6  # pixels; Qt's rasteriser overflows further out
# A view stays within these, so that its width and a pixel's are still numbers.
FARTHEST, NARROWEST = 4e306, 1e-304


@dataclass(frozen=True)
class Viewport:
    box: Ranges
    width: float
    height: float

    @classmethod
    def fitting(cls, box: Ranges, width: float, height: float, units: tuple[float, float] | None) -> Self:
        """The box, widened or heightened so that the `units` of x and y are equally long."""
        if units is not None:
            # Exact, because the two units may be further apart than a float can say.
            (left, right, bottom, top), (x_unit, y_unit) = map(Fraction, box), map(Fraction, units)
            shape = x_unit * Fraction(width) / (y_unit * Fraction(height))
            across = max(right - left, (top - bottom) * shape) / 2
            x, y, up = (left + right) / 2, (bottom + top) / 2, across / shape
            edges = x - across, x + across, y - up, y + up
            limit = Fraction(2 * FARTHEST)
            a, b, c, d = (float(min(max(edge, -limit), limit)) for edge in edges)
            box = a, b, c, d
        return cls(box, width, height)

    @property
    def rect(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    @property
    def pixel_size(self) -> Floats:
        """Plane units per pixel. Pixels count downwards, so the second is negative."""
        left, right, bottom, top = self.box
        return np.array([(right - left) / self.width, (bottom - top) / self.height])

    def to_pixels(self, xy: Floats) -> Floats:
        pixels = np.empty((2, len(xy)))  # each coordinate contiguous, which is several times quicker
        for axis, (origin, size) in enumerate(zip(self.box[::3], self.pixel_size, strict=True)):
            with np.errstate(over="ignore"):
                np.subtract(xy[:, axis], origin, out=pixels[axis])
                pixels[axis] /= size
        return pixels.clip(-FAR, FAR, out=pixels).T

    def to_plane(self, pixels: Floats) -> Floats:
        return pixels * self.pixel_size + self.box[::3]

    def drawn_at(self, pixels: Floats) -> Floats:
        """Like `to_plane`, but to a tenth of a pixel or better."""
        return rounded(self.to_plane(pixels), np.abs(self.pixel_size), digits=2)


def as_array(position: QPointF) -> Floats:
    """(1, 2)"""
    return np.array([[position.x(), position.y()]])


def as_points(pixels: Floats) -> list[QPointF]:
    return [QPointF(x, y) for x, y in pixels.tolist()]
