"""The two moves of Lloyd's algorithm, on a state that every algorithm shares."""

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.checks import indistinct
from core.clustering.engine.cluster_stats import stats_for
from core.clustering.step import Update
from core.numeric.distances import Distance
from core.numeric.nearest_search import NearestSearch
from core.numeric.norms import first_greatest, lengths

# Up to this many points, thoroughness costs no noticeable time.
SMALL = 2_000
OVERSHOOT = 0.8
# How many more iterations at its present pace a trial is given to catch up.
HORIZON = 12


class LloydState:
    """Centroids, and labels that start as each point's nearest.

    `labels` changes in place; `centroids` is replaced, never changed.

    A point cannot switch until its centroid and another have together moved as far as its margin, the
    lead of its nearest centroid over the next. So each cluster adds up that drift, and a point is only
    measured again when its cluster's drift reaches the point's `_due`.
    """

    def __init__(self, search: NearestSearch, distance: Distance, centroids: Floats) -> None:
        self.search, self.distance, self.centroids = search, distance, centroids
        self.points = search.points
        self.labels, self._due = search.nearest(centroids)
        self._drift = np.zeros(len(centroids))
        self.stats = stats_for(self.points, distance, self.labels, len(centroids))

    def around(self, centroids: Floats) -> LloydState:
        """A new partition of the same points."""
        return LloydState(self.search, self.distance, centroids)

    @property
    def cost(self) -> float:
        return self.stats.cost(self.centroids)

    def point_costs(self) -> Floats:
        return self.distance.labelled_costs(self.points, self.centroids, self.labels)

    def assign(self) -> Ints:
        """Give each point to its nearest centroid. Returns the rows that switched."""
        rows = (self._due <= self._drift.take(self.labels)).nonzero()[0]
        if 3 * len(rows) > 2 * len(self.labels):
            new, self._due = self.search.nearest(self.centroids)
            self._drift = np.zeros(len(self.centroids))
            rows = switched = (new != self.labels).nonzero()[0]
        else:
            new, margins = self.search.nearest(self.centroids, rows)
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
        self.stats.record(rows, old, new)

    def update(self) -> Update:
        """Move each centroid to its cluster's centre."""
        centres = self.stats.centres(self.centroids)
        refilled = self._refill(centres)
        return Update(self._move_to(centres), refilled)

    def settle(self, limit: int, enough: float = 0.0, to_beat: float = np.inf) -> tuple[int, bool]:
        """Iterate until no label changes. Returns the number of iterations, and whether that came about.

        With `enough`, also stop when an iteration gains less than that share of the cost, or too little
        to get below `to_beat` soon.

        Centroids mostly creep on in one direction, so from the third iteration they overshoot their
        means. Short of twice the way, that still lowers SSE.
        """
        cost = self.cost if enough else 0.0
        hurried = False
        for iteration in range(1, limit + 1):
            centres = self.stats.centres(self.centroids)
            refilled = self._refill(centres)
            if enough:
                before, cost = cost, self.stats.cost(centres)
                if iteration > 1 and before - cost < max(enough * cost, (cost - to_beat) / HORIZON):
                    limit = iteration
            hurried = hurried and not refilled and iteration < limit
            self._move_to(centres + OVERSHOOT * (centres - self.centroids) if hurried else centres)
            switched = len(self.assign())
            if not (switched or hurried or refilled):
                return iteration, True
            if iteration == limit:
                break
            hurried = switched > 0 and iteration > 1 and self.distance.euclidean
        if not self.stats.full:
            self.conclude()
        return limit, False

    def conclude(self) -> None:
        """After an early stop, leave no label stale and no cluster empty."""
        self.assign()
        while not self.stats.full:
            centroids = self.centroids.copy()
            self._refill(centroids)
            self._move_to(centroids)
            self.assign()

    def polish(self) -> None:
        """Once converged, shed the running sums' rounding: equal clusters then give equal figures."""
        if len(self.labels) <= SMALL and self.distance.p == 2:
            self.stats.recount()
        self.update()

    def _refill(self, centroids: Floats) -> tuple[int, ...]:
        """Put the centroids of empty clusters on the worst served points, in place."""
        if self.stats.full:
            return ()
        empty = (self.stats.sizes == 0).nonzero()[0].tolist()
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
        ranked = sorted(moves.tolist())
        fastest = moves.argmax()
        moves[fastest] = ranked[len(ranked) - 2]
        moves += ranked[-1]
        self._drift += moves
        self._drift *= 1 + 1e-14  # covers the rounding of a small margin that was added to a large drift
        return ranked[-1]
