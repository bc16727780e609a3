"""The point that minimises the summed p-th powers of the distances to a group."""

import numpy as np

from core.arrays import Floats, Ints
from core.numeric.blocks import blocks
from core.numeric.norms import STEEP, TINY, powers
from core.progress import checkpoint

PRECISION = 1e-13
BALANCED = 1e-7  # one more step from here leaves only rounding
MAX_ROUNDS = 100


def mean(points: Floats) -> Floats:
    # Measured from a member, identical points give themselves and far-off ones keep their digits.
    total = np.zeros(points.shape[1])
    for block in blocks(*points.shape):
        offsets = points[block] - points[-1]
        total += np.ones(len(offsets)) @ offsets
    return points[-1] + total / len(points)


def median(points: Floats) -> Floats:
    middle = len(points) // 2
    centre = np.empty(points.shape[1])
    for block in blocks(points.shape[1], len(points), least=1):
        columns = points.T[block].copy()
        columns.partition(middle)
        upper = columns[:, middle]
        centre[block] = upper if len(points) % 2 else (columns[:, :middle].max(axis=1) + upper) / 2
    return centre


def power_centres(points: Floats, sizes: Ints, p: float, near: Floats | None = None) -> Floats:
    """For p > 1 and consecutive groups of these sizes. Each coordinate is a convex problem of its own.

    The search is shorter from centres known to be `near`.
    """
    firsts = sizes.cumsum() - sizes
    centres = np.empty((points.shape[1], len(sizes)))
    for block in blocks(points.shape[1], len(points), least=1):
        columns = points.T[block].copy()
        low = np.minimum.reduceat(columns, firsts, axis=1)
        span = np.maximum.reduceat(columns, firsts, axis=1) - low
        columns -= low.repeat(sizes, axis=1)
        unit = np.where(span > 0, span, 1)
        columns /= unit.repeat(sizes, axis=1)
        guess = np.add.reduceat(columns, firsts, axis=1) / sizes
        if near is not None:
            offsets = near.T[block] - low
            np.divide(offsets, unit, out=guess, where=(offsets > 0) & (offsets < span))
        centres[block] = low + span * _balance(columns, guess, firsts, sizes, p)
    return centres.T


def _balance(columns: Floats, guess: Floats, firsts: Ints, sizes: Ints, p: float) -> Floats:
    """For groups that span 0..1, where the pulls of the points above and below are equal.

    Newton's method inside a shrinking bracket, on the logarithm of their ratio, which is nearly straight.
    """
    low, high, stride = np.zeros(guess.shape), np.ones(guess.shape), np.ones(guess.shape)
    active = guess > 0
    terms = np.empty((4, *columns.shape))
    for _ in range(MAX_ROUNDS):
        if not active.any():
            break
        checkpoint()
        offsets = columns - guess.repeat(sizes, axis=1)
        above, below = offsets > 0, offsets < 0
        gaps = np.abs(offsets, out=offsets)
        slopes = gaps + PRECISION**2
        if p > STEEP:
            slopes /= np.maximum(guess, 1 - guess).repeat(sizes, axis=1)
        powers(slopes, p - 2)
        np.multiply(slopes, above, out=terms[2])
        np.multiply(slopes, below, out=terms[3])
        np.multiply(terms[2:], gaps, out=terms[:2])
        up, down, up_slope, down_slope = np.add.reduceat(terms, firsts, axis=2) + TINY
        tilt = np.log(up) - np.log(down)
        low, high = np.where(tilt >= 0, guess, low), np.where(tilt <= 0, guess, high)
        step = tilt / ((p - 1) * (up_slope / up + down_slope / down))
        balanced = np.abs(tilt) < BALANCED * min(p - 1, 1)
        trusted = (low < guess + step) & (guess + step < high) & (np.abs(step) < stride)
        step = np.where(balanced | trusted, step, (low + high) / 2 - guess) * active
        guess, stride = guess + step, np.abs(step) * 0.7
        active &= ~balanced & (high - low > PRECISION)
    return guess


def directions(means: Floats, fallback: Floats) -> Floats:
    """Means of unit vectors as unit vectors. Where they cancel, every direction is as good as `fallback`."""
    length = np.sqrt(np.square(means).sum(axis=-1, keepdims=True))
    cancelled = length < PRECISION
    return np.where(cancelled, fallback, means / np.where(cancelled | (abs(length - 1) < 1e-15), 1, length))
