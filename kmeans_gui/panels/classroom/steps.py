"""The Steps page: pseudocode with the present line lit, and what the algorithm has tried."""

from PySide6.QtWidgets import QLabel, QWidget

from core.clustering.algorithms.record import HEADING, CodeLine
from core.clustering.settings import Algorithm
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.classroom.bisection import Bisection
from kmeans_gui.panels.classroom.pseudocode import line_of, pseudocode
from kmeans_gui.panels.classroom.trials import TrialList
from kmeans_gui.panels.live_page import LivePage
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import column, holding, label, link, row, scrolling


class Listing(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Pseudocode"))
        self.lines: list[CodeLine] = []
        self.lit: list[QLabel] = []
        self._labels: list[QLabel] = []
        self._layout = column(margins=(6, 4, 6, 4), spacing=0)
        self.setLayout(self._layout)

    def show_lines(self, lines: list[CodeLine], key: str | None) -> bool:
        """Whether other lines are lit than before."""
        if lines != self.lines:
            for old in self._labels:
                old.hide()
                old.deleteLater()
            self.lines, self._labels, self.lit = lines, [self._add(line) for line in lines], []
        lit = [shown for shown, line in zip(self._labels, lines, strict=True) if line.key == key]
        if lit == self.lit:
            return False
        for shown in self.lit:
            shown.setStyleSheet("")
        for shown in lit:
            shown.setStyleSheet(f"background: {theme.current.tint}; color: {theme.current.accent}")
        self.lit = lit
        return True

    def _add(self, line: CodeLine) -> QLabel:
        shown = label(line.text, "heading" if line.depth == HEADING else "", wrap=True)
        shown.setFont(theme.font(0.95, bold=line.depth == HEADING))
        shown.setIndent(4 + theme.px(12) * max(line.depth, 0))
        shown.setMinimumHeight(shown.fontMetrics().height() + (7 if line.depth == HEADING else 3))
        self._layout.addWidget(shown)
        return shown


class StepsPage(LivePage):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.listing, self.bisection, self.trials = Listing(), Bisection(bench), TrialList(bench)
        self.rerun = link(tr("Show the steps of this saved result"), lambda: bench.runner.go_to(-1))
        layout = column(
            self.listing, row(self.rerun, None, margins=(6, 0, 0, 0)), self.bisection, self.trials, spacing=0
        )
        for details in (self.bisection, self.trials):
            layout.setStretchFactor(details, 1)
        layout.addStretch(0)
        self._area = scrolling(holding(layout))
        self.setLayout(column(self._area))

    def refresh(self) -> None:
        bench, frame = self.bench, self.bench.frame
        timeline, cursor, spec = (
            bench.playback.timeline,
            bench.playback.cursor,
            bench.runner.spec_behind_run,
        )
        key = None
        if timeline is not None and cursor >= 0 and frame is not None and frame.step is not None:
            key = line_of(timeline.steps, cursor)
        stored = timeline is not None and timeline.stored
        algorithm = spec.algorithm if key and not stored else None
        if frame is not None and algorithm is Algorithm.BISECTING:
            self.bisection.follow(frame)
        if frame is not None and algorithm is Algorithm.SPLIT_MERGE:
            self.trials.follow(frame)
        self.rerun.setVisible(stored)
        self.bisection.setVisible(algorithm is Algorithm.BISECTING)
        self.trials.setVisible(algorithm is Algorithm.SPLIT_MERGE and bool(self.trials.entries))
        if self.listing.show_lines(pseudocode(spec), key) and self.listing.lit:
            self._area.ensureWidgetVisible(self.listing.lit[-1], 0, 0)
