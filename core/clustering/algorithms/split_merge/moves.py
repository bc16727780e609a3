"""Which clusters to split or merge, and the centroids that result."""

import numpy as np

from core.arrays import LABEL, Floats, Ints
from core.clustering.engine.batched_lloyd import BatchedLloyd
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.settings import MergeRule
from core.numeric import tuning
from core.numeric.centres import directions
from core.numeric.draws import weighted_draws
from core.numeric.norms import TINY, length_table
from core.numeric.product_distance import Reals, augment
from core.progress import checkpoint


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
        self.share = float(self.gains.sum() / self.costs.sum())  # that splitting them all would save
        self.halves = centroids[:, None] + halves * units[..., None]  # (clusters, 2, features)
        if state.distance.spherical:
            self.halves = directions(self.halves, centroids[:, None])
        prices = pairs_to_merge(state, len(centroids) // 4 + 1, MergeRule.LEAST_SSE)[1]
        best = np.sort(self.gains)[::-1][: len(prices)]
        # The best gain over the least price, the second best over the second least, and so on; at most 1.
        larger: Floats = np.maximum(prices, best)
        self.odds = best / larger.clip(min=TINY)


def _samples(
    state: LloydState, point_costs: Floats, costs: Floats, rng: np.random.Generator
) -> tuple[Ints, Floats]:
    """(clusters, sample) rows, and how many points each stands for. Far points are favoured."""
    labels, k = state.labels, len(costs)
    size = min(max(tuning.ESTIMATE_CELLS // state.centroids.size, 8), tuning.ESTIMATE_SAMPLE)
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
    for _ in range(tuning.ESTIMATE_ITERATIONS):
        checkpoint()
        axes = np.vecmat(weights * np.matvec(offsets, axes), offsets)
    axes /= _scales(axes)
    augmented = augment(offsets.reshape(-1, offsets.shape[2]), 0, 1, np.float64).reshape(*weights.shape, -1)
    starts = np.stack([-axes, axes], axis=1)[:, None]
    fits = BatchedLloyd(augmented, weights).run(starts, tuning.ESTIMATE_ITERATIONS)
    halves, sizes = fits.centroids[:, 0].astype(np.float64), fits.sizes[:, 0]
    gaps = halves[:, 1] - halves[:, 0]
    return sizes.prod(axis=1) / sizes.sum(axis=1) * np.vecdot(gaps, gaps), halves * (sizes > 0)[..., None]


def _scales(vectors: Floats) -> Floats:
    return np.maximum(np.abs(vectors).max(axis=1, keepdims=True), TINY)


def cheapest_pairs(
    gaps: Reals, sizes: Reals | Ints, count: int, rule: MergeRule, split: Ints | None = None
) -> tuple[Ints, Floats]:
    """For (fits, k, k) squared gaps between centroids, `count` pairs (lower, higher) that share no cluster.

    Also their prices: the rise in SSE (Ward, 1963), or the gap. The halves of a `split` come last.
    """
    fits, k = sizes.shape
    everyone, inverse = np.arange(fits)[:, None], 1 / sizes.astype(gaps.dtype)
    prices = np.abs(gaps) / (1 if rule == MergeRule.NEAREST else inverse[:, :, None] + inverse[:, None])
    # In single precision, and relative to the dearest, rounding hardly ever decides a tie.
    scale = np.maximum(prices.max(axis=(1, 2), keepdims=True), np.finfo(gaps.dtype).tiny)
    ranks = (np.minimum(prices, prices.mT) / scale).astype(np.float32, copy=False)
    if split is not None:
        siblings = np.arange(k - split.shape[1], k)
        ranks[everyone, split, siblings] = ranks[everyone, siblings, split] = 2
    ranks.reshape(fits, -1)[:, :: k + 1] = np.inf
    numbers, partners, paid = np.arange(k), np.zeros(sizes.shape, np.intp), np.full(sizes.shape, np.inf)
    # Taking the cheapest pair again and again takes just those that are each other's cheapest.
    while True:
        checkpoint()
        nearest = ranks.argmin(axis=2)
        least = ranks[everyone, numbers, nearest]
        mutual = (nearest[everyone, nearest] == numbers) & (least < np.inf)
        lower = mutual & (numbers < nearest)
        partners[lower], paid[lower], least[mutual] = nearest[lower], least[lower], np.inf
        firsts = paid.argsort(axis=1, kind="stable")[:, :count]
        if (paid[everyone, firsts[:, -1:]] <= least).all():
            seconds = partners[everyone, firsts]
            return np.stack([firsts, seconds], axis=2), prices[everyone, firsts, seconds].astype(np.float64)
        ranks[mutual] = ranks.mT[mutual] = np.inf


def pairs_to_merge(
    state: LloydState, count: int, rule: MergeRule, split: Ints | None = None
) -> tuple[Ints, Floats]:
    p = state.distance.p if rule == MergeRule.NEAREST else 2
    gaps = length_table(state.centroids, state.centroids, p)
    pairs, prices = cheapest_pairs(gaps[None] ** 2, state.stats.sizes[None], count, rule, split)
    return pairs[0], prices[0]


def merged_centroids(centroids: Reals, sizes: Reals | Ints, pairs: Ints) -> tuple[Reals, Ints]:
    """Per fit, the centroids left and each one's old number. The last ones move into the freed numbers."""
    everyone, k = np.arange(len(pairs))[:, None], centroids.shape[1] - pairs.shape[1]
    shares, merged = sizes[everyone[..., None], pairs], centroids.copy()
    shares = shares / shares.sum(axis=2, keepdims=True)
    merged[everyone, pairs[..., 0]] = np.vecmat(shares, centroids[everyone[..., None], pairs])
    gone = np.zeros(sizes.shape, bool)
    gone[everyone, pairs[..., 1]] = True
    origins = np.tile(np.arange(k), (len(pairs), 1))
    origins[gone[:, :k]] = k + (~gone[:, k:]).nonzero()[1]
    return merged[everyone, origins], origins
