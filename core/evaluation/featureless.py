"""Clouds that are shaped like the data but hold no clusters, and whether a fit stands out from theirs."""

import math
from functools import cached_property
from statistics import fmean

import numpy as np

from core.arrays import Floats
from core.clustering import centres
from core.evaluation.curve import Curve

DRAWS = 3
# The lead in silhouette that chance gives about 1 featureless cloud in 100, times the root of its size.
MARGIN = 0.6
LEAST_MARGIN = 0.02
PLANE_SILHOUETTE = 0.33  # in more dimensions silhouettes fall below this, and vary less in proportion
LEVELS = range(4, 41)  # how many evenly spaced values make a feature a rating or a count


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


class NullTest:
    """Compares fits of a sample with fits of boxes that have its variances.

    A box clusters better than a Gaussian of the same variances, so beating it rules out both.
    """

    def __init__(self, sample: Curve, boxes: Boxes) -> None:
        self._sample, self._boxes = sample, boxes

    @cached_property
    def _references(self) -> list[Curve]:
        clouds = [self._boxes.of_equal_variance() for _ in range(DRAWS)]
        for feature, column in enumerate(self._sample.prepared.T):
            # Ratings and counts clump on their levels, so the clouds must too.
            levels = np.unique(column)
            steps = np.diff(levels)
            if len(levels) in LEVELS and steps.max() < 1.01 * steps.min():
                for cloud in clouds:
                    cloud[:, feature] = levels[np.searchsorted(levels[1:] - steps / 2, cloud[:, feature])]
        return [Curve(cloud, self._sample.settings) for cloud in clouds]

    def stands_out(self, k: int) -> bool:
        found = self._sample.at(k)
        if found is None or found.silhouette is None:
            return False
        rows = [row for curve in self._references if (row := curve.at(k)) is not None]
        if not rows:
            return False
        expected = fmean(row.silhouette or 0 for row in rows)
        margin = max(MARGIN / math.sqrt(len(self._sample.points)), LEAST_MARGIN)
        margin *= min(expected / PLANE_SILHOUETTE, 1)
        # Cutting off a long tail gives a high silhouette too, but not a low cost.
        return found.silhouette > expected + margin and found.cost < fmean(row.cost for row in rows)
