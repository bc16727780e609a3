"""The point that minimises the summed p-th powers of the distances to a group."""

import numpy as np

from core.arrays import Floats
from core.clustering.blocks import blocks
from core.progress import checkpoint

PRECISION = 1e-13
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


def power_centre(points: Floats, p: float) -> Floats:
    """For p > 1. Each coordinate is a convex problem of its own."""
    centre = np.empty(points.shape[1])
    for block in blocks(points.shape[1], len(points), least=1):
        columns = points.T[block].copy()
        low = columns.min(axis=1)
        span = columns.max(axis=1) - low
        columns -= low[:, None]
        columns /= np.where(span > 0, span, 1)[:, None]
        centre[block] = low + span * _balance(columns, p)
    return centre


def _balance(columns: Floats, p: float) -> Floats:
    """Where each row's slope is zero, for values in 0..1: Newton's method inside a shrinking bracket."""
    low, high = np.zeros(len(columns)), columns.max(axis=1)
    guess = columns.mean(axis=1)
    stride = np.ones(len(columns))
    for _ in range(MAX_ROUNDS):
        checkpoint()
        reach = np.maximum(np.maximum(guess, 1 - guess), PRECISION)
        offsets = (columns - guess[:, None]) / reach[:, None]
        weights = np.maximum(np.abs(offsets), PRECISION**2) ** (p - 2)
        pull = np.einsum("ij,ij->i", weights, offsets)
        low, high = np.where(pull >= 0, guess, low), np.where(pull <= 0, guess, high)
        step = reach * pull / np.maximum((p - 1) * weights.sum(axis=1), PRECISION)
        # On top of a point the curvature is endless for p < 2, and a short step proves nothing.
        balanced = np.abs(pull) <= PRECISION * np.einsum("ij,ij->i", weights, np.abs(offsets))
        settled = balanced | (high - low <= PRECISION)
        if settled.all():
            break
        newton = guess + step
        trusted = (low < newton) & (newton < high) & (np.abs(step) < stride / 2)
        following = np.where(settled, guess, np.where(trusted, newton, (low + high) / 2))
        stride, guess = np.abs(following - guess), following
    return guess


def directions(means: Floats, fallback: Floats) -> Floats:
    """Means of unit vectors as unit vectors. Where they cancel, every direction is as good as `fallback`."""
    length = np.sqrt(np.square(means).sum(axis=-1, keepdims=True))
    cancelled = length < PRECISION
    return np.where(cancelled, fallback, means / np.where(cancelled | (abs(length - 1) < 1e-15), 1, length))
