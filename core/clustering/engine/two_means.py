"""2-means, as bisecting and splitting by hand use it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.engine.batched_lloyd import BatchedLloyd, Fits
from core.clustering.engine.cluster_stats import CANCELLATION
from core.clustering.engine.lloyd_state import LloydState
from core.numeric import tuning
from core.numeric.blocks import gathered
from core.numeric.distances import Distance
from core.numeric.draws import weighted_draws
from core.numeric.nearest_search import NearestSearch
from core.numeric.norms import TIE, first_least
from core.numeric.product_distance import Reals, augment, coefficients


def split_centroids(centroids: Floats, clusters: Sequence[int] | Ints, halves: Reals) -> Floats:
    """`halves` is (clusters, 2, features). First halves keep their numbers and second ones are appended."""
    grown = np.concatenate([centroids, halves[:, 1]])
    grown[list(clusters)] = halves[:, 0]
    return grown


class Cluster(NamedTuple):
    rows: Ints
    centre: Floats
    cost: float
    totals: Reals | None = None  # its augmented rows added up, where those are precise enough


class TwoMeans:
    """The best of several Euclidean tries. Other distances go on from that with their own centres."""

    def __init__(self, points: Floats, distance: Distance, max_iter: int, rng: np.random.Generator) -> None:
        self._points, self._distance, self._max_iter, self._rng = points, distance, max_iter, rng
        self._min_gain = 0.0 if len(points) <= tuning.SMALL_ROWS else tuning.TWO_MEANS_GAIN
        self._origin = points[-1]
        self._augmented = augment(points, self._origin, 1, np.float64)
        self._totals = np.ones(len(points)) @ self._augmented

    def whole(self) -> Cluster:
        rows = np.arange(len(self._points))
        return self._from_totals(rows, self._totals) if self._distance.euclidean else self._from_points(rows)

    def split(self, cluster: Cluster) -> tuple[Cluster, Cluster] | None:
        """The larger half first. None if the points are all the same."""
        if cluster.cost == 0:
            return None
        rows, totals = cluster.rows, cluster.totals
        if totals is None:
            points = gathered(self._points, rows)
            whole = BatchedLloyd(augment(points, cluster.centre, 1, np.float64))
        else:
            whole = BatchedLloyd(gathered(self._augmented, rows), total=totals[None])
        fits = self._tried(whole)
        best = first_least(fits.costs)
        parts = [rows.compress(side) for side in fits.members[best]]
        if not all(map(len, parts)):
            return None
        if totals is None:
            first, second = map(self._from_points, parts)
            if not self._distance.euclidean:
                first, second = self._refined(rows, points, np.array([first.centre, second.centre]))
        else:
            first, second = map(self._from_totals, parts, fits.totals[best], strict=True)
        return (first, second) if len(first.rows) >= len(second.rows) else (second, first)

    def _from_totals(self, rows: Ints, totals: Reals) -> Cluster:
        mean = totals[:-2] / len(rows)
        sse = float(totals[-1] - mean.dot(totals[:-2]))
        # Totals come from subtractions, so they carry the rounding of the whole table's.
        if sse * CANCELLATION * 10 <= self._totals[-1]:
            return self._from_points(rows)
        centre = self._origin + mean.astype(np.float64)
        rounding = centre - self._origin - mean
        return Cluster(rows, centre, sse + len(rows) * float(rounding.dot(rounding)), totals)

    def _from_points(self, rows: Ints) -> Cluster:
        points = gathered(self._points, rows)
        centre = self._distance.centre(points, rows)
        return Cluster(rows, centre, float(self._distance.costs_to(points, centre).sum()))

    def _refined(self, rows: Ints, points: Floats, centres: Floats) -> tuple[Cluster, Cluster]:
        state = LloydState(NearestSearch(points, self._distance.p), self._distance.within(rows), centres)
        state.settle(self._max_iter, self._min_gain)
        state.reassign_and_refill()
        state.update()
        costs = np.bincount(state.labels, state.point_costs())
        first, second = (
            Cluster(rows.compress(state.labels == half), state.centroids[half], float(costs[half]))
            for half in range(2)
        )
        return first, second

    def _tried(self, whole: BatchedLloyd) -> Fits:
        """On large data the tries are made on a sample, and only the best goes on."""
        count, size = len(whole.augmented), tuning.TWO_MEANS_SAMPLE
        mean = whole.total[0, :-2] / count
        sse = whole.total[0, -1] - count * mean.dot(mean)
        if not self._min_gain:
            return whole.run(self._starts(whole, mean, tuning.TWO_MEANS_TRIES), self._max_iter, sse * TIE**2)
        # No later split mends a cut through a group. So the larger a cluster's share of the points, and
        # the more groups it may hold, the more tries it gets, and the longer to creep out of such a cut.
        share, (fewest, most) = count / len(self._points), tuning.LARGE_DATA_TRIES
        tries = min(max(int(tuning.TRIES_PER_SHARE * share), fewest), most)
        tolerance = sse * self._min_gain * tries
        if count > 2 * size:
            sample = BatchedLloyd(whole.augmented.take(self._rng.integers(count, size=size), axis=0))
            fits = sample.run(self._starts(sample, mean, tries), self._max_iter, tolerance * size / count / 2)
            gain = min(tuning.FIRST_SPLIT_GAIN / share**2, self._min_gain)
            fits = whole.run(fits.centroids[None, first_least(fits.costs)], self._max_iter, sse * gain)
            if fits.sizes.all():
                return fits
        return whole.run(self._starts(whole, mean, tries), self._max_iter, tolerance)

    def _starts(self, lloyd: BatchedLloyd, mean: Reals, tries: int) -> Floats:
        """The mean and a point drawn as k-means++ draws; or, every other time, a random cut through it."""
        points, starts = lloyd.augmented[:, :-2], np.full((tries, 2, len(mean)), mean)
        squares = lloyd.augmented @ coefficients(mean, np.float64)
        starts[:, 1] = points[weighted_draws(np.abs(squares), self._rng.random(tries))]
        axes = self._rng.standard_normal((tries // 2, len(points))) @ (points - mean) / len(points)
        starts[1::2, 0], starts[1::2, 1] = mean - axes, mean + axes
        return starts
