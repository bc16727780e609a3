"""Edits to a dataset. Each returns a new one and leaves the old untouched, which is what undo keeps."""

from dataclasses import replace

import numpy as np

from core.arrays import Floats, Ints
from core.data.dataset import TEXT, Column, Dataset, Role, Texts
from core.errors import Problem
from core.limits import MAX_CELLS, MAX_ROWS


def add_points(dataset: Dataset, values: Floats) -> Dataset:
    """Append rows with these feature values, (rows, features), and blanks in the other columns."""
    count = len(values)
    check_room(dataset, count)
    features = iter(values.T)
    columns = []
    for column in dataset.columns:
        added = next(features) if column.role is Role.FEATURE else np.full(count, np.nan)
        numbers = None if column.numbers is None else np.concatenate([column.numbers, added])
        cells = None if column.cells is None else np.concatenate([column.cells, _spelled(added)])
        columns.append(replace(column, numbers=numbers, cells=cells))
    return replace(dataset, columns=tuple(columns), keys=_more_keys(dataset, count))


def delete_rows(dataset: Dataset, rows: Ints) -> Dataset:
    kept = np.ones(len(dataset), dtype=bool)
    kept[rows] = False
    columns = tuple(_taken(column, np.flatnonzero(kept)) for column in dataset.columns)
    return replace(dataset, columns=columns, keys=dataset.keys[kept])


def check_room(dataset: Dataset, added: int) -> None:
    most = min(MAX_ROWS, MAX_CELLS // len(dataset.columns))
    if len(dataset) + added > most:
        raise Problem("table_full", "This table can hold at most {most:,} rows.", most=most)


def _taken(column: Column, rows: Ints) -> Column:
    numbers = None if column.numbers is None else column.numbers[rows]
    return replace(column, numbers=numbers, cells=None if column.cells is None else column.cells[rows])


def _spelled(numbers: Floats) -> Texts:
    return np.array(Column("", Role.FEATURE, numbers).text(), dtype=TEXT)


def _more_keys(dataset: Dataset, count: int) -> Ints:
    return np.concatenate([dataset.keys, np.arange(count) + dataset.keys.max(initial=-1) + 1])
