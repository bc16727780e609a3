"""The convex hull of each cluster in a plane."""

import numpy as np

from core.arrays import Floats, Ints

EXACT_POINTS = 5_000  # of more, only the lowest and highest in each of many narrow columns are considered
COLUMNS = 1024


def convex_hulls(xy: Floats, labels: Ints, k: int) -> list[Floats]:
    """Each cluster's corners, in order around it. Differences of the coordinates must be safe to multiply."""
    lower, upper = _lower_chains(xy, labels, k), _lower_chains(-xy, labels, k)
    return [np.vstack([below, -above]) for below, above in zip(lower, upper, strict=True)]


def _lower_chains(xy: Floats, labels: Ints, k: int) -> list[Floats]:
    """Andrew's monotone chain, for all clusters at once: drop the inward corners until none is left."""
    x, y = xy.T
    if len(x) > EXACT_POINTS:
        cells = labels.astype(np.intp) * COLUMNS
        cells += ((x - x.min()) * ((COLUMNS - 1) / (np.ptp(x) or 1))).astype(np.intp)
        lowest = np.full(k * COLUMNS, np.inf)
        np.minimum.at(lowest, cells, y)
        kept = np.flatnonzero(y == lowest[cells])
        x, y, labels = x[kept], y[kept], labels[kept]
    kept = np.lexsort((y, x, labels))
    kept = kept[(np.diff(x[kept], prepend=np.nan) != 0) | (np.diff(labels[kept], prepend=-1) != 0)]
    while len(kept) > 2:
        across, up, own = np.diff(x[kept]), np.diff(y[kept]), labels[kept]
        inward = (across[:-1] * up[1:] <= up[:-1] * across[1:]) & (own[:-2] == own[2:])
        if not inward.any():
            break
        kept = kept[~np.r_[False, inward, False]]
    return np.split(np.column_stack([x[kept], y[kept]]), np.searchsorted(labels[kept], np.arange(1, k)))
