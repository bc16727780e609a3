"""Fits of one set of points at several k, whose cost never rises with k."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.result import Result, solve
from core.clustering.settings import Algorithm, Settings
from core.errors import InputError
from core.evaluation.scores.indices import indices
from core.evaluation.scores.silhouette import EXACT_POINTS, silhouettes
from core.limits import MAX_K
from core.numeric.distances import Distance
from core.numeric.norms import first_greatest, improves

TOO_MANY_CLUSTERS = frozenset({"too_few_points", "too_few_distinct", "too_close"})


@dataclass(frozen=True, eq=False)
class SweepRow:
    """`run(points, settings, start)` is the run behind these figures."""

    k: int
    sse: float
    cost: float
    silhouette: float | None = None
    estimated: bool = False  # the silhouette is an estimate
    explained: float | None = None
    calinski_harabasz: float | None = None
    davies_bouldin: float | None = None
    gap: float | None = None
    gap_error: float | None = None
    prediction_strength: float | None = None
    settings: Settings = field(default_factory=Settings)
    start: Floats | None = None


def try_fit(points: Floats, settings: Settings) -> Result | None:
    """None when the points cannot make that many clusters."""
    if not 1 <= settings.k <= min(len(points), MAX_K):
        return None
    try:
        return solve(points, settings)
    except InputError as problem:
        if problem.code in TOO_MANY_CLUSTERS:
            return None
        raise


class Curve:
    def __init__(self, points: Floats, settings: Settings) -> None:
        self.points, self.settings = points, settings
        self.distance = Distance.parse(settings.distance)
        self.prepared = self.distance.prepare(points)
        self.fits: dict[int, Result] = {}
        self._rows: dict[int, SweepRow] = {}
        self._awaiting_silhouette: set[int] = set()

    @property
    def rows(self) -> tuple[SweepRow, ...]:
        return tuple(self._rows[k] for k in sorted(self._rows))

    def at(self, k: int) -> SweepRow | None:
        """Fitted now if it has not been. None when k is impossible."""
        self.extend([k])
        return self._rows.get(k)

    def amend(self, k: int, **figures: float | bool | None) -> None:
        self._rows[k] = replace(self._rows[k], **figures)  # type: ignore[arg-type]

    def extend(self, ks: Iterable[int]) -> None:
        for _ in self.growing(ks):
            pass

    def growing(self, ks: Iterable[int]) -> Iterator[None]:
        """Add the possible ones of these k, pausing after each fit and after their silhouettes."""
        for k in sorted(set(ks) - self.fits.keys()):
            settings = replace(self.settings, k=k)
            fit = try_fit(self.points, settings)
            if fit is not None:
                self._keep(fit, settings, None)
                self._mend_rises()
                yield
        yield from self._add_silhouettes()

    def _add_silhouettes(self) -> Iterator[None]:
        waiting = sorted(self._awaiting_silhouette)
        self._awaiting_silhouette.clear()
        found = silhouettes(self.points, [self.fits[k].labels for k in waiting], self.distance)
        for k, widths in zip(waiting, found, strict=True):
            if widths is not None:
                self.amend(k, silhouette=widths.mean, estimated=widths.estimated)
            if k == waiting[-1] or len(self.points) > EXACT_POINTS:
                yield

    def _keep(self, fit: Result, settings: Settings, start: Floats | None) -> None:
        k = settings.k
        self.fits[k] = fit
        figures = vars(indices(self.prepared, fit.labels, fit.sse))
        self._rows[k] = SweepRow(k, fit.sse, fit.cost, **figures, settings=settings, start=start)
        self._awaiting_silhouette.add(k)

    def _mend_rises(self) -> None:
        """A fit worse than the one below it hit a poor minimum, so it starts again from that one."""
        for below, k in pairwise(sorted(self.fits)):
            if improves(self.fits[below].cost, self.fits[k].cost):
                start = self._grown(self.fits[below].centroids, self.fits[below].labels, k)
                algorithm = self.settings.algorithm_for(given_start=False)
                if algorithm is Algorithm.BISECTING:
                    algorithm = Algorithm.LLOYD  # a tree cannot begin at given centroids
                settings = replace(self.settings, k=k, algorithm=algorithm)
                self._keep(solve(self.points, settings, start), settings, start)

    def _grown(self, centroids: Floats, labels: Ints, k: int) -> Floats:
        """These centroids, and the worst-served points until there are k."""
        costs = self.distance.labelled_costs(self.prepared, centroids, labels)
        while len(centroids) < k:
            centroids = np.vstack([centroids, self.prepared[first_greatest(costs)]])
            newest = np.full(len(costs), len(centroids) - 1)
            costs = np.minimum(costs, self.distance.labelled_costs(self.prepared, centroids, newest))
        return centroids
