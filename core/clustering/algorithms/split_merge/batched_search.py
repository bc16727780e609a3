"""Tries many splits and merges side by side and reports the best chain of them.

The search is in single precision and only proposes: what is played is measured again in full.
Large data are searched through a small summary.
"""

from typing import NamedTuple

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.algorithms.split_merge.moves import cheapest_pairs, merged_centroids
from core.clustering.checks import count_distinct
from core.clustering.engine.batched_lloyd import BatchedLloyd
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.settings import MergeRule
from core.numeric import tuning
from core.numeric.product_distance import Reals, augment
from core.progress import checkpoint


class Proposal(NamedTuple):
    """A trial; or, along a first axis, one for every chain."""

    clusters: Ints  # to split
    halves: Reals
    grown: Reals  # the centroids once the split has settled
    pairs: Ints  # to merge
    settled: Reals


def batch_size_for(state: LloydState) -> int:
    """How many trials fit side by side. 0 where a batch does not pay."""
    (count, features), k = state.points.shape, len(state.centroids)
    if not state.distance.euclidean or (count > tuning.SMALL_ROWS and k > tuning.SUMMARY_CLUSTERS):
        return 0
    count = count if count <= tuning.SMALL_ROWS else tuning.SUMMARY_POINTS
    chains = min(tuning.MOST_CHAINS, int(tuning.BATCH_CELLS / (count * k * (1 + features / 40))))
    return chains if chains >= tuning.FEWEST_CHAINS else 0


def batched_search(state: LloydState, rule: MergeRule, rng: np.random.Generator) -> list[Proposal]:
    """Trials that each improve on the one before, the first on `state`, whose cost must not be zero."""
    chains, k, small = batch_size_for(state), len(state.centroids), len(state.points) <= tuning.SMALL_ROWS
    if not chains:
        return []
    points, weights = (state.points, np.ones_like(state.labels)) if small else _summary(state, rng)
    # A trial's extra clusters need distinct points to sit on.
    most_splits = min(k // 2, count_distinct(points, 2 * k, state.distance) - k)
    if most_splits < 1:
        return []
    origin = state.distance.centre(points)
    unit = float(np.abs(points - origin).max())
    lloyd = BatchedLloyd(augment(points, origin, unit, np.float32), weights)
    centroids = np.tile(((state.centroids - origin) / unit).astype(np.float32), (chains, 1, 1))
    costs = np.full(chains, lloyd.run(centroids[:1], 1 if small else 3).costs[0])
    histories: list[list[tuple[Proposal, int]]] = [[] for _ in range(chains)]
    idle = 0
    for number in range(tuning.MOST_ROUNDS if small else tuning.SUMMARY_ROUNDS):
        checkpoint()
        # Bold trials first send the chains different ways. Later ones vary, and every other one is small.
        splits = most_splits if number < 2 else 1 if number % 2 else int(rng.integers(most_splits)) + 1
        clusters, halves = _random_splits(lloyd, weights, centroids, splits, rng)
        tried, new_costs = _trials(lloyd, centroids, clusters, halves, rule)
        idle = 0 if new_costs.min() < costs.min() * (1 - tuning.NOTICEABLE_GAIN) else idle + 1
        for each in (new_costs < costs * (1 - tuning.NOTICEABLE_GAIN)).nonzero()[0].tolist():
            centroids[each], costs[each] = tried.settled[each], new_costs[each]
            histories[each].append((tried, each))
        if idle >= tuning.IDLE_ROUNDS + tuning.IDLE_ROUNDS_PER_CLUSTER * k:
            break
    winners = (costs <= costs.min() * (1 + tuning.NOTICEABLE_GAIN)).nonzero()[0]

    def restored(values: Reals) -> Floats:
        return origin + unit * values.astype(np.float64)

    return [
        Proposal(
            tried.clusters[each],
            restored(tried.halves[each]),
            restored(tried.grown[each]),
            tried.pairs[each],
            restored(tried.settled[each]),
        )
        for tried, each in min((histories[winner] for winner in winners), key=len)
    ]


def _summary(state: LloydState, rng: np.random.Generator) -> tuple[Floats, Ints]:
    """The means and sizes of the cells around some random points."""
    rows = rng.choice(len(state.points), tuning.SUMMARY_POINTS, replace=False)
    cells = state.with_centroids(state.points[rows])
    filled = cells.stats.sizes > 0
    return cells.stats.centres(cells.centroids)[filled], cells.stats.sizes[filled]


def _trials(
    lloyd: BatchedLloyd, centroids: Reals, clusters: Ints, halves: Reals, rule: MergeRule
) -> tuple[Proposal, Floats]:
    grown = lloyd.run(np.concatenate([centroids, halves[:, :, 1]], axis=1), tuning.ITERATIONS_AFTER_SPLIT)
    sizes = np.maximum(grown.sizes, 1)
    squares = np.vecdot(grown.centroids, grown.centroids)
    gaps = squares[:, None] + squares[..., None] - 2 * grown.centroids @ grown.centroids.mT
    pairs = cheapest_pairs(gaps, sizes, clusters.shape[1], rule, clusters)[0]
    merged, _ = merged_centroids(grown.centroids, sizes, pairs)
    settled = lloyd.run(merged, tuning.ITERATIONS_AFTER_MERGE, hartigan=True)
    costs = np.where(settled.sizes.all(axis=1), settled.costs, np.inf)
    return Proposal(clusters, halves, grown.centroids, pairs, settled.centroids), costs


def _random_splits(
    lloyd: BatchedLloyd, weights: Ints, centroids: Reals, splits: int, rng: np.random.Generator
) -> tuple[Ints, Reals]:
    """Draw clusters by their SSE, and for each new centroid a member by its squared error."""
    everyone = np.arange(len(centroids))[:, None]
    table = lloyd.distances(centroids)
    errors = table.min(axis=1, keepdims=True)
    own = (table == errors) * (errors * weights.astype(np.float32))
    merits = own.sum(axis=2) / rng.standard_exponential(centroids.shape[:2])
    clusters = merits.argsort(axis=1, kind="stable")[:, ::-1][:, :splits]
    running = own[everyone, clusters].cumsum(axis=2)
    rows = (running > running[..., -1:] * rng.random((*clusters.shape, 1))).argmax(axis=2)
    return clusters, np.stack([centroids[everyone, clusters], lloyd.augmented[rows, :-2]], axis=2)
