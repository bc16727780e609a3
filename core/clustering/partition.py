"""The two moves of Lloyd's algorithm, on a state that every algorithm shares."""

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.checks import indistinct
from core.clustering.distances import Distance
from core.clustering.ledgers import ledger_for
from core.clustering.norms import first_greatest, lengths
from core.clustering.screen import Screen
from core.clustering.step import Update


class Partition:
    """Centroids, and labels that start as each point's nearest.

    `labels` changes in place; `centroids` is replaced, never changed.

    A point cannot switch until its centroid and another have together moved as far as its margin, the
    lead of its nearest centroid over the next. So each cluster adds up that drift, and a point is only
    measured again when its cluster's drift reaches the point's `_due`.
    """

    def __init__(self, screen: Screen, distance: Distance, centroids: Floats) -> None:
        self.screen, self.distance, self.centroids = screen, distance, centroids
        self.points = screen.points
        self.labels, self._due = screen.nearest(centroids)
        self._drift = np.zeros(len(centroids))
        self.ledger = ledger_for(self.points, distance, self.labels, len(centroids))

    def around(self, centroids: Floats) -> "Partition":
        """A new partition of the same points."""
        return Partition(self.screen, self.distance, centroids)

    @property
    def cost(self) -> float:
        return self.ledger.cost(self.centroids)

    def point_costs(self) -> Floats:
        return self.distance.labelled_costs(self.points, self.centroids, self.labels)

    def assign(self) -> Ints:
        """Give each point to its nearest centroid. Returns the rows that switched."""
        rows = (self._due <= self._drift.take(self.labels)).nonzero()[0]
        if 3 * len(rows) > 2 * len(self.labels):
            new, self._due = self.screen.nearest(self.centroids)
            self._drift = np.zeros(len(self.centroids))
            rows = switched = (new != self.labels).nonzero()[0]
        else:
            new, margins = self.screen.nearest(self.centroids, rows)
            self._due[rows] = margins + self._drift.take(new)
            switched = (new != self.labels.take(rows)).nonzero()[0]
            rows = rows.take(switched)
        if len(rows):
            self._switch(rows, new.take(switched))
        return rows

    def transfer(self, rows: Ints, new: Ints) -> None:
        """Put points into clusters that need not be their nearest."""
        self._due[rows] = -np.inf
        self._switch(rows, new)

    def _switch(self, rows: Ints, new: Ints) -> None:
        old = self.labels.take(rows)
        self.labels[rows] = new
        self.ledger.record(rows, old, new)

    def update(self) -> Update:
        """Move each centroid to its cluster's centre."""
        centres = self.ledger.centres(self.centroids)
        refilled = self._refill(centres)
        return Update(self._move_to(centres), refilled)

    def settle(self, limit: int, enough: float = 0.0) -> tuple[int, bool]:
        """Iterate until no label changes, or an iteration gains less than the share `enough` of the cost.

        Returns the number of iterations and whether the last changed nothing.
        """
        cost = self.cost if enough else 0.0
        for iteration in range(1, limit + 1):
            self.update()
            if not len(self.assign()):
                return iteration, True
            if enough:
                before, cost = cost, self.cost
                if before - cost < enough * cost:
                    return iteration, False
        return limit, False

    def conclude(self) -> None:
        """After an early stop, leave no label stale and no cluster empty."""
        self.assign()
        while not self.ledger.sizes.all():
            centroids = self.centroids.copy()
            self._refill(centroids)
            self._move_to(centroids)
            self.assign()

    def polish(self) -> None:
        """Once converged, shed the running sums' rounding: equal clusters then give equal figures."""
        self.ledger.recount()
        self.update()

    def _refill(self, centroids: Floats) -> tuple[int, ...]:
        """Put the centroids of empty clusters on the worst served points, in place."""
        if self.ledger.sizes.all():
            return ()
        empty = (self.ledger.sizes == 0).nonzero()[0].tolist()
        costs = self.distance.labelled_costs(self.points, centroids, self.labels)
        for cluster in empty:
            row = first_greatest(costs)
            if costs[row] == 0:
                raise indistinct(len(centroids))
            centroids[cluster] = self.points[row]
            np.minimum(costs, self.distance.costs_to(self.points, self.points[row]), out=costs)
        return tuple(empty)

    def _move_to(self, centroids: Floats) -> float:
        moves = lengths(centroids - self.centroids, self.distance.p)
        self.centroids = centroids
        order = moves.argsort()
        largest = float(moves[order[-1]])
        pairs = moves + largest
        pairs[order[-1]] = largest + moves[order[len(order) - 2]]
        # The factor covers the rounding of a small margin that was added to a large drift.
        self._drift = (self._drift + pairs) * (1 + 1e-14)
        return largest
