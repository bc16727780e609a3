"""Clouds that are shaped like the data but hold no clusters, and whether a fit stands out from theirs."""

import math
from dataclasses import replace

import numpy as np

from core.arrays import Floats
from core.clustering import centres
from core.evaluation.curve import Curve

DRAWS = 3
MARGIN = 0.6  # over the square root of the points: the silhouette's lead that chance rarely gives
LEAST_MARGIN = 0.02


class Boxes:
    """Uniform boxes along the principal axes of some points."""

    def __init__(self, points: Floats, rng: np.random.Generator) -> None:
        self._mean, self._rng = centres.mean(points), rng
        offsets = points - self._mean
        self._axes = np.linalg.svd(offsets, full_matrices=False)[2]
        # Fixed signs keep the draws the same when the data are shifted or scaled.
        self._axes *= np.sign(self._axes @ rng.standard_normal(points.shape[1]))[:, None]
        self._coordinates = offsets @ self._axes.T

    def enclosing(self) -> Floats:
        low, high = self._coordinates.min(axis=0), self._coordinates.max(axis=0)
        return self._mean + (low + (high - low) * self._rng.random(self._coordinates.shape)) @ self._axes

    def of_equal_variance(self) -> Floats:
        box = self._rng.random(self._coordinates.shape)
        box = (box - box.mean(axis=0)) / box.std(axis=0) * self._coordinates.std(axis=0)
        return self._mean + box @ self._axes


def stands_out(sample: Curve, k: int, rng: np.random.Generator) -> bool:
    """Whether the silhouette at k is clearly above that of boxes with the same variances.

    A box scores higher than a Gaussian of its variances, so passing it rules out both.
    """
    found = _silhouette(sample, k)
    boxes = Boxes(sample.prepared, rng)
    settings = replace(sample.settings, restarts=1)
    expected = np.mean([_silhouette(Curve(boxes.of_equal_variance(), settings), k) for _ in range(DRAWS)])
    return bool(found - expected > max(MARGIN / math.sqrt(len(sample.points)), LEAST_MARGIN))


def _silhouette(curve: Curve, k: int) -> float:
    curve.extend([k])
    return next((row.silhouette or 0.0 for row in curve.rows if row.k == k), 0.0)
