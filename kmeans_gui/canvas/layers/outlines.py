"""Outlines around groups of points of any shape, and rings around single ones."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from core.arrays import Floats, Ints
from core.numeric.norms import length_table
from kmeans_gui.ui import theme
from kmeans_gui.ui.viewport import Viewport, as_points

REACH = (7, 24)  # the least and most pixels from a point to its outline
NEIGHBOUR = 5  # most points' discs overlap those of this many others
PROBES = 60


class OutlinesLayer:
    def __init__(self) -> None:
        self._made_for: tuple[object, ...] = ()
        self._shown: tuple[Floats, Ints] | None = None
        self._image = QImage()

    def paint(self, painter: QPainter, viewport: Viewport, xy: Floats, groups: Ints) -> None:
        """Points whose group is negative are left out."""
        key = viewport, id(xy), id(groups), theme.current, painter.device().devicePixelRatioF()
        if key != self._made_for:
            self._made_for, self._shown = key, (xy, groups)  # held, so that their ids stay theirs
            self._image = _outlined(viewport, xy, groups, key[-1])
        painter.drawImage(0, 0, self._image)


def paint_rings(painter: QPainter, pixels: Floats, radius: float) -> None:
    painter.setPen(QPen(QColor(theme.current.text), 1.3, Qt.PenStyle.DotLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for place in as_points(pixels):
        painter.drawEllipse(place, radius, radius)


def _outlined(viewport: Viewport, xy: Floats, groups: Ints, ratio: float) -> QImage:
    """Discs around a group's points, hollowed out by slightly smaller ones, leave the rim of their union."""
    image = QImage((viewport.rect.size() * ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    rows = np.flatnonzero(groups >= 0)
    pixels, groups = viewport.to_pixels(xy[rows]), groups[rows]
    rim, inside = theme.faded(theme.current.text, 0.75), theme.faded(theme.current.text, 0.04)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        for group in np.unique(groups):
            own = pixels[groups == group]
            reach = _reach(own)
            # One disc in each small square draws the same outline.
            discs = as_points(own[np.unique(own // (reach / 2), axis=0, return_index=True)[1]])
            for colour, radius in ((rim, reach + theme.current.scale * 1.3), (inside, reach)):
                painter.setPen(QPen(colour, 2 * radius, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
                painter.drawPoints(discs)
    return image


def _reach(pixels: Floats) -> float:
    apart = np.sort(length_table(pixels[:: len(pixels) // PROBES + 1], pixels, 2), axis=1)
    usual = np.quantile(apart[:, min(NEIGHBOUR, len(pixels) - 1)], 0.8)
    return float(np.clip(0.7 * usual, theme.px(REACH[0]), theme.px(REACH[1])))
