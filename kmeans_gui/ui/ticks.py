"""Round values to mark on an axis."""

from math import ceil, floor, log10

import numpy as np

from core.arrays import Floats
from core.data.preparation.transforms import LARGEST, Transform

DECADE_STRIDES = (1, 2, 3, 5, 10, 20, 50, 100, 200)
DECADES = range(-323, 309)
SHORT = 5.0  # a transformed stretch that is straight enough for even steps


def round_step(least: float) -> float:
    """The first of 1, 2, 5, 10, 20 and so on that is no smaller."""
    decade = float(f"1e{f'{least:e}'.partition('e')[2]}")
    return next(decade * step for step in (1, 2, 5, 10) if decade * step >= least * 0.999)


def even_ticks(low: float, high: float, least: float) -> Floats:
    step = round_step(max(least, abs(low) * 1e-14, 1e-307))
    return np.arange(ceil(low / step), floor(high / step) + 1) * step


def transformed_ticks(transform: Transform, low: float, high: float, least: float) -> Floats:
    """Values in the data's own units whose transforms lie from `low` to `high`, at least `least` apart."""
    first, last = transform.restore(np.array([low, high])).tolist()
    first = max(first, transform.lowest)
    if first >= last:
        return np.empty(0)
    zero = first <= 0 <= last
    largest = max(-first, last)
    smallest = floor(log10(min(abs(first), abs(last)))) if not zero else DECADES.start
    decades = [power for power in DECADES if smallest <= power <= log10(largest)]
    ladders = [(steps, 1) for steps in ((1, 2, 5), (1, 3))] + [((1,), stride) for stride in DECADE_STRIDES]
    for steps, stride in ladders:
        sizes = np.array(
            [float(f"{step}e{power}") for power in decades if not power % stride for step in steps]
        )
        ticks = np.concatenate([-sizes[::-1], sizes])
        ticks = ticks[(first <= ticks) & (ticks <= last)]
        if zero:
            clear = np.abs(transform.apply(ticks) - transform.apply(np.zeros(1))) >= least
            ticks = np.sort(np.append(ticks[clear], 0))
        if (np.diff(transform.apply(ticks)) >= least).all():
            break
    else:
        return ticks[:1]
    if len(ticks) >= 3 or high - low > SHORT or largest == LARGEST:
        return ticks
    ends = transform.restore(np.array([low, low + least, high - least, high]))
    even = even_ticks(first, last, min(max(ends[1] - ends[0], ends[3] - ends[2]), largest))
    return even if len(even) > len(ticks) else ticks


def tick_text(value: float) -> str:
    for size, suffix in ((1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")):
        if max(size, 1e4) <= abs(value) < size * 1e3 and float(f"{value:.3g}") == float(f"{value:.13g}"):
            return f"{value / size:.3g}{suffix}"
    return f"{value + 0.0:.13g}"
