"""2-means, as bisecting and splitting by hand use it."""

from typing import NamedTuple

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.clustering.engine.cluster_stats import CANCELLATION
from core.clustering.engine.lloyd_state import SMALL, LloydState
from core.numeric.blocks import gathered
from core.numeric.distances import Distance
from core.numeric.nearest_search import NearestSearch, lift
from core.numeric.norms import TIE, improves
from core.progress import checkpoint

SMALL_DATA_TRIES = 8
# On large data 2-means begins on a sample, and stops when an iteration gains less than a share of the cost.
SAMPLE = 1_000
ENOUGH = 2e-4
ENOUGH_AFTER_SAMPLE = 1e-3


class Cluster(NamedTuple):
    rows: Ints
    centre: Floats
    cost: float
    # What `lift` gives, added up: it holds the size, the mean and the SSE. None if not yet known.
    totals: Floats | None = None


class Cut(NamedTuple):
    saving: float  # of SSE
    side: Mask
    totals: Floats  # of that side
    plane: Floats  # positive for the lifted points that are nearer to that side's mean


class TwoMeans:
    """Two means are parted by a plane, so an iteration is two matrix-vector products.

    Other distances go on from that answer with their own centres.
    """

    def __init__(self, points: Floats, distance: Distance, max_iter: int, rng: np.random.Generator) -> None:
        self._points, self._distance, self._max_iter, self._rng = points, distance, max_iter, rng
        self._tries, self._enough = (SMALL_DATA_TRIES, 0.0) if len(points) <= SMALL else (1, ENOUGH)
        self._origin = points[-1]
        self._lifted = lift(points, self._origin, 1, np.float64)
        self._totals = np.ones(len(points)) @ self._lifted

    def whole(self) -> Cluster:
        rows = np.arange(len(self._points))
        return self._cluster(rows, self._totals) if self._distance.euclidean else self._measured(rows)

    def split(self, cluster: Cluster) -> tuple[Cluster, Cluster] | None:
        """The larger half first. None if the points are all the same."""
        if cluster.cost == 0:
            return None
        rows, totals = cluster.rows, cluster.totals
        if totals is None:
            points = gathered(self._points, rows)
            lifted = lift(points, points[-1], 1, np.float64)
            cut = self._best_cut(lifted, np.ones(len(rows)) @ lifted)
        else:
            cut = self._best_cut(gathered(self._lifted, rows), totals)
        if cut is None:
            return None
        parts = rows.compress(~cut.side), rows.compress(cut.side)
        if totals is None:
            first, second = map(self._measured, parts)
            if not self._distance.euclidean:
                first, second = self._refined(rows, points, np.array([first.centre, second.centre]))
        else:
            first = self._cluster(parts[0], totals - cut.totals)
            second = self._cluster(parts[1], cut.totals)
        return (first, second) if len(first.rows) >= len(second.rows) else (second, first)

    def _cluster(self, rows: Ints, totals: Floats) -> Cluster:
        mean = totals[:-2] / len(rows)
        sse = float(totals[-1] - mean.dot(totals[:-2]))
        # Totals come from subtractions, so they carry the rounding of the whole table's.
        if sse * CANCELLATION * 10 <= self._totals[-1]:
            return self._measured(rows)
        centre = self._origin + mean
        rounding = centre - self._origin - mean
        return Cluster(rows, centre, sse + len(rows) * float(rounding.dot(rounding)), totals)

    def _measured(self, rows: Ints) -> Cluster:
        points = gathered(self._points, rows)
        centre = self._distance.centre(points)
        return Cluster(rows, centre, float(self._distance.costs_to(points, centre).sum()))

    def _refined(self, rows: Ints, points: Floats, centres: Floats) -> tuple[Cluster, Cluster]:
        state = LloydState(NearestSearch(points, self._distance.p), self._distance, centres)
        state.settle(self._max_iter, self._enough)
        state.conclude()
        state.update()
        costs = np.bincount(state.labels, state.point_costs())
        first, second = (
            Cluster(rows.compress(state.labels == half), state.centroids[half], float(costs[half]))
            for half in range(2)
        )
        return first, second

    def _best_cut(self, lifted: Floats, totals: Floats) -> Cut | None:
        mean = totals[:-2] / len(lifted)
        spread = mean.dot(mean)
        variance = float(totals[-1] / len(lifted) - spread)
        enough = self._enough * variance
        if len(lifted) > 2 * SAMPLE and self._enough:
            sample = lifted.take(self._rng.integers(len(lifted), size=SAMPLE), axis=0)
            cut = self._best_try(sample, np.ones(SAMPLE) @ sample, mean, spread, enough)
            if cut and (
                cut := self._two_means(lifted, totals, cut.plane, ENOUGH_AFTER_SAMPLE * variance, cut.saving)
            ):
                return cut
        return self._best_try(lifted, totals, mean, spread, enough)

    def _best_try(
        self, lifted: Floats, totals: Floats, mean: Floats, spread: float, enough: float
    ) -> Cut | None:
        best = None
        for attempt in range(self._tries):
            cut = self._two_means(lifted, totals, self._first_plane(lifted, mean, spread, attempt), enough)
            if cut and (best is None or improves(best.saving, cut.saving)):
                best = cut
        return best

    def _first_plane(self, lifted: Floats, mean: Floats, spread: float, attempt: int) -> Floats:
        """Halfway to a point drawn as k-means++ draws, or on odd attempts through the mean at random."""
        plane = np.empty(len(mean) + 2)
        if attempt % 2:
            axis, reach = self._rng.standard_normal(len(lifted)) @ (lifted[:, :-2] - mean), TIE
        else:
            plane[:-2], plane[-2], plane[-1] = -2 * mean, spread, 1
            running = lifted.dot(plane).cumsum()
            row = min(running.searchsorted((1 - self._rng.random()) * running[-1]), len(lifted) - 1)
            axis, reach = lifted[row, :-2] - mean, 0.5 + TIE
        plane[:-2], plane[-2], plane[-1] = axis, -axis.dot(mean) - axis.dot(axis) * reach, 0
        return plane

    def _two_means(
        self, lifted: Floats, totals: Floats, plane: Floats, enough: float, saving: float = 0.0
    ) -> Cut | None:
        """Savings are per point. None if the plane parts nothing. Overwrites `plane`."""
        count, sums = len(lifted), totals[:-2]
        mean = sums / count
        cut = None
        for _ in range(self._max_iter):
            checkpoint()
            side = lifted.dot(plane) > 0
            own = side.astype(np.float64).dot(lifted)
            size = float(own[-2])
            if not 0 < size < count:
                break
            # The other mean lies opposite this one, `ratio` times as far from the mean of both.
            plane[:-2] = axis = own[:-2] / size - mean
            ratio, square = size / (count - size), float(axis.dot(axis))
            plane[-2] = -float(axis.dot(mean)) - square * ((1 - ratio) / 2 + TIE)
            before, saving = saving, square * ratio
            cut = Cut(saving, side, own, plane)
            if saving - before <= enough + saving * TIE:
                break
        return cut
