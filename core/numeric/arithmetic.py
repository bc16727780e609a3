"""Array work on labelled points."""

import numpy as np

from core.arrays import Floats, Ints
from core.numeric.blocks import blocks, group_sums
from core.numeric.norms import lengths


def unit_of(points: Floats) -> Floats:
    """Per feature, a power of two near its extent, or 0 if it is constant.

    Dividing by it is exact and keeps squares from overflowing or vanishing.
    """
    extent = np.zeros(points.shape[1])
    for rows in blocks(*points.shape):
        np.maximum(extent, np.abs(points[rows] - points[0], order="F").max(axis=0), out=extent)
    return np.ldexp(1.0, np.frexp(extent)[1] - 1) * (extent > 0)


def last_members(labels: Ints, k: int) -> Ints:
    """Each cluster's last row, or 0 if it is empty."""
    rows = np.zeros(k, np.intp)
    rows[labels] = np.arange(len(labels))
    return rows


def cluster_means(points: Floats, labels: Ints, k: int) -> Floats:
    """Measured from a member, so that far-off groups keep their digits. An empty cluster gets any point."""
    anchors = points[last_members(labels, k)]
    sums = np.zeros(anchors.shape)
    for rows in blocks(*points.shape):
        sums += group_sums(points[rows] - anchors.take(labels[rows], axis=0), labels[rows], k)
    return anchors + sums / np.maximum(np.bincount(labels, minlength=k), 1)[:, None]


def own_distances(points: Floats, labels: Ints, centres: Floats, p: float) -> Floats:
    """Each point's Minkowski distance to the centre of its cluster."""
    found = np.empty(len(points))
    for rows in blocks(*points.shape):
        found[rows] = lengths(points[rows] - centres.take(labels[rows], axis=0), p)
    return found


def cluster_averages(values: Floats, labels: Ints, sizes: Ints) -> Floats:
    """Zero for an empty cluster."""
    return np.bincount(labels, values, len(sizes)) / np.maximum(sizes, 1)
