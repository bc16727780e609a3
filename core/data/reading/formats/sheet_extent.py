"""Measuring a zipped workbook before the library reads it.

The library unpacks without limit. It also allocates a sheet's whole rectangle, even for one far-off cell,
and aborts the process if it cannot.
"""

import posixpath
import re
import struct
import zipfile
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from xml.etree.ElementTree import fromstring

from core.data.reading.layout import HEAD_ROWS
from core.data.reading.size import check_bytes, check_shape
from core.progress import checkpoint

MergedRange = tuple[tuple[int, int], tuple[int, int]]  # first and last (row, column), from 0

CONTENTS, LINKS = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"
CHUNK = 131_072
TAG = re.compile(
    rb"""<(?:\w+:)?(c|row)(?=[\s>/])(?:[^<>]*?\sr\s*=\s*["']([A-Za-z]*)(\d+))?[^<>]*?(/>|></|>)"""
)
SHARED_STRING = re.compile(rb"<(?:\w+:)?si[\s>/]")
SHARED_CELL = re.compile(rb"""t=["']s["'][^<>]*>\s*<(?:\w+:)?v>(\d+)""")
XLSB_DIMENSION = re.compile(rb"\x94\x01\x10(.{16})", re.S)
ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s>/])([^<>]*+)")
ODS_COUNT = re.compile(rb"""number-(\w+-\w+)\s*=\s*["'](\d+)""")


def check_unpacked(archive: zipfile.ZipFile) -> None:
    check_bytes(sum(member.file_size for member in archive.infolist()))
    for member in archive.namelist():
        if member.lower().endswith((".xml", ".rels", ".bin")):
            deque(_chunks(archive, member), 0)  # one that is longer than it claims fails its checksum


def xlsx_member(archive: zipfile.ZipFile, name: str) -> str:
    """The member that holds this sheet."""
    sheet = next(
        tag for tag in fromstring(archive.read(CONTENTS)).findall(".//{*}sheet") if tag.get("name") == name
    )
    link = next(tag for tag in fromstring(archive.read(LINKS)) if tag.get("Id") in sheet.attrib.values())
    return posixpath.join("xl", link.attrib["Target"]).lstrip("/")


def check_xlsx_sheet(archive: zipfile.ZipFile, name: str) -> None:
    lengths = _shared_lengths(archive)
    row = column = height = width = text = 0
    for chunk in _chunks(archive, xlsx_member(archive, name)):
        for tag, letters, digits, end in TAG.findall(chunk):
            if tag == b"row":
                row, column = int(digits or row + 1), 0
                continue
            column = column_number(letters) if letters else column + 1
            if end == b">":  # it has content, not just a style
                height, width = max(height, int(digits or row)), max(width, column)
        check_shape(height - HEAD_ROWS, width)
        text += sum(lengths[int(index)] for index in SHARED_CELL.findall(chunk))
        check_bytes(text)


def check_xlsb(archive: zipfile.ZipFile) -> None:
    """Each sheet states its extent in one of its first records (BrtWsDim)."""
    for member in archive.namelist():
        if re.fullmatch(r"xl/worksheets/[^/]+\.bin", member):
            with archive.open(member) as stream:
                if extent := XLSB_DIMENSION.search(stream.read(1024)):
                    _, last_row, _, last_column = struct.unpack("<4I", extent[1])
                    check_shape(last_row + 1 - HEAD_ROWS, last_column + 1)


def measure_ods(archive: zipfile.ZipFile) -> list[list[MergedRange]]:
    """Checks every sheet, and returns each one's merged ranges, which the library does not give."""
    merged: list[list[MergedRange]] = []
    row = next_row = column = height = width = 0
    for chunk in _chunks(archive, "content.xml"):
        for tag, attributes in ODS_TAG.findall(chunk):
            counts = dict(ODS_COUNT.findall(attributes)) if b"number-" in attributes else {}
            if tag == b"table":
                check_shape(height - HEAD_ROWS, width)
                merged.append([])
                next_row = height = width = 0
            elif tag == b"table-row":
                row, next_row, column = next_row, next_row + int(counts.get(b"rows-repeated", 1)), 0
            else:
                if b"rows-spanned" in counts:
                    down, across = int(counts[b"rows-spanned"]), int(counts.get(b"columns-spanned", 1))
                    merged[-1].append(((row, column), (row + down - 1, column + across - 1)))
                column += int(counts.get(b"columns-repeated", 1))
                if b"value" in attributes:
                    height, width = next_row, max(width, column)
        check_shape(height - HEAD_ROWS, width)
    return merged


def _chunks(archive: zipfile.ZipFile, member: str) -> Iterator[bytes]:
    """Pieces that end between tags."""
    with archive.open(member) as stream:
        rest = b""
        while chunk := stream.read(CHUNK):
            whole, mark, rest = (rest[:CHUNK] + chunk).rpartition(b"<")
            rest = mark + rest
            yield whole
            checkpoint()


def _shared_lengths(archive: zipfile.ZipFile) -> list[int]:
    """A shared string is stored once, but copied for each cell that uses it."""
    starts, offset = [], 0
    for member in (name for name in archive.namelist() if name.lower() == "xl/sharedstrings.xml"):
        for chunk in _chunks(archive, member):
            starts += [offset + item.start() for item in SHARED_STRING.finditer(chunk)]
            offset += len(chunk)
    return [end - start for start, end in pairwise([*starts, offset])]


@lru_cache(maxsize=2048)
def column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper())))
