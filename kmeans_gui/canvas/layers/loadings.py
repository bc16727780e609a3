"""Arrows for the features' loadings on the principal components."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from core.arrays import Floats
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.model.view.plane import Plane
from kmeans_gui.ui import theme
from kmeans_gui.ui.viewport import Viewport, as_points

MOST_ARROWS = 10
ARROW_REACH = 0.72  # of the way to the edge of the data


def loadings(plane: Plane) -> tuple[list[str], Floats]:
    """The features that weigh most in the plane, and their arrows' tips: covariances, on one scale."""
    projection = plane.state.projection
    if plane.columns or projection is None:
        return [], np.empty((0, 2))
    tips = projection.axes * np.sqrt(projection.shares)
    lengths = np.hypot(*tips.T)
    longest = np.argsort(-lengths, kind="stable")[:MOST_ARROWS]
    longest = longest[lengths[longest] > lengths.max() / 20]
    left, right, bottom, top = plane.bounds
    tips = tips[longest]
    shares = np.where(tips < 0, tips / (left, bottom), tips / (right, top))
    return [plane.state.matrix.features[at] for at in longest], tips * ARROW_REACH / shares.max(initial=0)


def paint_arrows(painter: QPainter, viewport: Viewport, picture: Picture) -> None:
    if not picture.view.loadings:
        return
    origin, ink = viewport.to_pixels(np.zeros((1, 2)))[0], theme.faded(theme.current.text, 0.6)
    for tip in viewport.to_pixels(loadings(picture.plane)[1]):
        along = (tip - origin) / (np.hypot(*(tip - origin)) or 1) * 8 * picture.scale
        base, side = tip - along, along[::-1] * (0.36, -0.36)
        painter.setPen(QPen(ink, 1.1 * picture.scale, c=Qt.PenCapStyle.FlatCap))
        painter.drawPolyline(as_points(np.array([origin, base])))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        painter.drawPolygon(as_points(np.array([tip, base + side, base - side])))
