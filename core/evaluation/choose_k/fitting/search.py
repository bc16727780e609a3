"""Searches for centroids at several k together, by batches of Lloyd's algorithm.

Both searches work in double precision on points without exact ties, so the BLAS kernel decides nothing.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.engine.batched_lloyd import BatchedLloyd
from core.evaluation.choose_k.fitting.pieces import Pieces
from core.numeric.draws import weighted_draws
from core.numeric.norms import first_least
from core.numeric.product_distance import augment

DIRECT_ROWS = 1_000  # more are searched through pieces
SEARCH_PIECES = (256, 400)  # the fewest and most
PIECE_ROWS = 20
PIECES_PER_CLUSTER = 4
BATCH_CELLS = 40_000  # points × clusters × starts
FEATURES_PER_CELL = 16  # this many features cost as much as the rest of the work on a cell
STARTS = (6, 32)  # the fewest and most in a batch
ITERATIONS = (4, 14)  # for all the starts, and then for the best quarter
PATIENCE = (2, 3)  # batches without a gain at this k or beside it, for large and for tiny tables
PATIENCE_CELLS = 2_400  # of the tables in all those batches
NUDGE = 0.7
WORTHWHILE_GAIN = 2e-4  # a smaller one counts as none
NOTICEABLE_GAIN = 1e-7
QUICK_ITERATIONS = 6
MOST_GROWN = 12  # a larger k is reached by merging pieces, since growing leaves too many poor minima


@dataclass(frozen=True, eq=False)
class _Best:
    centroids: Floats
    labels: Ints
    cost: float
    errors: Floats  # each point's weighted squared error
    losses: Floats  # what removing each centroid would add to the cost


class NeighbourSearch:
    """Each k starts from the best of k - 1 with a centroid more, from that of k + 1 with one fewer, and
    from its own best with one moved (Fränti's random swap, 2018), until none of them gains.
    """

    def __init__(self, points: Floats, most_clusters: int, rng: np.random.Generator) -> None:
        self._all, self._rng = points, rng
        count, needed = len(points), PIECES_PER_CLUSTER * most_clusters
        usual = min(int(np.clip(count // PIECE_ROWS, *SEARCH_PIECES)), count // 3)
        self._piece_count = min(max(usual, needed), count)
        self.direct = count <= max(DIRECT_ROWS, needed)
        self._points = points if self.direct else self.pieces.means
        self._weights = np.ones(len(points)) if self.direct else self.pieces.sizes
        self._lloyd = BatchedLloyd(augment(self._points, 0, 1, np.float64), self._weights)
        self._best: dict[int, _Best] = {}
        self._try(self._points[None, :1])

    @cached_property
    def pieces(self) -> Pieces:
        return Pieces.of(self._all, self._piece_count, self._rng)

    def centroids(self, ks: Sequence[int], passes: int) -> dict[int, Floats]:
        # One k beyond the range gives the last a neighbour on that side too.
        idle = dict.fromkeys(sorted({*ks, min(max(ks) + 1, len(self._points))}), 0)
        for k in idle:
            if k not in self._best:
                self._try(self.pieces.centroids(k)[None])
        patience = int(np.clip(PATIENCE_CELLS // self._points.size, *PATIENCE))
        for number in range(passes):
            for k in sorted(idle, reverse=number % 2 == 1):
                if k > 1 and idle[k] < patience:
                    idle[k] += 1
                    if self._try(self._starts(k)) > WORTHWHILE_GAIN:
                        idle.update({near: 0 for near in (k - 1, k, k + 1) if near in idle})
        return {k: self._best[k].centroids for k in ks}

    def _starts(self, k: int) -> Floats:
        count = int(
            np.clip(BATCH_CELLS / (k * (len(self._points) + self._points.size / FEATURES_PER_CELL)), *STARTS)
        )
        starts = []
        if fewer := self._best.get(k - 1):
            grown = np.empty((count // 4, k, self._points.shape[1]))
            grown[:, :-1], grown[:, -1] = fewer.centroids, self._drawn(fewer.errors, len(grown))
            starts.append(grown)
        if more := self._best.get(k + 1):
            dropped = self._dispensable(more, count // 5)[:, :1]
            starts.append(more.centroids[np.arange(k) + (np.arange(k) >= dropped)])
        if k <= MOST_GROWN:
            starts.append(self._drawn(self._weights, count // 6 * k).reshape(count // 6, k, -1))
        if own := self._best.get(k):
            # Each centroid part of the way to one of its members, which reaches the minima close by.
            members = self._rng.random((count // 4, 1, len(own.labels))) * (
                own.labels == np.arange(k)[:, None]
            )
            starts.append(own.centroids + NUDGE * (self._points[members.argmax(axis=2)] - own.centroids))
            swapped = np.tile(own.centroids, (max(count - sum(map(len, starts)), 1), 1, 1))
            moved, everyone = self._dispensable(own, len(swapped)), np.arange(len(swapped))
            swapped[everyone, moved[:, 0]] = self._drawn(own.errors, len(swapped))
            swapped[everyone[1::2], moved[1::2, 1]] = self._drawn(own.errors, len(swapped))[1::2]
            starts.append(swapped)
        return np.concatenate(starts)

    def _drawn(self, weights: Floats, count: int) -> Floats:
        return self._points[weighted_draws(weights, self._rng.random(count))]

    def _dispensable(self, best: _Best, count: int) -> Ints:
        """(count, k): random orders of the centroids, in which those least missed tend to come first."""
        noise = self._rng.standard_exponential((count, len(best.losses)))
        return (best.losses * noise ** (min(4 / len(best.losses), 1))).argsort(axis=1, kind="stable")

    def _try(self, starts: Floats) -> float:
        """Keep the best that these starts lead to. Returns the share of the cost that it saves."""
        fits, k = self._lloyd.run(starts, ITERATIONS[0]), starts.shape[1]
        before = self._best[k].cost if k in self._best else np.inf
        # Starts that fell back into the known minimum would crowd out the rest.
        costs = np.where(abs(fits.costs - before) <= NOTICEABLE_GAIN * fits.costs, np.inf, fits.costs)
        promising = np.sort(costs.astype(np.float32).argsort(kind="stable")[: len(starts) // 4 + 1])
        fits = self._lloyd.run(fits.centroids[promising], ITERATIONS[1], 0, hartigan=self.direct and k > 1)
        winner = first_least(fits.costs, NOTICEABLE_GAIN)
        if fits.costs[winner] >= before * (1 - NOTICEABLE_GAIN):
            return 0
        centroids = np.array(fits.centroids[winner], np.float64)
        table = np.maximum(self._lloyd.distances(centroids[None])[0], 1e-30) * self._weights
        labels, nearest = table.argmin(axis=0), np.sort(table, axis=0)[:2]
        losses = np.bincount(labels, nearest[-1] - nearest[0], k)
        self._best[k] = _Best(centroids, labels, float(fits.costs[winner]), nearest[0], losses)
        return 1 - self._best[k].cost / before


def quick_fits(
    tables: Floats, ks: Iterable[int], starts: int, rng: np.random.Generator
) -> Iterator[tuple[int, Floats, Floats]]:
    """(k, centroids, SSE) for each of the (tables, points, features), with the same small effort for all.

    A k grows from the one below it by the best of `starts` added centroids.
    """
    lloyd = BatchedLloyd(np.stack([augment(table, 0, 1, np.float64) for table in tables]))
    wanted, everyone = set(ks), np.arange(len(tables))
    centroids = tables[:, :1]
    pieces: list[Pieces] = []
    for k in sorted(wanted.union(range(1, max((k for k in wanted if k <= MOST_GROWN), default=0)))):
        if k > MOST_GROWN:
            count = min(PIECES_PER_CLUSTER * max(wanted), tables.shape[1])
            pieces = pieces or [Pieces.of(table, count, rng) for table in tables]
            tried = np.stack([each.centroids(k) for each in pieces])[:, None]
        elif k > 1:
            running = np.maximum(lloyd.distances(centroids[:, None])[:, 0].min(axis=1), 0).cumsum(axis=1)
            targets = running[:, -1:] * (np.arange(starts) + rng.random((len(tables), starts))) / starts
            added = tables[everyone[:, None], (running[:, None] >= targets[..., None]).argmax(axis=2)]
            tried = np.concatenate([centroids[:, None].repeat(starts, axis=1), added[:, :, None]], axis=2)
        else:
            tried = centroids[:, None]
        fits = lloyd.run(tried, QUICK_ITERATIONS if k > 1 else 1)
        winners = first_least(fits.costs.T, NOTICEABLE_GAIN)
        centroids = np.array(fits.centroids[everyone, winners], np.float64)
        if k in wanted:
            yield k, centroids, fits.costs[everyone, winners]
