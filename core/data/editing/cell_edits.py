"""Edits made by typing: one cell, or a new row's coordinates."""

import math
import re
from dataclasses import replace

import numpy as np

from core.data.dataset import TEXT, Column, Dataset, Role, Texts
from core.data.editing.edits import add_points, set_class
from core.data.reading.cells import excerpt, is_gap, quantity, tidy
from core.data.reading.numbers import Spelling, proven_mark, sample_of
from core.data.result_columns import ROWS_AT_ONCE
from core.errors import InputError
from core.progress import checkpoint

OTHER_MARK = {".": ",", ",": "."}
SWAP_MARKS = str.maketrans(".,", ",.")


def set_cell(dataset: Dataset, key: int, name: str, typed: str) -> Dataset:
    """The row goes by its key and the column by its name, as other edits may come first."""
    row, names = int(np.searchsorted(dataset.keys, key)), [column.name for column in dataset.columns]
    if row == len(dataset) or dataset.keys[row] != key or name not in names:
        raise InputError("cell-gone", "That cell is no longer in the table.")
    column, cell = dataset.columns[names.index(name)], typed.strip()
    numbers, cells = column.numbers, column.cells
    if numbers is not None:
        numbers = numbers.copy()
        try:
            numbers[row], cell = (math.nan, cell) if is_gap(cell) else _typed_number(column, cell)
        except InputError:
            if column.role in (Role.FEATURE, Role.IGNORED):
                raise
            numbers[row] = math.nan  # an id or a class may be a word among numbers
            cells = np.array(column.text(), TEXT) if cells is None else cells
    if cells is not None:
        cells = _copied(cells)
        cells[row] = cell
    return dataset.with_column(names.index(name), replace(column, numbers=numbers, cells=cells))


def add_typed_row(dataset: Dataset, typed: str) -> Dataset:
    """One number per feature, as in "1.5, 2", "(1.5,2)" or "1,5; 2"."""
    features, text = dataset.features, tidy(typed)
    if bracketed := re.fullmatch(r"[(\[]([^()]*)[)\]]", text):
        text = bracketed[1].strip()
    parts = re.split(r"\s*[;\t]\s*" if re.search(r"[;\t]", text) else r"\s+,\s*|,?\s+", text)
    if len(parts) < len(features):
        parts = re.split(r"\s*[,;]\s*|\s+", text)
    if len(parts) != len(features):
        raise InputError(
            "row-width",
            "A new row needs one number per feature: {features}, not {given}. Separate them with commas.",
            features=len(features),
            given=len(parts),
        )
    typed_in = dict(zip(features, parts, strict=True))
    values = [math.nan if c.numbers is None else _typed_number(c, part)[0] for c, part in typed_in.items()]
    dataset = add_points(dataset, np.array([values]))
    for column, part in typed_in.items():
        dataset = (
            set_cell(dataset, dataset.keys[-1], column.name, part) if column.numbers is None else dataset
        )
    return dataset


def with_blank_classes(dataset: Dataset) -> Dataset:
    """Giving no rows a class makes the column and leaves it empty."""
    return set_class(dataset, np.empty(0, dtype=int), "any")


def _typed_number(column: Column, typed: str) -> tuple[float, str]:
    """The number, and a spelling of it that reads back the same among the column's other cells."""
    sample = [] if column.cells is None else sample_of(column.cells)
    mark, cell = proven_mark(sample) or ".", tidy(typed)
    found, otherwise = quantity(cell, mark), quantity(cell, OTHER_MARK[mark])
    if found and otherwise and found != otherwise and mark not in cell:
        raise InputError(
            "typed-ambiguous",
            "“{cell}” can be read in two ways. Use “{mark}” for decimals, and nothing between thousands.",
            cell=excerpt(typed),
            mark=mark,
        )
    if found is None:
        found, cell = otherwise, cell.translate(SWAP_MARKS)
    unit = Spelling.of(sample, mark, typed=False).unit
    if found is None or found[1] not in ("", unit):
        raise InputError(
            "typed-not-number",
            "“{cell}” is not a number like the others in “{column}”, so nothing was changed.",
            cell=excerpt(typed),
            column=column.name,
        )
    return found[0], cell + "%" if unit == "%" and not found[1] else cell


def _copied(cells: Texts) -> Texts:
    """In blocks, because copying text locks the array against the window that is showing it."""
    copy = np.empty(len(cells), np.dtypes.StringDType())
    for at in range(0, len(cells), ROWS_AT_ONCE):
        copy[at : at + ROWS_AT_ONCE] = cells[at : at + ROWS_AT_ONCE]
        checkpoint()
    return copy
