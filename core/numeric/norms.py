"""Minkowski lengths, from differences so that far-off data keep their precision."""

import numpy as np
from numpy.typing import NDArray

from core.arrays import Floats, Ints
from core.numeric import tuning
from core.numeric.blocks import blocks, row_sums

# Figures this close, relatively, are equal. Rounding then cannot decide a tie, so units do not either.
TIE = 1e-10
# Beyond this p, the powers of ordinary differences leave the range of a float.
STEEP = 8
TINY = 1e-300


def powers(differences: Floats, p: float) -> Floats:
    """|differences| ** p, in place."""
    if p == 2:
        return np.square(differences, out=differences)
    np.abs(differences, out=differences)
    if p == 3:
        differences *= np.square(differences)
    elif p == 1.5:
        differences *= np.sqrt(differences)
    elif p == -0.5:
        np.reciprocal(np.sqrt(differences, out=differences), out=differences)
    elif p != 1:
        np.power(differences, p, out=differences)
    return differences


def lengths(differences: Floats, p: float) -> Floats:
    """The p-norm along the last axis. Overwrites `differences`."""
    if p == 2 and differences.size < 512:
        return np.sqrt(np.vecdot(differences, differences))
    if p <= STEEP:
        return row_sums(powers(differences, p)) ** (1 / p)
    largest = np.abs(differences).max(axis=-1, keepdims=True)
    differences /= np.where(largest > 0, largest, 1)
    return largest[..., 0] * row_sums(powers(differences, p)) ** (1 / p)


def power_table(a: Floats, b: Floats, p: float) -> Floats:
    """(len(a), len(b)) distances to the power p. Quickest when `b` is the longer."""
    table = np.empty((len(a), len(b)))
    columns = a.shape[1]
    if columns > tuning.MANY_COLUMNS:
        for rows in blocks(len(a), b.size or 1, least=1):
            for block in blocks(len(b), columns):
                table[rows, block] = row_sums(powers(a[rows, None] - b[block], p))
        return table
    for block in blocks(len(b), max(len(a), 1)):
        across = np.ascontiguousarray(b[block].T)
        total = powers(a[:, :1] - across[0], p)
        for column in range(1, columns):
            total += powers(a[:, column, None] - across[column], p)
        table[:, block] = total
    return table


def length_table(a: Floats, b: Floats, p: float) -> Floats:
    """(len(a), len(b)) distances. Quickest when `b` is the longer."""
    if p <= STEEP:
        table = power_table(a, b, p)
        table **= 1 / p
        return table
    table = np.empty((len(a), len(b)))
    for block in blocks(len(b), max(a.size, 1)):
        table[:, block] = lengths(a[:, None] - b[block], p)
    return table


def first_least(values: NDArray[np.floating], tie: float = TIE) -> Ints:
    """Along the first axis, where the least of these non-negative values is. The first wins a tie."""
    return (values <= np.minimum.reduce(values) * (1 + tie)).argmax(axis=0)


def first_greatest(values: NDArray[np.floating]) -> int:
    top = values.max()
    return int((values >= top - abs(top) * TIE).argmax())


def best_first(merits: Floats) -> Ints:
    """The places of these non-negative values, from the greatest down. The first wins a tie."""
    return np.argsort(-(merits / (merits.max() or 1)).astype(np.float32), kind="stable")


def improves(cost: float, best: float) -> bool:
    """Whether `cost` is lower by more than the rounding in a running total."""
    return cost < best * (1 - 10 * TIE)
