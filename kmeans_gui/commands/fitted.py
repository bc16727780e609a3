"""The result that `fit` reports: a new run, or the one stored in a project."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from core.clustering.result import Result, result_of, solve
from core.clustering.step import Step
from core.errors import InputError
from core.evaluation.describe.identity import follow_names
from core.evaluation.scores.summary import Scores
from core.project import StoredResult
from core.project.replay import replayed_steps
from core.table_clustering import Clustering, run_spec, start_points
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
        return self.result.stop.converged

    def steps(self) -> Iterable[Step]:
        """Refused if they no longer lead to a stored result."""
        spec, matrix = self.clustering.spec, self.clustering.matrix
        if isinstance(self.result, StoredResult):
            return replayed_steps(spec, matrix, self.result)
        return run_spec(spec, matrix)

    def history(self) -> tuple[float, ...]:
        """A project's run is repeated for it; empty if that no longer gives the stored result."""
        if isinstance(self.result, Result):
            return self.result.history
        distance = self.clustering.distance
        with suppress(InputError):
            again = result_of(self.steps(), distance.prepare(self.clustering.matrix.points), distance)
            if again.iterations == self.result.iterations:
                return again.history
        return ()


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
