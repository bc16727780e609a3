"""A run of Lloyd's algorithm as whole iterations, which is how it is done by hand."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.step import Assign, Step, Update
from core.homework.arithmetic import Arithmetic
from core.numeric.norms import TIE


@dataclass(frozen=True, eq=False)
class Iteration:
    number: int
    step: int  # the index of its assignment in the run
    centroids: Floats
    distances: Floats  # (points, centroids)
    labels: Ints
    earlier_labels: Ints  # unassigned before the first
    cost: float
    new_centroids: Floats | None = None  # None if the run ended after the assignment
    refilled: tuple[int, ...] = ()

    def members(self, cluster: int) -> Ints:
        return np.flatnonzero(self.labels == cluster)

    @property
    def nearest(self) -> np.ndarray:
        """(points, centroids): which are nearest, with all that tie."""
        return self.distances <= self.distances.min(axis=1, keepdims=True) * (1 + 2 * TIE)

    @property
    def switched(self) -> Ints:
        return np.flatnonzero(self.labels != self.earlier_labels)


def lloyd_iterations(
    maths: Arithmetic, run: Iterable[tuple[Step, Ints]], start: Floats | None = None
) -> list[Iteration]:
    """`start` gives the first centroids their lengths under cosine."""
    found: list[Iteration] = []
    before = np.full(len(maths.points), -1)
    for index, (step, labels) in enumerate(run):
        if isinstance(step.event, Assign) and step.cost is not None:
            centroids = found[-1].new_centroids if found else start
            if centroids is None:
                centroids = maths.shown_centroids(step.centroids, before)
            distances = maths.distances(centroids)
            found.append(Iteration(len(found) + 1, index, centroids, distances, labels, before, step.cost))
        elif isinstance(step.event, Update):
            centroids = maths.shown_centroids(step.centroids, labels)
            found[-1] = replace(found[-1], new_centroids=centroids, refilled=step.event.refilled)
        before = labels if found else before
    return found
