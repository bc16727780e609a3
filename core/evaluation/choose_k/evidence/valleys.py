"""Whether the points thin out between neighbouring clusters.

Every score peaks somewhere, also on one cloud. But along no line through a cloud with one peak, however
skewed or long its tails, does the density fall and rise again. So the points in a tube around two
centroids are counted, near each centroid and between them.
"""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.clustering.engine.batched_lloyd import BatchedLloyd
from core.numeric.arithmetic import cluster_means
from core.numeric.norms import power_table
from core.numeric.product_distance import augment
from core.progress import checkpoint

# Lengths are in tenths of the way from one centroid to the other.
WINDOW = 3
TUBE_RADIUS = 4
NEIGHBOURS = 4  # of each cluster, that are looked at
ITERATIONS = 4
# In standard errors.
EACH_DEPTH = 1.0
LIKELY_DEPTH = 1.5
CLEAR_DEPTH = 3.0
CHANCE_DEPTH = 0.8  # of each valley: k-means lays its borders where the points happen to be thin
DEEP_RATIO = 0.7  # of floor to peak


@dataclass(frozen=True, eq=False)
class Valleys:
    """The k - 1 shallowest valleys that link all the clusters."""

    peaks: Floats  # points in a window at the lower of the two peaks
    floors: Floats  # and in the emptiest window between them

    @property
    def depths(self) -> Floats:
        return _depth(self.peaks, self.floors)

    @property
    def evidence(self) -> float:
        """By how many standard errors they are deeper than chance makes them, taken together."""
        return float((self.depths - CHANCE_DEPTH).sum() / np.sqrt(len(self.peaks)))

    @property
    def ratio(self) -> float:
        return float(self.floors.sum() / max(self.peaks.sum(), 1))

    @property
    def likely(self) -> bool:
        return self.evidence >= LIKELY_DEPTH and bool(self.depths.min() > EACH_DEPTH / 2)

    @property
    def clear(self) -> bool:
        """Of many clusters, one pair in eight may run together."""
        shallow = int((self.depths < EACH_DEPTH).sum())
        return self.evidence >= CLEAR_DEPTH and self.ratio <= DEEP_RATIO and 8 * shallow <= len(self.peaks)


def valleys(coordinates: Floats, labels: Ints, k: int) -> Valleys:
    """For points on their principal axes, of which k are kept: in many more, any split has a valley."""
    points = np.ascontiguousarray(coordinates[:, :k])
    fits = BatchedLloyd(augment(points, 0, 1, np.float64)).run(
        cluster_means(points, labels, k)[None], ITERATIONS
    )
    centroids, labels = np.array(fits.centroids[0], np.float64), fits.members[0].argmax(axis=0)
    apart, squares = power_table(centroids, centroids, 2), power_table(centroids, points, 2)
    np.fill_diagonal(apart, np.inf)
    near = apart.argsort(axis=1, kind="stable")[:, : min(NEIGHBOURS, k - 1)]
    pairs = sorted({(min(a, b), max(a, b)) for a, row in enumerate(near.tolist()) for b in row})
    # Two clusters are not neighbours if a third is nearer to both.
    pairs = [(a, b) for a, b in pairs if apart[[a, b]].max(axis=0).min() >= apart[a, b]]
    counted = [_counts(squares[a], squares[b], apart[a, b], (labels == a) | (labels == b)) for a, b in pairs]
    counts = np.array(counted)
    linked, kept = np.arange(k), []
    for at in _depth(*counts.T).argsort(kind="stable").tolist():
        a, b = linked[list(pairs[at])]
        if a != b:
            linked[linked == b] = a
            kept.append(at)
    return Valleys(*counts[kept].T)


def _counts(first: Floats, second: Floats, apart: float, members: Mask) -> Floats:
    """The lower peak and the floor, from the points' squared distances to two centroids."""
    checkpoint()
    if apart == 0 or not members.any():
        return np.zeros(2)
    along = (first - second) / (2 * apart) + 0.5
    across = first / apart - along**2
    inside = across <= max((TUBE_RADIUS / 10) ** 2, np.quantile(across[members], 0.8) * (1 + 1e-9))
    tenths = np.clip(np.floor(10 * along + 3.5), 0, 16).astype(np.intp)
    # The tube can pass through the hollow of a bent stroke, and members alone narrow towards a short border.
    return min(
        _peak_and_floor(tenths[inside]), _peak_and_floor(tenths[members]), key=lambda pair: _depth(*pair)
    )


def _peak_and_floor(tenths: Ints) -> Floats:
    windows = np.convolve(np.bincount(tenths, minlength=17)[1:-1], np.ones(WINDOW), "valid")  # at -1 to 11
    return np.array([min(windows[:3].max(), windows[-3:].max()), windows[4:-4].min()])


def _depth(peaks: Floats, floors: Floats) -> Floats:
    """The root of a count has a standard error of one half (Anscombe, 1948)."""
    return np.sqrt(2) * (np.sqrt(peaks + 3 / 8) - np.sqrt(floors + 3 / 8))
