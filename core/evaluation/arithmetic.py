"""Array work that the scores share, in blocks short enough to cancel."""

from collections.abc import Iterator

import numpy as np

from core.arrays import Floats, Ints
from core.progress import checkpoint

BLOCK_CELLS = 1 << 17


def blocks(rows: int, width: int, cells: int = BLOCK_CELLS) -> Iterator[slice]:
    """Runs of rows that hold about `cells` values each."""
    step = max(1, cells // max(1, width))
    for at in range(0, rows, step):
        checkpoint()
        yield slice(at, min(at + step, rows))


def squared_lengths(vectors: Floats) -> Floats:
    return np.einsum("ij,ij->i", vectors, vectors)


def unit_of(points: Floats) -> Floats:
    """Per feature, a power of two near its extent: dividing by it is exact and keeps squares in range."""
    extent = np.zeros(points.shape[1])
    for rows in blocks(*points.shape):
        offsets = np.ascontiguousarray((points[rows] - points[0]).T)
        np.maximum(extent, np.abs(offsets).max(axis=1), out=extent)
    return np.ldexp(1.0, np.frexp(extent)[1] - 1) * (extent > 0)


def cluster_means(points: Floats, labels: Ints, k: int) -> Floats:
    """Sums offsets from a member, so that far-off groups keep their precision. Empty clusters get any point."""
    features = points.shape[1]
    members = np.zeros(k, np.intp)
    for rows in blocks(len(points), 1):
        members[labels[rows]] = np.arange(rows.start, rows.stop)
    anchors = points[members]
    sums = np.zeros(k * features)
    for rows in blocks(*points.shape):
        own = labels[rows].astype(np.intp)
        cells = own[:, None] * features + np.arange(features)
        sums += np.bincount(cells.ravel(), (points[rows] - anchors.take(own, axis=0)).ravel(), len(sums))
    return anchors + sums.reshape(k, features) / np.maximum(np.bincount(labels, minlength=k), 1)[:, None]


def overall_mean(points: Floats) -> Floats:
    return points[0] + sum((points[rows] - points[0]).sum(axis=0) for rows in blocks(*points.shape)) / len(
        points
    )


def squared_errors(points: Floats, labels: Ints, centres: Floats) -> Floats:
    errors = np.empty(len(points))
    for rows in blocks(*points.shape):
        errors[rows] = squared_lengths(points[rows] - centres.take(labels[rows], axis=0))
    return errors


def subsample(points: Floats, size: int, rng: np.random.Generator) -> Floats:
    """All the points when there are no more than `size`."""
    return points if len(points) <= size else points[rng.choice(len(points), size, replace=False)]
