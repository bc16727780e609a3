"""Scores against k, the elbow, and the suggested k."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from core.arrays import Floats
from core.evaluation.choose_k.sweep import Sweep, SweepRow
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.plots.plot_panel import PlotPanel, SidePlot, dot, padded_range
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import COST_DIGITS, cost_name, figure
from kmeans_gui.ui.translation import explain, tr, tr_noop
from kmeans_gui.ui.viewport import as_array, as_points
from kmeans_gui.ui.widgets import WrappedLabel, choice, choose, holding, link, row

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


def show_run_behind(bench: Workbench, k: int) -> None:
    sweeping = bench.sweeping
    rows = sweeping.sweep.rows if sweeping.sweep and sweeping.current else ()
    found = next((each for each in rows if each.k == k), None)
    if found is not None:
        bench.document.change(tr("Set k to {k}", k=k), partial(sweeping.spec_behind, found))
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
        self.elbow: int | None = None

    def show_sweep(self, sweep: Sweep, field: str) -> None:
        def known(row: SweepRow) -> bool:
            return getattr(row, field) is not None and np.isfinite(getattr(row, field))

        rows = list(filter(known, sweep.rows))
        self.curve = np.array([(row.k, getattr(row, field)) for row in rows], dtype=float).reshape(-1, 2)
        self._errors = np.array([(row.gap_error or 0) if field == "gap" else 0 for row in rows], dtype=float)
        self.elbow = sweep.elbow if field == "cost" else None
        if not rows:
            self.show_message(tr("Not available.") if sweep.complete else tr("Working…"))
            return
        ks, size = self._bench.sweeping.ks or range(1, 11), len(self._bench.document.state.matrix)
        first, last = sweep.rows[0].k, max(sweep.rows[-1].k, min(ks[-1], size))
        edge = max(last - first, 4) * 0.04
        values = self.curve[:, 1]
        self.show_message("")
        self.show_box(
            (first - edge, last + edge, *padded_range(np.r_[values - self._errors, values + self._errors]))
        )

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
                self._paint_elbow(painter, place)

    def _paint_elbow(self, painter: QPainter, place: QPointF) -> None:
        painter.setPen(QPen(QColor(theme.current.text), 1.3))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(place, theme.px(8), theme.px(8))
        painter.setFont(theme.font(0.92))
        text = tr("elbow at {k}", k=self.elbow)
        room = self.port.width - painter.fontMetrics().horizontalAdvance(text) - 2
        painter.drawText(QPointF(min(place.x() + theme.px(6), room), place.y() - theme.px(12)), text)

    def _nearest(self, event: QMouseEvent) -> Floats | None:
        if self.message:
            return None
        k = self.port.to_plane(as_array(self.in_plot(event.position())))[0, 0]
        return self.curve[np.abs(self.curve[:, 0] - k).argmin()]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (nearest := self._nearest(event)) is not None:
            show_run_behind(self._bench, int(nearest[0]))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        nearest = self._nearest(event)
        tip = tr("k = {k}: {value}. Click to see this run.")
        self.setToolTip(
            "" if nearest is None else tip.format(k=int(nearest[0]), value=figure(nearest[1], COST_DIGITS))
        )


class ElbowPanel(PlotPanel):
    plot: ElbowPlot

    def __init__(self, bench: Workbench) -> None:
        self.chooser = choice(
            tr("Score to plot"), ((field, tr(names[0])) for field, names in CURVES.items()), 10
        )
        self.verdict = WrappedLabel(lines=2, kind="muted", relative_size=0.94)
        self.use = link("", self._use, tr("Show the run with the suggested number of clusters"))
        self.use.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        footer = holding(row(self.verdict, self.use, margins=(10, 0, 4, 4), spacing=2))
        super().__init__(ElbowPlot(bench), self.chooser, footer=footer)
        self._bench = bench
        self._shown: Sweep | None = None
        self.chooser.activated.connect(self._choose)
        bench.sweeping.changed.connect(self._refresh)
        bench.display.changed.connect(self._refresh)
        bench.document.changed.connect(self._k_changed)
        self._refresh()

    def set_dimmed(self, dimmed: bool) -> None:
        super().set_dimmed(dimmed)
        self.verdict.setEnabled(not dimmed)
        self.use.setEnabled(not dimmed)

    def _k_changed(self) -> None:
        self.plot.redraw()
        self._show_verdict()

    def _choose(self) -> None:
        self._bench.display.set(elbow_curve=self.chooser.currentData())

    def _use(self) -> None:
        sweeping = self._bench.sweeping
        suggestion = sweeping.sweep.suggestion if sweeping.sweep else None
        if suggestion is not None and suggestion.k is not None:
            show_run_behind(self._bench, suggestion.k)
        else:
            sweeping.restart()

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
        suggestion = sweeping.sweep.suggestion if sweeping.sweep else None
        text = use = ""
        if suggestion is not None:
            text = tr(suggestion.reason, **suggestion.values)
            use = (
                ""
                if suggestion.k in (None, self._bench.document.spec.settings.k)
                else tr("Use {k}", k=suggestion.k)
            )
        elif sweeping.working:
            text = tr("Looking for the best k…") if sweeping.sweep else ""
        elif sweeping.cancelled:
            text, use = tr("Stopped before the best k was found."), tr("Resume")
        self.verdict.setText(text)
        self.use.setText(use)
        self.use.setVisible(bool(use))


def _summary(sweep: Sweep | None, field: str) -> str:
    if sweep is None:
        return ""
    if field == "silhouette" and any(row.estimated for row in sweep.rows):
        return tr("estimated")
    return tr("no clear elbow") if field == "cost" and sweep.suggestion and sweep.elbow is None else ""
