"""Every figure that a report gives about one result."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from core.arrays import LABEL, UNASSIGNED, Floats
from core.clustering.step import Assign, Done, Seed, Stage, Step, Stop, Update
from core.errors import InputError
from core.evaluation.choose_k.sweep import Sweep
from core.evaluation.describe.anova import Anova, anova
from core.evaluation.describe.other_columns import ColumnProfile, other_column_profiles
from core.evaluation.describe.profiles import Contrasts
from core.evaluation.describe.stability import Stability
from core.evaluation.scores.agreement import Agreement
from core.evaluation.scores.summary import Scores
from core.numeric.norms import lengths
from core.progress import checkpoint
from core.table_clustering import Clustering


@dataclass(frozen=True)
class Provenance:
    """Where a result came from. Its sentences are in the report's language."""

    name: str  # of the file or the drawing
    program: str  # with its version
    sheet: str | None = None
    notes: Sequence[str] = ()  # on how the table was read
    command: str = ""
    why_no_command: str = ""


@dataclass(frozen=True, eq=False)
class HistoryRow:
    number: int
    moves: Floats | None  # of each centroid; None where clusters were split, merged or swapped instead
    cost: float


@dataclass(frozen=True, eq=False)
class RunHistory:
    start: Floats | None  # in the space being clustered; bisecting has none
    iterations: list[HistoryRow]
    stop: Stop
    last_iteration: int

    @classmethod
    def of(cls, steps: Iterable[Step], clustering: Clustering) -> Self | None:
        """None if these steps do not lead to the result, as a replay of a stored one might not."""
        labels, start, centroids = np.full(len(clustering.labels), UNASSIGNED, LABEL), None, None
        iterations: list[HistoryRow] = []
        for step in steps:
            checkpoint()
            step.relabel(labels)
            if step.trial:
                continue
            if isinstance(step.event, Seed) and step.stage is not Stage.BISECTING:
                start = step.centroids
            elif step.cost is not None and not isinstance(step.event, Assign | Done):
                if isinstance(step.event, Update) and centroids is not None:
                    iterations.append(
                        HistoryRow(step.iteration, lengths(step.centroids - centroids, 2), step.cost)
                    )
                elif centroids is None or not iterations or not np.array_equal(step.centroids, centroids):
                    iterations.append(HistoryRow(step.iteration, None, step.cost))
            centroids = step.centroids
        if not (isinstance(step.event, Done) and np.array_equal(labels, clustering.labels)):
            return None
        if step.event.stop is Stop.STABLE and iterations and iterations[-1].number < step.iteration:
            iterations.append(HistoryRow(step.iteration, np.zeros(len(step.centroids)), iterations[-1].cost))
        return cls(start, iterations, step.event.stop, step.iteration)


@dataclass(frozen=True, eq=False)
class Findings:
    clustering: Clustering
    scores: Scores
    stability: Stability
    history: RunHistory | None
    sweep: Sweep
    contrasts: Contrasts
    anova: Anova
    other_columns: list[ColumnProfile]
    agreement: Agreement | None

    @classmethod
    def of(
        cls,
        clustering: Clustering,
        scores: Scores,
        stability: Stability,
        sweep: Sweep,
        steps: Callable[[], Iterable[Step]],
    ) -> Self:
        matrix, labels, k = clustering.matrix, clustering.labels, len(clustering.centroids)
        try:
            history = RunHistory.of(steps(), clustering)
        except InputError:  # a stored result whose run cannot be made again
            history = None
        return cls(
            clustering,
            scores,
            stability,
            history,
            sweep,
            Contrasts.of(clustering),
            anova(matrix.points, labels, k),
            other_column_profiles(clustering.spec.dataset, matrix.rows, labels, k),
            clustering.agreement(),
        )

    @property
    def besides_classes(self) -> list[ColumnProfile]:
        """The other columns but for the classes, which have a table of their own."""
        classes = self.clustering.spec.dataset.class_column
        return [each for each in self.other_columns if classes is None or each.column != classes.name]

    @property
    def k(self) -> int:
        return len(self.clustering.centroids)
