"""Finds nearest centroids quickly and exactly.

Euclidean distances come from one single-precision matrix product with a bound on its error. The few
points that the bound leaves in doubt are measured from their differences, as under other distances.
"""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from core.arrays import Floats, Ints
from core.numeric import tuning
from core.numeric.blocks import blocks
from core.numeric.norms import TIE, first_least, length_table
from core.numeric.product_distance import Singles, augment, coefficients
from core.progress import checkpoint

# A score's lowest bits are replaced by its centroid's number, so that one `min` finds both.
NUMBER_BITS = 0x1FF  # room for a trial's extra clusters at the largest k
NUMBERS = np.arange(NUMBER_BITS + 1, dtype=np.int32)[:, None]
INFINITE_SCORE = np.float32(np.inf).view(np.int32)
FARTHEST_SINGLE = 1e30
SMALLEST_SINGLE = 1e-30


class NearestSearch:
    def __init__(self, points: Floats, p: float) -> None:
        self.points = points
        self.p = p
        # A score errs by at most rounding * (|x| + |c|)², which is below rounding * (8 |x|² + 2 |x - c|²).
        self._rounding = (points.shape[1] + 6) * 2.0**-24

    @cached_property
    def frame(self) -> tuple[Floats, float]:
        """An origin amid the points and a unit of about their spread."""
        sample = np.sort(self.points[:: len(self.points) // 32 + 1], axis=0)
        spread = float((sample[-1] - sample[0]).max())
        return sample[len(sample) // 2], spread if spread > 1e-140 else 1.0

    @cached_property
    def augmented(self) -> Singles | None:
        """The points in the frame, with |x|² raised by its share of the error. None if that will not do."""
        if self.p != 2:
            return None
        with np.errstate(over="ignore"):
            augmented = augment(self.points, *self.frame, np.float32)
            squares = augmented[:, -1] * (1 + 8 * self._rounding) + SMALLEST_SINGLE
        augmented[:, -1] = squares
        return augmented if squares.max() < FARTHEST_SINGLE else None

    @cached_property
    def total_error(self) -> float:
        """About the most that the points' scores, one each, err by together."""
        return np.inf if self.augmented is None else 16 * self._rounding * float(self.augmented[:, -1].sum())

    def _coefficients(self, centroids: Floats) -> Singles | None:
        if (
            self.points.size * len(centroids) <= tuning.FEW_CELLS
            or len(centroids) > len(NUMBERS)
            or self.augmented is None
        ):
            return None
        origin, unit = self.frame
        offsets = centroids - origin
        if np.vdot(offsets, offsets) > unit**2 * FARTHEST_SINGLE:
            return None
        offsets /= unit
        return coefficients(offsets, np.float32)

    def nearest(self, centroids: Floats, rows: Ints | None = None) -> tuple[Ints, Floats]:
        """Each row's nearest centroid, and at least how much farther the next one is."""
        factors = self._coefficients(centroids)
        if factors is None or self.augmented is None:
            return _in_blocks(self._measure, self.points, rows, centroids)
        labels, margins = _in_blocks(self._estimate, self.augmented, rows, factors)
        doubtful = (margins <= 0).nonzero()[0]
        if len(doubtful):
            rows = doubtful if rows is None else rows.take(doubtful)
            labels[doubtful], margins[doubtful] = _in_blocks(self._measure, self.points, rows, centroids)
        return labels, margins

    def _measure(self, points: Floats, centroids: Floats) -> tuple[Ints, Floats]:
        if len(points) < len(centroids):
            table = length_table(points, centroids, self.p).T
        else:
            table = length_table(centroids, points, self.p)
        labels = first_least(table)
        own = labels, np.arange(len(points))
        least = table[own]
        table[own] = np.inf
        return labels, np.minimum.reduce(table) * (1 - 2 * TIE) - least

    def _estimate(self, augmented: Singles, factors: Singles) -> tuple[Ints, Floats]:
        count = len(augmented)
        scores = (factors @ augmented.T).view(np.int32)
        scores &= ~NUMBER_BITS
        scores |= NUMBERS[: len(factors)]
        least = np.minimum.reduce(scores)
        labels = (least & NUMBER_BITS).astype(np.intp)
        places = labels * count
        places += np.arange(count)
        scores.ravel()[places] = INFINITE_SCORE
        following = np.minimum.reduce(scores).view(np.float32)
        following *= 1 - 2.0**-12 - 8 * self._rounding
        following -= augmented[:, -1] * (16 * self._rounding)
        np.sqrt(np.maximum(following, 0, out=following), out=following)
        following -= np.sqrt(least.view(np.float32))
        margins = following.astype(np.float64)
        margins *= self.frame[1]
        return labels, margins


def _in_blocks[Precision: (np.float32, np.float64)](
    search: Callable[[NDArray[Precision], NDArray[Precision]], tuple[Ints, Floats]],
    points: NDArray[Precision],
    rows: Ints | None,
    centroids: NDArray[Precision],
) -> tuple[Ints, Floats]:
    count = len(points if rows is None else rows)
    size = min(tuning.SCORE_CELLS // max(centroids.shape), 8_192)
    checkpoint()
    if count <= size:
        return search(points if rows is None else points.take(rows, axis=0), centroids)
    labels, margins = np.empty(count, np.intp), np.empty(count)
    for block in blocks(count, tuning.BLOCK_CELLS, least=size):
        part = points[block] if rows is None else points.take(rows[block], axis=0)
        labels[block], margins[block] = search(part, centroids)
    return labels, margins
