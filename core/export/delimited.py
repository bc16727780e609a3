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
from core.data.dialect import Dialect
from core.data.reading.cells import quantity
from core.data.reading.text import FORMULA_GUARD
from core.export.pieces import row_blocks

PLAIN_NUMBER = re.compile(r" *[+-]((\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?)? *", re.ASCII)  # or a lone sign
TO_DECIMAL_MARK = frozendict({".": str.maketrans(",，", "..", "."), ",": str.maketrans(".．", ",,", ",")})
LARGEST_EXACT_WHOLE = 2.0**53
TAB_SEPARATED = Dialect("\t")


def table_text(dataset: Dataset, decimal: str = ".") -> str:
    """Tab-separated, for the clipboard."""
    return "".join(text_blocks(dataset, Dialect("\t", decimal)))


def write_delimited(file: BinaryIO, dataset: Dataset, dialect: Dialect) -> None:
    if _needs_byte_order_mark(dataset):
        file.write(codecs.BOM_UTF8)
    for block in text_blocks(dataset, dialect):
        file.write(block.encode())


def _needs_byte_order_mark(dataset: Dataset) -> bool:
    """Without one, Excel takes UTF-8 for the local code page, and a file that begins "ID" for SYLK."""
    header = "".join(column.name for column in dataset.columns)
    if not header.isascii() or header.startswith("ID"):
        return True
    spelled = [column for column in dataset.columns if column.cells is not None]
    return not all("".join(column.text(rows)).isascii() for rows in row_blocks(dataset) for column in spelled)


def text_blocks(dataset: Dataset, dialect: Dialect = TAB_SEPARATED) -> Iterator[str]:
    columns, delimiter = dataset.columns, dialect.delimiter
    yield delimiter.join(quoted([guarded(column.name) for column in columns], delimiter)) + "\n"
    for rows in row_blocks(dataset, report=True):
        fields = [_fields(column, rows, dialect) for column in columns]
        if len(fields) == 1:
            fields = [[field or '""' for field in fields[0]]]  # a blank line would not count as a row
        yield "\n".join(map(delimiter.join, zip(*fields, strict=True))) + "\n"


def spelled(column: Column, rows: slice, decimal: str) -> list[str]:
    """The cells as the file had them, with numbers changed only to get this decimal mark."""
    if column.numbers is None:
        return column.text(rows)
    if column.cells is not None:
        return _with_decimal_mark(column.text(rows), column.numbers[rows], decimal)
    fields = _number_fields(column, rows)
    return fields if decimal == "." else [field.replace(".", decimal) for field in fields]


def _fields(column: Column, rows: slice, dialect: Dialect) -> list[str]:
    cells = spelled(column, rows, dialect.decimal)
    if column.numbers is None:
        cells = [cell if not cell or cell[0].isalnum() else guarded(cell) for cell in cells]
    elif column.cells is not None:
        for at in np.flatnonzero(np.isnan(column.numbers[rows])).tolist():
            cells[at] = guarded(cells[at])
    return quoted(cells, dialect.delimiter)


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


def _with_decimal_mark(cells: list[str], numbers: Floats, decimal: str) -> list[str]:
    """One table must not mix the two marks."""
    with suppress(ValueError):
        pointed = cells if decimal == "." else [cell.replace(".", "?").replace(",", ".") for cell in cells]
        if list(map(float, pointed)) == numbers.tolist():
            return cells
    return [_respelled(cell, number, decimal) for cell, number in zip(cells, numbers.tolist(), strict=True)]


def _respelled(cell: str, number: float, decimal: str) -> str:
    if math.isnan(number) or cell.isdecimal():
        return cell
    bare = cell.replace(",", ".")
    with suppress(ValueError):
        if float(bare) == number:
            return bare.replace(".", decimal)
    for spelling in (cell, cell.translate(TO_DECIMAL_MARK[decimal])):
        if (found := quantity(spelling, decimal)) and found[0] == number:
            return spelling
    return repr(number).replace(".", decimal)


def guarded(cell: str) -> str:
    """Behind an apostrophe, which our reader drops, if a spreadsheet would run it as a formula."""
    marked = f"'{cell}"
    return marked if FORMULA_GUARD.match(marked) and not PLAIN_NUMBER.fullmatch(cell) else cell


def quoted(cells: list[str], delimiter: str) -> list[str]:
    special = re.compile(f'[{delimiter}"\r\n]')
    together = "".join(cells)
    if not any(mark in together for mark in (delimiter, '"', "\r", "\n")):
        return cells
    return ['"' + cell.replace('"', '""') + '"' if special.search(cell) else cell for cell in cells]
