"""Improves several clusterings side by side, by rounds of split-and-merge trials, and reports the best.

Every other round splits at points drawn as k-means++ draws them. The rounds between split where another
of the clusterings has a centroid that this one lacks, so that their good parts combine; this is the
crossover of Fränti's genetic algorithm (2000). The search only proposes: its answer is measured again.
"""

from operator import itemgetter

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.algorithms.split_merge.moves import cheapest_pairs, merged_centroids
from core.clustering.algorithms.split_merge.summary import WeightedPoints, cell_means, importance_sample
from core.clustering.checks import count_distinct
from core.clustering.engine.batched_lloyd import BatchedLloyd, Fits
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.settings import MergeRule
from core.numeric import tuning
from core.numeric.draws import weighted_draws
from core.numeric.product_distance import Reals, augment


def search_sizes(state: LloydState, split_share: float) -> tuple[int, int] | None:
    """How many points to sample, and how many of them or of their cells to search. None if that is too many.

    `split_share` is the share of SSE that splitting every cluster would save. It is high where the clusters
    extend in few directions, and only there do a few cells describe them well.
    """
    (count, features), k = state.points.shape, len(state.centroids)
    summarised = count > tuning.SMALL_ROWS and split_share > tuning.SUMMARY_SPLIT_SHARE
    size = min(tuning.SAMPLE_CELLS // features, tuning.SUMMARISED_ROWS if summarised else tuning.SAMPLE_ROWS)
    searched = size = min(count, max(size, tuning.SMALL_ROWS))
    cells = max(tuning.CELLS_PER_CLUSTER * k, tuning.FEWEST_CELLS)
    if summarised and 1.5 * cells < size:
        searched = cells
    return (size, searched) if _work(searched, features, k) <= tuning.LARGEST_FIT_CELLS else None


def batched_search(
    state: LloydState, rule: MergeRule, size: int, cells: int, rng: np.random.Generator
) -> tuple[Floats, int] | None:
    """Centroids that seem better than the state's, whose SSE is not zero, and the number of trials made."""
    count, k = len(state.points), len(state.centroids)
    sample = importance_sample(state, size, rng)
    searched = cell_means(sample, cells, rng) if cells < size else sample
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
    population = Population(lloyd_on(searched), start, rule, rng)
    population.evolve(most_splits)
    if count > tuning.SMALL_ROWS:  # the trials were brief, so the leaders are compared once they have settled
        lloyd = population.lloyd if searched is sample else lloyd_on(sample)
        finalists = [start, *population.leaders(tuning.FINALISTS)]
        settled = (lloyd.run(each[None], tuning.FINAL_ITERATIONS, accelerate=True) for each in finalists)
        (own_cost, _), *rivals = ((float(fits.costs[0]), fits.centroids[0]) for fits in settled)
        cost, best = min(rivals, key=itemgetter(0))
        if cost >= own_cost * (1 - tuning.NOTICEABLE_GAIN):
            return None
    elif population.improved:
        best = population.leaders(1)[0]
    else:
        return None
    return origin + variance**0.5 * best[_matching(start, best)].astype(np.float64), population.trials


class Population:
    """Clusterings that each keep a trial only if it lowers their own SSE, so that they stay diverse."""

    def __init__(self, lloyd: BatchedLloyd, start: Reals, rule: MergeRule, rng: np.random.Generator) -> None:
        self.lloyd, self._rule, self._rng = lloyd, rule, rng
        (count, width), k = lloyd.augmented.shape, len(start)
        self._work = _work(count, width - 2, k)
        self._size = int(np.clip(tuning.BATCH_CELLS / self._work, *tuning.POPULATION))
        self._hartigan = count < tuning.HARTIGAN_CLUSTER_SIZE * k
        self._iterations = (
            tuning.ITERATIONS_AFTER_MERGE
            + (lloyd.weighted or count > tuning.SMALL_ROWS) * tuning.EXTRA_ITERATIONS
        )
        first = lloyd.run(start[None], 1)
        self._centroids, self._sizes, self._costs = (
            each.repeat(self._size, axis=0) for each in (first.centroids, first.sizes, first.costs)
        )
        self._best, self._least = first.centroids[0], float(first.costs[0])
        self.improved, self.trials = False, 0
        self._weights = lloyd.weights
        errors = np.abs(lloyd.distances(start[None])[0].min(axis=0)) * self._weights
        self._chances = errors / (errors.sum() or 1) + self._weights / self._weights.sum()

    def evolve(self, most_splits: int) -> None:
        """Go on until the best has stood for a while, or until most of the clusterings agree on it."""
        k, rng, idle = len(self._best), self._rng, 0
        patience = tuning.IDLE_ROUNDS + k * tuning.IDLE_ROUNDS_PER_CLUSTER
        affordable = tuning.SEARCH_CELLS / (self._work * self._size * self._iterations)
        # The first trials are bold, and kept whatever they cost, to send the clusterings different ways.
        self._costs[:] = np.inf
        for number in range(int(np.clip(affordable, *tuning.ROUNDS))):
            if number and number % 2 == 0:
                splits, candidates = int(rng.integers(most_splits)) + 1, self._others_centroids()
            else:
                splits = round(most_splits ** rng.random()) if number else most_splits
                candidates = self._random_points()
            fits = self._trial(*self._splits(*candidates, splits), undoable=number > 0 and splits > 1)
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
            if idle >= patience * (tuning.PATIENCE_IF_AGREED if 2 * agreeing > self._size else 1):
                return

    def leaders(self, count: int) -> Reals:
        """Up to `count` different clusterings, the best first."""
        order = np.argsort(self._costs, kind="stable")
        steps = np.diff(self._costs[order], prepend=self._least)
        return np.concatenate(
            [self._best[None], self._centroids[order[steps > tuning.NOTICEABLE_GAIN * self._least]]]
        )[:count]

    def _others_centroids(self) -> tuple[Reals, Reals]:
        others = (np.arange(self._size) + self._rng.integers(1, self._size, self._size)) % self._size
        return self._centroids[others], self._sizes[others]

    def _random_points(self) -> tuple[Reals, Reals]:
        uniforms = self._rng.random(self._sizes.size * tuning.CANDIDATES_PER_CLUSTER)
        rows = weighted_draws(self._chances, uniforms).reshape(self._size, -1)
        return self.lloyd.augmented[rows, :-2], self._weights[rows] / self._chances[rows]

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

    def _trial(self, clusters: Ints, new: Reals, undoable: bool) -> Fits:
        """Where merging may undo some of the splits, the trial keeps only those that help."""
        self.trials += self._size
        grown = self.lloyd.run(np.concatenate([self._centroids, new], axis=1), 1)
        sizes, gaps = np.maximum(grown.sizes, 1e-3), _squared_gaps(grown.centroids, grown.centroids)
        barred = None if undoable and self._rng.random() < tuning.UNDOABLE_SHARE else clusters
        pairs, _ = cheapest_pairs(gaps, sizes, clusters.shape[1], self._rule, barred)
        merged, _ = merged_centroids(grown.centroids, sizes, pairs)
        return self.lloyd.run(merged, self._iterations, hartigan=self._hartigan, accelerate=True)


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
