"""Finding the table among titles and comments: its header, its width and its numeric columns."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest

from core.data.dataset import Role, Texts
from core.data.reading.cells import UNIT, is_gap, is_number, is_word, quantity, tidy
from core.data.reading.options import SPACES, ReadOptions
from core.data.reading.size import check_shape
from core.errors import InputError
from core.progress import checkpoint

Row = list[str]
Block = list[Row] | Texts  # an array is (rows, columns) and holds only bare numbers

HEAD_ROWS = 100
HEAD_CHARACTERS = 100_000
HEAD_LINES = 5_000  # blank lines and comments included
PREAMBLE_ROWS = 12
COMMENT_MARKS = ("#", "%", "//")
UNIT_LABEL = re.compile(rf"-*|[(\[].*[)\]]|[万萬亿億]?(?:{UNIT})")
VARIABLE_CODE = re.compile(r"[A-Za-z_.-]+\d[\w.-]*|[A-Z][A-Z\d]*([_.-][A-Z\d]+)+", re.ASCII)
YEARS = range(1900, 2101)


@dataclass(frozen=True)
class Layout:
    width: int
    numeric: tuple[int, ...]  # columns
    start: int  # the line where the data begins, from 0
    skip: int = 0  # lines above the header, or above the data if there is none
    header: Row | None = None
    line_above: Row | None = None  # left out although there is no header, so perhaps meant as one
    roles: dict[int, Role] = field(default_factory=dict)  # those that the file itself declares

    def count(self, row: Row) -> tuple[int, int]:
        """How many numbers and how many words the row has in the numeric columns."""
        cells = [row[at] for at in self.numeric if at < len(row)]
        return sum(map(is_number, cells)), sum(map(is_word, cells))

    def is_worded(self, row: Row) -> bool:
        """Different words in the numeric columns. The same word in each is a row marked "absent"."""
        return len({row[at] for at in self.numeric if at < len(row) and is_word(row[at])}) > 1

    def is_remark(self, row: Row) -> bool:
        """A comment, as opposed to a row whose name begins like one (#12, #ff0000)."""
        return is_comment(row) and (0 in self.numeric or len(row) != self.width or not self.count(row)[0])


def is_comment(row: Row) -> bool:
    first = row[0].lstrip() if row else ""
    return first.startswith(COMMENT_MARKS) and not is_gap(first)


def without_comments(rows: list[Row]) -> list[Row]:
    """Unless only they have numbers, as when rows are named #1, #2."""
    rest = [row for row in rows if not is_comment(row)]
    return rest if any(is_number(cell) for row in rest for cell in row) else rows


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
        wide_enough = characters > HEAD_CHARACTERS * (1 if filled > 5 else 10)
        if filled >= HEAD_ROWS or len(head) >= HEAD_LINES or wide_enough:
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
    top, headed = _find_top(head, lines, layout, spaced)
    if options.skip is not None:
        top = lines[0]
    if not (headed if options.header is None else options.header):
        above = [head[at] for at in lines if at < top and not is_comment(head[at])]
        return replace(layout, start=top, skip=top, line_above=above[-1] if above else None)
    header, start = _uncommented(head[top], layout, spaced), top + 1
    if _are_codes(header, layout) and _has_years_above_names(head[start : start + 2], layout):
        start += 1
    if start < len(head) and _continues_header(head[start], layout):
        header, start = _merged(header, head[start], layout), start + 1
    if len(header) == layout.width - 1 and _begin_with_names(head[start:], layout):
        header = ["", *header]  # R writes no heading above its row names
    width = max(layout.width, len(trimmed(header)))
    return replace(layout, width=width, start=start, skip=top, header=header)


def no_rows() -> InputError:
    return InputError("no-rows", "There are no rows of data to read.")


def _shape(rows: list[Row]) -> Layout:
    rows = without_comments(rows)
    with_numbers = [row for row in rows if any(map(is_number, row))] or rows
    # Of equally common lengths the last wins, as titles come first.
    width = Counter(map(len, reversed(with_numbers))).most_common(1)[0][0]
    numeric = []
    for at, cells in enumerate(zip(*(row for row in with_numbers if len(row) == width), strict=True)):
        if sum(map(is_number, cells)) >= max(1, sum(map(is_word, cells))):
            numeric.append(at)
        checkpoint()
    return Layout(width, tuple(numeric), 0)


def _find_top(head: list[Row], lines: list[int], layout: Layout, spaced: bool) -> tuple[int, bool]:
    """The table's first line, and whether it is a header."""
    if not layout.numeric:
        return lines[0], True
    rows = [at for at in lines if not layout.is_remark(head[at])] or lines
    rows = _below_preamble(head, rows, layout)
    data = (at for at in rows if 2 * layout.count(head[at])[0] > len(layout.numeric))
    first = next((at for at in data if not spaced or len(head[at]) >= layout.width), rows[-1])
    above = [at for at in reversed(lines) if at < first]
    top = next((at for at in above if at in rows and _is_header(head[at], layout, spaced)), None)
    if top != first - 1 and _has_numbers_for_names([head[at] for at in rows if at >= first], layout):
        return first, True
    if top is not None:
        return top - (top - 1 in rows and not spaced and _heads(head[top - 1], head[top], layout)), True
    # Rows with too many gaps to stand out are still data.
    while above and _is_sparse_data(head[above[0]], layout):
        first = above.pop(0)
    if above and is_comment(head[above[0]]):
        names = trimmed(_uncommented(head[above[0]], layout, spaced))
        if len(names) == layout.width and all(is_word(name) and name[-1] != ":" for name in names):
            return above[0], True
    return first, False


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
    # A year can head a column, but 2.25 beside a word is data with a stray cell.
    years = sum(cell.strip().isdecimal() and len(cell) < 9 and int(cell) in YEARS for cell in row)
    return words > max(0, numbers - years) and 2 * named > len(layout.numeric)


def _heads(upper: Row, lower: Row, layout: Layout) -> bool:
    """Whether the header begins a line earlier, with `lower` giving units, subheadings or a stray word."""
    names = {cell for cell in upper if cell.strip()}
    if len(upper) != len(lower) or len(names) < 2 or any(map(is_number, upper)) or upper[0].endswith(":"):
        return False
    if len(names) == len(upper):
        return len(upper) > 2 or len(layout.numeric) == 1 or _is_units(lower)
    return _is_units(lower) or (not lower[0].strip() and len(trimmed(upper)) > 1 and bool(upper[0].strip()))


def _is_units(row: Row) -> bool:
    return not is_blank(row) and all(UNIT_LABEL.fullmatch(tidy(cell)) for cell in row)


def _continues_header(row: Row, layout: Layout) -> bool:
    fits = len(row) == layout.width and not is_comment(row)
    return fits and not layout.count(row)[0] and (layout.is_worded(row) or _is_units(row))


def _merged(upper: Row, lower: Row, layout: Layout) -> Row:
    """A heading that spans columns, as merged cells do, is joined with the subheadings."""
    if _is_units(lower):
        return upper
    if all(map(str.strip, upper[1:])) and len(set(upper)) == len(upper):
        has_names_below = _are_codes(upper, layout) and not _are_codes(lower, layout)
        if has_names_below and len(set(lower)) == len(lower):
            return [name if name.strip() else code for code, name in zip_longest(upper, lower, fillvalue="")]
        return upper
    names, spanning = [], ""
    for heading, subheading in zip_longest(upper, lower, fillvalue=""):
        spanning = heading.strip() or spanning
        names.append(f"{spanning} {subheading.strip()}".strip())
    return names


def _are_codes(row: Row, layout: Layout) -> bool:
    """Such as V01 or SP.POP.TOTL, over most of the numeric columns."""
    codes = sum(bool(VARIABLE_CODE.fullmatch(row[at].strip())) for at in layout.numeric if at < len(row))
    return 2 * codes > len(layout.numeric)


def _has_years_above_names(rows: list[Row], layout: Layout) -> bool:
    """Statistical offices put each variable's year between its code and its name."""
    if len(rows) < 2 or len(rows[0]) != layout.width or not _continues_header(rows[1], layout):
        return False
    return all(re.fullmatch(r"(19|20)\d\d", rows[0][at].strip()) for at in layout.numeric)


def _is_sparse_data(row: Row, layout: Layout) -> bool:
    numbers, words = layout.count(row)
    filled = numbers > 0 or len(trimmed(row)) > 1
    is_text = layout.is_remark(row) or row[0].endswith(":")
    return len(row) == layout.width and words <= numbers and filled and not is_text


def _has_numbers_for_names(rows: list[Row], layout: Layout) -> bool:
    """Whether the first row has years, or a series such as 0, 1, 2, above numbers of another kind."""
    row, *below = rows
    cells = [row[at].strip() for at in layout.numeric if at < len(row) and is_number(row[at])]
    if len(cells) < 2 or not below or not all(map(str.isdecimal, cells)):
        return False
    names = [int(cell) for cell in cells]
    steps = {after - before for before, after in pairwise(names)}
    values = [line[at].strip() for line in below[:20] for at in layout.numeric[1:] if at < len(line)]
    if all(name in YEARS for name in names) and (min(steps) > 0 or max(steps) < 0):
        near = sum(1700 < found[0] < 2300 for value in values if (found := quantity(value, ".")))
        return 2 * near < len(values)
    if len(steps) > 1 or min(steps) < 1 or (len(names) == 2 and names != [0, 1]):
        return False
    whole = sum(value.lstrip("-").isdecimal() for value in values)
    return not row[0].strip() or layout.count(row)[1] > 0 or (10 * whole < len(values) and len(below) > 3)


def _uncommented(row: Row, layout: Layout, spaced: bool) -> Row:
    """A header as NumPy and gnuplot write it, behind a comment mark. A lone # names row numbers."""
    if spaced and is_comment(row) and len(row) > layout.width:
        return row[1:]
    return [re.sub(r"^#+ ?(?=\w)(?!of )", "", row[0]), *row[1:]]


def _begin_with_names(rows: list[Row], layout: Layout) -> bool:
    """Whether the first column, and not the last, is the one that a short header leaves out."""
    names = [row[0].strip() for row in rows if len(row) == layout.width and row[-1].strip()]
    if not 0 < len(set(names)) == len(names):
        return False
    if 0 not in layout.numeric:
        return True
    return all(map(str.isdecimal, names)) and names == sorted(names, key=lambda name: (len(name), name))
