"""The ways to choose starting centroids."""

import math
from collections.abc import Iterator

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.checks import indistinct
from core.clustering.engine.cluster_stats import stats_for
from core.clustering.settings import Init
from core.clustering.step import Seed
from core.numeric import tuning
from core.numeric.blocks import blocks
from core.numeric.centres import directions
from core.numeric.distances import Distance
from core.numeric.draws import weighted_draws
from core.numeric.nearest_search import NearestSearch
from core.numeric.norms import TIE, first_greatest, first_least, power_table
from core.numeric.product_distance import Reals, coefficients

ROUGH_TIE = 1e-5

Seeding = Iterator[tuple[Seed, Floats]]


def pick_chances(points: Floats, centroids: Floats, distance: Distance) -> Floats:
    """Each prepared point's chance of being the next one that k-means++ draws."""
    if len(centroids):
        distance = Distance(distance.name, distance.p)  # draws go by the same weights whatever the centre
        costs = distance.labelled_costs(points, centroids, distance.nearest(points, centroids))
        total = costs.sum()
        return costs / total if total > 0 else costs
    return np.full(len(points), 1 / max(len(points), 1))


def seeding(
    search: NearestSearch, distance: Distance, k: int, init: Init, rng: np.random.Generator
) -> Seeding:
    """Each placement with all the centroids so far."""
    points = search.points
    if init in (Init.PLUS_PLUS, Init.FARTHEST):
        yield from _one_by_one(search, distance, k, init, rng)
    elif init == Init.ROWS:
        rows = _distinct_rows(points, k, rng)
        yield Seed(tuple(rows)), points[rows]
    elif init == Init.BOX:
        low, high = np.array([(column.min(), column.max()) for column in points.T]).T
        centroids = low + (high - low) * rng.random((k, len(low)))
        yield Seed(), directions(centroids, points[0]) if distance.spherical else centroids
    else:
        labels = rng.integers(k, size=len(points))
        labels[rng.choice(len(points), k, replace=False)] = np.arange(k)  # so that no group is empty
        centroids = stats_for(points, distance, labels, k).centres(points[:k])
        yield Seed(groups=labels), centroids
        yield Seed(), centroids


def _distinct_rows(points: Floats, k: int, rng: np.random.Generator) -> list[int]:
    rows = rng.choice(len(points), k, replace=False).tolist()
    if len({tuple(point) for point in points[rows].tolist()}) == k:
        return rows
    free = np.ones(len(points), bool)
    for place, row in enumerate(rows):
        if not free[row]:
            rows[place] = int(rng.choice(free.nonzero()[0]))
        for block in blocks(*points.shape):
            free[block] &= np.not_equal(points[block], points[rows[place]], order="F").any(axis=1)
    return rows


def _one_by_one(
    search: NearestSearch, distance: Distance, k: int, init: Init, rng: np.random.Generator
) -> Seeding:
    """Greedy k-means++ (Arthur and Vassilvitskii, 2007), or farthest-first (Gonzalez, 1985)."""
    points = search.points
    rows = [int(rng.integers(len(points)))]
    greedy = init == Init.PLUS_PLUS
    yield Seed((rows[0],), 1 / len(points) if greedy else None), points[rows]
    large = len(points) > tuning.SMALL_ROWS or points.size > tuning.BLOCK_CELLS
    nearest = NearestCosts(search, rows[0], rough=greedy and large)
    draws = 2 + int(math.log(k))
    for uniforms in rng.random((k - 1, draws)):
        costs, total = nearest.costs, nearest.total
        if total == 0:
            raise indistinct(k)
        row = nearest.add_best(
            weighted_draws(costs, uniforms) if greedy else np.array([first_greatest(costs)])
        )
        rows.append(row)
        seed = Seed((row,), float(costs[row]) / total, draws) if greedy else Seed((row,))
        yield seed, points.take(rows, axis=0)


class NearestCosts:
    """Each point's cost to the nearest of some chosen rows, up to a common factor.

    If `rough`, costs come from the single-precision product for as long as they dwarf its error.
    """

    def __init__(self, search: NearestSearch, row: int, rough: bool) -> None:
        self._search = search
        self._augmented = search.augmented if rough else None
        self._rows: list[int] = []
        self.costs: Reals = np.full(len(search.points), np.inf, np.float32)
        self.total = math.inf
        self.add_best(np.array([row]))

    def add_best(self, candidates: Ints) -> int:
        """Add the row that leaves the least cost. `costs` becomes a new array."""
        points, augmented = self._search.points, self._augmented
        table: Reals
        if augmented is None:
            table = power_table(points.take(candidates, axis=0), points, self._search.p)
        else:
            table = np.empty((len(candidates), len(points)), np.float32)
            factors = coefficients(augmented.take(candidates, axis=0)[:, :-2], np.float32)
            for block in blocks(len(points), augmented.shape[1] // 2):
                columns, target = augmented[block].T, table[:, block]
                np.matmul(factors, columns, out=target)
        np.minimum(table, self.costs, out=table)
        totals = table.sum(axis=1)
        best = first_least(totals, TIE if augmented is None else ROUGH_TIE)
        self.costs, self.total = table[best], float(totals[best])
        self._rows.append(int(candidates[best]))
        if augmented is not None and self.total < 50 * self._search.total_error:
            self._augmented = None
            chosen = points.take(self._rows, axis=0)
            self.costs = Distance().labelled_costs(points, chosen, self._search.nearest(chosen)[0])
            self.total = float(self.costs.sum())
        return self._rows[-1]
