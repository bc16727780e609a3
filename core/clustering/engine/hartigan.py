"""Moves that lower SSE although the point is already with its nearest centroid (Hartigan, 1975)."""

import numpy as np

from core.clustering.engine.lloyd_state import LloydState
from core.numeric.norms import TIE, first_greatest, first_least, power_table


def hartigan_moves(state: LloydState) -> None:
    """Make Hartigan's moves until none helps. The centroids must be the means, and stay so.

    Leaving a cluster of n saves n / (n - 1) of the squared distance; joining one costs n / (n + 1) of it.
    """
    everyone = np.arange(len(state.labels))
    while True:
        sizes, labels = state.stats.sizes, state.labels
        table = power_table(state.centroids, state.points, 2)
        savings = table[labels, everyone] * np.where(sizes > 1, sizes / np.maximum(sizes - 1, 1), 0)[labels]
        table *= (sizes / (sizes + 1))[:, None]
        table[labels, everyone] = np.inf
        gains = savings * (1 - 1e3 * TIE) - table.min(axis=0)
        rows = (gains > 0).nonzero()[0]
        if not len(rows):
            return
        gains, old, new = gains[rows], labels[rows], first_least(table[:, rows])
        # Moves that share no cluster do not disturb each other's gains.
        chosen = []
        while gains.max() > 0:
            chosen.append(best := first_greatest(gains))
            for cluster in old[best], new[best]:
                gains[(old == cluster) | (new == cluster)] = 0
        before = state.cost
        state.transfer(rows[chosen], new[chosen])
        state.update()
        # Far from the origin, rounded means can promise gains that are not there.
        if state.cost >= before:
            state.transfer(rows[chosen], old[chosen])
            state.update()
            return
