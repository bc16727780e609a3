"""Many runs of Lloyd's algorithm at once.

Small arrays spend their time on the overhead of each call, so a batch of fits costs little more than one.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.arrays import Floats, Ints, Mask
from core.numeric import tuning
from core.numeric.norms import TIE
from core.numeric.product_distance import Reals, coefficients
from core.progress import checkpoint


class Fits(NamedTuple):
    centroids: Reals  # (…, fits, k, features): the means of the members. An empty cluster's stays put
    totals: Reals  # (…, fits, k, features + 2): the members' augmented rows, weighted and added up
    members: Mask  # (…, fits, k, points)
    costs: Floats  # (…, fits): SSE

    @property
    def sizes(self) -> Reals:
        return self.totals[..., -2]


class BatchedLloyd:
    """Fits on augmented (…, points, features + 2), in their precision. Leading axes are separate tables."""

    def __init__(
        self, augmented: Reals, weights: Reals | Ints | None = None, total: Reals | None = None
    ) -> None:
        self.augmented, self._dtype = augmented, augmented.dtype.type
        self.weighted = weights is not None
        self._weighted = augmented if weights is None else augmented * weights[..., None].astype(self._dtype)
        self.weights = self._weighted[..., -2].copy() if self.weighted else augmented[..., -2]
        self.total = np.ones_like(augmented.mT[..., :1, :]) @ self._weighted if total is None else total
        self._columns = augmented.mT.copy() if self._dtype is np.float32 else augmented.mT

    def distances(self, centroids: Reals) -> Reals:
        """(…, fits, k, points), squared."""
        return coefficients(centroids, self._dtype) @ self._columns[..., None, :, :]

    def run(
        self,
        centroids: Reals,
        iterations: int,
        tolerance: float = 0.0,
        hartigan: bool = False,
        accelerate: bool = False,
    ) -> Fits:
        """Iterate from (…, fits, k, features), until an update saves the whole batch `tolerance` or less.

        `hartigan` weighs distances as `hartigan_moves` does, but moves all points at once, so cost may rise.
        `accelerate` lets centroids overshoot, with momentum, until the last iterations. So it may then too.
        """
        *tables, fits, k, features = centroids.shape
        # With the clusters outermost, the search for the nearest runs along the longest rows.
        means = centroids.swapaxes(-2, -3).astype(self._dtype).reshape(*tables, k * fits, features)
        totals, members = self._assign(means, k)
        last_moves = None
        for left in reversed(range(iterations)):
            checkpoint()
            sizes = totals[..., -2:-1]
            floor = np.maximum(sizes, TIE)
            moves = (totals[..., :-2] - sizes * means) / floor
            if not left or (not (hartigan or accelerate) and np.vdot(moves, moves * sizes) <= tolerance):
                means += moves
                break
            if accelerate and last_moves is not None and left > hartigan:
                moves *= 1 + tuning.OVERSHOOT
                moves += tuning.MOMENTUM * last_moves
            last_moves = moves if last_moves is not None else 0 * moves
            means += moves
            totals, members = self._assign(means, k, (floor, members) if hartigan else None)
        sums = totals[..., :-2].astype(np.float64)
        explained = (np.vecdot(sums, sums) / floor[..., 0]).reshape(*tables, k, fits).sum(axis=-2)
        costs = np.maximum(self.total[..., -1] - explained, 0)

        def by_fit[Kind: np.generic](values: NDArray[Kind]) -> NDArray[Kind]:
            return values.reshape(*tables, k, fits, -1).swapaxes(-2, -3)

        return Fits(by_fit(means), by_fit(totals), by_fit(members), costs)

    def _assign(self, means: Reals, k: int, hartigan: tuple[Reals, Mask] | None = None) -> tuple[Reals, Mask]:
        """Each cluster's totals and members. A tie goes to the lower number."""
        rows = coefficients(means, self._dtype)
        if k == 2 and not hartigan:  # two means are parted by a plane, which halves the work
            fits = rows.shape[-2] // 2
            second = (rows[..., :fits, :] - rows[..., fits:, :] * (1 + TIE)) @ self._columns > 0
            totals = second.astype(self._dtype) @ self._weighted
            return np.concatenate([self.total - totals, totals], -2), np.concatenate([~second, second], -2)
        table = self._hartigan_table(rows, *hartigan) if hartigan else rows @ self._columns
        by_cluster = table.reshape(*table.shape[:-2], k, -1)
        members = by_cluster == np.minimum.reduce(by_cluster, axis=-2, keepdims=True)
        if np.count_nonzero(members) * k > members.size:
            members[..., 1:, :] &= ~np.logical_or.accumulate(members[..., :-1, :], axis=-2)
        by_cluster[...] = members
        return table @ self._weighted, members.reshape(table.shape)

    def _hartigan_table(self, rows: Reals, sizes: Reals, members: Mask) -> Reals:
        """Weight w joins a cluster of n for n / (n + w) of its distance, and leaves for n / (n - w)."""
        own, count = np.flatnonzero(members), members.shape[-1]
        sizes = np.maximum(sizes, 1)
        if self.weighted:
            weights = self.weights[..., None, :]
            table = rows @ self._columns
            table /= (1 / sizes) * weights + 1
            own_sizes, own_weights = sizes.take(own // count), np.broadcast_to(weights, table.shape).flat[own]
            factors = (own_sizes + own_weights) / np.maximum(own_sizes - own_weights, own_weights)
        else:
            table = (rows * (sizes / (sizes + 1))) @ self._columns
            factors = ((sizes + 1) / np.maximum(sizes - 1, 1)).take(own // count)
        table.ravel()[own] *= factors
        return table
