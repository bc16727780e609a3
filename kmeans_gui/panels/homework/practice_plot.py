"""The points of a practice run. A click changes a point's cluster, and a drag moves a centroid."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen

from core.arrays import Floats
from core.data.editing.motion import rounded
from core.homework.practice import Practice
from kmeans_gui.canvas.layers.centroids import paint_badge
from kmeans_gui.canvas.placement import Placer, PointCounts, boxes_around
from kmeans_gui.model.homework.practising import Practising
from kmeans_gui.ui import theme
from kmeans_gui.ui.plot import Plot
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.viewport import Viewport, as_array, as_points

REACH, LEAST_SQUARE = 16, 9  # pixels


class PracticePlot(Plot):
    def __init__(self, practising: Practising) -> None:
        super().__init__(tr("The points to cluster"), left_width=42)
        self._practising = practising
        self._dragged: int | None = None
        self.setMinimumSize(theme.px(170), theme.px(130))
        self.view_box.sigResized.connect(self.refresh)

    def refresh(self) -> None:
        if (practice := self._practising.practice) is None:
            return
        maths = practice.maths
        places = _in_plane(np.vstack([maths.points, practice.iteration.centroids]))
        margin = 0.12 * (np.ptp(places, axis=0).max() or 1)
        (left, bottom), (right, top) = places.min(axis=0) - margin, places.max(axis=0) + margin
        self.bottom_axis.set_title(maths.features[0])
        self.left_axis.set_title("".join(maths.features[1:2]))
        self.left_axis.setStyle(showValues=len(maths.features) > 1)
        self.show_box(
            Viewport.fitting((left, right, bottom, top), self.port.width, self.port.height, (1, 1)).box
        )

    def paint_plot(self, painter: QPainter) -> None:
        practising, practice = self._practising, self._practising.practice
        if practice is None:
            return
        self._paint_grid(painter)
        maths, radius = practice.maths, theme.px(5)
        wrong = {each.about for each in practising.mistakes if practice.assigning and not practising.revealed}
        pixels = self._pixels(maths.points)
        placer = Placer(PointCounts(pixels, radius - 1, self.port.width, self.port.height))
        # Centroids go under the points, which must stay in reach of a click.
        for cluster, centre in enumerate(as_points(self._pixels(self._centroids(practice)))):
            colour = theme.cluster_colour(cluster)
            on_point = np.hypot(*(pixels - centre.toTuple()).T).min() < 3 * radius
            painter.setPen(QPen(colour, 2))
            painter.setBrush(theme.faded(colour, 0.18))
            painter.drawEllipse(centre, 2.2 * radius, 2.2 * radius)
            badge = centre + QPointF(-2.4, 2.4) * radius * int(on_point)
            paint_badge(painter, badge, (1.5 if on_point else 2) * radius, colour, str(cluster + 1))
            placer.take(boxes_around(as_array(badge), 3 * radius))
            placer.take(boxes_around(as_array(centre), 4.4 * radius))
        for cluster, place in zip(practising.labels.tolist(), as_points(pixels), strict=True):
            painter.setPen(QPen(QColor(theme.current.surface), 1))
            painter.setBrush(theme.cluster_colour(cluster) if cluster >= 0 else QColor(theme.current.dot))
            painter.drawEllipse(place, radius, radius)
        painter.setFont(theme.font(0.88))
        for point in sorted(range(len(pixels)), key=lambda point: point not in wrong):
            size = np.array(painter.fontMetrics().size(0, maths.names[point]).toTuple(), float)
            if (box := placer.place(pixels[point], size, [radius + 3, 2.2 * radius + 3])) is not None:
                painter.setPen(QColor(theme.current.error if point in wrong else theme.current.text))
                painter.drawText(QRectF(*box[:2], *size), Qt.AlignmentFlag.AlignCenter, maths.names[point])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        practising, practice = self._practising, self._practising.practice
        if practice is None or practice.finished or event.button() != Qt.MouseButton.LeftButton:
            return
        targets = practice.maths.points if practice.assigning else self._centroids(practice)
        gaps = np.hypot(*(self._pixels(targets) - as_array(self.in_plot(event.position()))).T)
        nearest, hit = int(gaps.argmin()), gaps.min() <= theme.px(REACH)
        if not practice.assigning:
            waiting = [at for at, answer in enumerate(practising.centres) if answer is None]
            self._dragged = nearest if hit or not waiting else waiting[0]
            self.mouseMoveEvent(event)
        elif hit:
            cluster = (int(practising.labels[nearest]) + 1) % len(practising.centres)
            for point in np.flatnonzero((targets == targets[nearest]).all(axis=1)).tolist():
                practising.assign(point, cluster)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        practice, port = self._practising.practice, self.port
        if self._dragged is not None and practice is not None and not practice.assigning:
            pixels = as_array(self.in_plot(event.position())).clip(0, (port.width, port.height))
            place = rounded(port.to_plane(pixels), np.abs(port.pixel_size), digits=1)[0]
            self._practising.place_centre(self._dragged, place[: len(practice.maths.features)])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragged = None

    def _centroids(self, practice: Practice) -> Floats:
        answers = zip(self._practising.centres, practice.iteration.centroids, strict=True)
        return np.array([old if answer is None else answer.values for answer, old in answers])

    def _pixels(self, values: Floats) -> Floats:
        return self.port.to_pixels(_in_plane(values))

    def _paint_grid(self, painter: QPainter) -> None:
        port = self.port
        left, right, bottom, top = port.box
        step = 10 ** np.ceil(np.log10(theme.px(LEAST_SQUARE) * port.pixel_size[0]))
        painter.setPen(QPen(theme.faded(theme.current.line, 0.6), 1))
        for x in np.arange(np.ceil(left / step), right / step) * step:
            painter.drawLine(QLineF(*as_points(port.to_pixels(np.array([[x, bottom], [x, top]])))))
        for y in np.arange(np.ceil(bottom / step), top / step) * step:
            painter.drawLine(QLineF(*as_points(port.to_pixels(np.array([[left, y], [right, y]])))))


def _in_plane(values: Floats) -> Floats:
    return np.pad(values[:, :2], ((0, 0), (0, int(values.shape[1] < 2))))
