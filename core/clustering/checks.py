"""Refuses what cannot be clustered, naming the cause."""

import math
from itertools import chain

import numpy as np

from core.arrays import Floats
from core.clustering.settings import Settings
from core.errors import InputError
from core.limits import MAX_K, MAX_MEDOID_ROWS
from core.numeric.blocks import blocks
from core.numeric.distances import Distance

# Powers of ten between which a cost still has room to be summed, and digits to be compared.
LARGEST_COST = 280
SMALLEST_COST = -250
# Unit vectors along one line can differ in their last digits.
DIRECTION_DECIMALS = 12


def checked_points(points: Floats, k: int, distance: Distance) -> Floats:
    """The points prepared for `distance`, if they can make k clusters."""
    points = np.ascontiguousarray(points, dtype=np.float64)
    if points.ndim != 2 or (len(points) and not points.shape[1]):
        raise InputError("no_features", "The points must form a table with at least one column.")
    if len(points) < k:
        raise InputError(
            "too_few_points",
            "k = {k} needs more points than the {count} there are: add {missing} or lower k.",
            k=k,
            count=len(points),
            missing=k - len(points),
        )
    if distance.medoids and len(points) > MAX_MEDOID_ROWS:
        raise InputError(
            "too_many_for_medoids",
            "Medoids are limited to {limit:,} points, and there are {count:,}. Use the median or the mean.",
            limit=MAX_MEDOID_ROWS,
            count=len(points),
        )
    largest = _largest(points)
    if not math.isfinite(largest):
        row = int(np.isfinite(points).all(axis=1).argmin()) + 1
        raise InputError("not_finite", "Row {row} holds a value that is not a finite number.", row=row)
    points = distance.prepare(points)
    if not distance.spherical:
        _check_range(points, largest, distance)
    distinct = count_distinct(points, k, distance)
    if distinct < k:
        raise InputError(
            "too_few_distinct",
            "k = {k} is more than the number of distinct points, which is {distinct}.",
            k=k,
            distinct=distinct,
            missing=k - distinct,
        )
    return points


def checked_start(start: Floats, points: Floats, settings: Settings, distance: Distance) -> Floats:
    """A prepared copy of the given centroids."""
    start = np.array(start, dtype=np.float64)
    if start.shape != (settings.k, points.shape[1]):
        raise InputError(
            "bad_start",
            "The starting centroids must form a table of {k} × {features}, not {shape}.",
            k=settings.k,
            features=points.shape[1],
            shape=" × ".join(map(str, start.shape)),
        )
    if not np.isfinite(start).all():
        raise InputError("start_not_finite", "A starting centroid holds a value that is not a finite number.")
    if distance.spherical and not start.any(axis=1).all():
        raise InputError(
            "zero_centroid",
            "Centroid {cluster} is all zeros, so it has no direction for the cosine distance.",
            cluster=int(start.any(axis=1).argmin()) + 1,
        )
    start = distance.prepare(start)
    if _cost_exponent(_largest(start - points[0]), distance) > LARGEST_COST:
        raise InputError("start_too_far", "A starting centroid is too far from the points to measure.")
    return start


def too_many_clusters() -> InputError:
    return InputError("too_many_clusters", "There can be at most {limit} clusters.", limit=MAX_K)


def indistinct(k: int) -> InputError:
    """For points that differ, but by so little that their cost is zero."""
    return InputError("too_close", "The points lie too close together to make {k} clusters.", k=k)


def _largest(values: Floats) -> float:
    return float(np.max([np.abs(values[block]).max() for block in blocks(*values.shape)]))


def _cost_exponent(length: float, distance: Distance) -> float:
    if length == 0:
        return 0
    # SSE is reported under every distance, so squares must fit too.
    return max(distance.p, 2) * math.log10(length)


def _check_range(points: Floats, largest: float, distance: Distance) -> None:
    # Two points usually prove that the spread is large enough, and the largest value that it is small enough.
    if _cost_exponent(2 * largest, distance) < LARGEST_COST:
        apart = float(np.abs(points[0] - points[-1]).max())
        if apart > 0 and _cost_exponent(apart, distance) > SMALLEST_COST:
            return
    spread = max(float(column.max()) - float(column.min()) for column in points.T)
    exponent = _cost_exponent(spread, distance)
    if exponent > LARGEST_COST or largest > 10.0 ** (LARGEST_COST // 2):
        raise InputError(
            "overflow",
            "Values as large as {value:.3g} overflow when distances are raised to the power {p:g}. "
            "Scale the columns first.",
            value=largest,
            p=max(distance.p, 2),
        )
    if exponent < SMALLEST_COST:
        raise InputError(
            "underflow",
            "Differences as small as {value:.3g} vanish when raised to the power {p:g}. "
            "Scale the columns first.",
            value=spread,
            p=max(distance.p, 2),
        )


def count_distinct(points: Floats, enough: int, distance: Distance) -> int:
    """Exact below `enough`."""
    seen: set[object] = set()
    whole_row = np.dtype((np.void, points.shape[1] * points.itemsize))
    for block in chain([slice(2 * enough)], blocks(*points.shape)):
        part = points[block].round(DIRECTION_DECIMALS) if distance.spherical else points[block]
        seen.update((part + 0.0).view(whole_row).ravel().tolist())  # adding turns -0.0 into 0.0
        if len(seen) >= enough:
            break
    return len(seen)
