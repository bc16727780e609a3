"""The scores that need only each cluster's mean and spread. They are Euclidean under every distance."""

import math
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints
from core.numeric.arithmetic import cluster_means
from core.numeric.distances import Distance
from core.progress import checkpoint

EUCLIDEAN = Distance()
ROUNDING = 1e-12  # means this close, for their clusters' spread, are the same point


@dataclass(frozen=True)
class Indices:
    explained: float | None  # 1 - SSE / total sum of squares
    calinski_harabasz: float | None
    davies_bouldin: float | None


def indices(points: Floats, labels: Ints, sse: float) -> Indices:
    """Of prepared points. Only `explained` depends on the centroids, through `sse`."""
    sizes = np.bincount(labels)
    means = cluster_means(points, labels, len(sizes))
    errors = EUCLIDEAN.labelled_costs(points, means, labels)
    filled = sizes > 0
    sizes, means = sizes[filled], means[filled]
    offsets = means - means[0]
    within = float(errors.sum())
    between = float(sizes @ EUCLIDEAN.costs(offsets, sizes @ offsets / len(points)))
    total, k = within + between, len(sizes)
    explained = None if total == 0 else _finite(1 - sse / total)
    if explained is not None and abs(explained) < ROUNDING:
        explained = 0.0
    if not 1 < k < len(points):
        return Indices(explained, None, None)
    ratio = None if within == 0 else _finite(between / within * (len(points) - k) / (k - 1))
    checkpoint()
    radii = np.bincount(labels, np.sqrt(errors, out=errors))[filled] / sizes
    return Indices(explained, ratio, _davies_bouldin(means, radii))


def _davies_bouldin(means: Floats, radii: Floats) -> float | None:
    apart = EUCLIDEAN.between(means, means)
    np.fill_diagonal(apart, np.inf)
    widths = radii[:, None] + radii
    return None if (apart <= ROUNDING * widths).any() else _finite(float((widths / apart).max(axis=1).mean()))


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None
