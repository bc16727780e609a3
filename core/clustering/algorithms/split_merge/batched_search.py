"""Improves several clusterings side by side, by rounds of split-and-merge trials, and reports the best.

Every other round splits at points drawn as k-means++ draws them. The rounds between split where another
of the clusterings has a centroid that this one lacks, so that their good parts combine; this is the
crossover of Fränti's genetic algorithm (2000). The search only proposes: its answer is measured again.
"""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.algorithms.split_merge.moves import cheapest_pairs, merged_centroids
from core.clustering.algorithms.split_merge.summary import WeightedPoints, cell_means, importance_sample
from core.clustering.checks import count_distinct
from core.clustering.engine.batched_lloyd import BatchedLloyd, Fits
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.settings import MergeRule
from core.numeric import tuning
from core.numeric.blocks import blocks
from core.numeric.draws import weighted_draws
from core.numeric.product_distance import Reals, augment


class SearchPlan(NamedTuple):
    size: int  # how many points or cells are searched
    through_cells: bool


def plan_search(state: LloydState, split_share: float) -> SearchPlan | None:
    """None if even one iteration of the batch would be too much.

    `split_share` is the share of SSE that splitting every cluster would save. It is high where the clusters
    extend in few directions, and only there do a few cells describe them well.
    """
    (count, features), k = state.points.shape, len(state.centroids)
    cells = max(tuning.CELLS_PER_CLUSTER * k, tuning.FEWEST_CELLS)
    if count > max(tuning.SMALL_ROWS, 2 * cells) and split_share > tuning.SUMMARY_SPLIT_SHARE:
        plan = SearchPlan(cells, through_cells=True)
    else:
        size = tuning.SEARCHED_ROWS
        plan = SearchPlan(size if count > 1.5 * size else count, through_cells=False)
    return plan if _work(plan.size, features, k) <= tuning.LARGEST_FIT_CELLS else None


def batched_search(
    state: LloydState, rule: MergeRule, plan: SearchPlan, rng: np.random.Generator
) -> tuple[Floats, int] | None:
    """Centroids that seem better than the state's, whose SSE is not zero, and the number of trials made."""
    (count, features), k = state.points.shape, len(state.centroids)
    size = max(min(tuning.SAMPLE_CELLS // features, tuning.SAMPLE_ROWS), plan.size)
    searched = sample = importance_sample(state, size, rng)
    if plan.through_cells:
        searched = cell_means(sample, plan.size, rng)
    elif plan.size < min(size, count):
        searched = importance_sample(state, plan.size, rng)
    # A trial's extra clusters need distinct points to sit on.
    most_splits = min(k // 2, count_distinct(searched.points, 2 * k, state.distance) - k)
    if most_splits < 1:
        return None
    sizes = state.stats.sizes
    origin = sizes @ state.centroids / count
    variance = (state.cost + float(sizes @ state.distance.costs(state.centroids, origin))) / count
    single = state.cost > tuning.SINGLE_PRECISION_SHARE * count * variance

    def lloyd_on(each: WeightedPoints) -> BatchedLloyd:
        augmented = augment(each.points, origin, variance**0.5, np.float64)
        return BatchedLloyd(augmented.astype(np.float32) if single else augmented, each.weights)

    start = (state.centroids - origin) / variance**0.5
    effort = tuning.CELL_SEARCH if plan.through_cells else tuning.LARGE_SEARCH
    iterations, idle_rounds = effort if count > tuning.SMALL_ROWS else tuning.SMALL_SEARCH
    population = Population(lloyd_on(searched), start, rule, iterations, rng)
    population.evolve(most_splits, idle_rounds + k * tuning.IDLE_ROUNDS_PER_CLUSTER)
    if count > tuning.SMALL_ROWS:  # the trials were brief, so the leaders are compared once they have settled
        lloyd = population.lloyd if searched is sample else lloyd_on(sample)
        sampled = plan.size < count and not plan.through_cells
        finalists = [start, *population.leaders(tuning.FINALISTS_OF_SAMPLE if sampled else tuning.FINALISTS)]
        (own_cost, _), *rivals = _settled_further(lloyd, np.array(finalists))
        cost, best = min(rivals, key=itemgetter(0))
        if cost >= own_cost * (1 - tuning.ENCOURAGING_GAIN):
            return None
    elif population.improved:
        best = population.leaders(1)[0]
    else:
        return None
    return origin + variance**0.5 * best[_matching(start, best)].astype(np.float64), population.trials


def _settled_further(lloyd: BatchedLloyd, finalists: Reals) -> Iterator[tuple[float, Reals]]:
    """Each one's SSE and centroids."""
    size = max(tuning.SCORE_CELLS // (len(lloyd.augmented) * finalists.shape[1]), 1)
    for first in range(0, len(finalists), size):
        fits = lloyd.run(finalists[first : first + size], tuning.FINAL_ITERATIONS, accelerate=True)
        yield from zip(fits.costs.tolist(), fits.centroids, strict=True)


class Population:
    """Clusterings that each keep a trial only if it lowers their own SSE, so that they stay diverse."""

    def __init__(
        self, lloyd: BatchedLloyd, start: Reals, rule: MergeRule, iterations: int, rng: np.random.Generator
    ) -> None:
        self.lloyd, self._rule, self._iterations, self._rng = lloyd, rule, iterations, rng
        (count, width), k = lloyd.augmented.shape, len(start)
        self._work = _work(count, width - 2, k)
        self._size = int(np.clip(tuning.BATCH_CELLS / self._work, *tuning.POPULATION))
        self._hartigan = count < tuning.HARTIGAN_CLUSTER_SIZE * k
        first = lloyd.run(start[None], 1)
        self._centroids, self._sizes, self._costs = (
            each.repeat(self._size, axis=0) for each in (first.centroids, first.sizes, first.costs)
        )
        self._best, self._least = first.centroids[0], float(first.costs[0])
        self.improved, self.trials = False, 0
        self._weights = lloyd.weights
        errors = np.abs(lloyd.distances(start[None])[0].min(axis=0))
        self._chances = self._weights * (errors / (errors @ self._weights or 1) + 1 / self._weights.sum())
        self._promising = self._promising_points(errors)

    def evolve(self, most_splits: int, patience: float) -> None:
        """Go on until the best has stood for `patience` rounds, or fewer once most clusterings agree."""
        rng, idle = self._rng, 0
        if_agreed = tuning.AGREED_ROUNDS + len(self._best) * tuning.AGREED_ROUNDS_PER_CLUSTER
        affordable = tuning.SEARCH_CELLS / (self._work * self._size * self._iterations)
        self._costs[:] = np.inf  # the first round is kept whatever it costs
        for number in range(int(np.clip(affordable, *tuning.ROUNDS))):
            if not number:
                fits = self._scattered(most_splits)
            elif number % 2 == 0:
                splits = int(rng.integers(most_splits)) + 1
                fits = self._settled(self._trial(*self._others_centroids(), splits))
            else:
                candidates = self._promising if number % 4 == 1 else self._random_points()
                fits = self._settled(self._trial(*candidates, round(most_splits ** rng.random())))
            kept = fits.costs < self._costs
            self._centroids[kept], self._sizes[kept], self._costs[kept] = (
                fits.centroids[kept],
                fits.sizes[kept],
                fits.costs[kept],
            )
            leader, idle = self._costs.argmin(), idle + 1
            if self._costs[leader] < self._least * (1 - tuning.NOTICEABLE_GAIN):
                if self._costs[leader] < self._least * (1 - tuning.ENCOURAGING_GAIN):
                    idle = 0
                self._best, self._least = self._centroids[leader].copy(), float(self._costs[leader])
                self.improved = True
            agreeing = np.count_nonzero(self._costs <= self._least * (1 + tuning.ENCOURAGING_GAIN))
            if idle >= (if_agreed if 2 * agreeing > self._size else patience):
                return

    def leaders(self, count: int) -> Reals:
        """Up to `count` different clusterings, the best first."""
        order = np.argsort(self._costs, kind="stable")
        steps = np.diff(self._costs[order], prepend=self._least)
        distinct = self._centroids[order[steps > tuning.NOTICEABLE_GAIN * self._least]]
        return np.concatenate([self._best[None], distinct])[:count]

    def _others_centroids(self) -> tuple[Reals, Reals]:
        others = (np.arange(self._size) + self._rng.integers(1, self._size, self._size)) % self._size
        return self._centroids[others], self._sizes[others]

    def _random_points(self) -> tuple[Reals, Reals]:
        uniforms = self._rng.random(self._sizes.size * tuning.CANDIDATES_PER_CLUSTER)
        rows = weighted_draws(self._chances, uniforms).reshape(self._size, -1)
        return self.lloyd.augmented[rows, :-2], self._weights[rows] / self._chances[rows]

    def _promising_points(self, errors: Reals) -> tuple[Reals, Reals]:
        """Of many random points, those that would save most as centroids. Small far groups are found so."""
        count = tuning.CANDIDATES_PER_CLUSTER * len(self._best)
        rows = np.unique(weighted_draws(self._chances, self._rng.random(max(tuning.POOL, count))))
        points, savings = self.lloyd.augmented[rows, :-2], np.empty(len(rows))
        for block in blocks(len(rows), len(errors)):
            savings[block] = (
                np.maximum(errors - self.lloyd.distances(points[None, block])[0], 0) @ self._weights
            )
        best = np.tile(np.argsort(-savings, kind="stable")[:count], (self._size, 1))
        return points[best], savings[best] / np.maximum(errors[rows[best]], tuning.NOTICEABLE_GAIN)

    def _scattered(self, splits: int) -> Fits:
        """Sends the clusterings different ways: half by a bold trial, and half from a new k-means++ start."""
        centroids, fresh = (
            self._trial(*self._random_points(), splits, undoable=False),
            np.arange(0, self._size, 2),
        )
        points, weights = (each[fresh] for each in self._random_points())
        everyone = np.arange(len(fresh))
        errors: Reals = np.ones(weights.shape)
        for cluster, luck in enumerate(self._rng.standard_exponential((len(self._best), *weights.shape))):
            centroids[fresh, cluster] = chosen = points[everyone, (errors * weights / luck).argmax(axis=1)]
            squares = np.square(points - chosen[:, None]).sum(axis=2)
            errors = np.minimum(errors, squares) if cluster else squares
        return self._settled(centroids, tuning.EXTRA_FIRST_ITERATIONS)

    def _trial(self, candidates: Reals, weights: Reals, splits: int, undoable: bool = True) -> Reals:
        """Split and merge. Where merging may undo splits, the trial keeps only those that help."""
        clusters, new = self._splits(candidates, weights, splits)
        grown = self.lloyd.run(np.concatenate([self._centroids, new], axis=1), 1)
        sizes, gaps = np.maximum(grown.sizes, 1e-3), _squared_gaps(grown.centroids, grown.centroids)
        undoable = undoable and splits > 1 and self._rng.random() < tuning.UNDOABLE_SHARE
        pairs, _ = cheapest_pairs(gaps, sizes, splits, self._rule, None if undoable else clusters)
        return merged_centroids(grown.centroids, sizes, pairs)[0]

    def _splits(self, candidates: Reals, weights: Reals, count: int) -> tuple[Ints, Reals]:
        """Draw clusters, and a new centroid in each, by the candidates' weighted squared errors."""
        everyone = np.arange(self._size)[:, None]
        table = _squared_gaps(self._centroids, candidates)
        errors = table.min(axis=1)
        merits = (np.abs(errors) * weights / self._rng.standard_exponential(weights.shape)).astype(
            table.dtype
        )
        merits = (table == errors[:, None]) * merits[:, None]
        clusters = np.argsort(-merits.max(axis=2), axis=1, kind="stable")[:, :count]
        return clusters, candidates[everyone, merits[everyone, clusters].argmax(axis=2)]

    def _settled(self, centroids: Reals, extra_iterations: int = 0) -> Fits:
        self.trials += self._size
        return self.lloyd.run(
            centroids, self._iterations + extra_iterations, hartigan=self._hartigan, accelerate=True
        )


def _work(count: int, features: int, k: int) -> float:
    """Of one clustering's iteration, in cells. A cell's features cost less than the passes over it."""
    return count * k * (1 + features / 40)


def _squared_gaps(first: Reals, second: Reals) -> Reals:
    return (
        np.vecdot(first, first)[..., None] + np.vecdot(second, second)[..., None, :] - 2 * first @ second.mT
    )


def _matching(old: Reals, new: Reals) -> Ints:
    """For each old centroid, the new one that takes its number: the nearest pairs first."""
    gaps, order = _squared_gaps(old, new), np.empty(len(old), np.intp)
    for _ in old:
        number, place = divmod(int(gaps.argmin()), len(old))
        order[number], gaps[number], gaps[:, place] = place, np.inf, np.inf
    return order
