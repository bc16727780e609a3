"""Each point's summed distance to every cluster, without ever holding all the distances."""

from collections.abc import Sequence

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.blocks import row_sums
from core.clustering.distances import Distance
from core.progress import checkpoint

SIDE = 256  # a square of distances that stays in the processor's cache
# A squared distance below this share of a point's squared offset has lost over half its digits.
CANCELLED = 1e-8
FEW_DOUBTS = 1 << 16  # cells that may be gathered to measure single pairs again


class Tables:
    """Tables of distances from runs of `points` to runs of `targets`.

    A Euclidean table is one matrix product, and the pairs that rounding may have spoilt are measured
    again from their differences.
    """

    def __init__(self, points: Floats, targets: Floats, distance: Distance) -> None:
        self._points, self._targets, self._distance = points, targets, distance
        if distance.p == 2:
            origin = np.median(targets[:: len(targets) // 15 + 1], axis=0)
            self._left = _lift(points, origin)
            self._right = self._left.copy() if targets is points else _lift(targets, origin)
            self._right[:, :-2] *= -2
            self._right[:, -2:] = self._right[:, :-3:-1].copy()
            self._doubt = CANCELLED * self._left[:, -2]

    def __call__(self, rows: slice, columns: slice) -> Floats:
        points, targets = self._points[rows], self._targets[columns]
        if self._distance.p != 2:
            return self._distance.between(points, targets)
        table = self._left[rows] @ self._right[columns].T
        doubt = self._doubt[rows]
        if table.min() < doubt.max():
            row, column = np.divmod(np.flatnonzero(table < doubt[:, None]), len(targets))
            step = FEW_DOUBTS // points.shape[1] + 1
            for at in range(0, len(row), step):
                checkpoint()
                pairs = row[at : at + step], column[at : at + step]
                offsets = points.take(pairs[0], axis=0) - targets.take(pairs[1], axis=0)
                table[pairs] = row_sums(np.square(offsets, out=offsets))
        return np.sqrt(table, out=table)


def _lift(points: Floats, origin: Floats) -> Floats:
    """Rows of (x, |x|², 1). Their products with rows of (-2y, 1, |y|²) are squared distances."""
    lifted = np.ones((len(points), points.shape[1] + 2))
    offsets = np.subtract(points, origin, out=lifted[:, :-2])
    lifted[:, -2] = np.einsum("ij,ij->i", offsets, offsets)
    return lifted


def pair_sums(points: Floats, labellings: Sequence[Ints], distance: Distance) -> tuple[Ints, list[Floats]]:
    """An order of the points, and per labelling the (clusters, points) sums in that order.

    Each distance is measured once, for both of its points and for all the labellings.
    """
    # Sorted by label, a run of points touches few clusters, which keeps the membership products small.
    order = np.lexsort(labellings[::-1])
    firsts = np.cumsum([0, *(int(labels.max()) + 1 for labels in labellings)])
    clusters = np.array([labels[order] + first for labels, first in zip(labellings, firsts, strict=False)])
    runs = [slice(at, at + SIDE) for at in range(0, len(points), SIDE)]
    groups = [(run, *_membership(clusters[:, run])) for run in runs]
    ordered = points[order]
    tables = Tables(ordered, ordered, distance)
    sums = np.zeros((firsts[-1], len(points)))
    for at, (rows, row_clusters, row_members) in enumerate(groups):
        for columns, column_clusters, column_members in groups[at:]:
            checkpoint()
            table = tables(rows, columns)
            sums[row_clusters, columns] += row_members @ table
            if columns is not rows:
                sums[column_clusters, rows] += column_members @ table.T
    return order, np.split(sums, firsts[1:-1])


def _membership(clusters: Ints) -> tuple[Ints, Floats]:
    """The clusters present in (labellings, points), and a 0/1 row over the points for each."""
    present, places = np.unique(clusters, return_inverse=True)
    members = np.zeros((len(present), clusters.shape[1]))
    members[places, np.arange(clusters.shape[1])] = 1
    return present, members
