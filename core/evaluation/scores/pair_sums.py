"""Each point's summed distance to every cluster, without ever holding all the distances."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints
from core.numeric.blocks import blocks, row_sums
from core.numeric.distances import Distance
from core.numeric.threads import in_threads
from core.progress import checkpoint

SIDE = 320  # a square of distances that stays in the processor's cache
SMALL_PRODUCT = 500_000  # multiplications for which BLAS starts no threads of its own
TILED_FEATURES = 100  # beyond this the product is most of the work, and BLAS shares it out better
THREADED_POINTS = 1_500
# A squared distance below this share of a point's squared offset has lost over half its digits.
CANCELLED = 1e-8


class Tables:
    """Tables of distances from runs of `points` to fixed runs of `targets`.

    A Euclidean table is one matrix product, and the pairs that rounding may have spoilt are measured
    again from their differences.
    """

    def __init__(self, points: Floats, targets: Sequence[Floats], distance: Distance) -> None:
        self._points, self._targets, self._distance = points, targets, distance
        if distance.p == 2:
            origin = np.median(points[:: len(points) // 15 + 1], axis=0)
            self._left = _lifted(points, origin)
            self._doubt = CANCELLED * self._left[:, -2]
            self._rights = [_mirrored(_lifted(run, origin)) for run in targets]

    def table(self, rows: slice = slice(None), run: int = 0) -> Floats:
        points, targets = self._points[rows], self._targets[run]
        if self._distance.p != 2:
            return self._distance.between(points, targets)
        multiply = _tiled if points.shape[1] <= TILED_FEATURES else np.matmul
        table = multiply(self._left[rows], self._rights[run])
        doubt = self._doubt[rows]
        if table.min() < doubt.max():
            row, column = np.divmod(np.flatnonzero(table < doubt[:, None]), len(targets))
            for pairs in blocks(len(row), points.shape[1]):
                offsets = points.take(row[pairs], axis=0) - targets.take(column[pairs], axis=0)
                table[row[pairs], column[pairs]] = row_sums(np.square(offsets, out=offsets))
        return np.sqrt(table, out=table)


def _lifted(points: Floats, origin: Floats) -> Floats:
    """Rows of (x, |x|², 1)."""
    lifted = np.ones((len(points), points.shape[1] + 2))
    for rows in blocks(*points.shape):
        offsets = np.subtract(points[rows], origin, out=lifted[rows, :-2])
        lifted[rows, -2] = np.einsum("ij,ij->i", offsets, offsets)
    return lifted


def _mirrored(lifted: Floats) -> Floats:
    """Columns of (-2y, 1, |y|²), which multiply lifted rows into squared distances."""
    return np.ascontiguousarray(np.vstack([-2 * lifted.T[:-2], lifted.T[-1], lifted.T[-2]]))


def _tiled(left: Floats, right: Floats) -> Floats:
    """`left @ right` on the calling thread alone."""
    if len(left) * right.size <= SMALL_PRODUCT:
        return left @ right
    tile = next((rows for rows in (64, 32, 16, 8) if rows * right.size <= SMALL_PRODUCT), 4)
    whole = len(left) - len(left) % tile
    product = np.empty((len(left), right.shape[1]))
    tiles = product[:whole].reshape(-1, tile, right.shape[1])
    np.matmul(left[:whole].reshape(-1, tile, len(right)), right, out=tiles)
    np.matmul(left[whole:], right, out=product[whole:])
    return product


@dataclass(frozen=True, eq=False)
class _Run:
    rows: slice
    clusters: Ints  # those present, numbered through all the labellings
    members: Floats  # (points, clusters) of 0 and 1

    @classmethod
    def of(cls, rows: slice, labels: Ints) -> _Run:
        clusters, places = np.unique(labels[:, rows], return_inverse=True)
        members = np.zeros((places.shape[1], len(clusters)))
        members[np.arange(len(members)), places] = 1
        return cls(rows, clusters, members)


def pair_sums(points: Floats, labellings: Sequence[Ints], distance: Distance) -> tuple[Ints, list[Floats]]:
    """An order of the points, and per labelling the (clusters, points) sums in that order.

    Each distance is measured once, for both of its points and for all the labellings.
    """
    # Sorted by label, a run of points touches few clusters, which keeps the membership products small.
    order = np.lexsort(labellings[::-1])
    firsts = np.cumsum([0, *(int(labels.max()) + 1 for labels in labellings)])
    labels = np.array(labellings)[:, order] + firsts[:-1, None]
    runs = [_Run.of(slice(at, at + SIDE), labels) for at in range(0, len(points), SIDE)]
    ordered = points[order]
    tables = Tables(ordered, [ordered[run.rows] for run in runs], distance)

    def strip(at: int) -> tuple[Floats, Floats]:
        """This run's sums over itself and the earlier runs, and their sums over its clusters."""
        run = runs[at]
        own = np.zeros((firsts[-1], len(run.members)))
        theirs = np.empty((at * SIDE, len(run.clusters)))
        for index, other in enumerate(runs[: at + 1]):
            checkpoint()
            table = tables.table(run.rows, index)
            own[other.clusters] += _tiled(table, other.members).T
            if index < at:
                theirs[other.rows] = _tiled(table.T, run.members)
        return own, theirs

    sums = np.zeros((firsts[-1], len(points)))
    threaded = len(points) >= THREADED_POINTS and (distance.p != 2 or points.shape[1] <= TILED_FEATURES)
    longest_first = range(len(runs) - 1, -1, -1)
    strips = (in_threads if threaded else map)(strip, longest_first)
    for at, (own, theirs) in zip(longest_first, strips, strict=True):
        sums[:, runs[at].rows] += own
        sums[runs[at].clusters, : len(theirs)] += theirs.T
    return order, np.split(sums, firsts[1:-1])
