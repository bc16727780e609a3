"""The two moves of Lloyd's algorithm, on a state that every algorithm shares."""

from collections.abc import Iterator

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.checks import indistinct
from core.clustering.engine.cluster_stats import stats_for
from core.clustering.step import Update
from core.numeric import tuning
from core.numeric.distances import Distance
from core.numeric.nearest_search import NearestSearch
from core.numeric.norms import first_greatest, lengths


class LloydState:
    """Centroids, and labels that start as each point's nearest.

    `labels` changes in place; `centroids` is replaced, never changed.

    As in Hamerly (2010), a point cannot switch until its centroid and another have together moved as far as
    its margin, the lead of its nearest centroid over the next. So each cluster adds up that drift, and a
    point is only measured again when its cluster's drift reaches the point's `_due`.
    """

    def __init__(self, search: NearestSearch, distance: Distance, centroids: Floats) -> None:
        self.search, self.distance, self.centroids = search, distance, centroids
        self.points = search.points
        self.labels, self._due = search.nearest(centroids)
        self._drift = np.zeros(len(centroids))
        self.stable = False  # another iteration would change nothing
        self.cycling = False  # the centroids have been here before, which only a chosen centre allows
        self._visited: set[bytes] = set()
        self.stats = stats_for(self.points, distance, self.labels, len(centroids))

    def with_centroids(self, centroids: Floats) -> LloydState:
        """A new state on the same points."""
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
        self._due[rows], self.stable = -np.inf, False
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

    def iterate(
        self, limit: int, min_gain: float = 0.0, to_beat: float = np.inf, overshoot: bool = False
    ) -> Iterator[Update | Ints]:
        """Lloyd's loop, until `stable`. Each iteration yields its update, and then the rows that switched.

        With `min_gain`, it also ends when an iteration gains less, or too little to reach `to_beat` soon.
        Centroids mostly creep on in one direction, so from the third iteration they may `overshoot` their
        means (over-relaxation). Short of twice the way, that still lowers SSE.
        """
        cost = self.cost if min_gain else 0.0
        beyond = False
        for iteration in range(1, limit + 1):
            centres = self.stats.centres(self.centroids)
            refilled = self._refill(centres)
            if min_gain:
                before, cost = cost, self.stats.cost(centres)
                needed = max(min_gain * cost, (cost - to_beat) / tuning.CATCH_UP_ITERATIONS)
                if iteration > 1 and before - cost < needed:
                    limit = iteration
            if beyond := beyond and not refilled and iteration < limit:
                centres += tuning.OVERSHOOT * (centres - self.centroids)
            yield Update(self._move_to(centres), refilled)
            rows = self.assign()
            self.stable = not (len(rows) or beyond or refilled)
            if self.distance.chosen_centre and not self.stable:
                self.cycling = (place := self.centroids.tobytes()) in self._visited
                self._visited.add(place)
            yield rows
            if self.stable or self.cycling or iteration == limit:
                return
            beyond = overshoot and len(rows) > 0 and iteration > 1

    def settle(self, limit: int, min_gain: float = 0.0, to_beat: float = np.inf) -> int:
        """Iterate unseen, leaving no cluster empty. Returns the number of iterations."""
        iterations = sum(1 for _ in self.iterate(limit, min_gain, to_beat, self.distance.euclidean)) // 2
        if not self.stats.full:
            self.reassign_and_refill()
        return iterations

    def reassign_and_refill(self) -> None:
        """After an early stop, leave no label stale and no cluster empty."""
        self.assign()
        while not self.stats.full:
            centroids = self.centroids.copy()
            self._refill(centroids)
            self._move_to(centroids)
            self.assign()

    def recompute_centres(self) -> None:
        """Once converged, shed the running sums' rounding: equal clusters then give equal figures."""
        if len(self.labels) <= tuning.SMALL_ROWS and self.distance.p == 2:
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
