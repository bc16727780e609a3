"""Tables as Excel workbooks."""

import math
import re
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from core.data.dataset import Column, Dataset
from core.errors import Problem
from core.export.pieces import row_blocks

MAX_SHEET_ROWS = 1_048_575  # below the header
MAX_CELL_CHARACTERS = 32_767
CELLS_AT_ONCE = 2_000

# Codes and long ids, whose leading zeros or last digits Excel would drop from a number.
CODE = re.compile(r"0\d+|\d{16,}")


class ExactFloat(float):
    """XlsxWriter formats numbers to 16 digits, and some need 17."""

    def __format__(self, spec: str) -> str:
        return repr(self).removesuffix(".0").upper()


def write_workbook(file: BinaryIO, dataset: Dataset) -> None:
    import xlsxwriter

    if len(dataset) > MAX_SHEET_ROWS:
        raise Problem(
            "sheet-rows",
            "An Excel sheet holds {limit} rows and this table has {rows}; save it as TSV or CSV.",
            limit=f"{MAX_SHEET_ROWS:,}",
            rows=f"{len(dataset):,}",
        )
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        book = xlsxwriter.Workbook(file, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        _fill(book.add_worksheet(), dataset, book.add_format({"bold": True}))
        try:
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None


def _fill(sheet: Any, dataset: Dataset, bold: Any) -> None:
    sheet.freeze_panes(1, 0)
    for at, column in enumerate(dataset.columns):
        sheet.set_column(at, at, min(max(len(column.name.encode()) + 2, 12), 40))
        _write_text(sheet, 0, at, column.name, column, bold)
    for rows in row_blocks(dataset, CELLS_AT_ONCE, report=True):
        block = zip(*(_values(column, rows) for column in dataset.columns), strict=True)
        for row, values in enumerate(block, rows.start + 1):
            for at, value in enumerate(values):
                if isinstance(value, float):
                    sheet.write_number(row, at, value)
                elif value:
                    _write_text(sheet, row, at, value, dataset.columns[at])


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
        raise Problem(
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
