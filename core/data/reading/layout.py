"""Finding the table among titles and comments: its header, its width and its numeric columns."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from core.data.dataset import Role, Texts
from core.data.reading.cells import UNIT, is_gap, is_number, is_word, tidy
from core.data.reading.options import SPACES, ReadOptions
from core.data.reading.size import check_shape
from core.errors import Problem
from core.progress import checkpoint

Row = list[str]
Block = list[Row] | Texts  # an array is (rows, columns) and holds only bare numbers

HEAD_ROWS = 120
HEAD_CHARACTERS = 100_000
HEAD_LINES = 5_000  # blank lines and comments included
PREAMBLE_ROWS = 12
COMMENT_MARKS = ("#", "%", "//")
UNIT_LABEL = re.compile(rf"|[(\[].*[)\]]|[万萬亿億]?(?:{UNIT})")
YEARS = range(1900, 2101)


@dataclass(frozen=True)
class Layout:
    width: int
    numeric: tuple[int, ...]  # columns
    start: int  # the line where the data begins, from 0
    skip: int = 0  # lines above the header, or above the data if there is none
    header: Row | None = None
    roles: dict[int, Role] = field(default_factory=dict)  # those that the file itself declares

    def count(self, row: Row) -> tuple[int, int]:
        """How many numbers and how many words the row has in the numeric columns."""
        cells = [row[at] for at in self.numeric if at < len(row)]
        return sum(map(is_number, cells)), sum(map(is_word, cells))

    def is_remark(self, row: Row) -> bool:
        """A comment, as opposed to a row whose name begins like one (#12, #ff0000)."""
        return is_comment(row) and (0 in self.numeric or len(row) != self.width or not self.count(row)[0])


def is_comment(row: Row) -> bool:
    first = row[0].lstrip() if row else ""
    return first.startswith(COMMENT_MARKS) and not is_gap(first)


def is_blank(row: Row) -> bool:
    return not "".join(row).strip()


def trimmed(row: Row) -> Row:
    """Without blank cells at its end."""
    length = len(row)
    while length and not row[length - 1].strip():
        length -= 1
    return row[:length]


def take_head(rows: Iterator[Row]) -> list[Row]:
    """Enough of the first rows to judge the table by."""
    head: list[Row] = []
    filled = characters = 0
    for row in rows:
        head.append(row)
        filled += not is_blank(row) and not is_comment(row)
        characters += sum(map(len, row)) + len(row)
        if filled >= HEAD_ROWS or len(head) >= HEAD_LINES or (characters > HEAD_CHARACTERS and filled > 5):
            break
        checkpoint()
    return head


def find_layout(head: list[Row], options: ReadOptions) -> Layout:
    """`head` begins below any lines that the user asked to skip."""
    lines = [at for at, row in enumerate(head) if not is_blank(row)]
    if not lines:
        raise no_rows()
    check_shape(0, max(len(trimmed(head[at])) for at in lines))
    layout = _shape([head[at] for at in lines])
    spaced = options.delimiter == SPACES
    if options.skip is not None and options.header is not None:
        top = lines[0] if options.header else None
        start = lines[0] + options.header
    else:
        top, start = _find_header(head, lines, layout, spaced)
        if options.header is False:
            top, start = None, start if top is None or layout.is_remark(head[top]) else top
        elif options.header and top is None:
            top, start = start, start + 1
        if options.skip is not None and (start if top is None else top) > lines[0]:
            has_header = options.header is None and layout.count(head[lines[0]])[1] > 0
            return find_layout(head, replace(options, header=has_header or bool(options.header)))
    if top is None:
        return replace(layout, start=start, skip=start)
    header = _uncommented(head[top], layout, spaced)
    # R writes no heading above its row names.
    ends_filled = any(len(trimmed(row)) == layout.width for row in head[start:])
    if len(header) == layout.width - 1 and ends_filled and _names_rows(head[start:], layout):
        header, layout = ["", *header], replace(layout, roles={0: Role.ID})
    return replace(
        layout, width=max(layout.width, len(trimmed(header))), start=start, skip=top, header=header
    )


def no_rows() -> Problem:
    return Problem("no-rows", "There are no rows of data to read.")


def _shape(rows: list[Row]) -> Layout:
    rows = [row for row in rows if not is_comment(row)] or rows
    with_numbers = [row for row in rows if any(map(is_number, row))] or rows
    # Of equally common lengths the last wins, as titles come first.
    width = Counter(map(len, reversed(with_numbers))).most_common(1)[0][0]
    numeric = []
    for at, cells in enumerate(zip(*(row for row in with_numbers if len(row) == width), strict=True)):
        if sum(map(is_number, cells)) >= max(1, sum(map(is_word, cells))):
            numeric.append(at)
        checkpoint()
    return Layout(width, tuple(numeric), 0)


def _find_header(head: list[Row], lines: list[int], layout: Layout, spaced: bool) -> tuple[int | None, int]:
    """The header's line, if there is one, and the first line of data."""
    if not layout.numeric:
        return lines[0], lines[0] + 1
    rows = [at for at in lines if not layout.is_remark(head[at])] or lines
    rows = _below_preamble(head, rows, layout)
    data = (at for at in rows if 2 * layout.count(head[at])[0] > len(layout.numeric))
    first = next((at for at in data if not spaced or len(head[at]) >= layout.width), rows[-1])
    if _has_numbers_for_names(head[first], [head[at] for at in rows if at > first], layout):
        return first, first + 1
    above = [at for at in reversed(lines) if at < first]
    headers = [at for at in above if at in rows and _is_header(head[at], layout, spaced)]
    if headers:
        has_units = len(headers) > 1 and _is_units(head[headers[0]]) and not _is_units(head[headers[1]])
        return headers[has_units], headers[0] + 1
    # Rows with too many gaps to stand out are still data.
    while above and _is_sparse_data(head[above[0]], layout):
        first = above.pop(0)
    if above and is_comment(head[above[0]]):
        names = trimmed(_uncommented(head[above[0]], layout, spaced))
        if len(names) == layout.width and all(is_word(name) and name[-1] != ":" for name in names):
            return above[0], first
    return None, first


def _below_preamble(head: list[Row], rows: list[int], layout: Layout) -> list[int]:
    """Leave out settings such as "Year, 2024" that a blank line parts from a headed table."""
    for index, at in enumerate(rows[1:PREAMBLE_ROWS], 1):
        parted = is_blank(head[at - 1]) and len(trimmed(head[at])) >= layout.width > 1
        if parted and all(map(is_word, trimmed(head[at]))) and 2 * index < len(rows):
            has_own_header = all(map(is_word, head[rows[0]])) and len(head[rows[0]]) == layout.width
            return rows if has_own_header and layout.count(head[rows[1]])[0] else rows[index:]
    return rows


def _is_header(row: Row, layout: Layout, spaced: bool) -> bool:
    if spaced and len(row) not in (layout.width, layout.width - 1):
        return False
    if len(row) == layout.width - 1 and (len(row) > 1 or 0 not in layout.numeric):
        row = ["", *row]
    numbers, words = layout.count(row)
    named = sum(at < len(row) and (at == 0 or bool(row[at].strip())) for at in layout.numeric)
    return words >= max(1, numbers) and 2 * named > len(layout.numeric)


def _is_units(row: Row) -> bool:
    return all(UNIT_LABEL.fullmatch(tidy(cell)) for cell in row)


def _is_sparse_data(row: Row, layout: Layout) -> bool:
    numbers, words = layout.count(row)
    return len(row) == layout.width and not words and (numbers > 0 or len(trimmed(row)) > 1)


def _has_numbers_for_names(row: Row, below: list[Row], layout: Layout) -> bool:
    """Years, or the 0, 1, 2 of a data frame without names, above numbers of another kind."""
    cells = [row[at].strip() for at in layout.numeric if at < len(row) and is_number(row[at])]
    if len(cells) < 2 or not below or not all(cell.isdecimal() for cell in cells):
        return False
    names = [int(cell) for cell in cells]
    values = [line[at].strip() for line in below for at in layout.numeric[1:] if at < len(line)]
    if all(name in YEARS for name in names) and len({a < b for a, b in pairwise(names)}) == 1:
        near = sum(is_number(value) and value[:4].isdecimal() and int(value[:4]) in YEARS for value in values)
        return len(set(names)) == len(names) and 2 * near < len(values)
    if names == list(range(len(names))):
        return not row[0].strip() or 10 * sum(value.lstrip("-").isdecimal() for value in values) < len(values)
    return False


def _uncommented(row: Row, layout: Layout, spaced: bool) -> Row:
    """A header as NumPy and gnuplot write it, behind a comment mark. A lone # names row numbers."""
    first = row[0].lstrip("#%/ ") if is_comment(row) and row[0].lstrip("#%/").startswith(" ") else row[0]
    if spaced and is_comment(row) and len(row) > layout.width:
        return row[1:]
    return [first, *row[1:]]


def _names_rows(rows: list[Row], layout: Layout) -> bool:
    """Whether the first column, and not the last, is the one that a short header leaves out."""
    names = [row[0].strip() for row in rows if len(row) == layout.width]
    return len(set(names)) == len(names) and (0 not in layout.numeric or all(map(str.isdecimal, names)))
