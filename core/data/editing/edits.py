"""Edits to a dataset. Each returns a new one and leaves the old untouched, which is what undo keeps."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from math import isfinite

import numpy as np

from core.arrays import Floats, Ints
from core.data.dataset import TEXT, Column, Dataset, Role, Texts
from core.data.result_columns import distinctly_named
from core.errors import InputError
from core.limits import MAX_CELLS, MAX_ROWS
from core.progress import checkpoint

SPELLING_BLOCK = 20_000


def rows_with(dataset: Dataset, keys: Ints) -> Ints:
    """Where the rows with these keys are now."""
    return np.flatnonzero(np.isin(dataset.keys, keys))


def take_rows(dataset: Dataset, rows: Ints) -> Dataset:
    columns = tuple(_taken(column, rows) for column in dataset.columns)
    return replace(dataset, columns=columns, keys=dataset.keys[rows])


def delete_rows(dataset: Dataset, rows: Ints) -> Dataset:
    kept = np.ones(len(dataset), dtype=bool)
    kept[rows] = False
    return take_rows(dataset, np.flatnonzero(kept))


def add_points(dataset: Dataset, values: Floats, class_name: str = "") -> Dataset:
    """Append rows with these feature values, (rows, features), and blanks in the other columns."""
    added = Dataset.from_points(values, tuple(column.name for column in dataset.features))
    return append_rows(dataset, set_class(added, np.arange(len(added)), class_name))


def append_rows(dataset: Dataset, added: Dataset) -> Dataset:
    """Columns are matched by name, and classes with classes. What `added` lacks is left blank."""
    given = {column.name: column for column in added.columns}
    if added.class_column is not None:
        dataset, at = _with_class_column(dataset)
        given[dataset.columns[at].name] = added.class_column
    check_room(dataset, len(added))
    blank = Column("", Role.TEXT, cells=np.zeros(len(added), dtype=TEXT))
    columns = tuple(_joined(column, given.get(column.name, blank)) for column in dataset.columns)
    return replace(
        dataset, columns=columns, keys=np.concatenate([dataset.keys, new_keys(dataset, len(added))])
    )


def feature_values(dataset: Dataset, rows: Ints) -> Floats:
    """(rows, features), with NaN for gaps."""
    blank = np.full(len(rows), np.nan)
    return np.column_stack([blank if c.numbers is None else c.numbers[rows] for c in dataset.features])


def move_rows(dataset: Dataset, rows: Ints, move: Callable[[Floats], Floats]) -> Dataset:
    """Rows with gaps stay put, and a cell whose number is unchanged keeps its spelling."""
    old = feature_values(dataset, rows)
    complete = ~np.isnan(old).any(axis=1)
    if not complete.any():
        return dataset
    rows, old = rows[complete], old[complete]
    for column, before, after in zip(dataset.features, old.T, move(old).T, strict=True):
        changed = before != after
        if changed.any():
            moved = _overwritten(column, rows[changed], Column("", column.role, after[changed]))
            dataset = dataset.with_column(dataset.columns.index(column), moved)
    return dataset


def set_class(dataset: Dataset, rows: Ints, name: str) -> Dataset:
    """An empty name takes the class away."""
    if not name and dataset.class_column is None:
        return dataset
    dataset, at = _with_class_column(dataset)
    given = Column("", Role.CLASS, np.full(len(rows), _number(name)), np.full(len(rows), name, dtype=TEXT))
    return dataset.with_column(at, _overwritten(dataset.columns[at], rows, given))


def rename_features(dataset: Dataset, names: Sequence[str]) -> Dataset:
    new = dict(zip(dataset.features, names, strict=True))
    columns = tuple(
        replace(column, name=new[column]) if column in new else column for column in dataset.columns
    )
    for name in names:
        if not name:
            raise InputError("unnamed_axis", "Each axis needs a name.")
        if sum(column.name == name for column in columns) > 1:
            raise InputError("name_taken", "Two columns cannot both be called “{name}”.", name=name)
    return replace(dataset, columns=columns)


def new_keys(dataset: Dataset, count: int) -> Ints:
    return np.arange(count) + dataset.keys.max(initial=-1) + 1


def check_room(dataset: Dataset, added: int) -> None:
    most = min(MAX_ROWS, MAX_CELLS // len(dataset.columns))
    if len(dataset) + added > most:
        raise InputError("table_full", "This table can hold at most {most:,} rows.", most=most)


def _with_class_column(dataset: Dataset) -> tuple[Dataset, int]:
    if dataset.class_column is not None:
        return dataset, dataset.columns.index(dataset.class_column)
    blank = Column("class", Role.CLASS, cells=np.zeros(len(dataset), dtype=TEXT))
    wider = replace(dataset, columns=(*dataset.columns, *distinctly_named([blank], dataset.columns)))
    check_room(wider, 0)
    return wider, len(dataset.columns)


def _taken(column: Column, rows: Ints) -> Column:
    checkpoint()
    numbers = None if column.numbers is None else column.numbers[rows]
    return replace(column, numbers=numbers, cells=None if column.cells is None else column.cells[rows])


def _joined(column: Column, added: Column) -> Column:
    checkpoint()
    numbers = None if column.numbers is None else np.concatenate([column.numbers, _numbers(added)])
    cells = None if column.cells is None else np.concatenate([column.cells, _cells(added)])
    return replace(column, numbers=numbers, cells=cells)


def _overwritten(column: Column, rows: Ints, given: Column) -> Column:
    numbers = cells = None
    if column.numbers is not None:
        numbers = column.numbers.copy()
        numbers[rows] = _numbers(given)
    if column.cells is not None or given.cells is not None:
        cells = _cells(column).copy()
        cells[rows] = _cells(given)
    return replace(column, numbers=numbers, cells=cells)


def _numbers(column: Column) -> Floats:
    return np.full(len(column), np.nan) if column.numbers is None else column.numbers


def _cells(column: Column) -> Texts:
    if column.cells is not None:
        return column.cells
    cells = np.zeros(len(column), dtype=TEXT)
    for at in range(0, len(cells), SPELLING_BLOCK):
        block = slice(at, at + SPELLING_BLOCK)
        cells[block] = column.text(block)
        checkpoint()
    return cells


def _number(name: str) -> float:
    """A column of numbered classes stays one."""
    with suppress(ValueError):
        if isfinite(number := float(name)):
            return number
    return np.nan
