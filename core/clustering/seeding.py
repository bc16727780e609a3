"""The ways to choose starting centroids."""

import math
from collections.abc import Iterator

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.blocks import blocks
from core.clustering.centres import directions
from core.clustering.checks import indistinct
from core.clustering.distances import Distance
from core.clustering.ledgers import ledger_for
from core.clustering.norms import first_greatest, first_least, power_table
from core.clustering.screen import Screen
from core.clustering.settings import Init
from core.clustering.step import Seed

Seeding = Iterator[tuple[Seed, Floats]]


def pick_chances(points: Floats, centroids: Floats, distance: Distance) -> Floats:
    """Each prepared point's chance of being the next one that k-means++ draws."""
    if len(centroids):
        costs = distance.labelled_costs(points, centroids, distance.nearest(points, centroids))
        total = costs.sum()
        return costs / total if total > 0 else costs
    return np.full(len(points), 1 / max(len(points), 1))


def seeding(screen: Screen, distance: Distance, k: int, init: Init, rng: np.random.Generator) -> Seeding:
    """Each placement with all the centroids so far."""
    points = screen.points
    if init in (Init.PLUS_PLUS, Init.FARTHEST):
        yield from _one_by_one(screen, distance, k, init, rng)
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
        yield Seed(), ledger_for(points, distance, labels, k).centres(points[:k])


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


def _one_by_one(screen: Screen, distance: Distance, k: int, init: Init, rng: np.random.Generator) -> Seeding:
    points = screen.points
    rows = [int(rng.integers(len(points)))]
    greedy = init == Init.PLUS_PLUS
    yield Seed((rows[0],), 1 / len(points) if greedy else None), points[rows]
    costs = power_table(points[rows], points, distance.p)[0]  # to the nearest centroid so far
    draws = 2 + int(math.log(k))
    while len(rows) < k:
        total = float(costs.sum())
        if total == 0:
            raise indistinct(k)
        drawn = weighted_draws(costs, rng.random(draws)) if greedy else np.array([first_greatest(costs)])
        chances = costs.take(drawn) / total
        best = _adopt_best(screen, points.take(drawn, axis=0), costs)
        rows.append(int(drawn[best]))
        seed = Seed((rows[-1],), float(chances[best]), draws) if greedy else Seed((rows[-1],))
        yield seed, points.take(rows, axis=0)


def weighted_draws(weights: Floats, uniforms: Floats) -> Ints:
    running = weights.cumsum()
    return running.searchsorted((1 - uniforms) * running[-1])


def _adopt_best(screen: Screen, candidates: Floats, costs: Floats) -> int:
    """Which candidate leaves the least cost. Lowers `costs` to what it leaves."""
    table = power_table(candidates, screen.points, screen.p)
    np.minimum(table, costs, out=table)
    best = int(first_least(table.sum(axis=1)))
    costs[:] = table[best]
    return best
