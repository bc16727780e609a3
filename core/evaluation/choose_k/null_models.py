"""Random clouds that are shaped like some points but hold no clusters."""

import numpy as np

from core.arrays import Floats
from core.numeric import centres

TAIL = 0.05
TAIL_DEVIATIONS = 1.645  # of a Gaussian, from its middle to that quantile
SKEW_ALLOWANCE = 1.4  # a sample of a long tail shows less skewness than the tail has
LEVELS = range(4, 41)  # how many evenly spaced values make a feature a rating or a count


class NullModels:
    """Each draw has as many points as the original, along its principal axes."""

    def __init__(self, points: Floats, rng: np.random.Generator) -> None:
        self._points, self._mean, self._rng = points, centres.mean(points), rng
        self._offsets = points - self._mean
        self._axes = np.linalg.svd(self._offsets, full_matrices=False)[2]
        # Fixed signs keep the draws the same when the data are shifted or scaled.
        self._axes *= np.sign(self._axes @ rng.standard_normal(points.shape[1:]))[:, None]
        self._coordinates = self._offsets @ self._axes.T

    def enclosing_box(self) -> Floats:
        low, high = self._coordinates.min(axis=0), self._coordinates.max(axis=0)
        return self._mean + (low + (high - low) * self._rng.random(self._coordinates.shape)) @ self._axes

    def box(self) -> Floats:
        """Uniform, with the points' variances."""
        return self._placed(self._shaped(self._rng.random(self._coordinates.shape)))

    def bell(self) -> Floats:
        """Gaussian with the points' variances, but log-normal in the features that are skewed."""
        cloud = self._shaped(self._rng.standard_normal(self._coordinates.shape))
        skews = _skews(self._offsets)
        skewed = skews != 0
        tails = np.expm1(skews[skewed] * _standard(cloud[:, skewed])) / skews[skewed]
        cloud[:, skewed] = _standard(tails) * cloud[:, skewed].std(axis=0)
        return self._placed(cloud)

    def _shaped(self, noise: Floats) -> Floats:
        return (_standard(noise) * self._coordinates.std(axis=0)) @ self._axes

    def _placed(self, offsets: Floats) -> Floats:
        """Ratings and counts clump on their levels, so the cloud must too."""
        cloud = self._mean + offsets
        for feature, column in enumerate(self._points.T):
            levels = np.unique(column)
            steps = np.diff(levels)
            if len(levels) in LEVELS and steps.max() < 1.01 * steps.min():
                cloud[:, feature] = levels[np.searchsorted(levels[1:] - steps / 2, cloud[:, feature])]
        return cloud


def _standard(values: Floats) -> Floats:
    deviations = values.std(axis=0)
    return (values - values.mean(axis=0)) / np.where(deviations > 0, deviations, 1)


def _skews(offsets: Floats) -> Floats:
    """Per feature, the signed shape of a log-normal as lopsided as it is.

    Outliers inflate the third moment and unequal clusters shift the quantiles, so the lesser counts.
    """
    values = _standard(offsets)
    skewness = (values**3).mean(axis=0)
    # Solves skewness = t³ + 3t, where t² = exp(shape²) - 1.
    by_moment = np.sqrt(np.log1p((2 * np.sinh(np.arcsinh(skewness / 2) / 3)) ** 2))
    sides = np.diff(np.quantile(values, [TAIL, 0.5, 1 - TAIL], axis=0), axis=0)
    lower, upper = np.log(np.maximum(sides, 1e-9))
    by_quantile = (upper - lower) / TAIL_DEVIATIONS * np.sign(skewness)
    return np.clip(by_quantile, 0, SKEW_ALLOWANCE * by_moment) * np.sign(skewness)
