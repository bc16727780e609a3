"""Moving points in the plane, within fixed ranges if there are any."""

from dataclasses import dataclass
from math import ceil, cos, floor, log10, radians, sin

import numpy as np

from core.arrays import Floats, Mask
from core.errors import InputError

Pair = tuple[float, float]
Ranges = tuple[float, float, float, float]  # left, right, bottom, top

LARGEST = 1e150  # squares of larger numbers overflow
DIGITS = 15  # the rest is rounding error, which would spell 1.1 + 0.1 as 1.2000000000000002


@dataclass(frozen=True)
class Motion:
    """Scale, then turn anticlockwise, then shift."""

    shift: Pair = (0.0, 0.0)
    scale: Pair = (1.0, 1.0)
    degrees: float = 0.0
    pivot: Pair | None = None  # None: the points' mean
    unit: Pair = (1.0, 1.0)  # lengths along the two axes that look equal, so that a turn keeps the shape

    def apply(self, points: Floats, ranges: Ranges | None = None) -> Floats:
        """Points that would leave the ranges stop at the edge, all together."""
        c, s = cos(radians(self.degrees % 360)), sin(radians(self.degrees % 360))
        ratio = self.unit[0] / self.unit[1]
        change = np.array([[c, -s * ratio], [s / ratio, c]]) * self.scale - np.eye(2)
        pivot = points.mean(axis=0) if self.pivot is None else self.pivot
        with np.errstate(over="ignore", invalid="ignore"):
            moved = points + ((points - pivot) @ change.T + self.shift)
        if not (np.abs(moved) <= LARGEST).all():
            raise InputError("moved_too_far", "That would make the numbers too large.")
        if ranges is None:
            return _tidied(moved, points)
        # Points that began outside may stay there, but go no further.
        low, high = np.minimum(ranges[::2], points.min(axis=0)), np.maximum(ranges[1::2], points.max(axis=0))
        if (np.ptp(moved, axis=0) > (high - low) * (1 + 1e-12)).any():
            raise InputError("outside_ranges", "The points would not fit in the fixed ranges.")
        moved += (low - moved.min(axis=0)).clip(min=0) + (high - moved.max(axis=0)).clip(max=0)
        return _tidied(moved, points).clip(low, high)


def jittered(points: Floats, spread: Pair, seed: int, ranges: Ranges | None) -> Floats:
    """A point that would leave the ranges stays where it is, since clipping would line the edge."""
    offsets = np.random.default_rng(seed).normal(size=points.shape) * spread
    moved = _tidied(points + rounded(offsets, spread, digits=3), points)
    return np.where(outside(moved, ranges)[:, None], points, moved)


def outside(points: Floats, ranges: Ranges | None) -> Mask:
    if ranges is None:
        return np.zeros(len(points), dtype=bool)
    return np.asarray(((points < ranges[::2]) | (points > ranges[1::2])).any(axis=1))


def fitted(points: Floats, frame: Ranges, ranges: Ranges) -> Floats:
    """Map `frame`, widened to hold every point, onto `ranges`."""
    low, high = np.minimum(frame[::2], points.min(axis=0)), np.maximum(frame[1::2], points.max(axis=0))
    start, end = np.array(ranges[::2]), np.array(ranges[1::2])
    return rounded(start + (points - low) / (high - low) * (end - start), end - start).clip(start, end)


def rounded(points: Floats, lengths: Pair | Floats, digits: int = 6) -> Floats:
    """To that many digits of a length along each axis. Further digits of made-up numbers are noise."""
    decimals = (min(digits - 1 - floor(log10(length)), 300) for length in lengths)
    return np.column_stack([axis.round(places) for axis, places in zip(points.T, decimals, strict=True)])


def checked_ranges(left: float, right: float, bottom: float, top: float) -> Ranges:
    for low, high in ((left, right), (bottom, top)):
        if high <= low:
            raise InputError("empty_range", "Each range must go from a lower number to a higher one.")
        if high - low < max(abs(high) * 1e-10, 1 / LARGEST):
            raise InputError("narrow_range", "That range is too narrow to draw in.")
    return left, right, bottom, top


def round_ranges(points: Floats) -> Ranges:
    """Round numbers that hold the points."""
    edges: list[float] = []
    for axis in points.T:
        low, high = (float(axis.min()), float(axis.max())) if len(axis) else (0, 10)
        power = floor(log10(high - low or abs(high) or 1))
        first = floor(low / 10.0**power)
        edges += (float(f"{steps}e{power}") for steps in (first, max(ceil(high / 10.0**power), first + 1)))
    left, right, bottom, top = edges
    return left, right, bottom, top


def _tidied(moved: Floats, before: Floats) -> Floats:
    tidy = np.empty_like(moved)
    for axis, (new, old) in enumerate(zip(moved.T, before.T, strict=True)):
        size = max(np.abs(new).max(), np.abs(old).max(), 1 / LARGEST)
        decimals = DIGITS - 1 - floor(log10(size))
        tidy[:, axis] = np.where(np.abs(new - old) < 10.0**-decimals, old, new.round(decimals))
    return tidy
