"""How each feature is spread within each cluster."""

import numpy as np

from core.arrays import Floats, Ints
from core.numeric.blocks import blocks

# Percentiles, unlike the extremes, leave room to see the boxes of a long-tailed feature.
BOX_SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)


def box_quantiles(values: Floats, labels: Ints, k: int) -> Floats:
    """(k, features, 5), at `BOX_SHARES`. NaN for an empty cluster."""
    found = np.full((k, values.shape[1], len(BOX_SHARES)), np.nan)
    groups = np.split(np.argsort(labels, kind="stable"), np.bincount(labels, minlength=k).cumsum()[:-1])
    for cluster, members in enumerate(groups):
        for block in blocks(values.shape[1], len(members), least=1) if len(members) else ():
            # Halved, so that no difference overflows.
            found[cluster, block] = np.quantile(values[members, block].T / 2, BOX_SHARES, axis=1).T * 2
    return found
