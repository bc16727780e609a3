"""Random rows, each with a chance of its own."""

import numpy as np
from numpy.typing import NDArray

from core.arrays import Floats, Ints

CHUNK = 256


def weighted_draws(weights: NDArray[np.floating], uniforms: Floats) -> Ints:
    """One row for each number in 0..1, with a chance in proportion to its weight."""
    if len(weights) < 8 * CHUNK * len(uniforms):
        running = weights.cumsum(dtype=np.float64)
        return running.searchsorted((1 - uniforms) * running[-1])
    # A running sum is slow, so first draw chunks, and then sum only inside those.
    totals = np.add.reduceat(weights, np.arange(0, len(weights), CHUNK))
    running = totals.cumsum(dtype=np.float64)
    targets = (1 - uniforms) * running[-1]
    chunks = running.searchsorted(targets)
    rows = chunks[:, None] * CHUNK + np.arange(CHUNK)
    inside = (weights.take(rows, mode="clip") * (rows < len(weights))).cumsum(axis=1, dtype=np.float64)
    shares = np.clip(1 - (running[chunks] - targets) / totals[chunks], 1e-12, 1)
    return chunks * CHUNK + (inside >= (shares * inside[:, -1])[:, None]).argmax(axis=1)
