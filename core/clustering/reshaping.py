"""Which clusters to split or merge, and the centroids that result."""

from collections.abc import Sequence

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.centres import directions
from core.clustering.norms import first_least, length_table
from core.clustering.partition import Partition
from core.clustering.seeding import weighted_draws
from core.clustering.settings import MergeRule
from core.clustering.step import LABEL

Pairs = tuple[tuple[int, int], ...]

SAMPLE = 96
POWER_ROUNDS = 3
TWO_MEANS_ROUNDS = 2


def split_centroids(centroids: Floats, clusters: Sequence[int], halves: Floats) -> Floats:
    """`halves` is (clusters, 2, features). First halves keep their numbers and second ones are appended."""
    grown = np.concatenate([centroids, halves[:, 1]])
    grown[list(clusters)] = halves[:, 0]
    return grown


def survey(partition: Partition, rng: np.random.Generator) -> tuple[Floats, Floats, Floats]:
    """Each cluster's cost, the SSE that splitting it would save, and its halves (clusters, 2, features).

    All clusters get a short 2-means at once, from their principal axes, on samples that favour far points.
    """
    k, sizes, labels = len(partition.centroids), partition.ledger.sizes, partition.labels
    point_costs = partition.point_costs()
    costs = np.bincount(labels, point_costs, k).astype(np.float64)
    # Each cluster's chances add up to 1: half spread evenly, and half by cost.
    even = np.where(costs > 0, 0.5, 1) / sizes
    chances = even.take(labels) + point_costs / np.where(costs > 0, 2 * costs, 1).take(labels)
    order = np.argsort(labels.astype(LABEL), kind="stable")
    places = (np.arange(k * SAMPLE) + rng.uniform(0.01, 0.99)) / (k * SAMPLE)
    rows = order.take(weighted_draws(chances.take(order), 1 - places)).reshape(k, SAMPLE)
    weights = 1 / (SAMPLE * chances.take(rows))  # (k, SAMPLE): how many points each one stands for
    offsets = partition.points.take(rows, axis=0) - partition.centroids[:, None]

    axes = np.vecmat(rng.standard_normal((k, SAMPLE)), offsets)
    for _ in range(POWER_ROUNDS):
        axes = np.vecmat(weights * np.matvec(offsets, directions(axes / _scale(axes), axes)), offsets)
    second = np.matvec(offsets, axes / _scale(axes)) > 0
    for _ in range(TWO_MEANS_ROUNDS + 1):
        shares = np.stack([weights * ~second, weights * second], axis=1)
        masses = shares.sum(axis=2)
        halves = shares @ offsets / np.maximum(masses, 1e-9)[..., None]
        apart = halves[:, 1] - halves[:, 0]
        second = np.matvec(offsets, apart) > np.vecdot(halves.sum(axis=1), apart)[:, None] / 2
    gains = masses.prod(axis=1) / masses.sum(axis=1) * np.vecdot(apart, apart)
    halves += partition.centroids[:, None]
    if partition.distance.spherical:
        halves = directions(halves, partition.centroids[:, None])
    return costs, gains, halves


def _scale(vectors: Floats) -> Floats:
    return np.maximum(np.abs(vectors).max(axis=-1, keepdims=True), np.finfo(float).tiny)


def merge_prices(gaps: Floats, sizes: Floats | Ints, rule: MergeRule) -> Floats:
    """(…, k, k) from the squared gaps between centroids: the rise in SSE (Ward's formula), or the gap."""
    if rule == MergeRule.NEAREST:
        return gaps
    inverse = 1 / np.maximum(sizes, 1e-9)
    return gaps / (inverse[..., :, None] + inverse[..., None, :])


def cheapest_pairs(partition: Partition, count: int, rule: MergeRule, barred: Pairs) -> Pairs:
    """Up to `count` pairs (lower, higher) with no cluster in common."""
    centroids = partition.centroids
    p = partition.distance.p if rule == MergeRule.NEAREST else 2
    prices = merge_prices(length_table(centroids, centroids, p) ** 2, partition.ledger.sizes, rule)
    np.fill_diagonal(prices, np.inf)
    for first, second in barred:
        prices[first, second] = prices[second, first] = np.inf
    pairs = []
    for _ in range(count):
        first, second = sorted(divmod(int(first_least(prices.ravel())), len(prices)))
        if prices[first, second] == np.inf:
            break
        pairs.append((first, second))
        prices[[first, second]] = prices[:, [first, second]] = np.inf
    return tuple(pairs)


def merged_centroids(partition: Partition, pairs: Pairs) -> tuple[Floats, tuple[int, ...]]:
    """The centroids left, and each one's old number. The last ones move into the freed numbers."""
    centroids = partition.centroids.copy()
    for pair in map(list, pairs):
        sizes = partition.ledger.sizes[pair] + 1e-9
        centroids[pair[0]] = sizes @ centroids[pair] / sizes.sum()
    if partition.distance.spherical:
        centroids = directions(centroids, partition.centroids)
    k = len(centroids) - len(pairs)
    absorbed = {second for _, second in pairs}
    extras = (cluster for cluster in range(k, len(centroids)) if cluster not in absorbed)
    origins = tuple(next(extras) if cluster in absorbed else cluster for cluster in range(k))
    return centroids.take(origins, axis=0), origins
