"""Collecting the rows below the header into columns, without remarks and footnotes."""

import re
from collections.abc import Iterable

import numpy as np

from core.data.dataset import TEXT, Texts
from core.data.reading.cells import excerpt, is_gap, is_number, tidy
from core.data.reading.layout import COMMENT_MARKS, Block, Layout, Row, is_blank, no_rows, trimmed
from core.data.reading.options import SPACES
from core.data.reading.size import check_shape
from core.data.reading.text import Splitter
from core.errors import InputError
from core.progress import checkpoint

MOST_NOTES = 5
FOOTER_ROWS = 100
CREDIT = re.compile(r"(sources?|notes?|quelle|[备備附]?[注註]|.{0,2}[来來]源|[说說]明) ?:", re.I)
# A sentence, or what follows a footnote's number.
PROSE = re.compile(r".*[:=©*。].*|.{30,}|(\S+ ){3}.*|[(\[]?(\d\d?[)\]、/. ]|[a-z][)\].]).{2,}", re.S)


class Body:
    def __init__(self, layout: Layout, delimiter: str | None) -> None:
        self.layout, self.delimiter = layout, delimiter
        self.notes: list[InputError] = []
        self._length = 0
        self._empty_rows = 0  # held back, as they count only between rows of data

    def columns(self, blocks: Iterable[Block]) -> list[Texts]:
        if self.layout.line_above:
            self._leave_out(self.layout.line_above)
        arrays, width = [], self.layout.width
        for block in blocks:
            if isinstance(block, list) or block.shape[1] != self.layout.width or self._empty_rows:
                array = self._array(block if isinstance(block, list) else block.astype(TEXT).tolist())
            else:
                array = block
                self._length += len(array)
            arrays.append(array)
            width = max(width, array.shape[1])
            check_shape(self._length - FOOTER_ROWS, width)
        columns: list[Texts] = [np.empty(self._length, TEXT) for _ in range(width)]
        at = 0
        arrays.reverse()
        while arrays:  # freed as they are copied
            array = arrays.pop()
            for column, cells in zip(columns, array.T, strict=False):
                column[at : at + len(array)] = cells
            at += len(array)
            checkpoint(0.7 + 0.15 * at / max(1, self._length))
        columns = self._without_footer(columns)
        check_shape(len(columns[0]), width)
        if not len(columns[0]):
            raise no_rows()
        return columns

    def _array(self, block: list[Row]) -> Texts:
        width, header = self.layout.width, self.layout.header
        rows = []
        for row in block:
            if len(row) != width or not row[0][:1].isalnum():
                if is_blank(row):
                    self._empty_rows += len(row) >= width and self._length > 0
                    continue
                row = [] if self.layout.is_remark(row) else self._fitted(row)
            if row and row != header:
                if self._empty_rows:
                    check_shape(self._length + self._empty_rows - FOOTER_ROWS, width)
                    rows += [[""] * width] * self._empty_rows
                rows.append(row)
                self._length += 1 + self._empty_rows
                self._empty_rows = 0
        widest = max(map(len, rows), default=width)
        check_shape(len(rows) - FOOTER_ROWS, widest)
        if widest > width:
            rows = [row + [""] * (widest - len(row)) for row in rows]
        return np.array(rows, TEXT).reshape(len(rows), widest)

    def _fitted(self, row: Row) -> Row:
        """The row at the table's width, or longer by a remark at its end; nothing if it is prose."""
        layout, width = self.layout, self.layout.width
        if len(row) == width:
            return row
        row = trimmed(row)
        if self.delimiter and len(row) == 1:  # a spreadsheet quotes the whole of a line that holds quotes
            unwrapped = next(Splitter(row[0], self.delimiter).rows(), row)
            row = unwrapped if len(unwrapped) == width and layout.count(unwrapped)[0] else row
        if self.delimiter in (",", "，") and len(row) < width:
            retyped = re.split("[,，]", ",".join(row))
            row = retyped if len(retyped) == width else row
        if len(row) > width:
            for repaired in self._shortened(row):
                if len(repaired) == width and layout.count(repaired) == (len(layout.numeric), 0):
                    return repaired
        numbers, words = layout.count(row)
        if layout.numeric and (words > numbers or not (numbers or len(row) > 1)):
            self._leave_out(row)
            return []
        if len(row) > width and not row[width].lstrip().startswith(COMMENT_MARKS):
            if words or is_number(row[width]):
                raise InputError(
                    "long-row",
                    "Row {row} has {cells} cells, but the table has {columns} columns: “{text}”.",
                    row=self._length + 1,
                    cells=len(row),
                    columns=width,
                    text=self._quote(row),
                )
        elif len(row) > width:
            return row[:width]
        elif self.delimiter == SPACES and len(row) <= max(layout.numeric, default=0):
            self._note(
                InputError(
                    "short-row",
                    "Row {row} has only {cells} of {columns} cells; the last ones were taken to be missing.",
                    row=self._length + 1,
                    cells=len(row),
                    columns=width,
                )
            )
        return row + [""] * (width - len(row))

    def _shortened(self, row: Row) -> Iterable[Row]:
        """Ways to read a long row: doubled delimiters, or a delimiter inside a name."""
        yield [cell for cell in row if cell.strip()]
        extra = len(row) - self.layout.width
        for at in range(self.layout.width):
            parts = row[at : at + extra + 1]
            if at not in self.layout.numeric and not any(map(is_number, parts)):
                yield [*row[:at], (self.delimiter or "").join(parts), *row[at + extra + 1 :]]

    def _without_footer(self, columns: list[Texts]) -> list[Texts]:
        """Below the last numbers, everything from the first footnote on."""
        length = len(columns[0])
        footer: list[Row] = []
        for at in range(length - 1, max(0, length - 1 - FOOTER_ROWS), -1) if self.layout.numeric else ():
            row = [column[at] for column in columns]
            if self._is_footnote(row) or (is_blank(row) and at == length - 1):
                length = at
            elif any(map(is_number, row)):
                break
            footer.insert(0, row)
        for row in footer[len(footer) - (len(columns[0]) - length) :]:
            if not is_blank(row):
                self._leave_out(row)
        while length > 1 and is_blank([column[length - 1] for column in columns]):
            length -= 1
        return [column[:length] for column in columns]

    def _is_footnote(self, row: Row) -> bool:
        if CREDIT.match(tidy(row[0])):
            return True
        said = [tidy(cell) for cell in row if not is_gap(cell)]
        if len(trimmed(row)) == 2 < len(row) and row[0].endswith(":"):
            return True
        if len(trimmed(row)) == 2 == len(said) and len(row) > 2 and len(said[0]) < 3 and is_number(said[0]):
            # Its number has a cell: before a sentence, or where the rows above have names.
            is_sentence = (" " in said[1] and said[1].endswith(".")) or said[1].endswith("。")
            return is_sentence or (0 not in self.layout.numeric and not is_number(said[1]))
        if any(map(is_number, row)):
            return False
        if len(trimmed(row)) == 1 == len(said) and len(row) > 1:
            return self.layout.count(row)[1] > 0 or PROSE.fullmatch(said[0]) is not None
        return bool(said) and (self.layout.is_worded(row) or PROSE.fullmatch(tidy(row[0])) is not None)

    def _leave_out(self, row: Row) -> None:
        self._note(InputError("text-line", "A line of text was left out: “{text}”.", text=self._quote(row)))

    def _quote(self, row: Row) -> str:
        return excerpt((self.delimiter or " ").join(trimmed(row)))

    def _note(self, note: InputError) -> None:
        if sum(other.code == note.code for other in self.notes) < MOST_NOTES:
            self.notes.append(note)
