"""Prediction strength, from Tibshirani and Walther (2005): cross-validation for clusters."""

from dataclasses import replace

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.settings import Settings
from core.evaluation.choose_k.curve import try_fit
from core.evaluation.scores.agreement import pairs_within
from core.numeric.distances import Distance

SPLITS = 3


def prediction_strength(points: Floats, settings: Settings) -> float | None:
    """Averaged over both directions of random halvings of prepared points. None if they are too few."""
    if len(points) // 2 <= settings.k:
        return None
    distance = Distance.parse(settings.distance)
    rng = np.random.default_rng([settings.seed, 1])
    shares = []
    for _ in range(SPLITS):
        first, second = np.array_split(rng.permutation(points), 2)
        one, other = try_fit(first, settings), try_fit(second, replace(settings, seed=settings.seed + 1))
        if one is None or other is None:
            return None
        shares.append(weakest_share(one.labels, distance.nearest(first, other.centroids)))
        shares.append(weakest_share(other.labels, distance.nearest(second, one.centroids)))
    return sum(shares) / len(shares)


def weakest_share(labels: Ints, predicted: Ints) -> float:
    """The least share, over the clusters, of pairs that the predicted labels also put together."""
    k = int(max(labels.max(), predicted.max())) + 1
    table = np.bincount(labels.astype(np.intp) * k + predicted, minlength=k * k).reshape(k, k)
    pairs, kept = pairs_within(table.sum(axis=1)), pairs_within(table).sum(axis=1)
    return float((kept[pairs > 0] / pairs[pairs > 0]).min())
