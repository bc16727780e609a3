"""The columns in which results are added to a table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Floats, Ints
from core.data.dataset import TEXT, Column, Dataset, Role
from core.progress import checkpoint

ROWS_AT_ONCE = 100_000


def number_column(name: str, numbers: ArrayLike | Sequence[float | None]) -> Column:
    """None and NaN are gaps."""
    return Column(name, Role.IGNORED, np.array(numbers, dtype=np.float64))


def text_column(name: str, cells: Sequence[str]) -> Column:
    return Column(name, Role.TEXT, cells=np.array(cells, TEXT))


def spread(figures: Floats, rows: Ints, count: int) -> Floats:
    """One figure per point becomes one per row, with gaps for the rows that were left out."""
    per_row = np.full(count, np.nan)
    per_row[rows] = figures
    return per_row


def cluster_columns(row_labels: Ints, names: Sequence[str]) -> tuple[Column, Column]:
    choices = np.array([*names, ""], TEXT)  # a row that was left out has the label -1
    cells = np.empty(len(row_labels), TEXT)
    for at in range(0, len(cells), ROWS_AT_ONCE) if any(names) else ():
        cells[at : at + ROWS_AT_ONCE] = choices[row_labels[at : at + ROWS_AT_ONCE]]
        checkpoint()
    numbers = np.where(row_labels < 0, np.nan, row_labels + 1.0)
    return Column("cluster", Role.IGNORED, numbers), Column("cluster name", Role.TEXT, cells=cells)


def distinctly_named(columns: Iterable[Column], beside: Iterable[Column] = ()) -> tuple[Column, ...]:
    """A column whose name is taken gets a number, as in "cluster (2)"."""
    taken = {column.name for column in beside}
    named = []
    for column in columns:
        name, copy = column.name, 1
        while name in taken:
            copy += 1
            name = f"{column.name} ({copy})"
        taken.add(name)
        named.append(replace(column, name=name))
    return tuple(named)


def extended(dataset: Dataset, columns: Iterable[Column]) -> Dataset:
    return replace(dataset, columns=dataset.columns + distinctly_named(columns, dataset.columns))
