"""The order of rows by one column. Equal cells keep their order, and gaps come last either way."""

import numpy as np

from core.arrays import Floats, Ints
from core.data.dataset import Column, Role, Texts
from core.progress import checkpoint

BLOCK_ROWS = 10_000
KEY_BYTES = 100_000_000  # for all rows; texts that differ only beyond their share count as equal


def sorted_rows(column: Column, descending: bool) -> Ints:
    words = column.cells is not None and (column.numbers is None or column.role is Role.TEXT)
    values = _ranks(column.cells) if words and column.cells is not None else column.numbers
    assert values is not None
    return np.argsort(-values if descending else values, kind="stable")


def _ranks(cells: Texts) -> Floats:
    """NumPy sorts bytes without holding up other threads, and UTF-8 keeps the order of characters."""
    pieces, share = [np.empty(0, bytes)], KEY_BYTES // max(len(cells), 1)
    for at in range(0, len(cells), BLOCK_ROWS):
        block = cells[at : at + BLOCK_ROWS].tolist()
        pieces.append(np.array([cell.strip().casefold().encode()[:share] for cell in block]))
        checkpoint()
    keys = np.concatenate(pieces)
    order = np.argsort(keys, kind="stable")
    checkpoint()
    keys, ranks = keys[order], np.zeros(len(keys))
    ranks[order[1:]] = np.cumsum(keys[1:] != keys[:-1])
    ranks[order[keys == b""]] = np.nan
    return ranks
