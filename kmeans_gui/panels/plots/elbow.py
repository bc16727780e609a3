"""Scores against k, the elbow, the current run, and the verdict."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from core.arrays import Floats
from core.clustering.spec import Start
from core.evaluation.choose_k.probing import USUAL_KS
from core.evaluation.choose_k.sweep import Sweep, SweepRow
from core.evaluation.choose_k.wording import headline
from kmeans_gui.model.document.settings_changes import change_settings, start_from
from kmeans_gui.model.updates import on_change
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.plots.plot_panel import PlotPanel, SidePlot, dot, padded_range
from kmeans_gui.panels.plots.why_this_k import WhyThisK
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import COST_DIGITS, cost_name, figure
from kmeans_gui.ui.translation import explain, tr, tr_noop, trn
from kmeans_gui.ui.viewport import as_array, as_points
from kmeans_gui.ui.widgets import WrappedLabel, choice, choose, holding, link, row

VISIBLE_EXCESS = 1e-3  # of the cost: a run that ends less far above the curve counts as on it

# By SweepRow's fields: the name, a shorter one for the axis, and how to read it.
CURVES = {
    "cost": (
        tr_noop("SSE"),
        tr_noop("SSE"),
        tr_noop("Look for the bend, after which more clusters gain little."),
    ),
    "silhouette": (tr_noop("Silhouette"), tr_noop("Silhouette"), tr_noop("Higher is better.")),
    "calinski_harabasz": (tr_noop("Calinski-Harabasz"), tr_noop("CH index"), tr_noop("Higher is better.")),
    "davies_bouldin": (tr_noop("Davies-Bouldin"), tr_noop("DB index"), tr_noop("Lower is better.")),
    "gap": (
        tr_noop("Gap statistic"),
        tr_noop("Gap"),
        tr_noop("How much better than on uniform noise. Higher is better."),
    ),
    "prediction_strength": (
        tr_noop("Prediction strength"),
        tr_noop("Strength"),
        tr_noop("Cross-validation: how well one half of the rows predicts the other. Look for 0.8 or more."),
    ),
}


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
        self._rows: list[SweepRow] = []
        self.elbow: int | None = None
        self.run: tuple[int, float] | None = None  # the finished run's k and score

    def show_sweep(self, sweep: Sweep, field: str) -> None:
        def known(row: SweepRow) -> bool:
            return getattr(row, field) is not None and np.isfinite(getattr(row, field))

        rows = self._rows = list(filter(known, sweep.rows))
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
            values = np.r_[values, self.run[1]]
        self.show_message("")
        self.show_box((first - edge, last + edge, *padded_range(values)))

    def run_figure(self, field: str) -> tuple[int, float] | None:
        bench, frame = self._bench, self._bench.frame
        if frame is None or frame.cost is None or not (frame.final and bench.sweeping.current):
            return None
        if field == "cost":
            return frame.k, frame.cost
        scores = bench.scoring.scores if bench.scoring.current else None
        value = getattr(scores, field, None)
        return None if value is None else (frame.k, value.mean if field == "silhouette" else value)

    def _better_fit(self, k: int) -> Floats | None:
        """The centroids behind the curve's point, if the finished run at that k costs more."""
        frame, row = self._bench.frame, next(row for row in self._rows if row.k == k)
        beaten = self.run and frame and frame.k == k and row.cost < (frame.cost or 0) * (1 - VISIBLE_EXCESS)
        return row.centroids if beaten else None

    def paint_figures(self, painter: QPainter) -> None:
        colours, port = theme.current, self.port
        places = as_points(port.to_pixels(self.curve))
        k = self._bench.document.spec.settings.k
        self.paint_upright(
            painter, port.to_pixels(np.array([[k, 0.0]]))[0, 0], theme.faded(colours.text, 0.3)
        )
        painter.setPen(QPen(QColor(colours.accent), 1.6 * colours.scale))
        painter.drawPolyline(places)
        for place, (at, _), error in zip(places, self.curve, self._errors / port.pixel_size[1], strict=True):
            dot(painter, place, 4 if at == k else 2.2, colours.accent)
            if error:
                painter.drawLine(place - QPointF(0, error), place + QPointF(0, error))
            if at == self.elbow:
                painter.setPen(QPen(QColor(colours.text), 1.3))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(place, theme.px(8), theme.px(8))
        captions = {at: tr("elbow at {k}", k=self.elbow) for at in self.curve[:, 0] if at == self.elbow}
        lifts = dict(zip(self.curve[:, 0].tolist(), places, strict=True))
        if self.run is not None:
            run_k, place = self.run[0], as_points(port.to_pixels(np.array([self.run], float)))[0]
            self._paint_run(painter, place)
            if run_k in lifts and self._better_fit(run_k) is not None:
                captions[run_k], lifts[run_k] = tr("this run"), place
        painter.setPen(QColor(colours.text))
        painter.setFont(theme.font(0.92))
        for at, text in captions.items():
            room = port.width - painter.fontMetrics().horizontalAdvance(text) - 2
            height = max(lifts[at].y() - theme.px(12), painter.fontMetrics().ascent())
            painter.drawText(QPointF(min(lifts[at].x() + theme.px(6), room), height), text)

    def _paint_run(self, painter: QPainter, place: QPointF) -> None:
        size = theme.px(4.5)
        painter.setPen(QPen(QColor(theme.current.surface), 1))
        painter.setBrush(QColor(theme.current.text))
        painter.drawPolygon([place + QPointF(x, y) * size for x, y in ((-1, 0), (0, -1), (1, 0), (0, 1))])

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


class ElbowPanel(PlotPanel):
    plot: ElbowPlot

    def __init__(self, bench: Workbench) -> None:
        self.chooser = choice(
            tr("Score to plot"), ((field, tr(names[0])) for field, names in CURVES.items()), 10
        )
        self.verdict = WrappedLabel(lines=2, kind="muted", relative_size=0.94)
        self.use = link("", self._use, tr("Run with the best k"))
        self.why = link(
            tr("Why?"), self.explain_verdict, tr("Show the reasons for the verdict and each score's vote")
        )
        self.reasons: WhyThisK | None = None
        for each in (self.use, self.why):
            each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        footer = holding(row(self.verdict, self.use, self.why, margins=(10, 0, 4, 4), spacing=0))
        super().__init__(ElbowPlot(bench), self.chooser, footer=footer)
        self._bench = bench
        self._shown: Sweep | None = None
        self.chooser.activated.connect(self._choose)
        on_change(self, self._refresh, bench.sweeping.changed, bench.display.changed, bench.document.changed)
        on_change(self, self._follow_run, bench.playback.frame_changed, bench.scoring.changed)
        self._refresh()

    def set_dimmed(self, dimmed: bool) -> None:
        super().set_dimmed(dimmed)
        self.verdict.setEnabled(not dimmed)
        self.use.setEnabled(not dimmed)
        self.why.setEnabled(not dimmed)

    def _follow_run(self) -> None:
        if self.plot.run != self.plot.run_figure(self.chooser.currentData()):
            self._refresh()

    def _choose(self) -> None:
        self._bench.display.set(elbow_curve=self.chooser.currentData())

    def _use(self) -> None:
        sweeping = self._bench.sweeping
        if sweeping.best_k is None:
            sweeping.restart()
        else:
            use_k(self._bench, sweeping.best_k)

    def explain_verdict(self) -> None:
        self.reasons = self.reasons or WhyThisK(self._bench, self)
        self.reasons.open()

    def _refresh(self) -> None:
        sweeping, field = self._bench.sweeping, self._bench.display.view.elbow_curve
        field = field if field in CURVES else "cost"
        name = cost_name(self._bench.document.state.distance)
        self.chooser.setItemText(0, name)
        choose(self.chooser, field)
        self.chooser.setToolTip(tr(CURVES[field][2]))
        self.plot.left_axis.set_title(name if field == "cost" else tr(CURVES[field][1]))
        sweep, fresh = sweeping.sweep, sweeping.sweep is not self._shown
        self._shown = sweep
        if sweep is not None:
            self.plot.show_sweep(sweep, field)
        elif sweeping.problem is not None:
            self.plot.show_message(explain(sweeping.problem))
        else:
            enough = len(self._bench.document.state.matrix) > 1
            waiting = tr("Working…") if sweeping.working else ""
            self.plot.show_message(waiting or " " if enough else tr("Fills in once there are points."))
        self._show_verdict()
        if sweeping.following_pen:  # dimming between one curve and the next would flicker
            self.report(tr("updating…"))
        else:
            self.report(_summary(sweep, field), sweeping.current, fresh)

    def _show_verdict(self) -> None:
        sweeping = self._bench.sweeping
        verdict = sweeping.sweep.verdict if sweeping.sweep else None
        text = use = ""
        if verdict is not None:
            text = headline(verdict, tr)
            if count := len(verdict.outliers):
                text = tr(
                    "{verdict} {outliers}", verdict=text, outliers=trn(count, "{n} outlier.", "{n} outliers.")
                )
            if verdict.best_k not in (None, self._bench.document.spec.settings.k):
                use = tr("Use {k}", k=verdict.best_k)
        elif sweeping.working:
            text = tr("Looking for the best k…") if sweeping.sweep else ""
        elif sweeping.cancelled:
            text, use = tr("Stopped before the best k was found."), tr("Resume")
        self.verdict.setText(text)
        self.use.setText(use)
        self.use.setVisible(bool(use))
        self.why.setVisible(verdict is not None and verdict.best_k is not None)


def _summary(sweep: Sweep | None, field: str) -> str:
    if sweep is None:
        return ""
    if field == "silhouette" and any(row.estimated for row in sweep.rows):
        return tr("estimated")
    return tr("no clear elbow") if field == "cost" and sweep.complete and sweep.elbow is None else ""
