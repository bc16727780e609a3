"""Tables as Excel workbooks."""

import io
import math
import re
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

import numpy as np
lazy import xlsxwriter

from core.data.dataset import Column, Dataset
from core.data.reading.cells import quantity
from core.errors import InputError
from core.export.pieces import row_blocks
from core.progress import checkpoint

MAX_SHEET_ROWS = 1_048_575  # below the header
MAX_CELL_CHARACTERS = 32_767
CELLS_AT_ONCE = 2_000

# Codes and long ids, whose leading zeros or last digits Excel would drop from a number.
CODE = re.compile(r"0\d+|\d{16,}")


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
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        packed = Packed()
        book = xlsxwriter.Workbook(packed, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        _fill(book, dataset)
        try:
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None
    file.write(packed.getvalue())


def _fill(book: Any, dataset: Dataset) -> None:
    sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
    units = [_unit_format(book, column) for column in dataset.columns]
    sheet.freeze_panes(1, 0)
    for at, column in enumerate(dataset.columns):
        sheet.set_column(at, at, min(max(len(column.name.encode()) + 2, 12), 40))
        _write_text(sheet, 0, at, column.name, column, bold)
    for rows in row_blocks(dataset, CELLS_AT_ONCE, report=True):
        block = zip(*(_values(column, rows) for column in dataset.columns), strict=True)
        for row, values in enumerate(block, rows.start + 1):
            for at, value in enumerate(values):
                if isinstance(value, float):
                    sheet.write_number(row, at, value, units[at])
                elif value:
                    _write_text(sheet, row, at, value, dataset.columns[at])


def _unit_format(book: Any, column: Column) -> Any:
    """45% is clustered as 45 and stored as 45, so the sign goes into the cell's format."""
    if column.numbers is None or column.cells is None or not len(column):
        return None
    cell = column.cells[np.argmax(np.abs(column.numbers) > 0)]
    _, unit = quantity(cell, ".") or quantity(cell, ",") or (0, "")
    if not unit:
        return None
    before = cell.lstrip("+-( ").startswith(unit)
    return book.add_format({"num_format": f'"{unit}"General' if before else f'General"{unit}"'})


def _values(column: Column, rows: slice) -> list[float | str]:
    if column.numbers is None:
        return list(column.text(rows))
    numbers = column.numbers[rows].tolist()
    if column.cells is None:
        return [ExactFloat(x) if math.isfinite(x) else "" if math.isnan(x) else repr(x) for x in numbers]
    return [
        ExactFloat(number) if math.isfinite(number) and not CODE.fullmatch(cell) else cell
        for number, cell in zip(numbers, column.text(rows), strict=True)
    ]


def _write_text(sheet: Any, row: int, at: int, text: str, column: Column, *style: Any) -> None:
    if len(text) > MAX_CELL_CHARACTERS:
        raise InputError(
            "sheet-cell",
            "A cell in column “{column}” is longer than the {limit} characters that Excel allows; "
            "save the table as TSV or CSV.",
            column=column.name[:40],
            limit=f"{MAX_CELL_CHARACTERS:,}",
        )
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own markup and leave it unescaped.
        sheet.write_rich_string(row, at, text[0], text[1], text[2:], *style)
    else:
        sheet.write_string(row, at, text, *style)
