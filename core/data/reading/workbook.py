"""Reading the sheets of an Excel workbook as rows of text."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from core.data.reading.layout import HEAD_ROWS, Block, Row
from core.data.reading.size import check_bytes, check_shape
from core.errors import Problem
from core.progress import Cancelled, checkpoint

ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
CHUNK = 262_144
BLOCK_CELLS = 4_096
# A cell that has content; one that only has a style closes itself.
CELL = re.compile(rb"""<(?:\w+:)?c\s(?:[^<>]*?\s)?r\s*=\s*["']([A-Za-z]+)(\d+)["'][^<>]*(?<!/)>(?!</)""")


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLE))


class Workbook:
    def __init__(self, data: bytes) -> None:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

        with _damage_reported():
            if data.startswith(ZIP):
                _check_archive(data)
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        sheets.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
        self.sheets = tuple(sheet.name for sheet in sheets)

    def rows(self, name: str) -> Iterator[Row]:
        with _damage_reported():
            sheet = self._book.get_sheet_by_name(name)
            if sheet.start is None:
                return
            check_shape(sheet.height - HEAD_ROWS, sheet.width)
            for at, row in enumerate(sheet.iter_rows()):
                if at % 256 == 0:
                    checkpoint(0.7 * at / (sheet.total_height + 1))
                yield [_spelled(cell) for cell in row]


def in_blocks(rows: Iterator[Row], width: int) -> Iterator[Block]:
    while block := list(islice(rows, BLOCK_CELLS // width + 1)):
        checkpoint()
        yield block


def _spelled(cell: object) -> str:
    """A number in the shortest form that gives it back, so that 1 and the text 0001 stay apart."""
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0")
    return str(cell).upper() if isinstance(cell, bool) else str(cell)


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except (Problem, Cancelled, KeyboardInterrupt, GeneratorExit):
        raise
    except BaseException as error:  # a panic in the Rust library is no Exception
        raise Problem(
            "bad-workbook", "The file is not an Excel workbook, or it is damaged or protected by a password."
        ) from error


def _check_archive(data: bytes) -> None:
    """The library unpacks without limit and allocates each sheet's whole rectangle, so measure first."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_bytes(sum(member.file_size for member in archive.infolist()))
        for member in archive.infolist():
            # A member that is longer than it claims fails its checksum here.
            with archive.open(member) as stream:
                last_row = last_column = 0
                tail = b""
                while chunk := stream.read(CHUNK):
                    cells = CELL.findall(tail + chunk)
                    tail = chunk[-256:]
                    last_row = max(last_row, max((int(row) for _, row in cells), default=0))
                    last_column = max([last_column, *map(_column_number, {letters for letters, _ in cells})])
                    check_shape(last_row - HEAD_ROWS, last_column)
                    checkpoint()


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper())))
