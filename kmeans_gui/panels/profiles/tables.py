"""The tables of the Profiles page."""

from functools import partial
from math import isnan

import numpy as np
from PySide6.QtGui import QColor

from core.arrays import Floats
from core.evaluation.describe.stability import Stability, stability_grade
from core.number_text import NOISE, digits_apart, figure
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
        self._rows: dict[int, list[Cell]] = {}
        titles = (
            Title(tr("Feature"), number=False),
            Title("η²", tr("The share of the feature's variance that lies between the clusters")),
            Title("F", tr("Variance between the clusters over variance within them")),
            *self.cluster_titles(),
            Title(tr("All rows")),
        )
        return self.reshape(len(self._ranking) + len(figures.others) + bool(figures.others), titles)

    def cell(self, row: int, column: int) -> Cell:
        if row not in self._rows:
            self._rows[row] = self._row(row)
        return self._rows[row][column]

    def _row(self, row: int) -> list[Cell]:
        if row < len(self._ranking):
            return self._of_feature(self._ranking[row])
        if row == len(self._ranking):
            return [Cell(tr("Not clustered"), bold=True), *[Cell()] * (len(self.titles) - 1)]
        other = self.figures.others[row - len(self._ranking) - 1]
        offsets = (other.by_cluster - other.overall) / other.deviation
        centres = _heated(other.by_cluster, other.overall, offsets, other.is_share)
        return [Cell(other.title), _fraction(other.eta_squared), Cell(), *centres]

    def _of_feature(self, feature: int) -> list[Cell]:
        summary, anova = self.figures.summary, self.figures.anova
        sizes, offsets = summary.contrasts.sizes, summary.profile[:, feature]
        if (shares := summary.contrasts.shares.get(feature)) is not None:
            centres = _heated(shares, shares @ sizes / sizes.sum(), offsets, are_shares=True)
        else:
            centres = _heated(summary.frame.centroid_values[:, feature], summary.means[feature], offsets)
        name = summary.frame.state.matrix.features[feature]
        return [Cell(name), _fraction(anova.eta_squared[feature]), _number(anova.f[feature], 3), *centres]

    def tip(self, row: int, column: int) -> str:
        summary, cluster = self.figures.summary, column - FIRST_CLUSTER
        if row < len(self._ranking) and 0 <= cluster < summary.frame.k:
            return feature_tip(summary, cluster, self._ranking[row])
        return super().tip(row, column)

    def row_fill(self, row: int) -> QColor | None:
        return QColor(theme.current.window) if row == len(self._ranking) else None


def _heated(centres: Floats, overall: float, offsets: Floats, are_shares: bool = False) -> list[Cell]:
    values = np.append(centres, overall)
    values[np.abs(values) <= NOISE * np.nanmax(np.abs(values))] = (
        0  # scaled and back, a zero is not quite one
    )
    spell = percent if are_shares else partial(figure, digits=digits_apart(values))
    return [
        NOTHING if isnan(value) else Cell(spell(value), True, heat(offset))
        for value, offset in zip(values.tolist(), [*offsets.tolist(), 0], strict=True)
    ]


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
        distances = self.figures.distances[cluster]
        nearest = distances[column] == np.delete(distances, cluster).min()
        return Cell(figure(distances[column]), True, bold=bool(nearest))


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
