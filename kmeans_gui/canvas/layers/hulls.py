"""Each cluster's convex hull."""

from PySide6.QtGui import QPainter, QPen, QPolygonF

from core.arrays import Floats
from core.evaluation.describe.hulls import convex_hulls
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.ui import theme
from kmeans_gui.ui.viewport import as_points


class HullsLayer:
    def __init__(self) -> None:
        self._made_for: tuple[Floats, object] | None = None
        self._hulls: list[QPolygonF] = []

    def paint(self, painter: QPainter, pixels: Floats, picture: Picture) -> None:
        frame = picture.frame
        if frame is None or not (picture.view.hulls and frame.assigned):
            return
        if self._made_for is None or self._made_for[0] is not pixels or self._made_for[1] is not frame.labels:
            self._made_for = pixels, frame.labels
            self._hulls = [QPolygonF(as_points(hull)) for hull in convex_hulls(pixels, frame.labels, frame.k)]
        for hull, colour, index in zip(self._hulls, picture.colours, frame.colours, strict=True):
            painter.setPen(QPen(theme.faded(colour, 0.8), picture.scale, theme.cluster_dash(index)))
            painter.setBrush(theme.faded(colour, 0 if theme.current.monochrome else 0.09))
            painter.drawPolygon(hull)
