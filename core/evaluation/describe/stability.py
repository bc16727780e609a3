"""Whether each cluster comes back when the rows are drawn again.

Hennig (2007), "Cluster-wise assessment of cluster stability": cluster each bootstrap sample, and take
each cluster's Jaccard similarity, on the rows drawn, to the new cluster most like it.
"""

from dataclasses import dataclass, replace

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.algorithms.registry import as_lloyd, distance_for
from core.clustering.result import solve
from core.clustering.settings import Init, Settings
from core.errors import InputError, sentence
from core.progress import checkpoint

MOST_SAMPLES, FEWEST_SAMPLES = 100, 20
MOST_ROWS, FEWEST_ROWS = 10_000, 2_000  # of a sample. A smaller one varies more, so the figure errs low
WORK = 4e7  # samples × rows × (k + features)
MEDOID_ROWS = 500  # a medoid takes all the distances within its cluster
FRESH_STARTS = 3

STABLE = 0.75
# The grades of Hennig's clusterboot, each with its least mean Jaccard.
GRADES = (
    (0.85, sentence("highly stable")),
    (STABLE, sentence("stable")),
    (0.6, sentence("doubtful")),
    (0.0, sentence("unstable")),
)


@dataclass(frozen=True, eq=False)
class Stability:
    jaccard: Floats  # (clusters,) NaN for a cluster that no sample drew from
    samples: int
    rows: int  # in each


def stability_grade(jaccard: float) -> str:
    """A template for `tr`. It goes by the figure as shown, to two decimals."""
    return next((grade for least, grade in GRADES if round(jaccard, 2) >= least), sentence("not available"))


def stability(points: Floats, labels: Ints, centroids: Floats, settings: Settings) -> Stability:
    """It has a seed of its own, so equal clusters get equal figures however they were found."""
    k, rng = len(centroids), np.random.default_rng(0)
    affordable = WORK / (k + points.shape[1])
    size = min(len(points), int(np.clip(affordable / FEWEST_SAMPLES, FEWEST_ROWS, MOST_ROWS)))
    samples = int(np.clip(affordable / size, FEWEST_SAMPLES, MOST_SAMPLES))
    if distance_for(settings).medoids and size > MEDOID_ROWS:
        size, samples = MEDOID_ROWS, min(samples, MOST_SAMPLES // 2)
    lloyd = replace(as_lloyd(settings), k=k, init=Init.PLUS_PLUS, tol=None)
    lloyd = replace(lloyd, restarts=1, max_iter=Settings.max_iter)
    totals, counts = np.zeros(k), np.zeros(k)
    for sample in range(samples):
        drawn = rng.integers(len(points), size=size)
        checkpoint(sample / samples)
        found = _clusters(points[drawn], centroids, lloyd, rng)
        rows, first = np.unique(drawn, return_index=True)
        best = best_jaccard(labels[rows], found[first], k)
        totals += np.nan_to_num(best)
        counts += ~np.isnan(best)
    return Stability(totals / np.where(counts > 0, counts, np.nan), samples, size)


def best_jaccard(labels: Ints, others: Ints, k: int) -> Floats:
    """Per cluster of `labels`, its greatest similarity to one of `others`. NaN for an empty one."""
    shared = np.bincount(labels.astype(np.intp) * k + others, minlength=k * k).reshape(k, k)
    sizes = shared.sum(axis=1)
    either = np.maximum(sizes[:, None] + shared.sum(axis=0) - shared, 1)
    return np.where(sizes > 0, (shared / either).max(axis=1), np.nan)


def _clusters(sample: Floats, centroids: Floats, settings: Settings, rng: np.random.Generator) -> Ints:
    """The result's own centroids alone would flatter it, and fresh starts alone miss a large k's optimum."""
    try:
        fits = [solve(sample, settings, centroids)]
        fits += (
            solve(sample, replace(settings, seed=int(s))) for s in rng.integers(1 << 30, size=FRESH_STARTS)
        )
    except InputError:  # fewer distinct points than k were drawn, so each is a cluster
        return np.unique(sample, axis=0, return_inverse=True)[1] % settings.k
    return min(fits, key=lambda fit: fit.cost).labels
