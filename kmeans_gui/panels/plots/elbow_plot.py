"""A score against k, with the elbow and the current run marked."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen

from core.arrays import Floats
from core.clustering.spec import Start
from core.evaluation.choose_k.probing import USUAL_KS
from core.evaluation.choose_k.sweep import Sweep, SweepRow
from kmeans_gui.canvas.charts.elbow import paint_curve
from kmeans_gui.model.analysis.scoring import KEEP_UP_POINTS
from kmeans_gui.model.document.settings_changes import change_settings, start_from
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.plots.plot_panel import SidePlot, padded_range
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import COST_DIGITS, figure
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.viewport import as_array, as_points

# Of a run's cost over the curve's, as a share.
VISIBLE_EXCESS = 1e-3  # below this, the run counts as on the curve
LARGE_EXCESS = 0.05


def use_k(bench: Workbench, k: int | None) -> None:
    if k is not None:
        change_settings(bench.document, k=k)
        bench.runner.run_to_end()


class ElbowPlot(SidePlot):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(tr("Elbow"))
        self._bench = bench
        self.bottom_axis.whole_numbers = True
        self.bottom_axis.set_title(tr("Number of clusters k"))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.curve: Floats = np.empty((0, 2))  # k and the chosen score
        self._errors: Floats = np.empty(0)
        self._field = "cost"
        self._rows: dict[int, SweepRow] = {}
        self.elbow: int | None = None
        self.run: tuple[int, float] | None = None  # the finished run's k and score

    def show_sweep(self, sweep: Sweep, field: str) -> None:
        def known(row: SweepRow) -> bool:
            return getattr(row, field) is not None and np.isfinite(getattr(row, field))

        rows = list(filter(known, sweep.rows))
        self._field, self._rows = field, {row.k: row for row in rows}
        self.curve = np.array([(row.k, getattr(row, field)) for row in rows], dtype=float).reshape(-1, 2)
        self._errors = np.array([(row.gap_error or 0) if field == "gap" else 0 for row in rows], dtype=float)
        self.elbow = sweep.elbow if field == "cost" else None
        self.run = self.run_figure(field)
        if not rows:
            self.show_message(tr("Not available.") if sweep.complete else tr("Working…"))
            return
        ks, size = self._bench.sweeping.ks or USUAL_KS, len(self._bench.document.state.matrix)
        first, last = sweep.rows[0].k, max(sweep.rows[-1].k, min(ks[-1], size))
        edge = max(last - first, 4) * 0.04
        values = np.r_[self.curve[:, 1] - self._errors, self.curve[:, 1] + self._errors]
        if self.run is not None and first <= self.run[0] <= last:
            k, value = self.run
            values = np.r_[values, value]
            # Beside the cost at k = 1, even a bad local minimum would seem to lie on the curve.
            if field == "cost" and (excess := self._excess(k)) > LARGE_EXCESS:
                values = np.minimum(values, value * max(4, 1 + 8 * excess / (1 + excess)))
        self.show_message("")
        self.show_box((first - edge, last + edge, *padded_range(values)))

    def run_figure(self, field: str) -> tuple[int, float] | None:
        bench, frame = self._bench, self._bench.frame
        if frame is None or frame.cost is None or not (frame.final and bench.sweeping.current):
            return None
        if field == "cost":
            cost = self._run_cost()
            return None if cost is None else (frame.k, cost)
        scores = bench.scoring.scores if bench.scoring.current else None
        value = getattr(scores, field, None)
        return None if value is None else (frame.k, value.mean if field == "silhouette" else value)

    def _run_cost(self) -> float | None:
        """By the curve's measure, which a run with medoids does not share."""
        frame, distance = self._bench.frame, self._bench.sweeping.distance
        if frame is None or frame.state.distance == distance:
            return None if frame is None else frame.cost
        if len(frame.labels) > KEEP_UP_POINTS:
            return None
        points = distance.prepare(frame.state.matrix.points)
        return float(distance.labelled_costs(points, frame.centroids, frame.labels).sum())

    def _excess(self, k: int) -> float:
        """By what share the finished run costs more than the curve's fit, if it is at this k."""
        best = self._rows[k].cost if k in self._rows else 0
        return (self._run_cost() or 0) / best - 1 if best and self.run and self.run[0] == k else 0

    def _better_fit(self, k: int) -> Floats | None:
        return self._rows[k].centroids if self._excess(k) > VISIBLE_EXCESS else None

    def paint_figures(self, painter: QPainter) -> None:
        colours, port = theme.current, self.port
        places = as_points(port.to_pixels(self.curve))
        paint_curve(painter, port, self.curve, self._bench.document.spec.settings.k, self.elbow)
        painter.setPen(QPen(QColor(colours.accent), 1.2))
        for place, error in zip(places, self._errors / port.pixel_size[1], strict=True):
            if error:
                painter.drawLine(place - QPointF(0, error), place + QPointF(0, error))
        marks = dict(zip(self.curve[:, 0].tolist(), places, strict=True))
        stuck = self.run is not None and self._better_fit(self.run[0]) is not None
        if self.elbow is not None and self.elbow in marks and not stuck:  # two captions would collide
            self._paint_caption(painter, marks[self.elbow], tr("elbow at {k}", k=self.elbow))
        if self.run is not None:
            place, size = as_points(port.to_pixels(np.array([self.run], float)))[0], theme.px(5.5)
            painter.setPen(QPen(QColor(colours.surface), 1))
            painter.setBrush(QColor(colours.text))
            painter.drawPolygon([place + QPointF(x, y) * size for x, y in ((-1, 0), (0, -1), (1, 0), (0, 1))])
            if stuck:
                excess = self._excess(self.run[0])
                share = f"{excess:.0%}" if excess >= 0.1 else f"{excess:.1%}"
                costlier = tr("this run: +{share}", share=share) if self._field == "cost" else tr("this run")
                self._paint_caption(painter, place, costlier)

    def _paint_caption(self, painter: QPainter, place: QPointF, text: str) -> None:
        painter.setPen(QColor(theme.current.text))
        painter.setFont(theme.font(0.92))
        room = self.port.width - painter.fontMetrics().horizontalAdvance(text) - 2
        height = max(place.y() - theme.px(12), painter.fontMetrics().ascent())
        painter.drawText(QPointF(min(place.x() + theme.px(6), room), height), text)

    def _nearest(self, event: QMouseEvent) -> Floats | None:
        if self.message:
            return None
        k = self.port.to_plane(as_array(self.in_plot(event.position())))[0, 0]
        return self.curve[np.abs(self.curve[:, 0] - k).argmin()]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        nearest, bench = self._nearest(event), self._bench
        if event.button() != Qt.MouseButton.LeftButton or nearest is None or not bench.sweeping.current:
            return
        k = int(nearest[0])
        if (centroids := self._better_fit(k)) is None:
            use_k(bench, k)
        else:
            start_from(
                bench.document, Start(centroids=bench.document.state.matrix.pipeline.restore(centroids)), k
            )
            bench.runner.run_to_end()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (nearest := self._nearest(event)) is None:
            self.setToolTip("")
            return
        k, value = int(nearest[0]), figure(nearest[1], COST_DIGITS)
        if self._better_fit(k) is None:
            self.setToolTip(tr("k = {k}: {value}. Click to use this k.", k=k, value=value))
        else:
            self.setToolTip(
                tr("k = {k}: {value}. This run ended higher. Click to see the better fit.", k=k, value=value)
            )
