"""Array work in pieces that fit the processor's cache and leave room to cancel."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from core.arrays import Floats, Ints
from core.numeric import tuning
from core.progress import checkpoint


def blocks(rows: int, width: int, least: int = 16) -> Iterator[slice]:
    """Cover `rows` rows that each take `width` cells of work."""
    size = max(tuning.BLOCK_CELLS // width, least)
    for first in range(0, rows, size):
        checkpoint()
        yield slice(first, first + size)


def gathered(table: Floats, rows: Ints) -> Floats:
    """These ascending rows of the table. If they are all of its rows, the table itself."""
    if len(rows) == len(table):
        return table
    if len(rows) * table.shape[1] <= tuning.BLOCK_CELLS:
        return table.take(rows, axis=0)
    taken = np.empty((len(rows), table.shape[1]))
    for block in blocks(*taken.shape):
        wanted, target = rows[block], taken[block]
        table.take(wanted, axis=0, out=target, mode="clip")  # checking rows would buffer `out`
    return taken


def row_sums(values: Floats) -> Floats:
    # A product is many times quicker than `sum` along a short last axis.
    return values @ _ones(values.shape[-1])


@lru_cache(maxsize=16)
def _ones(count: int) -> Floats:
    return np.ones(count)


def group_sums(values: Floats, labels: Ints, k: int) -> Floats:
    """(k, columns): the sum of the rows that carry each label."""
    columns = values.shape[1]
    if values.size <= tuning.FEW_CELLS or (columns > tuning.FEW_COLUMNS and k > tuning.MANY_GROUPS):
        cells = np.arange(k * columns).reshape(k, columns).take(labels, axis=0)
        return np.bincount(cells.ravel(), values.ravel(), k * columns).reshape(k, columns)
    if columns <= tuning.FEW_COLUMNS:
        return np.array([np.bincount(labels, column, k) for column in values.T], np.float64).T
    members = np.zeros(k * len(labels))
    members[labels * np.intp(len(labels)) + np.arange(len(labels))] = 1
    return members.reshape(k, -1) @ values
