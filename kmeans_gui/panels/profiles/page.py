"""The centre page that compares all clusters across all columns."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QHeaderView, QStackedWidget, QTabBar

from kmeans_gui.canvas.charts.boxes import box_grid, paint_feature_boxes
from kmeans_gui.canvas.charts.chart import Profiled
from kmeans_gui.canvas.charts.lines import paint_profile_lines
from kmeans_gui.model.analysis.profiling import ProfileFigures
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.explore.page import BAR_MARGINS, DIMMED, ExplorePage, empty_message
from kmeans_gui.panels.explore.sheet import Sheet
from kmeans_gui.panels.profiles.tables import (
    ClusterTable,
    DistanceTable,
    HeatTable,
    MemberTable,
    ProfileCells,
    StabilityTable,
)
from kmeans_gui.ui import theme
from kmeans_gui.ui.figure import Figure
from kmeans_gui.ui.terms import scaling_words
from kmeans_gui.ui.translation import tr, tr_noop
from kmeans_gui.ui.widgets import STRETCH, ElidedLabel, column, holding, link, named, row

VIEWS = frozendict(
    lines=tr_noop("Lines"),
    table=tr_noop("Heat table"),
    boxes=tr_noop("Distributions"),
    stability=tr_noop("Stability"),
    distances=tr_noop("Distances"),
    members=tr_noop("Members"),
)
MEMBER_LINES = 4


class ChartView(QAbstractScrollArea):
    """Shows what `paint_chart` paints. The scroll bar counts lines of small plots."""

    def __init__(self, name: str, paint_chart: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self.paint_chart, self.dimmed = paint_chart, False
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, theme.px(90))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            self.paint_chart(painter, QRectF(self.viewport().rect()))
            if self.dimmed:
                painter.fillRect(self.viewport().rect(), theme.faded(theme.current.surface, 1 - DIMMED))


class ProfilesPage(ExplorePage):
    def __init__(self, bench: Workbench) -> None:
        self.profiling = profiling = bench.profiling
        super().__init__(bench, profiling.changed, profiling.stability_jobs.changed, bench.selection.changed)
        self._shown: ProfileFigures | None = None
        self._taken: dict[str, object] = {}  # what each table last showed
        self.stability = StabilityTable(bench.selection)
        self.tables: dict[str, ProfileCells] = {
            "table": HeatTable(),
            "stability": self.stability,
            "distances": DistanceTable(bench.selection),
            "members": MemberTable(bench.selection),
        }
        self.sheets = {name: Sheet(tr(VIEWS[name]), cells) for name, cells in self.tables.items()}
        self.charts = {
            "lines": ChartView(tr("Profiles"), self._paint_chart),
            "boxes": ChartView(tr("Distributions"), self._paint_chart),
        }
        self.tabs, self._stack = (
            named(QTabBar(drawBase=False, expanding=False), tr("Profiles")),
            QStackedWidget(),
        )
        self.tabs.setFont(theme.font(0.92))
        self.tabs.setStyleSheet(f"QTabBar::tab {{ padding: 4px {theme.px(6)}px; }}")
        for name, title in VIEWS.items():
            self.tabs.addTab(tr(title))
            self._stack.addWidget((self.sheets | self.charts)[name])
        for name, sheet in self.sheets.items():
            if isinstance(self.tables[name], ClusterTable):
                sheet.clicked.connect(self._choose)
                sheet.activated.connect(self._choose)
        members = self.sheets["members"]
        members.horizontalHeader().setStretchLastSection(True)
        members.verticalHeader().setMinimumSectionSize(
            self.fontMetrics().lineSpacing() * MEMBER_LINES // 2 + 6
        )
        members.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.message, self.note = empty_message(), ElidedLabel("muted")
        self.again = link(tr("Test stability"), profiling.resample)
        bar = row(self.note, self.again, margins=BAR_MARGINS)
        bar.setStretchFactor(self.note, 1)
        layout = column(row(self.tabs, STRETCH, margins=(4, 0, 4, 0)), self._stack, bar, spacing=0)
        layout.setStretchFactor(self._stack, 1)
        self._results = holding(layout)
        self.setLayout(column(self.message, self._results, spacing=0))
        self.tabs.currentChanged.connect(self.refresh)
        self.setFocusProxy(self.tabs)

    @property
    def view_name(self) -> str:
        return list(VIEWS)[self.tabs.currentIndex()]

    def figure(self) -> Figure | None:
        """The chart in sight, or the line chart while a table is."""
        if self._shown is None:
            return None
        if self.view_name == "boxes":
            line = self.charts["boxes"].verticalScrollBar().value()
            boxes = partial(
                paint_feature_boxes,
                profiled=self._profiled(),
                quantiles=self._shown.quantiles,
                first_line=line,
            )
            return Figure(tr("Distributions"), boxes, snapshot=True)
        return Figure(tr("Profiles"), partial(paint_profile_lines, profiled=self._profiled()), snapshot=True)

    def refresh(self) -> None:
        self.profiling.update()
        self._shown = figures = self.profiling.figures
        waiting = self.profiling.jobs.busy
        invitation = (
            tr("updating…") if waiting else tr("Press Run to compare the clusters across all columns.")
        )
        self.message.setText(self.why_no_figures(invitation))
        self.message.setVisible(figures is None)
        self._results.setVisible(figures is not None)
        if figures is None:
            return
        name, outdated = self.view_name, self.summaries.outdated
        self._stack.setCurrentIndex(self.tabs.currentIndex())
        if name in self.charts:
            self.charts[name].dimmed = outdated
            self._fit_scroll_bar()
            self.charts[name].viewport().update()
        else:
            self._show_table(name, figures, outdated)
        self.note.setText(tr("updating…") if outdated else self._note_on(name, figures))
        untested = self.profiling.stability is None and not self.profiling.stability_jobs.busy
        self.again.setVisible(name == "stability" and untested and figures.summary.frame.final)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._outdate()

    def _show_table(self, name: str, figures: ProfileFigures, outdated: bool) -> None:
        cells, sheet = self.tables[name], self.sheets[name]
        cells.dimmed, self.stability.stability = outdated, self.profiling.stability
        if self._taken.get(name) != (taken := (figures, self.profiling.stability)):
            self._taken[name], new = taken, cells.take(figures)
            sheet.fit_columns(range(cells.columnCount() - (name == "members")), widen_only=not new)
        sheet.redraw()

    def _note_on(self, name: str, figures: ProfileFigures) -> str:
        frame, stability = figures.summary.frame, self.profiling.stability
        match name:
            case "lines":
                return tr("Each cluster's mean, compared with the mean of all rows.")
            case "table":
                return tr("η² and F are descriptive, not tests: the clusters were chosen to differ.")
            case "boxes":
                return tr("Median, quartiles, and whiskers from the 5th to the 95th percentile.")
            case "distances":
                scaling = scaling_words(frame.state.matrix)
                return tr(
                    "Between centroids, as clustered ({scaling}). The nearest is bold.", scaling=scaling
                )
            case "members":
                return tr("The most typical come first. Click a cluster to select all its rows.")
        if stability is not None:
            return tr(
                "Over {samples} bootstrap samples (Hennig 2007). Stable from 0.75.", samples=stability.samples
            )
        if not frame.final:
            return tr("Stability is tested once the run is at its result.")
        return tr("Testing stability") + "…" if self.profiling.stability_jobs.busy else tr("Cancelled.")

    def _profiled(self) -> Profiled:
        assert self._shown is not None
        summary, ranking = self._shown.summary, self._shown.anova.ranking
        frame = summary.frame
        titles = [frame.title(cluster) for cluster in range(frame.k)]
        return Profiled(summary.contrasts, ranking, frame.colours, titles, self.bench.selection.clusters)

    def _paint_chart(self, painter: QPainter, rect: QRectF) -> None:
        if (figure := self.figure()) is not None:
            figure.paint(painter, rect)

    def _fit_scroll_bar(self) -> None:
        bar = self.charts["boxes"].verticalScrollBar()
        room = QRectF(self._stack.rect())
        _, down, lines = box_grid(room, self._profiled())
        if lines > down:  # the bar takes some of the width
            _, down, lines = box_grid(room.adjusted(0, 0, -bar.sizeHint().width(), 0), self._profiled())
        bar.setRange(0, lines - down)
        bar.setPageStep(down)

    def _choose(self, index: QModelIndex) -> None:
        self.bench.cluster_selection.choose((index.row(),))
