"""Tables as Excel workbooks."""

import io
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date, datetime, timedelta
from functools import cache
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

import numpy as np
lazy import xlsxwriter

from core.data.dataset import GENERAL_FORMAT, TEXT_FORMAT, CellFormat, Column, Dataset
from core.data.reading.cells import quantity
from core.errors import InputError
from core.export.pieces import row_blocks
from core.progress import checkpoint

MAX_SHEET_ROWS = 1_048_575  # below the header
MAX_CELL_CHARACTERS = 32_767
CELLS_AT_ONCE, CELLS_SAMPLED = 2_000, 200_000
EXCEL_DIGITS = 15

# Codes and long ids, whose leading zeros or last digits Excel would drop from a number.
CODE = re.compile(rf"0\d+|\d{{{EXCEL_DIGITS + 1},}}")
DATE = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d:\d\d(\.\d+)?)?", re.ASCII)
DURATION = re.compile(r"(?:(-?\d+) days?, )?(\d+):(\d\d):(\d\d(?:\.\d+)?)", re.ASCII)  # or a time of day
BOOLEANS = frozendict({"TRUE": True, "FALSE": False})
TIME_FORMATS = frozendict({date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss", timedelta: "[h]:mm:ss"})

type CellValue = float | str | bool | date | timedelta


class ExactFloat(float):
    """XlsxWriter formats numbers to 16 digits, and some need 17."""

    def __format__(self, spec: str) -> str:
        return repr(self).removesuffix(".0").upper()


class Packed(io.BytesIO):
    """XlsxWriter packs the whole workbook in one call, so its writes are the only places to cancel."""

    abandoned = False

    def write(self, data: Any, /) -> int:
        # A cancelled zip file still writes its ending when it is freed.
        if not self.abandoned:
            self.abandoned = True
            checkpoint()
            self.abandoned = False
        return super().write(data)


def write_workbook(file: BinaryIO, dataset: Dataset) -> None:
    if len(dataset) > MAX_SHEET_ROWS:
        raise InputError(
            "sheet-rows",
            "An Excel sheet holds {limit} rows and this table has {rows}; save it as TSV or CSV.",
            limit=f"{MAX_SHEET_ROWS:,}",
            rows=f"{len(dataset):,}",
        )
    with new_workbook(file) as book:
        _fill(book, dataset)


@contextmanager
def new_workbook(file: BinaryIO) -> Iterator[Any]:
    """An XlsxWriter workbook, whose rows must be written from the top down."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        packed = Packed()
        book = xlsxwriter.Workbook(packed, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        yield book
        try:
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None
    file.write(packed.getvalue())


def _fill(book: Any, dataset: Dataset) -> None:
    sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
    style = cache(lambda code: book.add_format({"num_format": code}) if code else None)
    codes = [_own_format(column) or _unit_format(column) for column in dataset.columns]
    styles = list(map(style, codes))
    sheet.freeze_panes(1, 0)
    for at, column in enumerate(dataset.columns):
        # A date that does not fit shows as ####.
        least = 20 if column.numbers is None and column.cell_format not in ("", TEXT_FORMAT) else 12
        sheet.set_column(at, at, min(max(len(column.name.encode()) + 2, least), 40))
        _write_cell(sheet, 0, at, column.name, column, bold)
    for rows in row_blocks(dataset, CELLS_AT_ONCE, report=True):
        block = zip(*(_values(column, rows) for column in dataset.columns), strict=True)
        for row, values in enumerate(block, rows.start + 1):
            for at, value in enumerate(values):
                if isinstance(value, float):
                    sheet.write_number(row, at, value, styles[at])
                elif isinstance(value, bool):
                    sheet.write_boolean(row, at, value)
                elif not isinstance(value, str):
                    sheet.write_datetime(row, at, value, styles[at] or style(TIME_FORMATS[type(value)]))
                elif value:
                    _write_cell(sheet, row, at, value, dataset.columns[at])


def _own_format(column: Column) -> CellFormat:
    return "" if column.cell_format in (GENERAL_FORMAT, TEXT_FORMAT) else column.cell_format


def _unit_format(column: Column) -> str:
    """45% is clustered as 45 and stored as 45, so the sign goes into the cell's format."""
    if column.numbers is None or column.cells is None or not len(column):
        return ""
    cell = column.cells[np.argmax(np.abs(column.numbers) > 0)]
    _, unit = quantity(cell, ".") or quantity(cell, ",") or (0, "")
    if not unit:
        return ""
    before = cell.lstrip("+-( ").startswith(unit)
    return f'"{unit}"General' if before else f'General"{unit}"'


def _values(column: Column, rows: slice) -> Sequence[CellValue]:
    if column.cell_format == TEXT_FORMAT or (column.numbers is None and not column.cell_format):
        return column.text(rows)
    if column.numbers is None:
        return list(map(_typed, column.text(rows)))
    numbers = column.numbers[rows].tolist()
    if column.cells is None:
        return [ExactFloat(x) if math.isfinite(x) else "" if math.isnan(x) else repr(x) for x in numbers]
    other = _typed if column.cell_format else str
    return [
        ExactFloat(number)
        if math.isfinite(number) and not (CODE.fullmatch(cell) or cell in BOOLEANS)
        else other(cell)
        for number, cell in zip(numbers, column.text(rows), strict=True)
    ]


def _typed(cell: str) -> CellValue:
    """The value that a workbook's cell had before the reader spelled it."""
    with suppress(ValueError, OverflowError):
        if DATE.fullmatch(cell):
            return (
                date.fromisoformat(cell) if len(cell) == len("2000-01-01") else datetime.fromisoformat(cell)
            )
        if span := DURATION.fullmatch(cell):
            days, hours, minutes, seconds = (float(part or 0) for part in span.groups())
            return timedelta(days=days, hours=hours, minutes=minutes, seconds=seconds)
        if (
            not CODE.fullmatch(cell)
            and math.isfinite(number := float(cell))
            and repr(number).removesuffix(".0") == cell
        ):
            return ExactFloat(number)
    return BOOLEANS.get(cell, cell)


def holds_codes(dataset: Dataset) -> bool:
    """Whether a spreadsheet would spoil a column on opening it as CSV. A large table is sampled."""
    rows = slice(None, None, len(dataset) * len(dataset.columns) // CELLS_SAMPLED + 1)
    for cells in (column.cells[rows] for column in dataset.columns if column.cells is not None):
        lengths = np.strings.str_len(cells)
        suspect = (lengths > EXCEL_DIGITS) | ((lengths > 1) & np.strings.startswith(cells, "0"))
        if np.strings.isdecimal(cells[suspect]).any():
            return True
    return False


def _write_cell(sheet: Any, row: int, at: int, text: str, column: Column, *style: Any) -> None:
    if len(text) > MAX_CELL_CHARACTERS:
        raise InputError(
            "sheet-cell",
            "A cell in column “{column}” is longer than the {limit} characters that Excel allows; "
            "save the table as TSV or CSV.",
            column=column.name[:40],
            limit=f"{MAX_CELL_CHARACTERS:,}",
        )
    write_text(sheet, row, at, text, *style)


def write_text(sheet: Any, row: int, at: int, text: str, *style: Any) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own markup and leave it unescaped.
        sheet.write_rich_string(row, at, text[0], text[1], text[2:], *style)
    else:
        sheet.write_string(row, at, text, *style)
