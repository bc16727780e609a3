"""2-means, as bisecting and splitting by hand use it."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Mask
from core.clustering.distances import Distance
from core.clustering.partition import Partition
from core.clustering.screen import Screen
from core.clustering.seeding import seeding
from core.clustering.settings import Settings


@dataclass(frozen=True, eq=False)
class Halves:
    centres: Floats  # (2, features)
    costs: tuple[float, float]
    second: Mask  # the points of the second half, which is the smaller


def halve(points: Floats, distance: Distance, settings: Settings, rng: np.random.Generator) -> Halves | None:
    """None if the points are all the same."""
    if not distance.costs_to(points, points[0]).any():
        return None
    screen = Screen(points, distance.p)
    *_, (_, seeds) = seeding(screen, distance, 2, settings.init, rng)
    partition = Partition(screen, distance, seeds)
    partition.settle(settings.max_iter)
    partition.conclude()
    partition.polish()
    order = [0, 1] if partition.ledger.sizes[0] >= partition.ledger.sizes[1] else [1, 0]
    costs = np.bincount(partition.labels, partition.point_costs())[order]
    return Halves(
        partition.centroids[order], (float(costs[0]), float(costs[1])), partition.labels == order[1]
    )
