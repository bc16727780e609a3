"""The tables of the Profiles page."""

from math import isnan

from PySide6.QtGui import QColor

from core.evaluation.describe.stability import Stability, stability_grade
from core.number_text import digits_apart, figure
from kmeans_gui.model.analysis.profiling import ProfileFigures
from kmeans_gui.model.document.selection import Selection
from kmeans_gui.panels.explore.sheet import Cell, Cells, Title, cluster_cell, heat
from kmeans_gui.panels.explore.wording import feature_tip
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import listing, percent
from kmeans_gui.ui.translation import tr

NOTHING = Cell("–", True)
FIRST_CLUSTER = 3  # column of the heat table


class ProfileCells(Cells):
    figures: ProfileFigures

    def take(self, figures: ProfileFigures) -> bool:
        """Says whether the titles are new."""
        raise NotImplementedError

    def cluster_titles(self) -> list[Title]:
        frame = self.figures.summary.frame
        return [Title(frame.title(cluster)) for cluster in range(frame.k)]


def _number(value: float, digits: int = 4) -> Cell:
    return NOTHING if isnan(value) else Cell(figure(value, digits), True)


def _fraction(value: float) -> Cell:
    return NOTHING if isnan(value) else Cell(f"{value:.2f}", True)


class HeatTable(ProfileCells):
    """The features, from the one that separates best, and under them the columns that were not clustered."""

    def take(self, figures: ProfileFigures) -> bool:
        self.figures, self._ranking = figures, figures.anova.ranking.tolist()
        titles = (
            Title(tr("Feature"), number=False),
            Title("η²", tr("The share of the feature's variance that lies between the clusters")),
            Title("F", tr("Variance between the clusters over variance within them")),
            *self.cluster_titles(),
            Title(tr("All rows")),
        )
        return self.reshape(len(self._ranking) + len(figures.others) + bool(figures.others), titles)

    def cell(self, row: int, column: int) -> Cell:
        if row < len(self._ranking):
            return self._of_feature(self._ranking[row], column)
        if row == len(self._ranking):
            return Cell("" if column else tr("Not clustered"), bold=True)
        other = self.figures.others[row - len(self._ranking) - 1]
        if column < FIRST_CLUSTER:
            return (Cell(other.title), _fraction(other.eta_squared), Cell())[column]
        values = [*other.by_cluster.tolist(), other.overall]
        offset = (values[column - FIRST_CLUSTER] - other.overall) / other.deviation
        return _heated(values, column - FIRST_CLUSTER, other.is_share, offset)

    def _of_feature(self, feature: int, column: int) -> Cell:
        summary, anova = self.figures.summary, self.figures.anova
        matrix, cluster = summary.frame.state.matrix, column - FIRST_CLUSTER
        if cluster < 0:
            return (
                Cell(matrix.features[feature]),
                _fraction(anova.eta_squared[feature]),
                _number(anova.f[feature], 3),
            )[column]
        values = [*summary.frame.centroid_values[:, feature].tolist(), float(summary.means[feature])]
        offset = float(summary.profile[cluster, feature]) if cluster < summary.frame.k else 0
        return _heated(values, cluster, bool(matrix.pipeline.encoding.indicators[feature]), offset)

    def tip(self, row: int, column: int) -> str:
        summary, cluster = self.figures.summary, column - FIRST_CLUSTER
        if row < len(self._ranking) and 0 <= cluster < summary.frame.k:
            return feature_tip(summary, cluster, self._ranking[row])
        return super().tip(row, column)

    def row_fill(self, row: int) -> QColor | None:
        return QColor(theme.current.window) if row == len(self._ranking) else None


def _heated(values: list[float], at: int, is_share: bool, offset: float) -> Cell:
    if isnan(values[at]):
        return NOTHING
    known = [value for value in values if not isnan(value)]
    text = percent(round(values[at], 9) + 0.0) if is_share else figure(values[at], digits_apart(known))
    return Cell(text, True, heat(offset))


class ClusterTable(ProfileCells):
    """A row for each cluster."""

    def __init__(self, selection: Selection) -> None:
        super().__init__()
        self._selection = selection

    def take(self, figures: ProfileFigures) -> bool:
        self.figures = figures
        return self.reshape(
            figures.summary.frame.k, (Title(tr("Cluster"), number=False), *self.further_titles())
        )

    def cell(self, row: int, column: int) -> Cell:
        return self.further_cell(row, column - 1) if column else cluster_cell(self.figures.summary.frame, row)

    def row_fill(self, row: int) -> QColor | None:
        return QColor(theme.current.tint) if row in self._selection.clusters else None

    def size_cell(self, cluster: int) -> Cell:
        return Cell(f"{self.figures.summary.scores.sizes[cluster]:,}", True)

    def further_titles(self) -> list[Title]:
        raise NotImplementedError

    def further_cell(self, cluster: int, column: int) -> Cell:
        raise NotImplementedError


class DistanceTable(ClusterTable):
    def further_titles(self) -> list[Title]:
        return self.cluster_titles()

    def further_cell(self, cluster: int, column: int) -> Cell:
        if cluster == column:
            return NOTHING
        distances = self.figures.distances[cluster].tolist()
        nearest = min(distance for other, distance in enumerate(distances) if other != cluster)
        return Cell(figure(distances[column]), True, bold=distances[column] == nearest)


class StabilityTable(ClusterTable):
    stability: Stability | None = None

    def further_titles(self) -> list[Title]:
        return [
            Title(tr("Size")),
            Title(
                tr("Mean Jaccard"),
                tr("From 0 to 1: how much of the cluster comes back when the rows are drawn again"),
            ),
            Title(tr("Stability"), number=False),
        ]

    def further_cell(self, cluster: int, column: int) -> Cell:
        if column == 0:
            return self.size_cell(cluster)
        if self.stability is None:
            return NOTHING if column == 1 else Cell()
        jaccard = float(self.stability.jaccard[cluster])
        return _fraction(jaccard) if column == 1 else Cell(tr(stability_grade(jaccard)))


class MemberTable(ClusterTable):
    def further_titles(self) -> list[Title]:
        return [Title(tr("Size")), Title(tr("Members"), number=False)]

    def further_cell(self, cluster: int, column: int) -> Cell:
        if column == 0:
            return self.size_cell(cluster)
        names = self.figures.members[cluster]
        more = self.figures.summary.scores.sizes[cluster] > len(names)
        return Cell(listing(names) + ("…" if more else ""), wrapped=True)
