"""The cost after each step of the run."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen

from core.arrays import Floats, Mask
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.plots.plot_panel import PlotPanel, SidePlot, dot, padded_range
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import COST_DIGITS, cost_name, figure
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.viewport import as_array, as_points

DOTTED_STEPS = 70


class HistoryPlot(SidePlot):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(tr("SSE history"))
        self._bench = bench
        self.bottom_axis.whole_numbers = True
        self.bottom_axis.set_title(tr("Step"))
        self.curve: Floats = np.empty((0, 2))  # step number and cost, as far as the run has been seen
        self.trials: Mask = np.empty(0, dtype=bool)
        self._timeline: Timeline | None = None
        self._reached = -1

    def refresh(self) -> None:
        playback, frame = self._bench.playback, self._bench.frame
        timeline = playback.timeline
        if timeline is not self._timeline:
            self._timeline, self._reached = timeline, -1
        self._reached = max(self._reached, playback.cursor)
        steps = [] if timeline is None else timeline.steps[: self._reached + 1]
        earlier = () if timeline is None else timeline.earlier_costs
        marks = [(at - len(earlier) + 1, cost, False) for at, cost in enumerate(earlier)]
        marks += [(at + 1, step.cost, step.trial) for at, step in enumerate(steps) if step.cost is not None]
        if frame is not None and frame.step is None and frame.cost is not None:
            marks = [*marks[: len(earlier) + playback.cursor + 1], (playback.cursor + 2, frame.cost, False)]
        table = np.array(marks, dtype=float).reshape(-1, 3)
        self.curve, self.trials = table[:, :2], table[:, 2] > 0
        if timeline is not None and timeline.stored:
            self.show_message(tr("This is the saved result. Click to see its steps."))
        elif not marks:
            self.show_message(
                tr("Appears once points have joined clusters.") if steps else tr("Run to see it fall.")
            )
        else:
            last = max(0 if timeline is None else len(timeline), self.curve[-1, 0], 5)
            first = min(self.curve[0, 0], 1)
            edge = (last - first) * 0.04
            self.show_message("")
            self.show_box((first - edge, last + edge, *padded_range(self.curve[:, 1])))

    def paint_figures(self, painter: QPainter) -> None:
        colours, pixels = theme.current, self.port.to_pixels(self.curve)
        places, many = as_points(pixels), len(pixels) > DOTTED_STEPS
        if self.trials.any():
            painter.setPen(
                QPen(QColor(colours.muted), 1, Qt.PenStyle.SolidLine if many else Qt.PenStyle.DotLine)
            )
            painter.drawPolyline(places)
            self._paint_trial_key(painter)
        painter.setPen(QPen(QColor(colours.accent), 1 if many else 1.6 * colours.scale))
        painter.drawPolyline(as_points(pixels[~self.trials]))
        for place, trial in () if many else zip(places, self.trials.tolist(), strict=True):
            dot(painter, place, 2, colours.muted if trial else colours.accent, hollow=trial)
        frame, cursor = self._bench.frame, self._bench.playback.cursor
        number = self.curve[-1, 0] if frame is not None and frame.step is None else cursor + 1
        self.paint_upright(
            painter, self.port.to_pixels(np.array([[number, 0]]))[0, 0], theme.faded(colours.text, 0.3)
        )
        for at in np.flatnonzero(self.curve[:, 0] == number):
            dot(painter, places[at], 4, colours.accent, hollow=bool(self.trials[at]))

    def _paint_trial_key(self, painter: QPainter) -> None:
        painter.setFont(theme.font(0.88))
        text, metrics = tr("trial"), painter.fontMetrics()
        corner = QPointF(self.port.width - metrics.horizontalAdvance(text) - theme.px(16), metrics.ascent())
        dot(painter, corner - QPointF(theme.px(7), metrics.ascent() / 3), 2, theme.current.muted, hollow=True)
        painter.drawText(corner, text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        timeline = self._timeline
        if timeline and event.buttons() & Qt.MouseButton.LeftButton:
            number = self.port.to_plane(as_array(self.in_plot(event.position())))[0, 0]
            self._bench.runner.go_to(
                -1 if timeline.stored else int(np.clip(round(number), 1, len(timeline))) - 1
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class HistoryPanel(PlotPanel):
    plot: HistoryPlot

    def __init__(self, bench: Workbench) -> None:
        super().__init__(HistoryPlot(bench))
        self._bench = bench
        bench.playback.frame_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        frame, name = self._bench.frame, cost_name(self._bench.document.state.distance)
        self.heading.setText(tr("{name} history", name=name))
        self.plot.left_axis.set_title(name)
        self.plot.refresh()
        self.report("" if frame is None or frame.cost is None else figure(frame.cost, COST_DIGITS))
