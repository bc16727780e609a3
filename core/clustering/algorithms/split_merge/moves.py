"""Which clusters to split or merge, and the centroids that result."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from core.arrays import LABEL, Floats, Ints
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.seeding import weighted_draws
from core.clustering.settings import MergeRule
from core.numeric.centres import directions
from core.numeric.nearest_search import Singles
from core.numeric.norms import TIE, TINY, first_least, length_table
from core.progress import checkpoint

Pairs = tuple[tuple[int, int], ...]

SAMPLE = 96
POWER_ROUNDS = 3
TWO_MEANS_ROUNDS = 3
SAMPLE_CELLS = 2_000_000


def split_centroids(centroids: Floats, clusters: Sequence[int], halves: Floats) -> Floats:
    """`halves` is (clusters, 2, features). First halves keep their numbers and second ones are appended."""
    grown = np.concatenate([centroids, halves[:, 1]])
    grown[list(clusters)] = halves[:, 0]
    return grown


class SplitEstimates:
    """What splitting each cluster would give, from a short 2-means on all of them at once."""

    def __init__(self, state: LloydState, rng: np.random.Generator) -> None:
        centroids = state.centroids
        point_costs = state.point_costs()
        self.costs = np.bincount(state.labels, point_costs, len(centroids)).astype(np.float64)
        rows, weights = _samples(state, point_costs, self.costs, rng)
        offsets = state.points.take(rows, axis=0) - centroids[:, None]
        units = _scales(offsets.reshape(len(centroids), -1))
        gains, halves = _two_means(offsets / units[..., None], weights, rng)
        self.gains = gains * units[:, 0] ** 2  # of SSE
        self.halves = centroids[:, None] + halves * units[..., None]  # (clusters, 2, features)
        if state.distance.spherical:
            self.halves = directions(self.halves, centroids[:, None])
        prices = np.array(cheapest_pairs(state, len(centroids) // 4 + 1, MergeRule.LEAST_SSE)[1])
        best = np.sort(self.gains)[::-1][: len(prices)]
        # The best gain over the least price, the second best over the second least, and so on; at most 1.
        self.odds = best / np.maximum(np.maximum(prices, best), TINY)


def _samples(
    state: LloydState, point_costs: Floats, costs: Floats, rng: np.random.Generator
) -> tuple[Ints, Floats]:
    """(clusters, sample) rows, and how many points each stands for. Far points are favoured."""
    labels, k = state.labels, len(costs)
    size = min(max(SAMPLE_CELLS // state.centroids.size, 8), SAMPLE)
    # Each cluster's chances add up to 1: half spread evenly, and half by cost.
    chances = point_costs / np.where(costs > 0, 2 * costs, 1).take(labels)
    chances += (np.where(costs > 0, 0.5, 1) / state.stats.sizes).take(labels)
    checkpoint()
    order = np.argsort(labels.astype(LABEL), kind="stable")
    checkpoint()
    places = (np.arange(k * size) + rng.uniform(0.01, 0.99)) / (k * size)
    rows = order.take(weighted_draws(chances.take(order), 1 - places)).reshape(k, size)
    return rows, 1 / (size * chances.take(rows))


def _two_means(offsets: Floats, weights: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Each sample's gain and halves, starting from a cut across its principal axis."""
    axes = np.vecmat(rng.standard_normal(weights.shape), offsets)
    for _ in range(POWER_ROUNDS):
        checkpoint()
        axes = np.vecmat(weights * np.matvec(offsets, axes), offsets)
    axes, borders = axes / _scales(axes), np.zeros((len(axes), 1))
    shares = np.empty((len(axes), 2, weights.shape[1]))
    for _ in range(TWO_MEANS_ROUNDS):
        checkpoint()
        shares[:, 1] = weights * (np.matvec(offsets, axes) > borders + TIE)
        shares[:, 0] = weights - shares[:, 1]
        masses = shares.sum(axis=2)
        halves = shares @ offsets / np.maximum(masses, TINY)[..., None]
        axes = halves[:, 1] - halves[:, 0]
        borders = np.vecdot(halves[:, 1] + halves[:, 0], axes)[:, None] / 2
    return masses.prod(axis=1) / masses.sum(axis=1) * np.vecdot(axes, axes), halves


def _scales(vectors: Floats) -> Floats:
    return np.maximum(np.abs(vectors).max(axis=1, keepdims=True), TINY)


def merge_prices[Precision: (np.float32, np.float64)](
    gaps: NDArray[Precision], sizes: Singles | Ints, rule: MergeRule
) -> NDArray[Precision]:
    """(…, k, k) from the squared gaps between centroids: the rise in SSE (Ward's formula), or the gap."""
    if rule == MergeRule.NEAREST:
        return gaps
    inverse = 1 / sizes.astype(gaps.dtype)
    return np.divide(gaps, inverse[..., :, None] + inverse[..., None, :], dtype=gaps.dtype)


def cheapest_pairs(
    state: LloydState, count: int, rule: MergeRule, barred: Pairs = ()
) -> tuple[Pairs, list[float]]:
    """Up to `count` pairs (lower, higher) with no cluster in common, and their prices."""
    centroids = state.centroids
    p = state.distance.p if rule == MergeRule.NEAREST else 2
    prices = merge_prices(length_table(centroids, centroids, p) ** 2, state.stats.sizes, rule)
    np.fill_diagonal(prices, np.inf)
    for first, second in barred:
        prices[first, second] = prices[second, first] = np.inf
    pairs, paid = [], []
    for _ in range(count):
        first, second = sorted(divmod(int(first_least(prices.ravel())), len(prices)))
        if prices[first, second] == np.inf:
            break
        pairs.append((first, second))
        paid.append(float(prices[first, second]))
        prices[first] = prices[second] = prices[:, first] = prices[:, second] = np.inf
    return tuple(pairs), paid


def merged_centroids(state: LloydState, pairs: Pairs) -> tuple[Floats, tuple[int, ...]]:
    """The centroids left, and each one's old number. The last ones move into the freed numbers."""
    centroids = state.centroids.copy()
    for pair in map(list, pairs):
        sizes = state.stats.sizes[pair]
        centroids[pair[0]] = sizes @ centroids[pair] / sizes.sum()
    if state.distance.spherical:
        centroids = directions(centroids, state.centroids)
    origins = merged_order(np.array([[second for _, second in pairs]]), len(centroids) - len(pairs))[0]
    return centroids.take(origins, axis=0), tuple(origins.tolist())


def merged_order(absorbed: Ints, k: int) -> Ints:
    """For each row of absorbed clusters, the old numbers of the k that are left."""
    gone = np.zeros((len(absorbed), k + absorbed.shape[1]), bool)
    gone[np.arange(len(absorbed))[:, None], absorbed] = True
    order = np.tile(np.arange(k), (len(absorbed), 1))
    order[gone[:, :k]] = k + (~gone[:, k:]).nonzero()[1]
    return order
