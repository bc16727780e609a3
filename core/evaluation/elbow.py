"""Where the cost curve bends, if it does.

Cost falls with k on any data: like a power of k on a featureless cloud, which on linear axes looks
like an elbow wherever the range happens to end. On logarithmic axes a power is straight, so a bend
is measured there.
"""

from collections.abc import Sequence

import numpy as np

CLEAR_BEND = 1.4
FLAT_SLOPE = 0.05  # added to both slopes, so that a ripple in a flat tail is no bend
NEGLIGIBLE = 1e-30  # stands in for a cost of zero, as a share of the largest


def bends(ks: Sequence[int], costs: Sequence[float]) -> dict[int, float]:
    """For each inner k, how many times steeper the curve is before it than after it."""
    if len(ks) < 3 or max(costs) <= 0:
        return {}
    counts = np.array(ks, float)
    shares = np.maximum(np.array(costs) / max(costs), NEGLIGIBLE)
    slopes = np.maximum(-np.diff(np.log(shares)) / np.diff(np.log(counts)), 0) + FLAT_SLOPE
    # A curve that falls like 1/k towards a floor is curved on those axes too, but is straight against 1/k.
    gains = np.diff(shares) / np.diff(1 / counts)
    return {
        ks[at]: float(slopes[at - 1] / slopes[at]) if gains[at - 1] > CLEAR_BEND * gains[at] else 1.0
        for at in range(1, len(ks) - 1)
    }


def elbow(ks: Sequence[int], costs: Sequence[float]) -> int | None:
    """The k of the sharpest clear bend. `ks` ascend."""
    clear = {k: bend for k, bend in bends(ks, costs).items() if bend >= CLEAR_BEND}
    return max(clear, key=clear.__getitem__, default=None)
