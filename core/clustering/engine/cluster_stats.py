"""Keeps the clusters' sizes, centres and cost up to date while points switch between them."""

from itertools import pairwise

import numpy as np

from core.arrays import LABEL, Floats, Ints
from core.numeric import tuning
from core.numeric.arithmetic import last_members
from core.numeric.blocks import blocks, gathered, group_sums
from core.numeric.centres import directions, power_centres
from core.numeric.distances import Distance
from core.progress import checkpoint

# Running totals are counted afresh once they have lost this factor of their precision.
CANCELLATION = 1e5


def members_of(labels: Ints, k: int) -> list[Ints]:
    """Each cluster's rows, ascending."""
    order = np.argsort(labels.astype(LABEL), kind="stable")
    ends = np.bincount(labels, minlength=k).cumsum().tolist()
    return [order[first:end] for first, end in pairwise([0, *ends])]


class ClusterStats:
    """For any distance: finds the centre again of each cluster that changed. It watches `labels`."""

    def __init__(self, points: Floats, distance: Distance, labels: Ints, k: int) -> None:
        self.points, self.distance, self.labels, self.k = points, distance, labels, k
        self.recount()

    def recount(self) -> None:
        self.sizes = np.bincount(self.labels, minlength=self.k)
        self._centres: dict[int, Floats] = {}

    @property
    def full(self) -> bool:
        """Whether no cluster is empty."""
        return int(np.count_nonzero(self.sizes)) == self.k

    def record(self, rows: Ints, old: Ints, new: Ints) -> None:
        """Note a switch that `labels` already shows."""
        left, joined = np.bincount(old, minlength=self.k), np.bincount(new, minlength=self.k)
        self.sizes += joined - left
        for cluster in (left + joined).nonzero()[0].tolist():
            self._centres.pop(cluster, None)

    def centres(self, centroids: Floats) -> Floats:
        """A new array. An empty cluster keeps its centroid."""
        members = members_of(self.labels, self.k)
        stale = [cluster for cluster in self.sizes.nonzero()[0].tolist() if cluster not in self._centres]
        solved = self.distance.p > 1 and not self.distance.chosen_centre
        if stale and solved and self.points.size <= tuning.BLOCK_CELLS:  # quicker together
            points = self.points.take(np.concatenate([members[cluster] for cluster in stale]), axis=0)
            found = power_centres(points, self.sizes[stale], self.distance.p, centroids[stale])
            self._centres.update(zip(stale, found, strict=True))
        else:
            for cluster in stale:
                rows = members[cluster]
                self._centres[cluster] = self.distance.centre(gathered(self.points, rows), rows)
        return np.array([self._centres.get(cluster, centroid) for cluster, centroid in enumerate(centroids)])

    def cost(self, centroids: Floats) -> float:
        return float(self.distance.labelled_costs(self.points, centroids, self.labels).sum())


class MeanClusterStats(ClusterStats):
    """For squared distances: running sums, so that a step's work follows the points that switched.

    Sums are of offsets from one member of each cluster, which keeps far-off clusters precise.
    """

    def recount(self) -> None:
        self.sizes = np.bincount(self.labels, minlength=self.k)
        checkpoint()
        self._anchors = self.points.take(last_members(self.labels, self.k), axis=0)
        self._sums = np.zeros(self._anchors.shape)
        self._squares = 0.0
        for block in blocks(*self.points.shape):
            offsets = self._offsets(self.points[block], self.labels[block])
            self._sums += group_sums(offsets, self.labels[block], self.k)
            self._squares += float(np.vdot(offsets, offsets))
        self._peak = self._squares
        self._average()

    def _offsets(self, points: Floats, labels: Ints) -> Floats:
        offsets = self._anchors.take(labels, axis=0)
        return np.subtract(points, offsets, out=offsets)

    def _average(self) -> None:
        self._masses = self.sizes.astype(np.float64)[:, None]
        self._shifts = self._sums / (self._masses if self.full else np.maximum(self._masses, 1))
        self._scatter = self._squares - float(np.vdot(self._shifts, self._sums))

    def record(self, rows: Ints, old: Ints, new: Ints) -> None:
        if 3 * len(rows) > len(self.labels):
            return self.recount()
        self.sizes += np.bincount(new, minlength=self.k) - np.bincount(old, minlength=self.k)
        for block in blocks(len(rows), 2 * self.points.shape[1]):
            both = np.concatenate((new[block], old[block]))
            points = self.points.take(np.concatenate((rows[block], rows[block])), axis=0)
            offsets = self._offsets(points, both)
            joining, leaving = offsets[: len(both) // 2], offsets[len(both) // 2 :]
            self._squares += float(np.vdot(joining, joining))
            self._peak = max(self._peak, self._squares)
            self._squares -= float(np.vdot(leaving, leaving))
            np.negative(leaving, out=leaving)
            self._sums += group_sums(offsets, both, self.k)
        self._average()
        if self._scatter * CANCELLATION < self._peak:
            self.recount()

    def centres(self, centroids: Floats) -> Floats:
        means = self._anchors + self._shifts
        if self.distance.spherical:
            means = directions(means, centroids)
        return means if self.full else np.where(self.sizes[:, None] > 0, means, centroids)

    def cost(self, centroids: Floats) -> float:
        away = centroids - self._anchors - self._shifts
        return self.distance.weight * (max(self._scatter, 0) + float(np.vdot(away, away * self._masses)))


def stats_for(points: Floats, distance: Distance, labels: Ints, k: int) -> ClusterStats:
    by_sums = distance.p == 2 and not distance.chosen_centre
    return (MeanClusterStats if by_sums else ClusterStats)(points, distance, labels, k)
