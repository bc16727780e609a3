"""Bounded samples that do not depend on the order of the rows, and the forms in which they are examined."""

import math

import numpy as np

from core.arrays import Floats, Ints
from core.numeric import centres
from core.numeric.blocks import blocks
from core.progress import checkpoint

MOST_AXES = 32
# As a share of the spread. It parts exact ties, which the rounding of the BLAS kernel would decide otherwise.
TIE_BREAK = 1e-7
ROOMY = 20  # possible rows for each actual one, beyond which identical rows are no coincidence


def sample_rows(points: Floats, most: int) -> Ints:
    """Up to `most` random rows. The same points come in the same order however the table is sorted."""
    rng = np.random.default_rng(0)
    direction, origin = rng.standard_normal(points.shape[1:]), centres.mean(points)
    keys = np.concatenate([(points[block] - origin) @ direction for block in blocks(*points.shape)])
    return keys.argsort()[rng.choice(len(points), min(most, len(points)), replace=False)]


def principal_coordinates(points: Floats, most: int = MOST_AXES) -> Floats:
    """Along the longest principal axes, from the mean, with the largest offset of a feature as the unit."""
    offsets = points - centres.mean(points)
    offsets /= np.abs(offsets).max() or 1
    offsets += TIE_BREAK * (np.random.default_rng(0).random(offsets.shape) - 0.5)
    checkpoint()
    if offsets.shape[1] <= len(offsets):
        return offsets @ np.linalg.eigh(offsets.T @ offsets)[1][:, : -most - 1 : -1]
    squares, directions = np.linalg.eigh(offsets @ offsets.T)
    coordinates: Floats = directions * np.sqrt(squares.clip(min=0))
    return coordinates[:, : -most - 1 : -1].copy()


def independent_rows(points: Floats) -> Ints:
    """The rows without their copies, which add no evidence. On a coarse scale, equal rows are not copies."""
    log_room = 0.0
    for column in points.T:
        steps = np.diff(np.unique(column))
        if len(steps):
            log_room += math.log(steps.sum() + steps.min()) - math.log(steps.min())
        if log_room > math.log(ROOMY * len(points)):
            whole_rows = np.ascontiguousarray(points + 0.0).view((np.void, points.shape[1] * points.itemsize))
            return np.sort(np.unique(whole_rows.ravel(), return_index=True)[1])
    return np.arange(len(points))


def dithered(points: Floats) -> Floats:
    """Each value moved at random within the interval that rounds to it.

    The empty space between the levels of a rating or a yes-or-no answer then no longer looks like a gap.
    A step over twice as wide as the one beside it is a true gap, and stays.
    """
    moved = points.copy()
    shares = np.random.default_rng(1).random(points.shape)
    for feature, column in enumerate(points.T):
        checkpoint()
        levels, places = np.unique(column, return_inverse=True)
        if len(levels) > 1:
            steps = np.pad(np.diff(levels), 1, mode="reflect")
            down, up = steps[:-1], steps[1:]
            below, above = down.clip(max=2 * up), up.clip(max=2 * down)
            moved[:, feature] += (shares[:, feature] * (below + above)[places] - below[places]) / 2
    return moved
