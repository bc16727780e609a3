"""Badges, names, labels and the legend, each placed where it hides no point and no other text."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from core.arrays import Floats
from kmeans_gui.canvas.layers.centroids import badge_radius, crosshair_radius, paint_centroids
from kmeans_gui.canvas.layers.legend import Legend
from kmeans_gui.canvas.layers.loadings import loadings
from kmeans_gui.canvas.layers.point_labels import PointLabel, label_font, label_gaps, place_labels
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.canvas.placement import Placer, PointCounts, boxes_around, nearest_in, overlapping
from kmeans_gui.ui import theme
from kmeans_gui.ui.viewport import Viewport, as_points

CROWD = 300  # among more points in sight, none is looked for by itself, and badges stay on their centroids
ZOOMABLE = 20_000  # more points than this count as a crowd wherever the view is
FEW_BADGES = 30  # more, moved apart, would no longer show where the centroids are
BADGE_GAPS = (0, 5, 11, 18, 27, 38, 52, 70)  # all gaps are in pixels, beyond the mark that is pointed at
NAME_GAPS = (0, 10, 22, 38, 58, 82, 112, 150, 200)
ARROW_GAPS = (2, 9, 18, 30, 46, 66, 90, 120)
# For the legend, as shares of the free width and height, the best first.
EDGE_PLACES = (
    *((1, 0), (0, 0), (1, 1), (0, 1)),
    *(place for at in (0.5, 0.25, 0.75) for place in ((1, at), (0, at), (at, 0), (at, 1))),
)


@dataclass(frozen=True, eq=False)
class Caption:
    text: str
    font: QFont
    box: Floats
    anchor: Floats
    gap: float  # a line leads to the anchor from farther than this, and stops this short of it
    ink: str
    cluster: int | None = None  # whose name it is


class Scatter:
    """What depends only on where the points are, so that labels hold still while a run plays."""

    def __init__(self, pixels: Floats, viewport: Viewport, picture: Picture) -> None:
        self.pixels, self.viewport, self.picture, self.theme = pixels, viewport, picture, theme.current

    def serves(self, pixels: Floats, picture: Picture) -> bool:
        old = self.picture
        same_rows = picture.plane.state.spec.dataset is old.plane.state.spec.dataset
        return pixels is self.pixels and same_rows and (picture.view, theme.current) == (old.view, self.theme)

    @cached_property
    def counts(self) -> PointCounts:
        aside = self.viewport.to_pixels(self.picture.plane.excluded_xy)
        pixels = np.vstack([self.pixels, aside]) if len(aside) else self.pixels
        return PointCounts(pixels, self.picture.dot_radius - 1, self.viewport.width, self.viewport.height)

    @cached_property
    def crowded(self) -> bool:
        everything = np.array([[0, 0, self.viewport.width, self.viewport.height]])
        return len(self.pixels) > ZOOMABLE or bool(self.counts.within(everything)[0] > CROWD)

    @cached_property
    def labels(self) -> list[PointLabel]:
        wanted = self.picture.view.row_numbers or self.picture.shows_names
        return place_labels(self.picture, self.pixels, self.counts) if wanted else []


class Annotations:
    """The places for one frame. While centroids glide, their badges and names go along."""

    def __init__(self, scatter: Scatter, picture: Picture) -> None:
        self.scatter, self.picture = scatter, picture
        self.captions: list[Caption] = []
        self._centres = scatter.viewport.to_pixels(picture.resting_centroids)
        self.badge_shifts = np.zeros_like(self._centres)
        self.legend_box: Floats | None = None
        self._legend_room = 0.0
        if len(self._centres) and not scatter.crowded:
            self._move_badges_off_points()
        if 1 < len(self._centres) <= FEW_BADGES:
            self._move_badges_apart()
        if picture.view.loadings:
            self._place_features()
        all_named = self._place_names()
        self.legend = Legend(picture, picture.view.legend or not all_named)
        if self.legend.entries and picture.legend_inside:
            self._place_legend()
        if scatter.labels:
            self._place_labels()

    def paint(self, painter: QPainter, picture: Picture) -> None:
        viewport = self.scatter.viewport
        on_the_way = viewport.to_pixels(picture.centroids) - self._centres
        for caption in self.captions:
            shift = np.zeros(2) if caption.cluster is None else on_the_way[caption.cluster]
            _paint_caption(
                painter, caption, shift, None if caption.cluster is None else picture.colours[caption.cluster]
            )
        paint_centroids(painter, viewport, picture, self.badge_shifts)
        if self.legend_box is not None:
            self.legend.paint_card(painter, _rect(self.legend_box), self._legend_room)

    @cached_property
    def _placer(self) -> Placer:
        placer = Placer(self.scatter.counts)
        placer.take(boxes_around(self._centres, 2.2 * badge_radius(self.picture)))
        return placer

    def _move_badges_off_points(self) -> None:
        placer, size = self._placer, 2.2 * badge_radius(self.picture)
        reach = crosshair_radius(self.picture)
        covering = np.flatnonzero(placer.points.within(boxes_around(self._centres, 0.8 * size)))
        placer.taken[covering] = boxes_around(self._centres[covering], 2 * reach)
        for cluster in covering:
            centre = self._centres[cluster]
            box = placer.place(centre, np.full(2, size), [reach * 1.42 + theme.px(gap) for gap in BADGE_GAPS])
            if box is not None:
                self.badge_shifts[cluster] = (box[:2] + box[2:]) / 2 - centre

    def _move_badges_apart(self) -> None:
        """One that would hide another's number steps aside, even onto points."""
        radius, viewport = badge_radius(self.picture), self.scatter.viewport
        badges = self._centres + self.badge_shifts
        hiding = np.tril(np.hypot(*(badges[:, None] - badges).T) < 1.6 * radius, -1).any(axis=1)
        if not hiding.any():
            return
        placer = Placer(PointCounts(np.empty((0, 2)), 0, viewport.width, viewport.height))
        placer.take(boxes_around(badges, 2.2 * radius))
        gaps = [crosshair_radius(self.picture) * 1.42 + theme.px(gap) for gap in BADGE_GAPS]
        for cluster in np.flatnonzero(hiding):
            if (box := placer.place(self._centres[cluster], np.full(2, 2.2 * radius), gaps)) is not None:
                self.badge_shifts[cluster] = (box[:2] + box[2:]) / 2 - self._centres[cluster]
                self._placer.take(box)

    def _place_names(self) -> bool:
        """Whether each has found room."""
        font, found = theme.font(0.95, bold=True), True
        metrics, reach = QFontMetricsF(font), badge_radius(self.picture) * 1.1 + 2
        for cluster, name in enumerate(self.picture.frame.names if self.picture.frame else ()):
            badge = self._centres[cluster] + self.badge_shifts[cluster]
            if name and self.scatter.viewport.rect.contains(*badge):
                text = metrics.elidedText(name, Qt.TextElideMode.ElideRight, theme.px(190))
                size = np.array([metrics.horizontalAdvance(text) + 10, metrics.height() + 2])
                box = self._placer.place(badge, size, [reach + theme.px(gap) for gap in NAME_GAPS])
                found &= box is not None
                if box is not None:
                    self.captions.append(Caption(text, font, box, badge, reach, theme.current.text, cluster))
        return found

    def _place_legend(self) -> None:
        """Along the edge, as a list or laid flat, where it covers least. Under the pen it holds still."""
        frame, placer = self.picture.frame, self._placer
        shares, rooms = EDGE_PLACES, [0.0, *(share * (placer.points.size[0] - 20) for share in (0.5, 1))]
        if self.picture.plane.state.spec.dataset.drawn and (frame is None or frame.step is None):
            shares, rooms = shares[:1], rooms[:1]
        choices = []
        for room in rooms:
            size, margin = self.legend.card_size(room), 0 if room else 6
            corners = margin + (placer.points.size - size - 2 * margin) * shares
            boxes = np.hstack([corners, corners + size])
            covered = placer.points.within(boxes) + CROWD * overlapping(boxes, placer.taken)
            choices.append((covered.min(), room, boxes[covered.argmin()]))
        _, self._legend_room, self.legend_box = min(choices, key=lambda choice: choice[0])
        placer.take(self.legend_box)

    def _place_features(self) -> None:
        font, (features, tips) = theme.font(0.9, bold=True), loadings(self.picture.plane)
        metrics, tips = QFontMetricsF(font), self.scatter.viewport.to_pixels(tips)
        origin = self.scatter.viewport.to_pixels(np.zeros((1, 2)))
        for tip in tips:  # text keeps off the arrows
            self._placer.take(boxes_around(np.linspace(origin[0], tip, 24), 1.0))
        for feature, tip in zip(features, tips, strict=True):
            text = metrics.elidedText(feature, Qt.TextElideMode.ElideMiddle, theme.px(150))
            size = np.array([metrics.horizontalAdvance(text) + 2, metrics.height()])
            if (box := self._placer.place(tip, size, [theme.px(gap) for gap in ARROW_GAPS])) is not None:
                self.captions.append(Caption(text, font, box, tip, theme.px(2), theme.current.text))

    def _place_labels(self) -> None:
        """Each keeps its place unless something of this frame has taken that."""
        labels, placer, font, gaps = self.scatter.labels, self._placer, label_font(), label_gaps(self.picture)
        if self.picture.trail is not None and self.picture.view.trails and len(self._centres) <= 30:
            placer.take(
                boxes_around(self.scatter.viewport.to_pixels(self.picture.trail[:12].reshape(-1, 2)), 6.0)
            )
        boxes = np.array([label.box for label in labels])
        displaced = overlapping(boxes, placer.taken)
        placer.take(boxes[~displaced])
        for label, moves in zip(labels, displaced.tolist(), strict=True):
            box = (
                placer.place(
                    label.anchor, label.box[2:] - label.box[:2], gaps[: 3 if self.scatter.crowded else None]
                )
                if moves
                else label.box
            )
            if box is not None:
                self.captions.append(
                    Caption(label.text, font, box, label.anchor, gaps[0], theme.current.muted)
                )


def _rect(box: Floats) -> QRectF:
    return QRectF(*as_points(box.reshape(2, 2)))


def _paint_caption(painter: QPainter, caption: Caption, shift: Floats, outline: QColor | None) -> None:
    end = nearest_in(caption.box, caption.anchor)
    if (length := np.hypot(*(end - caption.anchor))) > caption.gap + 4:
        start = caption.anchor + (end - caption.anchor) * (caption.gap - 1) / length
        painter.setPen(QPen(theme.faded(caption.ink, 0.55), 1 if outline else 0.7))
        painter.drawPolyline(as_points(np.array([start, end]) + shift))
    rect = _rect(caption.box).translated(*shift)
    if outline is not None:
        painter.setPen(outline)
        painter.setBrush(theme.faded(theme.current.surface, 0.85))
        painter.drawRoundedRect(rect, 4, 4)
    painter.setFont(caption.font)
    painter.setPen(QColor(caption.ink))
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine
    painter.drawText(rect, flags, caption.text)
