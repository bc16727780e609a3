"""Prediction strength, from Tibshirani and Walther (2005): cross-validation for clusters."""

from collections.abc import Iterator, Sequence

import numpy as np

from core.arrays import Floats, Ints
from core.evaluation.choose_k.fitting.search import quick_fits
from core.evaluation.scores.agreement import pairs_within
from core.numeric.norms import power_table

SPLITS = 3
HALF_ROWS = 300
ROWS_PER_CLUSTER = 30  # where that is more
STARTS = 5


def prediction_strengths(
    points: Floats, ks: Sequence[int], rng: np.random.Generator
) -> Iterator[tuple[int, float]]:
    """(k, strength), averaged over both directions of random splits, where a half has more than k points."""
    size = min(len(points) // 2, max(HALF_ROWS, ROWS_PER_CLUSTER * max(ks, default=0)))
    if size < 2:
        return
    halves = np.concatenate([rng.permutation(points)[: 2 * size].reshape(2, size, -1) for _ in range(SPLITS)])
    for k, centroids, _ in quick_fits(halves, [k for k in ks if k < size], STARTS, rng):
        shares = [
            weakest_share(*(power_table(centroids[fit], half, 2).argmin(axis=0) for fit in (at, at ^ 1)))
            for at, half in enumerate(halves)
        ]
        yield k, sum(shares) / len(shares)


def weakest_share(labels: Ints, predicted: Ints) -> float:
    """The least share, over the clusters, of pairs that the predicted labels also put together."""
    k = int(max(labels.max(), predicted.max())) + 1
    table = np.bincount(labels.astype(np.intp) * k + predicted, minlength=k * k).reshape(k, k)
    pairs, kept = pairs_within(table.sum(axis=1)), pairs_within(table).sum(axis=1)
    return float((kept[pairs > 0] / pairs[pairs > 0]).min())
