"""The numbered centroids, their trails, and the lines from points to them."""

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from core.arrays import Floats
from core.clustering.step import Merge, Seed, Split, Swap
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.ui import theme
from kmeans_gui.ui.viewport import Viewport, as_points

LINKED_POINTS = 3_000


def badge_radius(picture: Picture) -> float:
    return (10 if len(picture.centroids) <= 30 else 8) * picture.scale


def paint_badge(painter: QPainter, centre: QPointF, radius: float, colour: QColor, text: str) -> None:
    """A cluster's mark, the same on the canvas and in lists."""
    painter.setPen(QPen(QColor(theme.current.surface), radius / 6))
    painter.setBrush(colour)
    painter.drawEllipse(centre, radius, radius)
    if radius >= 6:
        font = theme.font(bold=True)
        font.setPixelSize(round(radius * (1.2, 1.05, 0.8)[min(len(text), 3) - 1]))
        painter.setFont(font)
        painter.setPen(theme.ink_on(colour))
        box = QRectF(centre.x() - 2 * radius, centre.y() - radius, 4 * radius, 2 * radius)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def crosshair_radius(picture: Picture) -> float:
    return picture.dot_radius + 5.5 * picture.scale


def paint_centroids(
    painter: QPainter, viewport: Viewport, picture: Picture, shifts: Floats | None = None
) -> None:
    """A badge that is shifted off some point leaves a crosshair in its place."""
    step = picture.frame.step if picture.frame else None
    if step is not None and isinstance(step.event, Seed) and step.event.groups is not None:
        return  # a random partition shows its labels before its first means
    radius, affected = badge_radius(picture), _affected(picture)
    places = viewport.to_pixels(picture.centroids)
    badges = as_points(places if shifts is None else places + shifts)
    pairs = list(zip(as_points(places), badges, strict=True))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for centre, badge in pairs:  # first, so that none strikes out a number
        if badge != centre:
            _paint_crosshair(painter, QLineF(centre, badge), picture)
    for cluster, (centre, badge) in enumerate(pairs):
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(theme.faded(theme.current.text, 0.75), 1))
        painter.drawEllipse(badge, radius * 1.12, radius * 1.12)
        if cluster in affected:
            painter.setPen(QPen(QColor(theme.current.text), 1.5 * picture.scale, Qt.PenStyle.DashLine))
            painter.drawEllipse(centre, radius * 1.8, radius * 1.8)
        paint_badge(painter, badge, radius, picture.colours[cluster], str(cluster + 1))


def _paint_crosshair(painter: QPainter, to_badge: QLineF, picture: Picture) -> None:
    centre, outer = to_badge.p1(), crosshair_radius(picture)
    inner = outer - 3.5 * picture.scale
    painter.setPen(QPen(theme.faded(theme.current.surface, 0.7), 3.3 * picture.scale))
    painter.drawEllipse(centre, inner + 1, inner + 1)  # sets it off from the points around
    painter.setPen(QPen(QColor(theme.current.text), 1.5 * picture.scale))
    painter.drawEllipse(centre, inner, inner)
    for way in (QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)):
        painter.drawLine(centre + way * inner, centre + way * outer)
    painter.setPen(QPen(theme.faded(theme.current.text, 0.75), 1))
    painter.drawLine(to_badge.pointAt(inner / to_badge.length()), to_badge.p2())


def _affected(picture: Picture) -> set[int]:
    """The clusters that this step's split, merge or swap made."""
    step = picture.frame.step if picture.frame else None
    if step is not None and isinstance(step.event, Split):
        return {cluster for pair in step.event.pairs for cluster in pair}
    if step is not None and isinstance(step.event, Merge):
        merged = {cluster for pair in step.event.pairs for cluster in pair}
        origins = step.origins or range(len(step.centroids))
        return {cluster for cluster, origin in enumerate(origins) if origin in merged}
    return {step.event.cluster} if step is not None and isinstance(step.event, Swap) else set()


def paint_trails(painter: QPainter, viewport: Viewport, picture: Picture) -> None:
    if picture.trail is None or not picture.view.trails:
        return
    places = np.concatenate([picture.trail, picture.centroids[None]])
    pixels = viewport.to_pixels(places.reshape(-1, 2)).reshape(places.shape)
    # Wide lines are slow to draw, so moves too short to see are left out.
    visible = np.ones(places.shape[:2], dtype=bool)
    visible[1:-1] = np.diff(pixels[:-1] // 3, axis=0).any(axis=2)
    few = len(picture.colours) <= 30
    for cluster, colour in enumerate(picture.colours):
        path = as_points(pixels[visible[:, cluster], cluster])
        painter.setPen(QPen(theme.faded(theme.current.text, 0.6), 1.4 * picture.scale if few else 1))
        painter.drawPolyline(path)
        painter.setBrush(colour)
        for place in path[:-1][:12] if few else ():
            painter.drawRect(QRectF(-2.5, -2.5, 5, 5).translated(place))


def paint_links(painter: QPainter, viewport: Viewport, picture: Picture) -> None:
    frame = picture.frame
    if frame is None or not (picture.view.links and frame.assigned):
        return
    every = -(-len(frame.labels) // LINKED_POINTS)
    labels, pixels = frame.labels[::every], viewport.to_pixels(picture.plane.xy[::every])
    lines = PrimitiveArray(QLineF, 4)
    for cluster, centre in enumerate(viewport.to_pixels(picture.centroids)):
        members = pixels[labels == cluster]
        if len(members):
            lines.resize(len(members))
            lines.ndarray()[:] = np.column_stack([members, np.broadcast_to(centre, members.shape)])
            painter.setPen(QPen(theme.faded(picture.colours[cluster], 0.35), 1))
            painter.drawLines(*lines.drawargs())
