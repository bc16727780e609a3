"""The layers of a picture, from the back to the front."""

from PySide6.QtGui import QPainter

from core.arrays import Floats
from kmeans_gui.canvas.layers.annotations import Annotations, Scatter
from kmeans_gui.canvas.layers.centroids import paint_centroids, paint_links, paint_trails
from kmeans_gui.canvas.layers.grid import paint_grid
from kmeans_gui.canvas.layers.hulls import HullsLayer
from kmeans_gui.canvas.layers.loadings import paint_arrows
from kmeans_gui.canvas.layers.points import PointsLayer
from kmeans_gui.canvas.layers.regions import RegionsLayer
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.ui.viewport import Viewport


class Layers:
    """Keep one for as long as the same data is painted: it remembers where the points fall."""

    def __init__(self) -> None:
        self.regions = RegionsLayer()
        self.hulls = HullsLayer()
        self.points = PointsLayer()
        self._annotations: Annotations | None = None

    def annotations(self, viewport: Viewport, picture: Picture) -> Annotations:
        old, pixels = self._annotations, self._pixels(viewport, picture)
        if old is None or not old.scatter.serves(pixels, picture):
            old = Annotations(Scatter(pixels, viewport, picture), picture)
        elif old.picture.frame is not picture.frame:
            old = Annotations(old.scatter, picture)
        self._annotations = old
        return old

    def paint(self, painter: QPainter, viewport: Viewport, picture: Picture) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.regions.paint(painter, viewport, picture)
        paint_grid(painter, viewport, picture)
        self.hulls.paint(painter, self._pixels(viewport, picture), picture)
        paint_links(painter, viewport, picture)
        self.points.paint(painter, viewport, picture)
        paint_arrows(painter, viewport, picture)
        paint_trails(painter, viewport, picture)
        if picture.mark_size < 1:
            paint_centroids(painter, viewport, picture)
        else:
            self.annotations(viewport, picture).paint(painter, picture)

    def _pixels(self, viewport: Viewport, picture: Picture) -> Floats:
        return self.points.dots.pixels(picture.plane.xy, viewport)
