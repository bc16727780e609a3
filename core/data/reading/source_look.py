"""What a table keeps of its file's look, so that a spreadsheet reads an export as it read the source."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from xml.etree.ElementTree import ParseError, fromstring
from zipfile import ZipFile

import numpy as np

from core.data.dataset import GENERAL_FORMAT, LAST_BUILT_IN_FORMAT, TEXT_FORMAT, CellFormat, Dataset
from core.data.dialect import CSV_DELIMITERS, Dialect
from core.data.reading.formats.identify import Format
from core.data.reading.formats.sheet_extent import column_number, xlsx_member
from core.data.reading.formats.workbook import Workbook
from core.data.reading.options import Reading, ReadOptions
from core.progress import checkpoint

STYLES = "xl/styles.xml"
SAMPLED_BYTES = 1 << 18  # from the top of a sheet
SAMPLED_ROWS = 1_000
CELL = re.compile(rb"<(?:\w+:)?(row|c)\b([^<>]*?)(/>|></|>)")
ATTRIBUTE = re.compile(rb"""\b([rst])\s*=\s*["'](\w+)""")
BUILT_IN_TEXT = 49
STRING_TYPES = (b"s", b"str", b"inlineStr")


def with_dialect(reading: Reading, given: ReadOptions) -> Reading:
    """Spreadsheets that put semicolons between cells put commas in numbers, also if this file has none."""
    delimiter, decimal = reading.options.delimiter, reading.options.decimal or "."
    if (
        delimiter == ";"
        and given.decimal is None
        and decimal != ","
        and not _has_decimal_points(reading.dataset)
    ):
        decimal = ","
    if delimiter not in CSV_DELIMITERS:
        delimiter = ";" if decimal == "," else ","
    return replace(reading, dataset=replace(reading.dataset, dialect=Dialect(delimiter, decimal)))


def _has_decimal_points(dataset: Dataset) -> bool:
    for column in dataset.columns:
        checkpoint()
        if column.numbers is None or column.cells is None:
            continue
        first = column.cells[:SAMPLED_ROWS][np.isfinite(column.numbers[:SAMPLED_ROWS])]
        if "." in "".join(first.tolist()) or (np.trunc(column.numbers) < column.numbers).any():
            return True
    return False


def with_cell_formats(reading: Reading, book: Workbook, sheet: str) -> Reading:
    """calamine gives no number formats, so those of .xlsx are read here. Other workbooks keep only types."""
    formats: dict[int, CellFormat] = {}
    if book.kind is Format.XLSX and book.archive is not None:
        with suppress(ParseError, ValueError):  # the values are sound even if the styles are not
            formats = _column_formats(book.archive, xlsx_member(book.archive, sheet))
    positions = reading.positions or (-1,) * len(reading.dataset.columns)
    columns = tuple(
        replace(column, cell_format=formats.get(at, GENERAL_FORMAT))
        for column, at in zip(reading.dataset.columns, positions, strict=True)
    )
    return replace(reading, dataset=replace(reading.dataset, columns=columns))


def _column_formats(archive: ZipFile, sheet: str) -> dict[int, CellFormat]:
    """Each column's commonest number format, or that of text if it holds nothing else."""
    styles = _number_formats(archive)
    seen: defaultdict[int, Counter[CellFormat | None]] = defaultdict(Counter)
    with archive.open(sheet) as stream:
        head = stream.read(SAMPLED_BYTES)
    column = 0
    for tag, attributes, end in CELL.findall(head):
        given = dict(ATTRIBUTE.findall(attributes))
        letters = given.get(b"r", b"").rstrip(b"0123456789")
        column = -1 if tag == b"row" else column_number(letters) - 1 if letters else column + 1
        if tag == b"c" and end == b">":
            is_text = given.get(b"t") in STRING_TYPES
            seen[column][None if is_text else styles.get(given.get(b"s", b"0"), GENERAL_FORMAT)] += 1
    return {
        at: max(
            (style for style in counts if style is not None),
            key=lambda style: counts[style],
            default=TEXT_FORMAT,
        )
        for at, counts in seen.items()
    }


def _number_formats(archive: ZipFile) -> dict[bytes, CellFormat]:
    """By the number of a cell's style."""
    if STYLES not in archive.namelist():
        return {}
    root = fromstring(archive.read(STYLES))
    custom = {tag.get("numFmtId"): tag.get("formatCode", "") for tag in root.iterfind("{*}numFmts/{*}numFmt")}
    ids = (tag.get("numFmtId", "0") for tag in root.iterfind("{*}cellXfs/{*}xf"))
    return {b"%d" % at: custom.get(code) or _built_in(int(code)) for at, code in enumerate(ids)}


def _built_in(number: int) -> CellFormat:
    return number if 0 < number <= LAST_BUILT_IN_FORMAT and number != BUILT_IN_TEXT else GENERAL_FORMAT
