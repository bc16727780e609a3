"""Tries many splits and merges side by side and reports the best chain of them.

Small arrays spend their time on the overhead of each call, so a batch of trials costs little more than
one. Scouting is in single precision and only proposes: what is played is measured again in full.
Large data are scouted through a small summary.
"""

from typing import NamedTuple

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.algorithms.split_merge.moves import Pairs, merge_prices, merged_order
from core.clustering.checks import count_distinct
from core.clustering.engine.lloyd_state import SMALL, LloydState
from core.clustering.settings import MergeRule
from core.numeric.nearest_search import Singles, lift, weights_for
from core.progress import checkpoint

MOST_CHAINS = 24
FEWEST_CHAINS = 3
BATCH_CELLS = 90_000
MOST_ROUNDS = 70
IDLE_ROUNDS = 8
IDLE_ROUNDS_PER_CLUSTER = 3
GROWN_ITERATIONS = 4
SETTLED_ITERATIONS = 8
NOTICEABLE = 5e-6
SUMMARY_CELLS = 96
SUMMARY_ROUNDS = 4
SUMMARY_CLUSTERS = 16  # any more would have too few cells each


class Route(NamedTuple):
    clusters: list[int]  # to split
    halves: Floats
    grown: Floats  # the centroids once the split has settled
    pairs: Pairs  # to merge
    settled: Floats


class Round(NamedTuple):
    """A route for every scout."""

    clusters: Ints
    halves: Singles
    grown: Singles
    pairs: Ints
    settled: Singles


def batch_size_for(state: LloydState) -> int:
    """How many trials fit side by side. 0 where scouting does not pay."""
    (count, features), k = state.points.shape, len(state.centroids)
    if not state.distance.euclidean or (count > SMALL and k > SUMMARY_CLUSTERS):
        return 0
    count = count if count <= SMALL else SUMMARY_CELLS
    chains = min(MOST_CHAINS, int(BATCH_CELLS / (count * k * (1 + features / 40))))
    return chains if chains >= FEWEST_CHAINS else 0


def batched_search(state: LloydState, rule: MergeRule, rng: np.random.Generator) -> list[Route]:
    """Trials that each improve on the one before, the first on `partition`, whose cost must not be zero."""
    chains, k, small = batch_size_for(state), len(state.centroids), len(state.points) <= SMALL
    if not chains:
        return []
    points, masses = (state.points, np.ones_like(state.labels)) if small else _summary(state, rng)
    # A trial's extra clusters need distinct points to sit on.
    most_splits = min(k // 2, count_distinct(points, 2 * k, state.distance) - k)
    if most_splits < 1:
        return []
    origin = state.distance.centre(points)
    unit = float(np.abs(points - origin).max())
    batch = Batch(lift(points, origin, unit, np.float32), masses, rng)
    centroids = np.tile(((state.centroids - origin) / unit).astype(np.float32), (chains, 1, 1))
    costs = np.full(chains, state.cost / unit**2 if small else batch.settle(centroids[:1], 3)[2][0])
    trails: list[list[tuple[Round, int]]] = [[] for _ in range(chains)]
    idle = 0
    for number in range(MOST_ROUNDS if small else SUMMARY_ROUNDS):
        checkpoint()
        # Bold trials first send the scouts different ways. Later ones vary, and every other one is small.
        splits = most_splits if number < 2 else 1 if number % 2 else int(rng.integers(most_splits)) + 1
        tried, new_costs = batch.trial(centroids, splits, rule)
        idle = 0 if new_costs.min() < costs.min() * (1 - NOTICEABLE) else idle + 1
        for each in (new_costs < costs * (1 - NOTICEABLE)).nonzero()[0].tolist():
            centroids[each], costs[each] = tried.settled[each], new_costs[each]
            trails[each].append((tried, each))
        if idle >= IDLE_ROUNDS + IDLE_ROUNDS_PER_CLUSTER * k:
            break
    winners = (costs <= costs.min() * (1 + NOTICEABLE)).nonzero()[0]

    def restored(values: Singles) -> Floats:
        return origin + unit * values.astype(np.float64)

    return [
        Route(
            tried.clusters[each].tolist(),
            restored(tried.halves[each]),
            restored(tried.grown[each]),
            tuple((first, second) for first, second in tried.pairs[each].tolist()),
            restored(tried.settled[each]),
        )
        for tried, each in min((trails[winner] for winner in winners), key=len)
    ]


def _summary(state: LloydState, rng: np.random.Generator) -> tuple[Floats, Ints]:
    """The means and sizes of the cells around some random points."""
    cells = state.around(state.points[rng.choice(len(state.points), SUMMARY_CELLS, replace=False)])
    filled = cells.stats.sizes > 0
    return cells.stats.centres(cells.centroids)[filled], cells.stats.sizes[filled]


class Batch:
    """Centroids here are (scouts, k, features). A point counts as many times as its mass."""

    def __init__(self, lifted: Singles, masses: Ints, rng: np.random.Generator) -> None:
        self._lifted, self._across, self._rng = lifted, np.ascontiguousarray(lifted.T), rng
        self._masses, self._count = masses.astype(np.float32), int(masses.sum())
        self._weighed = lifted * self._masses[:, None]
        self._squares = float((np.square(lifted[:, :-2], dtype=np.float64) * masses[:, None]).sum())

    def trial(self, centroids: Singles, splits: int, rule: MergeRule) -> tuple[Round, Floats]:
        clusters, halves = self._split(centroids, splits)
        grown, sizes, _ = self.settle(np.concatenate([centroids, halves[:, :, 1]], axis=1), GROWN_ITERATIONS)
        pairs = _cheapest_pairs(grown, sizes, clusters, rule)
        settled, _, costs = self.settle(_merged(grown, sizes, pairs), SETTLED_ITERATIONS, transfers=True)
        return Round(clusters, halves, grown, pairs, settled), costs

    def _split(self, centroids: Singles, splits: int) -> tuple[Ints, Singles]:
        """Draw clusters by their SSE, and for each new centroid a member by its squared error."""
        chains, k, features = centroids.shape
        everyone = np.arange(chains)[:, None]
        table = (weights_for(centroids.swapaxes(0, 1).reshape(-1, features)) @ self._across).reshape(
            k, chains, -1
        )
        errors = np.minimum.reduce(table)
        own = (table == errors) * (errors * self._masses)
        merits = own.sum(axis=2).T / self._rng.standard_exponential((chains, k))
        clusters = merits.argsort(axis=1, kind="stable")[:, ::-1][:, :splits]
        running = own[clusters, everyone].cumsum(axis=2)
        rows = (running > running[..., -1:] * self._rng.random((chains, splits, 1))).argmax(axis=2)
        return clusters, np.stack([centroids[everyone, clusters], self._lifted[rows, :-2]], axis=2)

    def settle(
        self, centroids: Singles, iterations: int, transfers: bool = False
    ) -> tuple[Singles, Singles, Floats]:
        """The centroids, sizes and SSE after some iterations, which may weigh distances as Hartigan does."""
        chains, k, features = centroids.shape
        means = centroids.swapaxes(0, 1).reshape(k * chains, features)
        members = np.empty((k * chains, len(self._lifted)), np.float32)
        sizes = np.ones((k * chains, 1), np.float32)
        for iteration in range(iterations):
            weights = weights_for(means)
            if transfers and iteration:
                table = (weights * (sizes / (sizes + 1))) @ self._across
                members *= 2 / np.maximum(sizes - 1, 1)
                members += 1
                table *= members
            else:
                table = weights @ self._across
            table = table.reshape(k, -1)
            np.equal(table, np.minimum.reduce(table), out=members.reshape(k, -1), casting="unsafe")
            totals = members @ self._weighed
            np.maximum(totals[:, -2:-1], 1, out=sizes)
            means = np.divide(totals[:, :-2], sizes, dtype=np.float32)
        # The squares add up to the same for every scout, so their rounding cannot decide between scouts.
        sums = totals[:, :-2].astype(np.float64)
        costs = self._squares - (np.vecdot(sums, sums) / sizes[:, 0]).reshape(k, chains).sum(axis=0)
        counts = totals[:, -2].reshape(k, chains)
        # A tie puts a point in two clusters.
        costs[(counts.sum(axis=0) != self._count) | ~counts.all(axis=0)] = np.inf
        return (
            means.reshape(k, chains, features).swapaxes(0, 1),
            sizes.reshape(k, chains).T,
            np.maximum(costs, 0),
        )


def _cheapest_pairs(grown: Singles, sizes: Singles, split: Ints, rule: MergeRule) -> Ints:
    """(scouts, splits, 2) clusters to merge, other than the halves just made."""
    chains, count, _ = grown.shape
    everyone = np.arange(chains)[:, None]
    squares = np.vecdot(grown, grown)
    prices = merge_prices(squares[:, None] + squares[..., None] - 2 * grown @ grown.mT, sizes, rule)
    siblings = np.arange(count - split.shape[1], count)
    prices[everyone, split, siblings] = prices[everyone, siblings, split] = np.finfo(np.float32).max
    prices[:, np.arange(count), np.arange(count)] = np.inf
    pairs = np.empty((*split.shape, 2), np.intp)
    for pair in pairs.swapaxes(0, 1):
        pair[:, 0], pair[:, 1] = np.divmod(prices.reshape(chains, -1).argmin(axis=1), count)
        prices[everyone, pair] = prices[everyone, :, pair] = np.inf
    return np.sort(pairs)


def _merged(grown: Singles, sizes: Singles, pairs: Ints) -> Singles:
    everyone = np.arange(len(grown))[:, None]
    masses = sizes[everyone[..., None], pairs]
    merged = grown.copy()
    merged[everyone, pairs[..., 0]] = np.vecmat(
        masses / masses.sum(axis=2, keepdims=True), grown[everyone[..., None], pairs]
    )
    return merged[everyone, merged_order(pairs[..., 1], grown.shape[1] - pairs.shape[1])]
