"""The figures that the exploring panels show, all of one frame."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from core.arrays import Floats, Ints
from core.evaluation.describe.descriptions import Trait, cluster_traits
from core.evaluation.describe.profiles import Contrasts
from core.evaluation.scores.summary import Scores
from core.number_text import digits_among
from core.numeric import centres
from kmeans_gui.model.analysis.scoring import GRACE, Scoring
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.updates import announce


@dataclass(frozen=True, eq=False)
class ClusterSummary:
    frame: Frame
    scores: Scores
    contrasts: Contrasts
    traits: list[list[Trait]]
    means: Floats  # (features,) the mean of all points, turned back into the data's units
    _digits: dict[int, int] = field(default_factory=dict, init=False)

    @classmethod
    def of(cls, frame: Frame, scores: Scores) -> Self:
        matrix, contrasts = frame.state.matrix, Contrasts.of(frame.clustering)
        means = matrix.pipeline.restore(centres.mean(matrix.points))
        return cls(frame, scores, contrasts, cluster_traits(contrasts), means)

    @property
    def profile(self) -> Floats:
        """(k, features): each cluster's mean minus the overall mean, in deviations."""
        return self.contrasts.offsets

    def digits(self, feature: int) -> int:
        """Enough to tell the centroids apart."""
        if feature not in self._digits:
            values = self.frame.state.matrix.values
            self._digits[feature] = digits_among(self.frame.centroid_values[:, feature], values[:, feature])
        return self._digits[feature]

    def typical(self, cluster: int, most: int) -> Ints:
        """The points nearest to the centroid."""
        return self._least(self.scores.distances, cluster, most)

    def worst(self, cluster: int, most: int) -> Ints:
        """The points with the lowest silhouette or, where there is none, the farthest."""
        widths = self.scores.silhouette
        return self._least(-self.scores.distances if widths is None else widths.s, cluster, most)

    def _least(self, figures: Floats, cluster: int, most: int) -> Ints:
        """No more than half, so that no row is both typical and ill-fitting."""
        members = np.flatnonzero(self.frame.labels == cluster)
        count = min(most, max(len(members) // 2, 1))
        return members[np.argpartition(figures[members], count - 1)[:count]] if len(members) else members


class ClusterSummaries(QObject):
    changed = Signal()

    def __init__(self, scoring: Scoring, parent: QObject) -> None:
        super().__init__(parent)
        self._scoring = scoring
        self.jobs = JobRunner(self)
        self.summary: ClusterSummary | None = None
        self.outdated = False  # for long enough that views must say so
        self._pending: Scores | None = None
        self._waiting: Callable[[ClusterSummary], object] | None = None
        self._grace = QTimer(self, singleShot=True, interval=GRACE)
        self._grace.timeout.connect(self._fall_behind)

    @property
    def current(self) -> bool:
        scoring = self._scoring
        return scoring.cancelled or (
            scoring.current and (self.summary and self.summary.frame) is scoring.frame
        )

    def when_current(self, use: Callable[[ClusterSummary], object]) -> None:
        """Call `use` with the figures of the frame now shown, unless another is shown first."""
        self._waiting = use
        self._serve()

    def stop_waiting(self) -> None:
        self._waiting = None

    def _serve(self) -> None:
        if self._waiting is not None and self.summary is not None and self.current:
            use, self._waiting = self._waiting, None
            use(self.summary)

    def follow_scores(self) -> None:
        frame, scores = self._scoring.frame, self._scoring.scores
        if frame is None or scores is None:
            self.jobs.cancel()
            self._publish(None)
        elif self.summary is not None and self.summary.scores is scores:
            self._publish(self.summary if self.summary.frame is frame else replace(self.summary, frame=frame))
        elif not (self.jobs.busy and self._pending is scores):
            self._pending, cells = scores, frame.state.matrix.points.size
            self.jobs.call_if_large(cells, lambda: ClusterSummary.of(frame, scores), self._arrived)

    def _arrived(self, summary: ClusterSummary) -> None:
        self._publish(summary)
        self.follow_scores()  # a cluster may have been named meanwhile

    def _publish(self, summary: ClusterSummary | None) -> None:
        before = self.summary, self.outdated
        fresh = summary is not None and (self.summary is None or summary.scores is not self.summary.scores)
        self.summary = summary
        if self.current or fresh:
            self._grace.stop()
            self.outdated = False
        if not (self.current or self.outdated or self._grace.isActive()):
            self._grace.start()
        if before != (summary, self.outdated):
            announce(self.changed)
        self._serve()

    def _fall_behind(self) -> None:
        self.outdated = True
        announce(self.changed)
