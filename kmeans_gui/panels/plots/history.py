"""The cost as the run goes on, by iteration."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen

from core.arrays import Floats
from core.clustering.step import Assign, Step
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.pacing import PacedRefresh
from kmeans_gui.panels.plots.plot_panel import PlotPanel, SidePlot, dot, padded_range
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import COST_DIGITS, cost_name, figure
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.viewport import as_array, as_points

DOTTED_STEPS = 70


def _place(step: Step) -> float:
    """An iteration ends at its number, so its assignment lies halfway there."""
    return step.iteration - 0.5 * isinstance(step.event, Assign)


class HistoryPlot(SidePlot):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(tr("SSE history"))
        self._bench = bench
        self.bottom_axis.whole_numbers = True
        self.bottom_axis.set_title(tr("Iteration"))
        self.curve: Floats = np.empty((0, 2))  # iteration and accepted cost, as far as the run has been seen
        self._indices: list[int] = []  # of those steps
        self._timeline: Timeline | None = None
        self._reached = -1

    def refresh(self) -> None:
        playback, frame = self._bench.playback, self._bench.frame
        timeline = playback.timeline
        if timeline is not self._timeline:
            self._timeline, self._reached = timeline, -1
        self._reached = max(self._reached, playback.cursor)
        steps = [] if timeline is None else timeline.steps[: self._reached + 1]
        self._indices = [at for at, step in enumerate(steps) if step.cost is not None and not step.trial]
        marks = [(_place(steps[at]), steps[at].cost) for at in self._indices]
        if frame is not None and frame.step is None and frame.cost is not None:
            self._indices, marks = [], [(0, frame.cost)]  # centroids set by hand begin a new run
        self.curve = np.array(marks, dtype=float).reshape(-1, 2)
        if timeline is not None and timeline.stored:
            self.show_message(tr("This is the saved result. Click to see its steps."))
        elif not marks:
            self.show_message(
                tr("Appears once points have joined clusters.") if steps else tr("Run to see it fall.")
            )
        else:
            last = max(timeline.steps[-1].iteration if timeline and self._indices else 0, 3)
            edge = last * 0.04
            self.show_message("")
            self.show_box((-edge, last + edge, *padded_range(self.curve[:, 1])))

    def paint_figures(self, painter: QPainter) -> None:
        colours, pixels = theme.current, self.port.to_pixels(self.curve)
        places, many = as_points(pixels), len(pixels) > DOTTED_STEPS
        painter.setPen(QPen(QColor(colours.accent), 1 if many else 1.6 * colours.scale))
        painter.drawPolyline(places)
        for place in () if many else places:
            dot(painter, place, 2, colours.accent)
        frame = self._bench.playback.frame
        if frame is None or frame.cost is None:
            return
        x, y = self.port.to_pixels(np.array([[_place(frame.step) if frame.step else 0, frame.cost]]))[0]
        self.paint_upright(painter, x, theme.faded(colours.text, 0.3))
        if frame.step is not None and frame.step.trial:
            self._paint_trial(painter, x, y)
        else:
            dot(painter, QPointF(x, y), 4, colours.accent)

    def _paint_trial(self, painter: QPainter, x: float, y: float) -> None:
        """A trial's cost is no part of the curve, and stays at the edge where it is off the scale."""
        painter.setFont(theme.font(0.88))
        text, metrics, gap = tr("trial"), painter.fontMetrics(), theme.px(8)
        y = min(max(y, gap), self.port.height - gap)
        dot(painter, QPointF(x, y), 4, theme.current.muted, hollow=True)
        painter.drawText(QPointF(x - gap - metrics.horizontalAdvance(text), gap + metrics.ascent() / 3), text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not (self._timeline and event.buttons() & Qt.MouseButton.LeftButton):
            return
        if self._timeline.stored:
            self._bench.runner.go_to(-1)
        elif self._indices:
            iteration = self.port.to_plane(as_array(self.in_plot(event.position())))[0, 0]
            self._bench.runner.go_to(self._indices[int(np.abs(self.curve[:, 0] - iteration).argmin())])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class HistoryPanel(PlotPanel):
    plot: HistoryPlot

    def __init__(self, bench: Workbench) -> None:
        super().__init__(HistoryPlot(bench))
        self._bench = bench
        PacedRefresh(self, bench.document, self._refresh, bench.playback.frame_changed)
        self._refresh()

    def _refresh(self) -> None:
        frame, name = self._bench.frame, cost_name(self._bench.document.state.distance)
        self.heading.setText(tr("{name} history", name=name))
        self.plot.left_axis.set_title(name)
        self.plot.refresh()
        self.report("" if frame is None or frame.cost is None else figure(frame.cost, COST_DIGITS))
