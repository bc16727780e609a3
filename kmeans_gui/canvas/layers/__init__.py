"""The layers of a picture, from the back to the front."""

from PySide6.QtGui import QPainter

from kmeans_gui.canvas.layers.captions import paint_key, paint_names, paint_row_numbers
from kmeans_gui.canvas.layers.centroids import paint_centroids, paint_links, paint_trails
from kmeans_gui.canvas.layers.grid import paint_grid
from kmeans_gui.canvas.layers.points import PointsLayer
from kmeans_gui.canvas.layers.regions import RegionsLayer
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.ui.viewport import Viewport


class Layers:
    """Keep one for as long as the same data is painted: it remembers where the points fall."""

    def __init__(self) -> None:
        self.regions = RegionsLayer()
        self.points = PointsLayer()

    def paint(self, painter: QPainter, viewport: Viewport, picture: Picture) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.regions.paint(painter, viewport, picture)
        paint_grid(painter, viewport, picture)
        paint_links(painter, viewport, picture)
        self.points.paint(painter, viewport, picture)
        paint_trails(painter, viewport, picture)
        paint_centroids(painter, viewport, picture)
        if picture.mark_size >= 1:
            paint_row_numbers(painter, viewport, picture)
            paint_names(painter, viewport, picture)
            paint_key(painter, viewport, picture)
