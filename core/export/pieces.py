"""Going through a table in pieces that leave room to cancel."""

from collections.abc import Iterator

from core.data.dataset import Dataset
from core.progress import checkpoint


def row_blocks(dataset: Dataset, cells: int = 10_000, report: bool = False) -> Iterator[slice]:
    """Cover the rows in pieces of about this many cells, with the share done if `report` is set."""
    size = max(cells // len(dataset.columns), 1)
    for first in range(0, len(dataset), size):
        checkpoint(first / len(dataset) if report else None)
        yield slice(first, first + size)
