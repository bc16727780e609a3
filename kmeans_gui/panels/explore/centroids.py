"""The page with every centroid in the data's own units, tinted by how it differs from the whole."""

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QAction, QColor

from kmeans_gui.model.analysis.cluster_summary import ClusterSummary
from kmeans_gui.model.document.selection import Selection
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.explore.page import BAR_MARGINS, ExplorePage, empty_message
from kmeans_gui.panels.explore.sheet import Cell, Cells, Sheet, Title, cluster_cell, heat
from kmeans_gui.panels.explore.wording import feature_tip, mean_silhouette, silhouette_text
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import COST_DIGITS, figure
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import ElidedLabel, column, holding, link, row

FIRST_FEATURE = 4


class Centroids(Cells):
    summary: ClusterSummary

    def __init__(self, selection: Selection) -> None:
        super().__init__()
        self._selection = selection

    def take(self, summary: ClusterSummary) -> bool:
        self.summary = summary
        titles = (
            Title(tr("Cluster"), number=False),
            Title(tr("Size")),
            Title(tr("SSE"), tr("The sum of the cluster's squared errors, on the data as clustered")),
            Title(tr("Silhouette"), tr("The mean of its points' silhouettes")),
            *map(Title, summary.frame.state.matrix.features),
        )
        return self.reshape(summary.frame.k + 1, titles)

    def cell(self, row: int, column: int) -> Cell:
        frame, scores, feature = self.summary.frame, self.summary.scores, column - FIRST_FEATURE
        if row == frame.k:
            totals = (
                tr("All rows"),
                f"{len(frame.labels):,}",
                figure(scores.sse, COST_DIGITS),
                mean_silhouette(scores),
            )
            return Cell(
                totals[column]
                if feature < 0
                else figure(self.summary.means[feature], self.summary.digits(feature)),
                column > 0,
                bold=True,
            )
        if feature >= 0:
            offset = float(self.summary.profile[row, feature])
            return Cell(
                figure(frame.centroid_values[row, feature], self.summary.digits(feature)), True, heat(offset)
            )
        if column == 0:
            return cluster_cell(frame, row)
        width = silhouette_text(scores, scores.cluster_silhouettes[row])
        return Cell(
            (f"{scores.sizes[row]:,}", figure(scores.cluster_sse[row], COST_DIGITS), width)[column - 1], True
        )

    def tip(self, row: int, column: int) -> str:
        if column < FIRST_FEATURE:
            return super().tip(row, column)
        if row == self.summary.frame.k:
            return tr("The mean of all clustered rows")
        return feature_tip(self.summary, row, column - FIRST_FEATURE)

    def row_fill(self, row: int) -> QColor | None:
        return QColor(theme.current.tint) if row in self._selection.clusters else None


class CentroidsPage(ExplorePage):
    def __init__(self, bench: Workbench, export: QAction) -> None:
        super().__init__(bench, bench.selection.changed, bench.runner.jobs.changed)
        self.cells = Centroids(self.bench.selection)
        self.view = Sheet(tr("Centroids"), self.cells)
        self.view.clicked.connect(self._choose)
        self.view.activated.connect(self._choose)
        self.message, self.legend = empty_message(), ElidedLabel("muted")
        self._export = link(tr("Export…"), export.trigger, export.toolTip())
        bar = row(self.legend, self._export, margins=BAR_MARGINS)
        bar.setStretchFactor(self.legend, 1)
        self._results = holding(column(self.view, bar, spacing=0))
        self.setLayout(column(self.message, self._results, spacing=0))
        self.setFocusProxy(self.view)
        self._names: tuple[str, ...] = ()

    def refresh(self) -> None:
        summary, outdated = self.summaries.summary, self.summaries.outdated
        self.message.setText(
            self.why_no_figures(tr("Press Run to see each centroid in the data's own units."))
        )
        self.message.setVisible(summary is None)
        self._results.setVisible(summary is not None)
        if summary is None:
            return
        self.cells.dimmed = outdated
        if self.cells.take(summary):
            self.view.fit_columns()
        elif summary.frame.names != self._names:
            self.view.fit_columns([0])
        self.view.fit_columns(range(1, min(self.cells.columnCount(), 12)), widen_only=True)
        self._names = summary.frame.names
        self.view.redraw()
        legend = tr("In the data's own units. Orange is above the overall mean, blue is below.")
        self.legend.setText(tr("updating…") if outdated else legend)
        self._export.setEnabled(self.bench.finished_timeline is not None)

    def _choose(self, index: QModelIndex) -> None:
        self.bench.cluster_selection.choose((index.row(),))
