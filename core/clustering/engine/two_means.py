"""2-means, as bisecting and splitting by hand use it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.clustering.engine.batched_lloyd import BatchedLloyd
from core.clustering.engine.cluster_stats import CANCELLATION
from core.clustering.engine.lloyd_state import LloydState
from core.numeric import tuning
from core.numeric.blocks import gathered
from core.numeric.distances import Distance
from core.numeric.draws import weighted_draws
from core.numeric.nearest_search import NearestSearch
from core.numeric.norms import TIE, first_least
from core.numeric.product_distance import Reals, augment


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


type Halves = tuple[Cluster, Cluster]


class Cut(NamedTuple):
    """One 2-means fit, as in `Fits`."""

    centroids: Reals
    totals: Reals
    members: Mask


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

    def split(self, cluster: Cluster) -> Halves | None:
        """The larger half first. None if the points are all the same."""
        return self.split_each([cluster])[0]

    def is_light(self, cluster: Cluster) -> bool:
        """Whether its split is mostly overhead, and so costs little beside others in one call."""
        cells = len(cluster.rows) * self._augmented.shape[1]
        return self._shares_batches(cluster) and cells <= tuning.LIGHT_SPLIT_CELLS

    def split_each(self, clusters: Sequence[Cluster]) -> list[Halves | None]:
        """On large data the tries of several clusters run side by side."""
        found: list[Halves | None] = [None] * len(clusters)
        for batch in self._batches(clusters):
            wholes = [self._lloyd_on(clusters[place]) for place in batch]
            sampled = self._is_sampled(clusters[batch[0]])
            for place, whole, cut in zip(batch, wholes, self._best_tries(wholes, sampled), strict=True):
                found[place] = self._halves(clusters[place], self._carried_on(whole, cut) if sampled else cut)
        return found

    def _shares_batches(self, cluster: Cluster) -> bool:
        return bool(self._min_gain) and cluster.totals is not None

    def _is_sampled(self, cluster: Cluster) -> bool:
        return bool(self._min_gain) and len(cluster.rows) > 2 * tuning.TWO_MEANS_SAMPLE

    def _batches(self, clusters: Sequence[Cluster]) -> Iterator[list[int]]:
        """Places of clusters that can be split, grouped by size, since a batch pads all to its first."""
        places = [place for place, cluster in enumerate(clusters) if cluster.cost]
        yield from ([place] for place in places if not self._shares_batches(clusters[place]))
        waiting = [place for place in places if self._shares_batches(clusters[place])]
        waiting.sort(key=lambda place: -len(clusters[place].rows))
        while waiting:
            first = clusters[waiting[0]]
            sampled = self._is_sampled(first)
            length = tuning.TWO_MEANS_SAMPLE if sampled else len(first.rows)
            room = max(tuning.BLOCK_CELLS // (length * self._augmented.shape[1]), 1)
            least = 2 * length if sampled else length // 4
            batch = [place for place in waiting[:room] if len(clusters[place].rows) > least]
            yield batch
            del waiting[: len(batch)]

    def _lloyd_on(self, cluster: Cluster) -> BatchedLloyd:
        if cluster.totals is None:
            return BatchedLloyd(augment(gathered(self._points, cluster.rows), cluster.centre, 1, np.float64))
        return BatchedLloyd(gathered(self._augmented, cluster.rows), total=cluster.totals[None])

    def _halves(self, cluster: Cluster, cut: Cut) -> Halves | None:
        parts = [cluster.rows.compress(side) for side in cut.members]
        if not all(map(len, parts)):
            return None
        if cluster.totals is None:
            first, second = map(self._from_points, parts)
            if not self._distance.euclidean:
                first, second = self._refined(cluster.rows, np.array([first.centre, second.centre]))
        else:
            first, second = map(self._from_totals, parts, cut.totals, strict=True)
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

    def _refined(self, rows: Ints, centres: Floats) -> Halves:
        points = gathered(self._points, rows)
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

    def _best_tries(self, wholes: list[BatchedLloyd], sampled: bool) -> list[Cut]:
        """Each cluster's best try, on all its points or on a sample."""
        counts = [len(whole.augmented) for whole in wholes]
        means, errors = _means_and_errors(np.concatenate([whole.total for whole in wholes]))
        tries, gain = tuning.TWO_MEANS_TRIES, TIE**2
        if self._min_gain:
            # No later split mends a cut through a group. So the larger a cluster's share of the points,
            # and the more groups it may hold, the more tries it gets.
            share, (fewest, most) = sum(counts) / len(counts) / len(self._points), tuning.LARGE_DATA_TRIES
            tries = min(max(int(tuning.TRIES_PER_SHARE * share), fewest), most)
            gain = self._min_gain * tries
        tables = [whole.augmented for whole in wholes]
        if sampled:
            size = tuning.TWO_MEANS_SAMPLE
            tables = [table.take(self._rng.integers(len(table), size=size), axis=0) for table in tables]
            errors, gain = errors * size / counts, gain / 2
        # Weights of a power of two, which round nothing, let each cluster count alike in when to stop.
        weights = np.ldexp(1.0, np.frexp(errors.max())[1] - np.frexp(errors)[1])
        lloyd = _side_by_side(tables, weights)
        fits = lloyd.run(self._starts(lloyd, means, tries), self._max_iter, gain * float(errors @ weights))
        return [
            Cut(
                fits.centroids[place, best],
                fits.totals[place, best] / weights[place],
                fits.members[place, best, :, : len(tables[place])],
            )
            for place, best in enumerate(first_least(fits.costs.T).tolist())
        ]

    def _carried_on(self, whole: BatchedLloyd, cut: Cut) -> Cut:
        """From a sample to all the points. A larger share gets longer to creep out of a bad cut."""
        share, (sse,) = len(whole.augmented) / len(self._points), _means_and_errors(whole.total)[1]
        gain = min(tuning.FIRST_SPLIT_GAIN / share**2, self._min_gain)
        fits = whole.run(cut.centroids[None], self._max_iter, sse * gain)
        if not fits.sizes.all():  # the sample missed the few points that differ
            return self._best_tries([whole], sampled=False)[0]
        return Cut(fits.centroids[0], fits.totals[0], fits.members[0])

    def _starts(self, lloyd: BatchedLloyd, means: Reals, tries: int) -> Floats:
        """The mean and a point drawn as k-means++ draws; or, every other time, a random cut through it."""
        (tables, count, _), means = lloyd.augmented.shape, means[:, None]
        starts = np.empty((tables, tries, 2, means.shape[-1]))
        squares = np.abs(lloyd.distances(means[:, None])[:, 0, 0] * lloyd.weights)
        uniforms, starts[:, :, 0] = self._rng.random((tables, tries)), means
        for place, table in enumerate(lloyd.augmented):
            starts[place, :, 1] = table[weighted_draws(squares[place], uniforms[place]), :-2]
        sums = self._rng.standard_normal((tries // 2, count)) @ lloyd.augmented
        axes = (sums[..., :-2] - sums[..., -2:-1] * means) / count
        starts[:, 1::2, 0], starts[:, 1::2, 1] = means - axes, means + axes
        return starts


def _means_and_errors(totals: Reals) -> tuple[Reals, Reals]:
    means = totals[:, :-2] / totals[:, -2:-1]
    return means, totals[:, -1] - np.vecdot(means, totals[:, :-2])


def _side_by_side(tables: list[Reals], weights: Reals) -> BatchedLloyd:
    """Augmented tables, the longest first. The others are padded with zeros, which add to no total."""
    if len(tables) == 1:
        return BatchedLloyd(tables[0][None])
    padded = np.zeros((len(tables), *tables[0].shape))
    for target, table in zip(padded, tables, strict=True):
        target[: len(table)] = table
    return BatchedLloyd(padded, weights[:, None])
