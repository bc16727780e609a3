"""The part of the plane that is nearest to each centroid."""

from math import sqrt

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from core.arrays import Floats
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.ui import theme
from kmeans_gui.ui.viewport import Viewport, as_points

FILL = 0.11
IMAGE_WORK = 400_000  # cells times centroids

Corner = tuple[float, float]


class RegionsLayer:
    def __init__(self) -> None:
        self._made_for: tuple[object, ...] = ()
        self._shapes: list[QPolygonF] | QImage = []

    def paint(self, painter: QPainter, viewport: Viewport, picture: Picture) -> None:
        if not shows_regions(picture):
            return
        state = picture.plane.state
        key = viewport, picture.centroids.tobytes(), state.matrix.pipeline, state.distance, picture.colours
        if key != self._made_for:
            self._made_for, self._shapes = key, _shapes(viewport, picture)
        if isinstance(self._shapes, QImage):
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(FILL * 1.4)
            painter.drawImage(viewport.rect, self._shapes)
            painter.restore()
            return
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # the outlines smooth the edges
        painter.setPen(Qt.PenStyle.NoPen)
        # Tinted regions would clash with dots that are coloured by class.
        plain = picture.by_class or theme.current.monochrome
        for polygon, colour in () if plain else zip(self._shapes, picture.colours, strict=True):
            painter.setBrush(theme.faded(colour, FILL))
            painter.drawPolygon(polygon)
        painter.restore()
        painter.setPen(QPen(theme.faded(theme.current.muted, 0.5 if plain else 0.2), 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for polygon in self._shapes:
            painter.drawPolygon(polygon)


def shows_regions(picture: Picture) -> bool:
    """Only where they are true: nothing is hidden, and labels go by the nearest centroid."""
    frame = picture.frame
    if frame is None or not (picture.view.regions and picture.plane.whole) or frame.k < 2:
        return False
    return frame.step is None or (frame.step.nearest and frame.assigned)


def _shapes(viewport: Viewport, picture: Picture) -> list[QPolygonF] | QImage:
    plane = picture.plane
    distance, scaled = plane.state.distance, plane.points_at
    sites = scaled(picture.centroids)
    if distance.spherical:  # wedges: the Euclidean regions of the unit vectors
        sites = sites / np.maximum(np.hypot.reduce(sites, axis=1, initial=0), np.finfo(float).tiny)[:, None]
    if distance.p == 2 or plane.strip:
        origin, far = scaled(viewport.to_plane(np.array([[0, 0], [viewport.width, viewport.height]])))
        cells = voronoi_cells(sites - origin, far - origin, (viewport.width, viewport.height))
        return [QPolygonF(as_points(np.array(cell))) for cell in cells]
    side = max(2.0, sqrt(viewport.width * viewport.height * len(sites) * distance.p**0.5 / IMAGE_WORK))
    columns, rows = max(round(viewport.width / side), 1), max(round(viewport.height / side), 1)
    cell = np.array([viewport.width / columns, viewport.height / rows])
    grid = (np.indices((rows, columns))[::-1].reshape(2, -1).T + 0.5) * cell
    palette = np.array([QColor(colour).rgb() for colour in picture.colours], dtype=np.uint32)
    pixels = palette[distance.nearest(scaled(viewport.to_plane(grid)), sites)]
    return QImage(pixels.data, columns, rows, QImage.Format.Format_RGB32).copy()


def voronoi_cells(sites: Floats, extent: Floats, size: tuple[float, float]) -> list[list[Corner]]:
    """Each site's cell within a window, in pixels. The window spans from the origin to `extent`."""
    unit = np.abs(extent).max()
    padding = (0, 2 - len(extent))  # a strip has no second coordinate
    sites, per_pixel = np.pad(sites / unit, ((0, 0), padding)), np.pad(extent / unit, padding) / size
    width, height = size
    cells = []
    for at, site in enumerate(sites):
        away = sites - site
        normals, offsets = away * per_pixel, (away * (sites + site)).sum(axis=1) / 2
        offsets[:at][~away[:at].any(axis=1)] = -1  # of two sites in one place, the first wins
        cell = [(-1.0, -1.0), (width + 1, -1.0), (width + 1, height + 1), (-1.0, height + 1)]
        # Cutting by the worst offender first leaves nothing for most other sites to cut.
        for _ in range(len(sites)):
            excess = (np.array(cell) @ normals.T - offsets).max(axis=0)
            worst = int(excess.argmax())
            if excess[worst] <= 0:
                break
            a, b = normals[worst].tolist()
            cell = _clipped(cell, a, b, float(offsets[worst]))
            normals[worst] = offsets[worst] = 0
            if not cell:
                break
        cells.append(cell)
    return cells


def _clipped(cell: list[Corner], a: float, b: float, offset: float) -> list[Corner]:
    """The part where a x + b y <= offset."""
    kept = []
    for (x0, y0), (x1, y1) in zip(cell, cell[1:] + cell[:1], strict=True):
        here, there = a * x0 + b * y0 - offset, a * x1 + b * y1 - offset
        if here <= 0:
            kept.append((x0, y0))
        if (here <= 0) != (there <= 0):
            share = here / (here - there)
            kept.append((x0 + share * (x1 - x0), y0 + share * (y1 - y0)))
    return kept
