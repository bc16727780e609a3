"""The way from a file, bytes or text to a Reading."""

import re
from collections.abc import Iterator
from dataclasses import fields, replace
from itertools import chain, islice
from pathlib import Path

from core import limits
from core.data.reading.body import Body
from core.data.reading.cells import is_number, is_word
from core.data.reading.formats.arff import parse_arff
from core.data.reading.formats.arrays import MatFile, TypedColumns, read_npy, read_sav
from core.data.reading.formats.declared_headers import with_declared_header
from core.data.reading.formats.decoding import decoded, not_text
from core.data.reading.formats.identify import Format, damaged, format_of, refuse_markup
from core.data.reading.formats.json_tables import parse_json
from core.data.reading.formats.pictures import read_picture
from core.data.reading.formats.point_lists import as_lines
from core.data.reading.formats.workbook import WORKBOOKS, Workbook, in_blocks
from core.data.reading.layout import HEAD_LINES, Block, Layout, Row, find_layout, no_rows, take_head, trimmed
from core.data.reading.options import Reading, ReadOptions
from core.data.reading.size import check_bytes, check_shape
from core.data.reading.source_look import with_cell_formats, with_dialect
from core.data.reading.table import build_table, build_typed_table
from core.data.reading.text import MOST_CELLS, Splitter, detect_delimiter, holds_whole_lines, transposed
from core.errors import InputError
from core.progress import checkpoint

DETECT = ReadOptions()
SAMPLED_CHARACTERS = 100_000
WRAPPED = re.compile(r'(?:\s*+"(?:[^"\n]++|"")++"[; ]*+(?:\n|\Z)){2}')  # the first two lines, each in quotes
TEXT_OPTIONS = frozenset(field.name for field in fields(ReadOptions)) - {"sheet", "encoding"}


def read_file(path: Path | str, options: ReadOptions = DETECT) -> Reading:
    return read_bytes(_content(Path(path)), Path(path).name, options)


def sheet_names(path: Path) -> tuple[str, ...]:
    """Also when no sheet can be read. A text file has none."""
    data = _content(path)
    kind = format_of(data)
    if kind is Format.MATLAB:
        return MatFile(data).matrices
    return Workbook(data, kind).sheets if kind in WORKBOOKS else ()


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
    kind = format_of(data)
    if kind in WORKBOOKS:
        return _read_workbook(Workbook(data, kind), options)
    if kind is Format.PICTURE:
        return read_picture(data)
    if kind is Format.MATLAB:
        return _read_matlab(MatFile(data), options)
    if kind is Format.NUMPY:
        return _read_typed(read_npy(data, bool(options.transpose)), options, "transpose")
    if kind is Format.SPSS:
        _refuse_transposing(options, kind)
        return _read_typed(read_sav(data), options)
    try:
        text, encoding = decoded(data, options.encoding)
    except InputError as problem:
        is_damaged = problem.code == "not-text" and name.lower().endswith((".xlsx", ".xlsb", ".xls", ".ods"))
        raise damaged() if is_damaged else problem from None
    reading = read_text(text, options)
    found = replace(reading.options, encoding=encoding)
    return replace(reading, options=found, adjustable=reading.adjustable | {"encoding"})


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
        raise not_text() from None


def _read_lines(text: str, options: ReadOptions) -> Reading:
    refuse_markup(text)
    if arff := parse_arff(text):
        _refuse_transposing(options, "ARFF")
        layout, text, notes = arff
        delimiter = detect_delimiter(text, 0)
        fixed = ReadOptions(delimiter=delimiter, decimal=".", missing=options.missing, keep_totals=True)
        reading = _read_body(Splitter(text, delimiter).blocks(), layout, fixed)
        found = ReadOptions(missing=reading.options.missing)
        return replace(
            reading, options=found, notes=(*notes, *reading.notes), adjustable=frozenset({"missing"})
        )
    if table := parse_json(text):
        header, rows = table
        given = replace(options, delimiter=None, skip=None, header=True if header else options.header)
        reading = _read_rows(chain([header] if header else [], rows), given)
        return replace(reading, adjustable=TEXT_OPTIONS - {"delimiter", "skip", "header"})
    return with_dialect(_read_delimited(as_lines(text), options), options)


def _read_delimited(text: str, options: ReadOptions) -> Reading:
    if WRAPPED.match(text) and holds_whole_lines(take_head(Splitter(text, ";").rows())):
        text = _joined(Splitter(text, ";").rows())
    delimiter = options.delimiter or detect_delimiter(text, options.skip or 0)
    found, splitter = replace(options, delimiter=delimiter), Splitter(text, delimiter)
    head = take_head(islice(splitter.rows(), options.skip, None))
    if _must_transpose(head, options):
        return _read_transposed(Splitter(text, delimiter, limits.MAX_ROWS + 2).rows(), found)
    layout = _layout(head, found)
    _check_length(text, layout.width, delimiter)
    reading = _read_body(chain([head[layout.start :]], splitter.blocks()), layout, found)
    if options.delimiter is None and delimiter == "," and _may_be_decimals(head[layout.start :], layout):
        doubt = InputError(
            "comma-pairs",
            "Lines such as “{text}” were read as two numbers. If each is one number with a decimal comma, "
            "choose the semicolon as delimiter.",
            text=",".join(head[layout.start]),
        )
        return replace(reading, notes=(*reading.notes, doubt))
    return reading


def _joined(rows: Iterator[Row]) -> str:
    return "\n".join(";".join(trimmed(row)) for row in rows)


def _may_be_decimals(rows: list[Row], layout: Layout) -> bool:
    pairs = (
        len(row) == 2 and row[0].removeprefix("-").isdecimal() and row[1].isdecimal() for row in rows if row
    )
    return layout.header is None and all(pairs)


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
    """The given sheet, or else the one that holds the most numbers."""
    _check_sheet(options.sheet, book.sheets)
    ranked, refused = book.ranked_sheets() if options.sheet is None else ([options.sheet], {})
    problems = list(refused.values())
    for sheet in ranked:
        try:
            reading = _read_sheet(book, sheet, replace(options, sheet=sheet, encoding=None, delimiter=None))
        except InputError as problem:
            if problem.code not in ("no-rows", "no-numbers"):
                raise
            problems.append(problem)
            continue
        passed_over = (
            InputError("sheet-refused", "Sheet “{sheet}” cannot be read. Choose it to see why.", sheet=name)
            for name in refused
        )
        return replace(
            reading,
            options=replace(reading.options, sheet=sheet, delimiter=None),
            sheets=book.sheets,
            notes=(*passed_over, *reading.notes),
            adjustable=TEXT_OPTIONS - {"delimiter"} | {"sheet"},
        )
    raise min(problems, key=lambda problem: problem.code == "no-rows", default=no_rows())


def _read_sheet(book: Workbook, sheet: str, options: ReadOptions) -> Reading:
    rows = book.rows(sheet)
    head = take_head(rows)
    if holds_whole_lines(head):
        return replace(read_text(_joined(chain(head, rows)), options), positions=())
    reading = _read_rows(chain(head, rows), options)
    positions = tuple(book.first_column(sheet) + at for at in reading.positions)
    return with_cell_formats(replace(reading, positions=positions), book, sheet)


def _read_matlab(file: MatFile, options: ReadOptions) -> Reading:
    _check_sheet(options.sheet, file.matrices)
    if not file.matrices:
        raise InputError("no-matrix", "None of the file's variables is a matrix of numbers.")
    name = options.sheet or file.matrices[0]
    reading = _read_typed(file.read(name, bool(options.transpose)), options, "transpose", "sheet")
    return replace(reading, options=replace(reading.options, sheet=name), sheets=file.matrices)


def _read_typed(table: TypedColumns, options: ReadOptions, *adjustable: str) -> Reading:
    found = ReadOptions(header=any(table.headings), missing=options.missing, transpose=options.transpose)
    reading = build_typed_table(table.columns, table.headings, table.roles, found)
    return replace(reading, adjustable=frozenset({"missing", *adjustable}))


def _check_sheet(sheet: str | None, sheets: tuple[str, ...]) -> None:
    if sheet is not None and sheet not in sheets:
        raise InputError(
            "no-sheet",
            "The workbook has no sheet “{sheet}”. Its sheets are: {sheets}.",
            sheet=sheet,
            sheets=", ".join(sheets),
        )


def _refuse_transposing(options: ReadOptions, format_name: str) -> None:
    if options.transpose:
        raise InputError(
            "fixed-columns",
            "{format} files declare their columns, so they cannot be transposed.",
            format=str(format_name),
        )


def _must_transpose(head: list[Row], options: ReadOptions) -> bool:
    """One line of values, perhaps named, is one feature. Two values are one point."""
    if options.transpose is not None:
        return options.transpose
    rows = [row for row in map(trimmed, head) if row]
    if len(rows) == 2 and len(rows[0]) == 1 and is_word(rows[0][0]):  # a title
        rows = rows[1:]
    if len(rows) != 1 or options.header:
        return False
    values = rows[0][is_word(rows[0][0]) : MOST_CELLS]
    return len(values) > 2 and not any(map(is_word, values))


def _read_rows(rows: Iterator[Row], options: ReadOptions) -> Reading:
    skipped = list(islice(rows, options.skip or 0))
    head = take_head(rows)
    if _must_transpose(head, options):
        return _read_transposed(chain(skipped, head, rows), options)
    layout = _layout(head, options)
    return _read_body(chain([head[layout.start :]], in_blocks(rows, layout.width)), layout, options)


def _read_transposed(rows: Iterator[Row], options: ReadOptions) -> Reading:
    turned = transposed(islice(rows, options.skip, None))
    reading = _read_rows(iter(turned), replace(options, skip=None, transpose=False))
    return replace(
        reading, options=replace(reading.options, skip=options.skip or 0, transpose=True), positions=()
    )


def _layout(head: list[Row], options: ReadOptions) -> Layout:
    layout = find_layout(head, options)
    return layout if options.header is False else with_declared_header(layout, head)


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
    return replace(reading, notes=tuple(notes), adjustable=TEXT_OPTIONS)
