"""Where the cost curve bends, if it does.

Cost falls with k on any data: like a power of k on a featureless cloud, which on linear axes looks
like an elbow wherever the range happens to end. On logarithmic axes a power is straight, so a bend
is measured there.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence

CLEAR_BEND = 1.4
SHARP_BEND = 2.0
LASTING_BEND = 1.2  # between the stretches before and after, which a ripple does not reach
STRETCH = 1.5  # as a factor of k
FLAT_SLOPE = 0.05  # added to every slope, so that a tiny step in a flat tail is no bend
NEGLIGIBLE = 1e-30  # stands in for a cost of zero, as a share of the largest


def bends(ks: Sequence[int], costs: Sequence[float]) -> dict[int, float]:
    """The clear bends: how many times steeper the curve is before each than after it. `ks` ascend."""
    top = max(costs, default=0)
    if top <= 0:
        return {}
    shares = [max(cost / top, NEGLIGIBLE) for cost in costs]

    def slope(first: int, last: int) -> float:
        return max(math.log(shares[first] / shares[last]), 0) / math.log(ks[last] / ks[first]) + FLAT_SLOPE

    def gain(first: int) -> float:
        return (shares[first] - shares[first + 1]) / (1 / ks[first] - 1 / ks[first + 1])

    found = {}
    for at in range(1, len(ks) - 1):
        start = min(bisect_left(ks, ks[at] / STRETCH), at - 1)
        end = min(bisect_left(ks, ks[at] * STRETCH), len(ks) - 1)
        bend = slope(at - 1, at) / max(slope(at, at + 1), slope(at, end))
        lasting = slope(start, at) >= LASTING_BEND * slope(at, end)
        # 1/k on top of a floor is curved on logarithmic axes too, but is straight against 1/k.
        if bend >= CLEAR_BEND and lasting and gain(at - 1) > CLEAR_BEND * gain(at):
            found[ks[at]] = bend
    return found


def elbow(ks: Sequence[int], costs: Sequence[float], backed: int | None = None) -> int | None:
    """The k of the sharpest bend. A mild one counts only at `backed`, which other scores point to."""
    found = {k: bend for k, bend in bends(ks, costs).items() if bend >= SHARP_BEND or k == backed}
    return max(found, key=found.__getitem__, default=None)
