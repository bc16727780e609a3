"""The way from a file, bytes or text to a Reading."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

lazy from charset_normalizer import from_bytes

from core import limits
from core.data.reading.body import Body
from core.data.reading.cells import is_number
from core.data.reading.declared import arff_layout, with_orange_header
from core.data.reading.layout import HEAD_LINES, Block, Layout, Row, find_layout, no_rows, take_head
from core.data.reading.options import ENCODINGS, Reading, ReadOptions
from core.data.reading.size import check_bytes, check_shape
from core.data.reading.table import build_table
from core.data.reading.text import Splitter, detect_delimiter, without_brackets
from core.data.reading.workbook import Workbook, damaged_workbook, in_blocks, is_workbook
from core.errors import InputError
from core.progress import checkpoint

DETECT = ReadOptions()
SAMPLED_CHARACTERS = 100_000
MOST_NULS = 8  # near the start of a file; more mean binary data
MARKUP = re.compile(r"""\s*+(<(\?xml|!doctype|html|table|meta)\b|[\[\s]*+\{\s*+["'])""", re.IGNORECASE)


def read_file(path: Path | str, options: ReadOptions = DETECT) -> Reading:
    return read_bytes(_content(Path(path)), Path(path).name, options)


def sheet_names(path: Path) -> tuple[str, ...]:
    """Also when no sheet can be read. A text file has none."""
    data = _content(path)
    return Workbook(data).sheets if is_workbook(data) else ()


def _content(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError("folder", "“{path}” is a folder, not a file.", path=str(path))
        size = path.stat().st_size
        check_bytes(size)
        with path.open("rb") as file:
            return file.read(size or limits.MAX_BYTES + 1)  # a pipe has no size
    except FileNotFoundError:
        raise InputError("no-file", "There is no file “{path}”.", path=str(path)) from None
    except PermissionError:
        raise InputError(
            "no-permission", "“{path}” may not be read, or another program has locked it.", path=str(path)
        ) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise InputError(
            "unreadable", "“{path}” could not be read: {reason}.", path=str(path), reason=reason
        ) from None


def read_bytes(data: bytes, name: str = "", options: ReadOptions = DETECT) -> Reading:
    """The content decides the format, as programs often give text the name of a workbook."""
    check_bytes(len(data))
    if is_workbook(data):
        return _read_workbook(Workbook(data), options)
    text, encoding = _decode(data, options.encoding)
    if text is None or text[:4096].count("\0") > MOST_NULS:
        raise damaged_workbook() if name.lower().endswith((".xlsx", ".xls")) else _not_text()
    reading = read_text(text, options)
    return replace(reading, options=replace(reading.options, encoding=encoding))


def read_text(text: str, options: ReadOptions = DETECT) -> Reading:
    check_bytes(len(text))
    options = replace(options, sheet=None, encoding=None)
    text = text.removeprefix("\ufeff").rstrip("\x1a\0")  # the marks that DOS and Windows put at either end
    if "\r" in text:
        for line_end in ("\r\r\n", "\r\n", "\r"):
            text = text.replace(line_end, "\n")
            checkpoint()
    try:
        return _read_lines(text, options)
    except UnicodeEncodeError:  # half of a surrogate pair, which only a clipboard can hold
        raise _not_text() from None


def _decode(data: bytes, encoding: str | None) -> tuple[str | None, str | None]:
    if encoding is not None:
        try:
            return data.decode(encoding), encoding
        except UnicodeError, LookupError:
            raise InputError(
                "wrong-encoding", "The file is not {encoding} text.", encoding=encoding
            ) from None
    matches = from_bytes(data, cp_isolation=list(ENCODINGS), threshold=1)  # tables look messy beside prose
    # Valid UTF-8 is hardly ever chance, and `best` would settle ties by the alphabet.
    match = min(
        matches, key=lambda m: (m.encoding != "utf_8", m.chaos, ENCODINGS.index(m.encoding)), default=None
    )
    return (None, None) if match is None else (str(match), match.encoding)


def _not_text() -> InputError:
    return InputError("not-text", "This is neither an Excel workbook nor text in a known encoding.")


def _read_lines(text: str, options: ReadOptions) -> Reading:
    if MARKUP.match(text):
        raise InputError(
            "markup", "This is HTML, XML or JSON. Save the table as CSV or as an Excel workbook."
        )
    if arff := arff_layout(text):
        layout, start = arff
        splitter = Splitter(text[start:], detect_delimiter(text[start:], 0), quotes="'\"")
        reading = _read_body(
            splitter.blocks(), layout, ReadOptions(delimiter=splitter.delimiter, decimal=".")
        )
        return replace(reading, options=DETECT)
    text = without_brackets(text)
    splitter = Splitter(text, options.delimiter or detect_delimiter(text, options.skip or 0))
    options = replace(options, delimiter=splitter.delimiter)
    head, layout = _read_head(splitter.rows(), options)
    _check_length(text, layout.width, splitter.delimiter)
    return _read_body(chain([head], splitter.blocks()), layout, options)


def _check_length(text: str, width: int, delimiter: str) -> None:
    """Counting the lines that end outside quotes spares splitting a table that is too long."""
    lines = text.count("\n", 0, SAMPLED_CHARACTERS) * len(text) // SAMPLED_CHARACTERS  # an estimate
    if lines <= limits.MAX_ROWS and lines * width <= limits.MAX_CELLS:
        return
    text = text.rstrip(delimiter + "\n")
    lines = quoted = 0
    for first in range(0, len(text), SAMPLED_CHARACTERS):
        checkpoint()
        parts = text[first : first + SAMPLED_CHARACTERS].split('"')
        lines += "".join(parts[quoted::2]).count("\n")
        quoted = (quoted + len(parts) - 1) % 2
    check_shape(lines - 2 * text.count("\n\n") - HEAD_LINES, width)


def _read_workbook(book: Workbook, options: ReadOptions) -> Reading:
    """The given sheet, or else the first that holds a table of numbers."""
    if options.sheet is not None and options.sheet not in book.sheets:
        raise InputError(
            "no-sheet",
            "The workbook has no sheet “{sheet}”. Its sheets are: {sheets}.",
            sheet=options.sheet,
            sheets=", ".join(book.sheets),
        )
    problems = []
    for sheet in book.sheets if options.sheet is None else (options.sheet,):
        chosen = replace(options, sheet=sheet, encoding=None, delimiter=None)
        try:
            rows = book.rows(sheet)
            head, layout = _read_head(rows, chosen)
            reading = _read_body(chain([head], in_blocks(rows, layout.width)), layout, chosen)
            return replace(reading, sheets=book.sheets)
        except InputError as problem:
            if problem.code not in ("no-rows", "no-numbers"):
                raise
            problems.append(problem)
    raise min(problems, key=lambda problem: problem.code == "no-rows", default=no_rows())


def _read_head(rows: Iterator[Row], options: ReadOptions) -> tuple[list[Row], Layout]:
    """The first rows of data, and the layout that they show."""
    head = take_head(islice(rows, options.skip, None))
    layout = find_layout(head, options)
    if options.header is not False:
        layout = with_orange_header(layout, head)
    return head[layout.start :], layout


def _read_body(blocks: Iterator[Block], layout: Layout, options: ReadOptions) -> Reading:
    body = Body(layout, options.delimiter)
    found = replace(options, header=layout.header is not None, skip=options.skip or layout.skip)
    reading = build_table(body.columns(blocks), layout, found)
    # The window shows only the first note, and a footnote that was left out matters least.
    notes = sorted([*body.notes, *reading.notes], key=lambda note: note.code == "text-line")
    if options.header is None and layout.header and all(map(is_number, layout.header)):
        notes.append(
            InputError(
                "numeric-header", "The first line was taken as column names, though it has only numbers."
            )
        )
    return replace(reading, notes=tuple(notes))
