"""The shape of a point: a disc, or in black and white a different shape for each cluster."""

from functools import cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from kmeans_gui.ui import theme

# Corners, the turn of the first in degrees, the outer radius, and the radius between corners for a star.
DISC, TRIANGLE, SQUARE, DIAMOND = (0, 0, 1, 0), (3, 0, 1.4, 0), (4, 45, 1.25, 0), (4, 0, 1.35, 0)
NABLA, STAR, CROSS = (3, 180, 1.4, 0), (5, 0, 1.55, 0.62), (4, 45, 1.6, 0.5)
SHAPES = (DISC, TRIANGLE, SQUARE, DIAMOND, CROSS, NABLA, STAR)  # an odd count, so each comes full and open


def paint_marker(painter: QPainter, centre: QPointF, radius: float, index: int, colour: QColor) -> None:
    """`index` is the cluster's in the palette, or negative for none."""
    shaped = theme.current.monochrome and index >= 0
    if shaped and index % 2:
        painter.setPen(QPen(QColor(theme.current.text), min(radius / 3, 1)))
        painter.setBrush(QColor(theme.current.surface))
    else:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
    if shaped and index % len(SHAPES):
        painter.drawPolygon(_outline(index % len(SHAPES), radius).translated(centre))
    else:
        painter.drawEllipse(centre, radius, radius)


@cache
def _outline(shape: int, radius: float) -> QPolygonF:
    corners, turn, outer, inner = SHAPES[shape]
    reaches = [outer, inner] * corners if inner else [outer] * corners
    angles = (turn * pi / 180 + 2 * pi * at / len(reaches) for at in range(len(reaches)))
    return QPolygonF([QPointF(sin(a), -cos(a)) * radius * r for a, r in zip(angles, reaches, strict=True)])
