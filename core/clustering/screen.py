"""Finds nearest centroids quickly and exactly.

Euclidean distances come from one single-precision matrix product with a bound on its error. The few
points that the bound leaves in doubt are measured from their differences, as under other distances.
"""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from core.arrays import Floats, Ints
from core.clustering.blocks import blocks, row_sums
from core.clustering.norms import TIE, first_least, length_table

Singles = NDArray[np.float32]

# A score's lowest byte is replaced by its centroid's number, so that one `min` finds both.
NUMBER_BITS = 0xFF
NUMBERS = np.arange(NUMBER_BITS + 1, dtype=np.int32)[:, None]
INFINITE_SCORE = np.float32(np.inf).view(np.int32)
FARTHEST_SINGLE = 1e30
SMALLEST_SINGLE = 1e-30
FEW_CELLS = 2_000


class Screen:
    def __init__(self, points: Floats, p: float) -> None:
        self.points = points
        self.p = p
        # With x and c in the frame, a score errs by at most rounding * (|x| + |c|)², which is
        # below rounding * (8 |x|² + 2 |x - c|²).
        self._rounding = (points.shape[1] + 6) * 2.0**-24

    @cached_property
    def _frame(self) -> tuple[Floats, float]:
        """An origin amid the points and a unit of about their spread."""
        sample = np.sort(self.points[:: len(self.points) // 32 + 1], axis=0)
        return sample[len(sample) // 2], float((sample[-1] - sample[0]).max()) or 1.0

    @cached_property
    def _lifted(self) -> Singles | None:
        """(points, features + 2): x, 1 and |x|² with its share of the error added. None if they overflow."""
        origin, unit = self._frame
        count, features = self.points.shape
        lifted = np.empty((count, features + 2), np.float32)
        # Rows that are short make slow loops, so narrow tables are worked on column by column.
        order = "F" if features < 8 else "C"
        for block in blocks(count, features):
            offsets = np.subtract(self.points[block], origin, order=order)  # type: ignore[call-overload]
            with np.errstate(over="ignore"):
                offsets *= 1 / unit
                squares = row_sums(np.square(offsets))
            if not squares.max() < FARTHEST_SINGLE:
                return None
            if order == "F":
                for column in range(features):
                    lifted[block, column] = offsets[:, column]
            else:
                lifted[block, :features] = offsets
            lifted[block, -2] = 1
            lifted[block, -1] = squares * (1 + 8 * self._rounding) + SMALLEST_SINGLE
        return lifted

    def _weights(self, centroids: Floats) -> Singles | None:
        """What multiplies the lifted points into squared distances. None where a product will not do."""
        if self.p != 2 or len(centroids) > len(NUMBERS) or self.points.size * len(centroids) <= FEW_CELLS:
            return None
        origin, unit = self._frame
        offsets = centroids - origin
        if self._lifted is None or np.abs(offsets).max() > unit * FARTHEST_SINGLE**0.5:
            return None
        offsets /= unit
        weights = np.empty((len(centroids), centroids.shape[1] + 2), np.float32)
        weights[:, :-2] = -2 * offsets
        weights[:, -2] = np.vecdot(offsets, offsets)
        weights[:, -1] = 1
        return weights

    def nearest(self, centroids: Floats, rows: Ints | None = None) -> tuple[Ints, Floats]:
        """Each row's nearest centroid, and at least how much farther the next one is."""
        count = len(self.points if rows is None else rows)
        labels, margins = np.empty(count, np.intp), np.empty(count)
        weights = self._weights(centroids)
        source = self.points if weights is None else self._lifted
        assert source is not None
        for block in blocks(count, max(len(centroids), source.shape[1]) // 2 + 1):
            part = source[block] if rows is None else source.take(rows[block], axis=0)
            if weights is None:
                labels[block], margins[block] = self._measure(part, centroids)  # type: ignore[arg-type]
            else:
                labels[block], margins[block] = self._estimate(part, weights)  # type: ignore[arg-type]
        if weights is not None:
            margins *= self._frame[1]
            doubtful = (margins <= 0).nonzero()[0]
            for block in blocks(len(doubtful), max(centroids.shape)):
                places = doubtful[block]
                part = self.points.take(places if rows is None else rows[places], axis=0)
                labels[places], margins[places] = self._measure(part, centroids)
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
        return labels, table.min(axis=0) * (1 - 2 * TIE) - least

    def _estimate(self, lifted: Singles, weights: Singles) -> tuple[Ints, Singles]:
        count = len(lifted)
        scores = (weights @ lifted.T).view(np.int32)
        scores &= ~NUMBER_BITS
        scores |= NUMBERS[: len(weights)]
        least = np.minimum.reduce(scores)
        labels = (least & NUMBER_BITS).astype(np.intp)
        scores.ravel()[labels * count + np.arange(count)] = INFINITE_SCORE
        following = np.minimum.reduce(scores).view(np.float32)
        following -= lifted[:, -1] * (16 * self._rounding)
        np.sqrt(np.maximum(following, 0, out=following), out=following)
        following *= 1 - 2.0**-14 - 4 * self._rounding
        following -= np.sqrt(least.view(np.float32))
        return labels, following
