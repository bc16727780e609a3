"""The figures of the Profiles page."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from PySide6.QtCore import QObject, Signal

from core.arrays import Floats, Ints
from core.data.row_names import row_names
from kmeans_gui.model.analysis.cluster_summary import ClusterSummaries, ClusterSummary
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.updates import announce
from kmeans_gui.ui.translation import tr
lazy from core.evaluation.describe.anova import Anova, anova
lazy from core.evaluation.describe.distributions import box_quantiles
lazy from core.evaluation.describe.other_columns import ColumnProfile, other_column_profiles
lazy from core.evaluation.describe.stability import Stability, stability

LISTED_MEMBERS = 200


@dataclass(frozen=True, eq=False)
class ProfileFigures:
    summary: ClusterSummary
    anova: Anova
    quantiles: Floats  # see `box_quantiles`
    others: list[ColumnProfile]
    distances: Floats  # (k, k) between centroids, as clustered
    members: list[list[str]]  # per cluster, the most typical first

    @classmethod
    def of(cls, summary: ClusterSummary) -> Self:
        frame = summary.frame
        matrix, dataset, labels, k = frame.state.matrix, frame.state.spec.dataset, frame.labels, frame.k
        _ = summary.contrasts.shares  # worked out here, in the worker
        order = np.lexsort((summary.scores.distances, labels))
        by_cluster = np.split(order, summary.scores.sizes.cumsum()[:-1])
        return cls(
            summary,
            anova(matrix.points, labels, k),
            box_quantiles(matrix.values, labels, k),
            other_column_profiles(dataset, matrix.rows, labels, k),
            frame.state.distance.between(frame.centroids, frame.centroids),
            [row_names(dataset, matrix.rows[points[:LISTED_MEMBERS]]) for points in by_cluster],
        )


class Profiling(QObject):
    """It does no work until the page, being in sight, calls `update`."""

    changed = Signal()

    def __init__(self, summaries: ClusterSummaries, parent: QObject) -> None:
        super().__init__(parent)
        self._summaries = summaries
        self.jobs, self.stability_jobs = JobRunner(self), JobRunner(self)
        self.figures: ProfileFigures | None = None
        self._asked: ClusterSummary | None = None
        self._resampled: Ints | None = None  # the labels that `_stability` is, or will be, about
        self._stability: Stability | None = None

    @property
    def stability(self) -> Stability | None:
        """Of the clusters in `figures`."""
        return (
            self._stability if self.figures and self.figures.summary.frame.labels is self._resampled else None
        )

    def update(self) -> None:
        summary = self._summaries.summary
        if summary is self._asked:
            return
        self._asked = summary
        if summary is None or summary.frame.labels is not self._resampled:
            self.stability_jobs.cancel()
            self._resampled = self._stability = None
        if summary is None:
            self.jobs.cancel()
            self.figures = None
            return
        dataset = summary.frame.state.spec.dataset
        self.jobs.call_if_large(
            len(dataset) * len(dataset.columns), lambda: ProfileFigures.of(summary), self._found
        )

    def resample(self) -> None:
        """Only a result has a stability; a step on the way has none."""
        frame = self.figures and self.figures.summary.frame
        if not frame or not frame.final or (frame.labels is self._resampled and self._stability):
            return
        self._resampled, state = frame.labels, frame.state

        def found(result: Stability) -> None:
            self._stability = result
            announce(self.changed)

        self.stability_jobs.call(
            lambda: stability(state.matrix.points, frame.labels, frame.centroids, state.spec.settings),
            found,
            title=tr("Testing stability"),
        )

    def _found(self, figures: ProfileFigures) -> None:
        self.figures = figures
        if figures.summary.frame.labels is not self._resampled:
            self.resample()
        announce(self.changed)
