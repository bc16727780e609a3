"""The result that `fit` reports: a new run, or the one stored in a project."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from core.clustering.result import Result, solve
from core.clustering.step import Stop
from core.data.project import StoredResult
from core.data.study import Start, Study
from core.errors import Problem
from core.evaluation.identity import follow_names
from core.evaluation.scores import Scores
from core.outcome import Outcome, start_points
from kmeans_gui.commands.job import Job


@dataclass(frozen=True, eq=False)
class Fitted:
    outcome: Outcome
    scores: Scores
    result: Result | StoredResult

    @property
    def stored(self) -> bool:
        return isinstance(self.result, StoredResult)

    @property
    def converged(self) -> bool:
        return self.result.stop is not Stop.ITERATION_LIMIT

    def history(self) -> tuple[float, ...]:
        """A project stores none, so its run is repeated; empty if that no longer gives the stored result."""
        result = self.result
        if isinstance(result, Result):
            return result.history
        same = (
            again.history
            for again in self._repeats(result)
            if again.iterations == result.iterations and np.array_equal(again.labels, result.labels)
        )
        return next(same, ())

    def _repeats(self, stored: StoredResult) -> Iterator[Result]:
        study, space = self.outcome.study, self.outcome.space
        with suppress(Problem):
            yield solve(space.points, study.settings, start_points(study, space))
        if stored.start_centroids is not None:  # as when the clusters followed the pen
            with suppress(Problem):
                yield solve(space.points, study.settings, stored.start_centroids)


def fitted(job: Job) -> Fitted:
    study, space, project = job.study, job.space, job.project
    result: Result | StoredResult
    if project is not None and project.result is not None and _recipe(study) == _recipe(project.study):
        result, names = project.result, project.names
    else:
        result = solve(space.points, study.settings, start_points(study, space))
        names = _inherited_names(job, result)
    outcome = Outcome(study, space, result.centroids, result.labels, names)
    return Fitted(outcome, outcome.scores(), result)


def _recipe(study: Study) -> tuple[object, ...]:
    """Equal for two studies of one table that ask for the same run."""
    start, classes = study.start or Start(), study.dataset.class_column
    return (
        replace(study.settings, algorithm=study.algorithm),
        study.applied_scale,
        study.fill_gaps,
        [column.name for column in study.dataset.features],
        start.rows,
        None if start.centroids is None else start.centroids.tolist(),
        start.class_means and classes is not None and classes.name,
    )


def _inherited_names(job: Job, result: Result) -> tuple[str, ...]:
    """A project's names follow their rows into a new run, as they do in the window."""
    if job.project is None:
        return ()
    named = [identity for identity in job.project.identities if identity.name]
    k = len(result.centroids)
    found = follow_names(named, job.study.dataset.keys[job.space.rows], result.labels, k)
    return tuple(found[cluster].name if cluster in found else "" for cluster in range(k))
