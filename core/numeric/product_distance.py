"""Squared Euclidean distances as one matrix product: |x - c|² = (x, 1, |x|²) · (-2c, |c|², 1).

Its rounding grows with |x|² + |c|², so points are measured from an origin among them.
"""

import numpy as np
from numpy.typing import NDArray

from core.arrays import Floats
from core.numeric import tuning
from core.numeric.blocks import blocks, row_sums

Singles = NDArray[np.float32]
Reals = NDArray[np.floating]


def augment[Precision: (np.float32, np.float64)](
    points: Floats, origin: Floats | float, unit: float, dtype: type[Precision]
) -> NDArray[Precision]:
    """Rows of (x, 1, |x|²). Added up over a cluster, they hold its size, its mean and its SSE."""
    count, features = points.shape
    augmented = np.empty((count, features + 2), dtype)
    for block in blocks(count, features):
        rows, part, scale = points[block], augmented[block], 1 / unit
        coordinates = part[:, :-2]
        # Short rows make slow loops, so a narrow table is worked on column by column.
        if features <= tuning.NARROW_COLUMNS:
            offsets = np.subtract(rows, origin, order="F")
            np.multiply(offsets, scale, out=coordinates, order="F")
            part[:, -1] = row_sums(np.square(offsets, out=offsets)) / unit**2
        else:
            offsets = rows - origin
            np.multiply(offsets, scale, out=coordinates)
            part[:, -1] = np.vecdot(offsets, offsets) / unit**2
        part[:, -2] = 1
    return augmented


def coefficients[Precision: np.floating](centroids: Reals, dtype: type[Precision]) -> NDArray[Precision]:
    """Rows of (-2c, |c|², 1), for centroids measured as the points were."""
    rows = np.empty((*centroids.shape[:-1], centroids.shape[-1] + 2), dtype)
    rows[..., :-2] = -2 * centroids
    rows[..., -2] = np.vecdot(centroids, centroids)
    rows[..., -1] = 1
    return rows
