"""Where new points may go: onto a grid, and inside fixed ranges without any being lost."""

from collections.abc import Callable
from decimal import Decimal

import numpy as np

from core.arrays import Floats, Ints
from core.data.editing.motion import LARGEST, Pair, Ranges, outside
from core.errors import InputError

MOST_DRAWS = 300_000  # to find enough points of a shape that is nearly all outside the ranges


def checked_grid(across: float, up: float) -> Pair:
    if min(across, up) < 1 / LARGEST:
        raise InputError("bad_grid", "The grid’s spacing must be more than 0.")
    return across, up


def snapped(points: Floats, grid: Pair | None, ranges: Ranges | None = None) -> Floats:
    """Each on the nearest crossing of the grid. A point inside the ranges stays inside them."""
    if grid is None:
        return points
    steps = (points / grid).round()
    if ranges is not None:
        low, high = (
            np.ceil(np.divide(ranges[::2], grid) - 1e-9),
            np.floor(np.divide(ranges[1::2], grid) + 1e-9),
        )
        steps = np.where(outside(points, ranges)[:, None], steps, steps.clip(low, high))
    # Rounding to the spacing's own decimals spells 3 × 0.1 as 0.3.
    decimals = (-int(Decimal(repr(spacing)).as_tuple().exponent) for spacing in grid)
    return np.column_stack(
        [axis.round(places) + 0.0 for axis, places in zip((steps * grid).T, decimals, strict=True)]
    )


def all_inside(draw: Callable[[int], Floats], count: int, ranges: Ranges | None) -> Floats:
    """`count` points from the part of a shape that is inside the ranges, or none if there is no such part.

    `draw` gives any number of the shape's points. Clipping would line the edge, so more are drawn instead.
    """
    draws = count
    while True:
        points = draw(draws)
        points = points[~outside(points, ranges)]
        if len(points) >= count:
            return points[np.arange(count) * len(points) // count]  # evenly, as a line's points are in order
        if draws >= max(MOST_DRAWS, 8 * count):
            return points[:0]
        draws = min(int(1.2 * draws * count / max(len(points), 1)) + 8, max(MOST_DRAWS, 8 * count))


def thinned_out(classes: Ints, keep: int, seed: int) -> Ints:
    """Which places to drop at random so that `keep` are left, with the classes in their proportions."""
    by_class = np.lexsort((np.random.default_rng(seed).random(len(classes)), classes))
    kept = (2 * np.arange(keep) + 1) * len(classes) // (2 * keep)
    return np.sort(np.delete(by_class, kept))
