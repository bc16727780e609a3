"""Reading the sheets of an Excel or OpenDocument workbook as rows of text."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import islice

lazy from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from core.data.reading.cells import is_number
from core.data.reading.formats import sheet_extent
from core.data.reading.formats.identify import Format, library_errors, password_protected
from core.data.reading.layout import HEAD_ROWS, Block, Row
from core.data.reading.size import check_shape
from core.errors import InputError
from core.progress import checkpoint

WORKBOOKS = (Format.XLSX, Format.XLSB, Format.XLS, Format.ODS)
BLOCK_CELLS = 4_096
SAMPLED_CELLS = 5_000


class Workbook:
    def __init__(self, data: bytes, kind: Format) -> None:
        self.kind = kind
        self._loaded: dict[str, CalamineSheet] = {}
        with library_errors(kind, "calamine"):
            self.archive = None if kind is Format.XLS else zipfile.ZipFile(io.BytesIO(data))
            if self.archive is not None:
                sheet_extent.check_unpacked(self.archive)
                if kind is Format.XLSB:
                    sheet_extent.check_xlsb(self.archive)
                self._ods_merged = sheet_extent.measure_ods(self.archive) if kind is Format.ODS else []
            opened = CalamineWorkbook.from_filelike  # a failed import must not reach the next `except`
            try:
                self._book = opened(io.BytesIO(data))
            except PasswordError:
                raise password_protected() from None
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self._hidden = {sheet.name for sheet in sheets if sheet.visible != SheetVisibleEnum.Visible}
        self.sheets = tuple(sorted((sheet.name for sheet in sheets), key=self._hidden.__contains__))

    def ranked_sheets(self) -> tuple[list[str], dict[str, InputError]]:
        """Those that can be loaded, the visible one with the most numbers first; and why the rest cannot."""
        ranks: dict[str, tuple[bool, float]] = {}
        refused = {}
        for name in self.sheets:
            try:
                ranks[name] = name in self._hidden, -self._count_numbers(name)
            except InputError as problem:
                refused[name] = problem
            best = min(ranks, key=ranks.__getitem__, default=None)
            self._loaded = {name: sheet for name, sheet in self._loaded.items() if name == best}
        return sorted(ranks, key=ranks.__getitem__), refused

    def first_column(self, name: str) -> int:
        """Where the rows that `rows` gives begin, from 0."""
        return (self._sheet(name).start or (0, 0))[1]

    def rows(self, name: str) -> Iterator[Row]:
        sheet = self._sheet(name)
        if sheet.start is None:
            return
        with library_errors(self.kind, "calamine"):
            merged = self._merged_down(sheet)
            spreading: dict[int, tuple[int, str]] = {}  # by column: the last row, and the value
            for at, cells in enumerate(sheet.iter_rows()):
                if at % 256 == 0:
                    checkpoint(0.7 * at / (sheet.total_height + 1))
                row = [_spelled(cell) for cell in cells]
                # A heading that is merged with the line below it stays where it is.
                if spreading and any(map(is_number, row)):
                    spreading = {column: span for column, span in spreading.items() if span[0] >= at}
                    for column, (_, value) in spreading.items():
                        row[column] = value
                spreading |= {column: (last, row[column]) for column, last in merged.get(at, ())}
                yield row

    def _sheet(self, name: str) -> CalamineSheet:
        if name not in self._loaded:
            with library_errors(self.kind, "calamine"):
                if self.archive is not None and self.kind is Format.XLSX:
                    sheet_extent.check_xlsx_sheet(self.archive, name)
                sheet = self._book.get_sheet_by_name(name, load_merged_cells=self.kind is not Format.ODS)
            check_shape(sheet.height - HEAD_ROWS, sheet.width)
            self._loaded[name] = sheet
        return self._loaded[name]

    def _count_numbers(self, name: str) -> float:
        """An estimate from the first rows. A sheet of one column may hold whole lines."""
        sheet = self._sheet(name)
        if len(self.sheets) == 1 or sheet.start is None:
            return 0
        checkpoint()
        rows = sheet.to_python(nrows=min(2 * HEAD_ROWS, max(20, SAMPLED_CELLS // sheet.width)))
        cells = [_spelled(cell) for row in rows for cell in row]
        if sheet.width == 1:
            cells = re.split("[,;\t]", ",".join(cells))
        return sum(map(is_number, filter(None, cells))) * sheet.height / len(rows)

    def _merged_down(self, sheet: CalamineSheet) -> dict[int, list[tuple[int, int]]]:
        """By first row: the column and the last row of each range that is one column wide."""
        is_ods = self.kind is Format.ODS
        ranges = self._ods_merged[self._book.sheet_names.index(sheet.name)] if is_ods else None
        merged: dict[int, list[tuple[int, int]]] = {}
        for (top, left), (bottom, right) in sheet.merged_cell_ranges if ranges is None else ranges:
            if left == right and 0 <= (column := left - self.first_column(sheet.name)) < sheet.width:
                merged.setdefault(top, []).append((column, bottom))
        return merged


def in_blocks(rows: Iterator[Row], width: int) -> Iterator[Block]:
    while block := list(islice(rows, BLOCK_CELLS // width + 1)):
        checkpoint()
        yield block


def _spelled(cell: object) -> str:
    """A number in the shortest form that gives it back, so that 1 and the text 0001 stay apart."""
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0")
    return str(cell).upper() if isinstance(cell, bool) else str(cell)
