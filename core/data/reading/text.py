"""Splitting text into rows of cells."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, zip_longest

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from core.data.dataset import Texts
from core.data.reading.cells import is_number, is_word
from core.data.reading.layout import Block, Row, is_comment, take_head, trimmed, without_comments
from core.data.reading.options import DELIMITERS, SPACES
from core.data.reading.size import check_shape
from core.progress import checkpoint

BLOCK_CHARACTERS = 65_536
MOST_CELLS = 20_000  # in a row; spreadsheets pad rows to as many as 16,384
SAMPLE_CELLS = 4_000
LONGEST_PLAIN_CELL = 64
NUMBER_CHARACTERS = b"0123456789+-.,eE"
RUN_TOGETHER = re.compile(r"\s*[+-]?[\d.,][\d.,eE+-]*\s+[+-]?[\d.][\d.,eE+\-\s]*")
PADDED = re.compile(r"0\d")  # a code, or the tail of 3,05
FORMULA_GUARD = re.compile(r"^'(?='*\s*[=+\-@\t\r\n＝＋－＠])")


class Splitter:
    """Unlike the csv module, it takes a quote that is never closed as text and swallows no rows."""

    def __init__(self, text: str, delimiter: str, most_cells: int = MOST_CELLS) -> None:
        self.text, self.delimiter, self.most_cells = text, delimiter, most_cells
        self.at = 0
        stops = r" \t\u3000" if delimiter == SPACES else re.escape(delimiter)
        pad = rf"[{stops}]*+" if delimiter == SPACES else " *+"
        end = rf"(?:[{stops}]*+(\n|\Z)|[{stops}]++)" if delimiter == SPACES else rf"(?:(\n|\Z)|{stops})"
        quoted = '"(?:[^"]++|"")*+"'
        bare = rf"{pad if delimiter == SPACES else ''}([^{stops}\n]*+)"
        self._cell = re.compile(rf"(?:{pad}({quoted}) *?|{bare}){end}")

    def rows(self, stop: int | None = None) -> Iterator[Row]:
        """From the current position, the rows that begin before `stop`."""
        text, stop = self.text, len(self.text) if stop is None else stop
        separator = None if self.delimiter == SPACES else self.delimiter
        while self.at < stop:
            end = self._line_end(self.at)
            line = text[self.at : end]
            if '"' in line:
                row = self._quoted_row()
            else:
                row = line.split(separator, self.most_cells) if line.strip(" ") else []
                self.at = end + 1
            yield [FORMULA_GUARD.sub("", cell) for cell in row] if "'" in line else row

    def blocks(self) -> Iterator[Block]:
        while self.at < len(self.text):
            checkpoint(0.7 * self.at / len(self.text))
            stop = min(self._line_end(self.at + BLOCK_CHARACTERS) + 1, len(self.text))
            plain = plain_cells(self.text[self.at : stop], self.delimiter)
            if plain is None:
                yield list(self.rows(stop))
            else:
                self.at = stop
                yield plain

    def _line_end(self, at: int) -> int:
        end = self.text.find("\n", at)
        return len(self.text) if end < 0 else end

    def _quoted_row(self) -> Row:
        row: Row = []
        for match in islice(self._cell.finditer(self.text, self.at), self.most_cells):
            quoted, bare, line_end = match.groups()
            row.append(bare if quoted is None else quoted[1:-1].replace('""', '"'))
            self.at = match.end()
            if line_end is not None:
                break
        return row


def plain_cells(lines: str, delimiter: str) -> Texts | None:
    """Lines of equally many bare numbers as a (rows, columns) array of bytes, without a Python loop."""
    if not (lines.isascii() and delimiter.isascii() and lines.endswith("\n")):
        return None
    data = lines.encode()
    if data.translate(None, NUMBER_CHARACTERS + delimiter.encode() + b"\n"):
        return None
    codes = np.frombuffer(data + bytes(LONGEST_PLAIN_CELL), np.uint8)
    ends = np.flatnonzero((codes == ord(delimiter)) | (codes == ord("\n")))
    lengths = np.diff(ends, prepend=-1) - 1
    rows, longest = np.count_nonzero(codes == ord("\n")), int(lengths.max())
    width, uneven = divmod(len(ends), rows)
    if uneven or (codes[ends[width - 1 :: width]] != ord("\n")).any():
        return None
    if lengths.min() == 0 or longest > LONGEST_PLAIN_CELL:
        return None
    cells = sliding_window_view(codes, longest)[ends - lengths]
    cells *= np.tri(longest + 1, longest, -1, np.uint8).take(lengths, axis=0)
    return cells.view(f"S{longest}").reshape(rows, width)


def detect_delimiter(text: str, skip: int) -> str:
    """The delimiter that leaves the most digits in numbers, in rows of one length."""
    samples = {delimiter: _sample(text, delimiter, skip) for delimiter in DELIMITERS}
    scores = {delimiter: _score(rows) for delimiter, rows in samples.items()}
    marked = max((delimiter for delimiter in DELIMITERS if delimiter != SPACES), key=scores.__getitem__)
    # Spaces also occur inside cells ("Store 12"), so they count only where nothing else parts the numbers.
    is_split = scores[marked][0] > 0 and scores[marked][2]
    run_together = any(RUN_TOGETHER.fullmatch(cell[:200]) for row in samples[marked] for cell in row)
    middle = samples[SPACES][len(samples[SPACES]) // 2 :][:1]  # clear of titles and footnotes
    left_whole = any(marked in cell and is_word(cell) for row in middle for cell in row)
    if is_split and (left_whole or not run_together):
        return marked
    return max(DELIMITERS, key=scores.__getitem__)


def _sample(text: str, delimiter: str, skip: int) -> list[Row]:
    rows = take_head(islice(Splitter(text, delimiter).rows(), skip, None))
    return without_comments([row[: SAMPLE_CELLS // len(rows) + 20] for row in rows if any(row)])


def _score(rows: list[Row]) -> tuple[float, bool, bool]:
    """The share of digits in numbers; whether a line above them is as long; whether there are columns."""
    digits: Counter[int] = Counter()
    starts: dict[int, int] = {}
    every_digit = 0
    for at, row in enumerate(rows):
        checkpoint()
        for cell in row:
            count = sum(map(str.isdigit, cell[:2000]))
            every_digit += count
            if is_number(cell) and not PADDED.match(cell):
                digits[len(row)] += count
                starts.setdefault(len(row), at)
    if not digits:
        return 0, False, any(len(row) > 1 for row in rows[:1])
    width, count = digits.most_common(1)[0]
    start = starts[width]
    return count / every_digit, start > 0 and len(rows[start - 1]) >= width, width > 1


def holds_whole_lines(head: list[Row]) -> bool:
    """Whether each row is one cell that holds a line of delimited text."""
    rows = [row for row in map(trimmed, head) if row]
    if not rows or any(len(row) > 1 for row in rows):
        return False
    lines = [row[0] for row in rows]
    inner = "\n".join(lines)
    delimiter = detect_delimiter(inner, 0)
    split = list(Splitter(inner, delimiter).rows())
    with_numbers = sum(len(row) > 1 and any(map(is_number, row)) for row in split)
    # A column of numbers such as 1,5 stays one, unless its heading is in parts too.
    is_named = len(split[0]) > 1 and is_word(lines[0]) and delimiter != SPACES and ", " not in lines[0]
    return 2 * with_numbers >= len(lines) and (is_named or 2 * sum(map(is_word, lines[1:])) >= len(lines))


def transposed(rows: Iterator[Row]) -> list[Row]:
    """Without comments and titles, which would each become a column."""
    kept: list[Row] = []
    for row in map(trimmed, rows):
        checkpoint()
        if len(row) > 1 and (not is_comment(row) or any(map(is_number, row))):
            kept.append(row)
            check_shape(len(row) - 1, len(kept))
    if len(kept) > 1 and len(kept[0]) == len(kept[1]) - 1 and is_word(kept[1][0]):
        kept[0] = ["", *kept[0]]  # no heading above the names
    return [list(row) for row in zip_longest(*kept, fillvalue="")]
