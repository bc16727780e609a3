"""Sorted silhouette bars per cluster, for the step shown."""

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen

from core.arrays import Floats, Ints
from core.clustering.wording import DISTANCES
from core.evaluation.scores.summary import Scores
from kmeans_gui.canvas.layers.centroids import paint_badge
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.pacing import PacedRefresh
from kmeans_gui.panels.plots.plot_panel import PlotPanel, SidePlot
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import score
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.viewport import as_array, as_points

GAP_SHARE = 0.12  # of the height, spread between the clusters
MEANS_ROOM = 0.3  # right of s = 1


class SilhouettePlot(SidePlot):
    """Downwards, each point has one unit of height, in the order of `Scoring.ranking`."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(tr("Silhouette"), left_width=24)
        self._bench = bench
        self.left_axis.setStyle(showValues=False, tickLength=0)
        self.left_axis.set_title(tr("Points by cluster"))
        self.bottom_axis.set_title(tr("Silhouette value s(i)"))
        self.bottom_axis.highest_tick = 1
        self._shown: tuple[Frame, Scores, Floats] | None = None
        self._ranking: Ints = np.empty(0, dtype=int)
        self._depths: Floats = np.empty(0)  # the top of each bar, by rank
        self._point_depths: Floats = np.empty(0)
        self._pressed: int | None = None
        bench.selection.changed.connect(self.redraw)
        bench.selection.hover_changed.connect(self.redraw)

    def show_scores(self, frame: Frame, scores: Scores, ranking: Ints) -> None:
        if not self.message and self._shown is not None and self._shown[:2] == (frame, scores):
            return
        assert scores.silhouette is not None
        widths, size = scores.silhouette.s, len(ranking)
        self._shown = frame, scores, widths
        if ranking is not self._ranking:
            self._ranking = ranking
            gaps = np.repeat(np.arange(frame.k) + 0.5, scores.sizes) * size * GAP_SHARE / frame.k
            self._depths, self._point_depths = np.arange(size) + gaps, np.empty(size)
            self._point_depths[ranking] = self._depths
        self.show_message("")
        self.show_box((min(float(widths.min()), 0) - 0.13, 1 + MEANS_ROOM, -size * (1 + GAP_SHARE), 0))

    @property
    def _linked(self) -> bool:
        """Whether the bars stand for the points that the other views show."""
        points = self._bench.document.state.matrix.points
        return not self.message and self._shown is not None and self._shown[0].state.matrix.points is points

    def paint_figures(self, painter: QPainter) -> None:
        assert self._shown is not None
        frame, scores, _ = self._shown
        assert scores.silhouette is not None
        ends = np.cumsum(scores.sizes).tolist()
        painter.setFont(theme.font(0.88))
        line, captioned_to = painter.fontMetrics().height(), -np.inf
        for cluster, (first, end) in enumerate(zip([0, *ends], ends, strict=False)):
            if end > first:
                colour = theme.cluster_colour(frame.colours[cluster])
                middle = self._paint_bars(painter, first, end, colour)
                middle = min(max(middle, line / 2), self.port.height - line / 2)
                if middle - captioned_to >= line * 0.85:
                    captioned_to = middle
                    self._paint_caption(painter, cluster, colour, scores.cluster_silhouettes[cluster], middle)
        mean = self.port.to_pixels(np.array([[scores.silhouette.mean, 0]]))[0, 0]
        self.paint_upright(painter, mean, theme.current.text, dashed=True)
        selection = self._bench.selection
        if self._linked:
            self._paint_marks(painter, selection.points, theme.faded(theme.current.text, 0.5))
            if selection.hover is not None:
                self._paint_marks(painter, np.array([selection.hover]), QColor(theme.current.text))

    def _paint_bars(self, painter: QPainter, first: int, end: int, colour: QColor) -> float:
        """Bars thinner than a pixel are sampled, both extremes included. Returns their middle."""
        assert self._shown is not None
        count = min(end - first, max(round(2 * (end - first) / -self.port.pixel_size[1]), 2))
        widths = self._shown[2][self._ranking[np.linspace(first, end - 1, count).round().astype(int)]]
        edges = -np.linspace(self._depths[first], self._depths[end - 1] + 1, count + 1)
        outline = self.port.to_pixels(np.column_stack([np.r_[0, widths.repeat(2), 0], edges.repeat(2)]))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.faded(colour, 0.85))
        painter.drawPolygon(as_points(outline))
        return float(outline[0, 1] + outline[-1, 1]) / 2

    def _paint_caption(
        self, painter: QPainter, cluster: int, colour: QColor, mean: float | None, y: float
    ) -> None:
        paint_badge(painter, QPointF(theme.px(10), y), theme.px(7), colour, str(cluster + 1))
        painter.setFont(theme.font(0.88))
        painter.setPen(QColor(theme.current.text))
        box = QRectF(0, y - 20, self.port.width, 40)
        painter.drawText(box, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, score(mean))

    def _paint_marks(self, painter: QPainter, points: Ints, colour: QColor) -> None:
        assert self._shown is not None
        port, points = self.port, points[:: len(points) // 5000 + 1]
        tips = port.to_pixels(np.column_stack([self._shown[2][points], -self._point_depths[points] - 0.5]))
        zero, thickness = port.to_pixels(np.zeros((1, 2)))[0, 0], max(-1 / port.pixel_size[1], 1)
        if thickness == 1:  # on whole pixels, or neighbouring marks would overlap in stripes
            tips[:, 1] = np.floor(tips[:, 1]) + 0.5
        _, one_per_pixel = np.unique(tips[:, 1], return_index=True)
        painter.setPen(QPen(colour, thickness, c=Qt.PenCapStyle.FlatCap))
        painter.drawLines([QLineF(zero, y, x, y) for x, y in tips[one_per_pixel].tolist()])

    def _rank_at(self, event: QMouseEvent) -> int:
        depth = -self.port.to_plane(as_array(self.in_plot(event.position())))[0, 1]
        return max(int(np.searchsorted(self._depths, depth, side="right")) - 1, 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._linked and event.button() == Qt.MouseButton.LeftButton:
            self._pressed = self._rank_at(event)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._linked:
            rank = self._rank_at(event)
            self._bench.selection.set_hover(int(self._ranking[rank]))
            if self._pressed is not None:
                first, last = sorted((self._pressed, rank))
                self._bench.selection.select_points(self._ranking[first : last + 1])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pressed = None

    def leaveEvent(self, event: QEvent) -> None:
        self._bench.selection.set_hover(None)


class SilhouettePanel(PlotPanel):
    plot: SilhouettePlot

    def __init__(self, bench: Workbench) -> None:
        super().__init__(SilhouettePlot(bench))
        self._bench = bench
        self._scores: Scores | None = None
        PacedRefresh(self, bench.document, self._refresh, bench.scoring.changed)
        self._refresh()

    def _refresh(self) -> None:
        scoring, distance = self._bench.scoring, self._bench.document.state.distance
        name = tr(DISTANCES[distance.name])
        euclidean = distance.name == "euclidean"
        self.heading.setText(tr("Silhouette") if euclidean else tr("Silhouette ({distance})", distance=name))
        scores, fresh, summary = scoring.scores, scoring.scores is not self._scores, ""
        self._scores = scores
        if scoring.cancelled:
            self.plot.show_message(tr("Cancelled."))
        elif scoring.frame is None or scores is None:
            self.plot.show_message(
                tr("Shows how well each point fits its cluster.") if scoring.current else " "
            )
        elif scores.silhouette is None:
            self.plot.show_message(
                tr("Not available: it needs 2 or more clusters, and fewer than there are points.")
            )
        else:
            self.plot.show_scores(scoring.frame, scores, scoring.ranking)
            mean = score(scores.silhouette.mean)
            estimated = scores.silhouette.estimated
            summary = (
                tr("mean {value}, estimated", value=mean) if estimated else tr("mean {value}", value=mean)
            )
        self.report(summary, scoring.current or scoring.cancelled, fresh)
