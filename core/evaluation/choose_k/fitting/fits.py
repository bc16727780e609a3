"""Two ways to fit one set of points at several k. In both, the cost never rises with k."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from core.arrays import LABEL, Floats, Ints
from core.clustering.algorithms.registry import as_lloyd, distance_for
from core.clustering.checks import checked_points, count_distinct
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.result import solve
from core.clustering.settings import Settings
from core.errors import InputError
from core.evaluation.choose_k.fitting.sample import MOST_AXES, principal_coordinates, sample_rows
from core.evaluation.choose_k.fitting.search import NeighbourSearch
from core.limits import MAX_K
from core.numeric.arithmetic import cluster_means
from core.numeric.distances import Distance
from core.numeric.draws import weighted_draws
from core.numeric.nearest_search import NearestSearch
from core.numeric.norms import first_greatest, first_least, improves, power_table

SEARCHED_CELLS = 1_000_000
SEARCHED_ROWS = (500, 12_000)  # for the widest and the narrowest tables
RESOLUTION = 1e-9  # of the cost at k = 1; the search cannot tell smaller costs apart
MOST_PASSES = 12  # of the search, up and down the range of k
ROUGH_PASSES = 3  # where the search sees only pieces, or its fits are not shown
MOST_ITERATIONS = 300
TRIAL_GAIN = 1e-4  # an iteration that gains a smaller share of the cost ends a trial
FINAL_GAIN = 1e-5  # and ends a fit of more rows than were searched
CANDIDATES = 4  # drawn for an added centroid


@dataclass(frozen=True, eq=False)
class Fit:
    centroids: Floats
    labels: Ints
    cost: float
    sse: float


class Fitter:
    def __init__(self, points: Floats, distance: Distance) -> None:
        self.points, self.distance = points, distance
        self.prepared = checked_points(points, 1, distance)
        self.fits: dict[int, Fit] = {}

    def extend(self, ks: Iterable[int]) -> Iterator[None]:
        """Fit the possible ones of these k, pausing whenever `fits` has changed."""
        new = sorted(k for k in set(ks) - self.fits.keys() if 1 <= k <= MAX_K)
        distinct = count_distinct(self.prepared, max(new, default=1), self.distance)
        try:
            yield from self._fit([k for k in new if k <= distinct])
        except InputError as error:
            if error.code != "too_close":  # which holds for every larger k too
                raise
        for below, k in pairwise(sorted(self.fits)):
            if improves(self.fits[below].cost, self.fits[k].cost):
                self._restart(self._grown(self.fits[below], k))
                yield

    def _fit(self, ks: list[int]) -> Iterator[None]:
        raise NotImplementedError

    def _restart(self, centroids: Floats) -> None:
        raise NotImplementedError

    def _grown(self, fit: Fit, k: int) -> Floats:
        """Its centroids, and the worst-served points until there are k."""
        centroids = fit.centroids
        costs = self.distance.labelled_costs(self.prepared, centroids, fit.labels)
        while len(centroids) < k:
            centroids = np.vstack([centroids, self.prepared[first_greatest(costs)]])
            np.minimum(costs, self.distance.costs_to(self.prepared, centroids[-1]), out=costs)
        return centroids


class SettingsFitter(Fitter):
    """Runs the given settings at each k."""

    def __init__(self, points: Floats, settings: Settings) -> None:
        super().__init__(points, distance_for(settings))
        self._settings = settings

    def _fit(self, ks: list[int]) -> Iterator[None]:
        for k in ks:
            self._run(replace(self._settings, k=k))
            yield

    def _restart(self, centroids: Floats) -> None:
        self._run(replace(as_lloyd(self._settings), k=len(centroids)), centroids)

    def _run(self, settings: Settings, start: Floats | None = None) -> None:
        result = solve(self.points, settings, start)
        self.fits[settings.k] = Fit(result.centroids, result.labels, result.cost, result.sse)


class BestFitter(Fitter):
    """Seeks the least cost at each k: a Euclidean search on a sample, finished on all the points."""

    def __init__(
        self, points: Floats, distance: Distance, largest_k: int, seed: int = 0, passes: int = MOST_PASSES
    ) -> None:
        super().__init__(points, distance)
        self._largest_k, self._passes, self._rng = largest_k, passes, np.random.default_rng(seed)
        self._nearest = NearestSearch(self.prepared, distance.p)
        self.rows = sample_rows(
            self.prepared, int(np.clip(SEARCHED_CELLS // points.shape[1], *SEARCHED_ROWS))
        )
        self._sample = self.prepared[self.rows]
        self.coordinates = principal_coordinates(self._sample)

    @cached_property
    def search(self) -> NeighbourSearch:
        return NeighbourSearch(self.coordinates, self._largest_k, self._rng)

    def _fit(self, ks: list[int]) -> Iterator[None]:
        if not ks:
            return
        nearest = NearestSearch(self.coordinates, 2)
        passes = self._passes if self.search.direct else min(self._passes, ROUGH_PASSES)
        for k, centroids in self.search.centroids(ks, passes).items():
            self._restart(cluster_means(self._sample, nearest.nearest(centroids)[0], k))
            yield
        if self._search_sufficed():
            return
        for k in ks:
            if k - 1 in self.fits:
                self._try(self._with_one_more(self.fits[k - 1]))
                yield
        for k in reversed(ks):
            if k > 1 and k + 1 in self.fits:
                self._try(self._with_one_fewer(self.fits[k + 1]))
                yield

    def _search_sufficed(self) -> bool:
        """Whether it saw the very problem: all the points and features, under their own distance."""
        whole = (
            self.search.direct and len(self.rows) == len(self.points) and self.points.shape[1] <= MOST_AXES
        )
        costs = [fit.cost for fit in self.fits.values()] or [0]
        return whole and self.distance.p == 2 and min(costs) > RESOLUTION * max(costs)

    def _with_one_more(self, fit: Fit) -> Floats:
        """The worst-served point or one drawn as by k-means++, whichever lowers the cost most."""
        costs = self.distance.labelled_costs(self.prepared, fit.centroids, fit.labels)
        drawn = self.rows[weighted_draws(costs[self.rows], self._rng.random(CANDIDATES))]
        candidates = self.prepared[[first_greatest(costs), *drawn]]
        left = [np.minimum(costs, self.distance.costs_to(self.prepared, each)).sum() for each in candidates]
        return np.vstack([fit.centroids, candidates[first_least(np.array(left))]])

    def _with_one_fewer(self, fit: Fit) -> Floats:
        """Without the centroid that the sample misses least."""
        table = power_table(fit.centroids, self._sample, self.distance.p)
        losses = np.bincount(fit.labels[self.rows], np.ptp(np.sort(table, axis=0)[:2], axis=0), len(table))
        return np.delete(fit.centroids, first_least(losses), axis=0)

    def _try(self, centroids: Floats) -> None:
        state, cost = LloydState(self._nearest, self.distance, centroids), self.fits[len(centroids)].cost
        state.settle(MOST_ITERATIONS, TRIAL_GAIN, cost)
        if improves(state.cost, cost):
            self._keep(state)

    def _restart(self, centroids: Floats) -> None:
        self._keep(LloydState(self._nearest, self.distance, centroids))

    def _keep(self, state: LloydState) -> None:
        state.settle(MOST_ITERATIONS, FINAL_GAIN if len(self.rows) < len(self.points) else 0)
        state.recompute_centres()
        centroids, labels, sse = (
            state.centroids,
            state.labels.astype(LABEL),
            state.cost / self.distance.weight,
        )
        if self.distance.p != 2:
            sse = float(Distance().labelled_costs(self.prepared, centroids, labels).sum())
        self.fits[len(centroids)] = Fit(centroids, labels, state.cost, sse)
