"""The result that `fit` reports: a new run, or the one stored in a project."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.clustering.result import Result, solve
from core.clustering.step import Stop
from core.errors import InputError
from core.evaluation.describe.identity import follow_names
from core.evaluation.scores.summary import Scores
from core.project import StoredResult
from core.table_clustering import Clustering, start_points
from kmeans_gui.commands.request import Request


@dataclass(frozen=True, eq=False)
class Fitted:
    clustering: Clustering
    result: Result | StoredResult

    @cached_property
    def scores(self) -> Scores:
        return self.clustering.scores()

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
        spec, matrix = self.clustering.spec, self.clustering.matrix
        with suppress(InputError):
            yield solve(matrix.points, spec.settings, start_points(spec, matrix))
        if stored.start_centroids is not None:  # as when the clusters followed the pen
            with suppress(InputError):
                yield solve(matrix.points, spec.settings, stored.start_centroids)


def fitted(request: Request) -> Fitted:
    spec, matrix, project = request.spec, request.matrix, request.project
    result: Result | StoredResult
    if project is not None and project.result is not None and spec.run_key == project.spec.run_key:
        result, names = project.result, project.names
    else:
        result = solve(matrix.points, spec.settings, start_points(spec, matrix))
        names = _inherited_names(request, result)
    clustering = Clustering(spec, matrix, result.centroids, result.labels, names)
    return Fitted(clustering, result)


def _inherited_names(request: Request, result: Result) -> tuple[str, ...]:
    """A project's names follow their rows into a new run, as they do in the window."""
    if request.project is None:
        return ()
    named = [identity for identity in request.project.identities if identity.name]
    k = len(result.centroids)
    found = follow_names(named, request.spec.dataset.keys[request.matrix.rows], result.labels, k)
    return tuple(found[cluster].name if cluster in found else "" for cluster in range(k))
