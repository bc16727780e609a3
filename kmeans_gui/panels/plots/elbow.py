"""The panel with the scores against k, and the verdict below them."""

from core.evaluation.choose_k.sweep import Sweep
from core.evaluation.choose_k.wording import headline
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.pacing import PacedRefresh
from kmeans_gui.panels.plots.elbow_plot import ElbowPlot, use_k
from kmeans_gui.panels.plots.plot_panel import PlotPanel
from kmeans_gui.panels.plots.why_this_k import WhyThisK
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import cost_name
from kmeans_gui.ui.translation import explain, tr, tr_noop
from kmeans_gui.ui.widgets import STRETCH, WrappedLabel, choice, choose, column, holding, link, row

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
        self.verdict.setFixedHeight(self.verdict.height() + theme.px(8))  # room for three smaller lines
        for each in (self.use, self.why):
            each.setFixedHeight(self.verdict.height() // 2)
        links = column(self.use, self.why, STRETCH, spacing=0)
        footer = holding(row(self.verdict, links, margins=(10, 0, 4, 2), spacing=2))
        super().__init__(ElbowPlot(bench), self.chooser, footer=footer)
        self._bench = bench
        self._shown: Sweep | None = None
        self.chooser.activated.connect(self._choose)
        PacedRefresh(
            self,
            bench.document,
            self._refresh,
            bench.sweeping.changed,
            bench.display.changed,
            bench.document.changed,
        )
        PacedRefresh(
            self, bench.document, self._follow_run, bench.playback.frame_changed, bench.scoring.changed
        )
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
        name = cost_name(sweeping.distance)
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
        if verdict is not None and self._bench.document.dataset.bitmap is not None:
            verdict = None  # the aim is a likeness, whatever groups the colours form
            text = tr("k is the number of colours: more look truer, fewer take less room.")
        elif verdict is not None:
            text = headline(verdict, tr)
            if count := len(verdict.outliers):
                text = tr("{verdict} Outliers: {count}.", verdict=text, count=count)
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
    return tr("no elbow") if field == "cost" and sweep.complete and sweep.elbow is None else ""
