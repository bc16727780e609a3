"""Reading the sheets of an Excel workbook as rows of text."""

import io
import posixpath
import re
import zipfile
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice, pairwise
from xml.etree.ElementTree import fromstring

lazy from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from core.data.reading.layout import HEAD_ROWS, Block, Row
from core.data.reading.size import check_bytes, check_shape
from core.errors import InputError
from core.progress import Cancelled, checkpoint

ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
CONTENTS, LINKS = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"
CHUNK = 131_072
BLOCK_CELLS = 4_096
TAG = re.compile(
    rb"""<(?:\w+:)?(c|row)(?=[\s>/])(?:[^<>]*?\sr\s*=\s*["']([A-Za-z]*)(\d+))?[^<>]*?(/>|></|>)"""
)
SHARED_STRING = re.compile(rb"<(?:\w+:)?si[\s>/]")
SHARED_CELL = re.compile(rb"""t=["']s["'][^<>]*>\s*<(?:\w+:)?v>(\d+)""")


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLE))


class Workbook:
    def __init__(self, data: bytes) -> None:
        with _damage_reported():
            self._archive = _checked_archive(data) if data.startswith(ZIP) else None
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        sheets.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
        self.sheets = tuple(sheet.name for sheet in sheets)

    def rows(self, name: str) -> Iterator[Row]:
        with _damage_reported():
            if self._archive is not None:
                _check_extent(self._archive, name)
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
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
    except InputError, Cancelled, KeyboardInterrupt, GeneratorExit:
        raise
    except BaseException as error:  # a panic in the Rust library is no Exception
        raise damaged_workbook() from error


def damaged_workbook() -> InputError:
    return InputError(
        "bad-workbook",
        "The file is not an .xlsx or .xls workbook, or it is damaged or protected by a password.",
    )


def _chunks(archive: zipfile.ZipFile, member: str) -> Iterator[bytes]:
    """Pieces that end between tags."""
    with archive.open(member) as stream:
        rest = b""
        while chunk := stream.read(CHUNK):
            whole, mark, rest = (rest[:CHUNK] + chunk).rpartition(b"<")
            rest = mark + rest
            yield whole
            checkpoint()


def _checked_archive(data: bytes) -> zipfile.ZipFile:
    """The library unpacks without limit, so measure first."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    check_bytes(sum(member.file_size for member in archive.infolist()))
    archive.getinfo(CONTENTS)  # other zipped formats cannot be measured
    for member in archive.namelist():
        if member.lower().endswith((".xml", ".rels")):
            deque(_chunks(archive, member), 0)  # one that is longer than it claims fails its checksum
    return archive


def _check_extent(archive: zipfile.ZipFile, name: str) -> None:
    """The library allocates a sheet's whole rectangle, even for one far-off cell, and aborts if it cannot."""
    sheet = next(
        tag for tag in fromstring(archive.read(CONTENTS)).findall(".//{*}sheet") if tag.get("name") == name
    )
    link = next(tag for tag in fromstring(archive.read(LINKS)) if tag.get("Id") in sheet.attrib.values())
    lengths = _shared_lengths(archive)
    row = column = height = width = text = 0
    for chunk in _chunks(archive, posixpath.join("xl", link.attrib["Target"]).lstrip("/")):
        for tag, letters, digits, end in TAG.findall(chunk):
            if tag == b"row":
                row, column = int(digits or row + 1), 0
                continue
            column = _column_number(letters) if letters else column + 1
            if end == b">":  # it has content, not just a style
                height, width = max(height, int(digits or row)), max(width, column)
        check_shape(height - HEAD_ROWS, width)
        text += sum(lengths[int(index)] for index in SHARED_CELL.findall(chunk))
        check_bytes(text)


def _shared_lengths(archive: zipfile.ZipFile) -> list[int]:
    """A shared string is stored once, but copied for each cell that uses it."""
    starts, offset = [], 0
    for member in (name for name in archive.namelist() if name.lower() == "xl/sharedstrings.xml"):
        for chunk in _chunks(archive, member):
            starts += [offset + item.start() for item in SHARED_STRING.finditer(chunk)]
            offset += len(chunk)
    return [end - start for start, end in pairwise([*starts, offset])]


@lru_cache(maxsize=2048)
def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper())))
