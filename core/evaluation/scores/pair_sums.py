"""Each point's summed distance to every cluster, without ever holding all the distances."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints
from core.numeric.blocks import blocks, row_sums
from core.numeric.distances import Distance
from core.numeric.product_distance import augment, coefficients
from core.numeric.threads import in_threads
from core.progress import checkpoint

SIDE = 320  # a square of distances that stays in the processor's cache
SMALL_PRODUCT = 500_000  # multiplications for which BLAS starts no threads of its own
TILED_FEATURES = 100  # beyond this the product is most of the work, and BLAS shares it out better
FEW_CLUSTERS = 5  # up to here, a product with each cluster's vector beats one with their matrix
THREADED_POINTS = 1_500
# A squared distance below this share of a point's squared offset has lost over half its digits.
CANCELLED = 1e-8


class DistanceTables:
    """Tables of distances from blocks of `points` to fixed blocks of `targets`.

    A Euclidean table is one matrix product, and the pairs that rounding may have spoilt are measured
    again from their differences.
    """

    def __init__(self, points: Floats, targets: Sequence[Floats], distance: Distance) -> None:
        self._points, self._targets, self._distance = points, targets, distance
        if distance.p == 2:
            origin = np.median(points[:: len(points) // 15 + 1], axis=0)
            self._left = augment(points, origin, 1, np.float64)
            self._doubt = CANCELLED * self._left[:, -1]
            self._rights = [coefficients(block - origin, np.float64).T.copy() for block in targets]

    def table(self, rows: slice = slice(None), block: int = 0, room: Floats | None = None) -> Floats:
        """`room` is a flat array that may hold the table: fresh memory costs as much as filling it."""
        points, targets = self._points[rows], self._targets[block]
        if self._distance.p != 2:
            return self._distance.between(points, targets)
        multiply = _unthreaded_product if points.shape[1] <= TILED_FEATURES else np.matmul
        shape = len(points), len(targets)
        table = np.empty(shape) if room is None else room[: shape[0] * shape[1]].reshape(shape)
        multiply(self._left[rows], self._rights[block], table)
        doubt = self._doubt[rows]
        if table.min() < doubt.max():
            doubtful = np.flatnonzero(table < doubt[:, None])
            row, column = np.divmod(doubtful, len(targets))
            for pairs in blocks(len(row), points.shape[1]):
                offsets = points.take(row[pairs], axis=0) - targets.take(column[pairs], axis=0)
                table[row[pairs], column[pairs]] = row_sums(np.square(offsets, out=offsets))
        return np.sqrt(table, out=table)


def _unthreaded_product(left: Floats, right: Floats, product: Floats) -> Floats:
    """`left @ right` on the calling thread alone."""
    if len(left) * right.size <= SMALL_PRODUCT:
        return np.matmul(left, right, out=product)
    tile = next((rows for rows in (64, 32, 16, 8) if rows * right.size <= SMALL_PRODUCT), 4)
    whole = len(left) - len(left) % tile
    tiles = product[:whole].reshape(-1, tile, right.shape[1])
    np.matmul(left[:whole].reshape(-1, tile, len(right)), right, out=tiles)
    np.matmul(left[whole:], right, out=product[whole:])
    return product


@dataclass(frozen=True, eq=False)
class _Block:
    rows: slice
    clusters: Ints  # those present, numbered through all the labellings
    members: Floats  # (points, clusters) of 0 and 1

    @classmethod
    def of(cls, rows: slice, labels: Ints) -> _Block:
        clusters, places = np.unique(labels[:, rows], return_inverse=True)
        members = np.zeros((places.shape[1], len(clusters)))
        members[np.arange(len(members)), places] = 1
        return cls(rows, clusters, np.asfortranarray(members) if len(clusters) <= FEW_CLUSTERS else members)

    def sums(self, table: Floats) -> Floats:
        """(clusters, rows) from a table with a column for each of its points."""
        if len(self.clusters) <= FEW_CLUSTERS:
            return np.matvec(table, self.members.T)
        return _unthreaded_product(table, self.members, np.empty((len(table), len(self.clusters)))).T


def pair_sums(points: Floats, labellings: Sequence[Ints], distance: Distance) -> tuple[Ints, list[Floats]]:
    """An order of the points, and per labelling the (clusters, points) sums in that order.

    Each distance is measured once, for both of its points and for all the labellings.
    """
    # Sorted by label, a block of points touches few clusters, which keeps the membership products small.
    order = np.lexsort(labellings[::-1])
    firsts = np.cumsum([0, *(int(labels.max()) + 1 for labels in labellings)])
    labels = np.array(labellings)[:, order] + firsts[:-1, None]
    parts = [_Block.of(slice(at, at + SIDE), labels) for at in range(0, len(points), SIDE)]
    ordered = points[order]
    tables = DistanceTables(ordered, [ordered[block.rows] for block in parts], distance)

    def strip(at: int) -> tuple[Floats, Floats]:
        """This block's sums over itself and the earlier blocks, and their sums over its clusters."""
        block = parts[at]
        own = np.zeros((firsts[-1], len(block.members)))
        theirs = np.empty((len(block.clusters), at * SIDE))
        room = np.empty(SIDE * SIDE)
        for index, other in enumerate(parts[: at + 1]):
            checkpoint()
            table = tables.table(block.rows, index, room)
            own[other.clusters] += other.sums(table)
            if index < at:
                theirs[:, other.rows] = block.sums(table.T)
        return own, theirs

    sums = np.zeros((firsts[-1], len(points)))
    threaded = len(points) >= THREADED_POINTS and (distance.p != 2 or points.shape[1] <= TILED_FEATURES)
    longest_first = range(len(parts) - 1, -1, -1)
    strips = (in_threads if threaded else map)(strip, longest_first)
    for at, (own, theirs) in zip(longest_first, strips, strict=True):
        sums[:, parts[at].rows] += own
        sums[parts[at].clusters, : at * SIDE] += theirs
    return order, np.split(sums, firsts[1:-1])
