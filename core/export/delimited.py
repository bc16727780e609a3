"""Tables as TSV and CSV text."""

import codecs
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

import numpy as np

from core.arrays import Floats
from core.data.dataset import Column, Dataset
from core.data.reading.cells import quantity
from core.data.reading.text import FORMULA_GUARD
from core.export.pieces import row_blocks

PLAIN_NUMBER = re.compile(r" *[+-]((\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)? *", re.ASCII)  # or a lone sign
TO_DECIMAL_POINT = str.maketrans(",，", "..", ".")
LARGEST_EXACT_WHOLE = 2.0**53


def table_text(dataset: Dataset) -> str:
    """Tab-separated, for the clipboard."""
    return "".join(text_blocks(dataset, "\t"))


def write_delimited(file: BinaryIO, dataset: Dataset, delimiter: str) -> None:
    if _needs_byte_order_mark(dataset):
        file.write(codecs.BOM_UTF8)
    for block in text_blocks(dataset, delimiter):
        file.write(block.encode())


def _needs_byte_order_mark(dataset: Dataset) -> bool:
    """Without one, Excel takes UTF-8 for the local code page, and a file that begins "ID" for SYLK."""
    header = "".join(column.name for column in dataset.columns)
    if not header.isascii() or header.startswith("ID"):
        return True
    spelled = [column for column in dataset.columns if column.cells is not None]
    return not all("".join(column.text(rows)).isascii() for rows in row_blocks(dataset) for column in spelled)


def text_blocks(dataset: Dataset, delimiter: str) -> Iterator[str]:
    columns = dataset.columns
    yield delimiter.join(_quoted([_guarded(column.name) for column in columns], delimiter)) + "\n"
    for rows in row_blocks(dataset, report=True):
        fields = [_fields(column, rows, delimiter) for column in columns]
        if len(fields) == 1:
            fields = [[field or '""' for field in fields[0]]]  # a blank line would not count as a row
        yield "\n".join(map(delimiter.join, zip(*fields, strict=True))) + "\n"


def _fields(column: Column, rows: slice, delimiter: str) -> list[str]:
    if column.cells is None:
        assert column.numbers is not None
        return _number_fields(column, rows)
    cells = column.text(rows)
    if column.numbers is not None:
        numbers = column.numbers[rows]
        cells = _with_decimal_points(cells, numbers)
        for at in np.flatnonzero(np.isnan(numbers)).tolist():
            cells[at] = _guarded(cells[at])
    else:
        cells = [cell if not cell or cell[0].isalnum() else _guarded(cell) for cell in cells]
    return _quoted(cells, delimiter)


def _number_fields(column: Column, rows: slice) -> list[str]:
    """Counts and cluster numbers are written as 3, not 3.0."""
    assert column.numbers is not None
    numbers = column.numbers[rows]
    gaps = np.isnan(numbers)
    known = np.where(gaps, 0, numbers)
    if (np.abs(known) > LARGEST_EXACT_WHOLE).any() or (known != np.trunc(known)).any():
        return column.text(rows)
    fields = list(map(str, known.astype(np.int64).tolist()))
    for at in np.flatnonzero(gaps).tolist():
        fields[at] = ""
    return fields


def _with_decimal_points(cells: list[str], numbers: Floats) -> list[str]:
    """The columns that we add have decimal points, and one table must not mix the two marks."""
    with suppress(ValueError):
        if list(map(float, cells)) == numbers.tolist():
            return cells
    return list(map(_with_decimal_point, cells, numbers.tolist(), strict=False))


def _with_decimal_point(cell: str, number: float) -> str:
    if math.isnan(number) or cell.isdecimal():
        return cell
    bare = cell.replace(",", ".")
    with suppress(ValueError):
        if float(bare) == number:
            return bare
    for spelling in (cell, cell.translate(TO_DECIMAL_POINT)):
        if (found := quantity(spelling, ".")) and found[0] == number:
            return spelling
    return repr(number)


def _guarded(cell: str) -> str:
    """Behind an apostrophe, which our reader drops, if a spreadsheet would run it as a formula."""
    guarded = f"'{cell}"
    return guarded if FORMULA_GUARD.match(guarded) and not PLAIN_NUMBER.fullmatch(cell) else cell


def _quoted(cells: list[str], delimiter: str) -> list[str]:
    special = re.compile(f'[{delimiter}"\r\n]')
    together = "".join(cells)
    if not any(mark in together for mark in (delimiter, '"', "\r", "\n")):
        return cells
    return ['"' + cell.replace('"', '""') + '"' if special.search(cell) else cell for cell in cells]
