"""Many small pieces that stand in for the points, and their merging by Ward's (1963) rule."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from core.arrays import Floats
from core.numeric.blocks import group_sums
from core.numeric.draws import weighted_draws
from core.numeric.nearest_search import NearestSearch
from core.numeric.norms import power_table
from core.numeric.product_distance import augment, coefficients
from core.progress import checkpoint

GROWTH = 0.3  # each round of seeding adds this share of the pieces so far
ITERATIONS = 2


@dataclass(frozen=True, eq=False)
class Pieces:
    means: Floats
    sizes: Floats
    sse: float  # within the pieces

    @classmethod
    def of(cls, points: Floats, count: int, rng: np.random.Generator) -> Self:
        """Seeded as by k-means++, but several at a time, so that small far groups get pieces of their own."""
        columns = augment(points, 0, 1, np.float64).T.copy()
        rows, errors = np.zeros(1, np.intp), np.full(len(points), np.inf)
        new = rows
        while len(rows) < count and len(new):
            checkpoint()
            np.minimum(errors, (coefficients(points[new], np.float64) @ columns).min(axis=0), out=errors)
            wanted = min(int(GROWTH * len(rows)) + 1, count - len(rows))
            new = np.setdiff1d(weighted_draws(np.maximum(errors, 1e-12), rng.random(wanted)), rows)
            rows = np.concatenate([rows, new])
        means, search = points[rows], NearestSearch(points, 2)
        for _ in range(ITERATIONS):
            labels = search.nearest(means)[0]
            sizes = np.bincount(labels, minlength=len(means)).astype(np.float64)
            means = group_sums(points, labels, len(means))[sizes > 0] / sizes[sizes > 0, None]
        sizes = sizes[sizes > 0]
        return cls(means, sizes, max(float(np.vdot(points, points) - sizes @ np.vecdot(means, means)), 0))

    @cached_property
    def _merges(self) -> list[tuple[int, int, float]]:
        """The piece that stays, the one that joins it, and what that adds to SSE."""
        sizes = self.sizes.copy()
        prices = power_table(self.means, self.means, 2) / (1 / sizes + 1 / sizes[:, None])
        np.fill_diagonal(prices, np.inf)
        merges = []
        for _ in range(len(sizes) - 1):
            checkpoint()
            kept, gone = sorted(divmod(int(prices.argmin()), len(sizes)))
            price = float(prices[kept, gone])
            merges.append((kept, gone, price))
            # The update of Lance and Williams.
            sums = (sizes[kept] + sizes) * prices[kept] + (sizes[gone] + sizes) * prices[gone] - sizes * price
            prices[kept] = prices[:, kept] = sums / (sizes[kept] + sizes[gone] + sizes)
            prices[gone] = prices[:, gone] = np.inf
            sizes[kept] += sizes[gone]
        return merges

    @property
    def costs(self) -> Floats:
        """SSE at k = 1, 2 and so on, up to the number of pieces."""
        return self.sse + np.cumsum([0, *(price for _, _, price in self._merges)])[::-1]

    def centroids(self, k: int) -> Floats:
        """With fewer than k pieces, some are repeated."""
        labels = np.arange(len(self.sizes))
        for kept, gone, _ in reversed(self._merges[: max(len(labels) - k, 0)]):
            labels[gone] = labels[kept]
        labels = np.unique(labels, return_inverse=True)[1]
        sizes = np.bincount(labels, self.sizes)
        means = group_sums(self.means * self.sizes[:, None], labels, len(sizes)) / sizes[:, None]
        return np.resize(means, (k, means.shape[1]))
