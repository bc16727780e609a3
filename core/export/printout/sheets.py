"""A printout as a workbook: its text and figures on the first sheet, and each table on one of its own."""

import math
import re
from functools import cache
from io import BytesIO
from itertools import count, islice
from typing import Any, BinaryIO

lazy from PIL import Image

from core.export.printout.blocks import (
    Illustration,
    Paragraph,
    PrintedCell,
    PrintedTable,
    Printout,
    SectionHeading,
)
from core.export.workbook import MAX_CELL_CHARACTERS, ExactFloat, new_workbook, write_text
from core.progress import checkpoint

LONGEST_SHEET_NAME = 31
BARRED_IN_SHEET_NAMES = re.compile(r"[\[\]:*?/\\'\x00-\x1f]")
SHOWN_NUMBER = re.compile(r"[-+−]?[\d,]+(\.\d+)?(%?)")
TEXT_WIDTH, WIDEST_COLUMN = 110, 60  # characters
LINE_POINTS, ROW_PIXELS = 15, 20
ROWS_MEASURED = 200


def write_sheets(file: BinaryIO, printout: Printout) -> None:
    with new_workbook(file) as book:
        _SheetWriter(book).write(printout)


class _SheetWriter:
    def __init__(self, book: Any) -> None:
        self._book = book
        self._style = cache(lambda **properties: book.add_format(properties))
        self._names = {"history"}  # Excel keeps this name for itself

    def write(self, printout: Printout) -> None:
        self._book.set_properties({"title": printout.title})
        first, row = self._sheet(printout.title), 3
        first.set_column(0, 0, TEXT_WIDTH)
        first.fit_to_pages(1, 0)
        self._text(first, 0, printout.title, bold=True, font_size=16)
        self._text(first, 1, printout.subtitle, font_color="#626c7a")
        for block in printout.blocks:
            match block:
                case SectionHeading(text, level):
                    self._text(first, row + 1, text, bold=True, font_size=15 - 2 * level)
                    row += 2
                case Paragraph(text, lead):
                    if lead:
                        self._text(first, row, lead, bold=True)
                    row += bool(lead)
                    lines = sum(_width(line) // TEXT_WIDTH + 1 for line in text.split("\n"))
                    first.set_row(row, LINE_POINTS * lines + 3)
                    self._text(first, row, text, text_wrap=True, valign="top")
                    row += 1
                case PrintedTable():
                    name = self._table(block).name
                    first.write_url(row, 0, f"internal:'{name}'!A1", string=f"→ {name}")
                    row += 1
                case Illustration(image, width, height, caption) if block.is_png:
                    scale = width / _natural_width(image)
                    options = {"x_scale": scale, "y_scale": scale, "description": caption}
                    first.insert_image(row + 1, 0, "figure.png", options | {"image_data": BytesIO(image)})
                    row += height // ROW_PIXELS + 3
                    self._text(first, row - 1, caption, font_color="#626c7a")

    def _table(self, table: PrintedTable) -> Any:
        sheet, numeric = self._sheet(table.caption), table.numeric_columns()
        sheet.freeze_panes(1, table.key_columns)
        sample = [table.cells(row) for row in islice(table.rows, ROWS_MEASURED)]
        for at, heading in enumerate(table.headings):
            widest = max(map(_width, (heading, *(row[at].text for row in sample))))
            sheet.set_column(at, at, min(widest + 3, WIDEST_COLUMN))
            self._text(sheet, 0, heading, at, bold=True, bottom=1, align="right" if numeric[at] else "left")
        for row, cells in enumerate(map(table.cells, table.rows), 1):
            if not row % 200:
                checkpoint(row / len(table.rows))
            for at, cell in enumerate(cells):
                self._cell(sheet, row, at, cell)
        self._text(sheet, len(table.rows) + 2, table.note, font_color="#626c7a")
        return sheet

    def _cell(self, sheet: Any, row: int, at: int, cell: PrintedCell) -> None:
        look: dict[str, object] = {"bold": cell.bold or cell.marked}
        if cell.background:
            look["bg_color"] = cell.background
        if cell.value is not None and math.isfinite(cell.value):
            style = self._style(num_format=_number_format(cell.text), **look)
            sheet.write_number(row, at, ExactFloat(cell.value), style)
        else:
            self._text(sheet, row, cell.text, at, align="left" if cell.value is None else "right", **look)

    def _text(self, sheet: Any, row: int, text: str, at: int = 0, **look: object) -> None:
        if text:
            write_text(sheet, row, at, text[:MAX_CELL_CHARACTERS], self._style(**look))

    def _sheet(self, title: str) -> Any:
        stem = " ".join(BARRED_IN_SHEET_NAMES.sub(" ", title).split())
        for copy in count(1):
            ending = f" {copy}" if copy > 1 or not stem else ""
            name = (stem[: LONGEST_SHEET_NAME - len(ending)] + ending).strip()
            if name.lower() not in self._names:
                break
        self._names.add(name.lower())
        return self._book.add_worksheet(name)


def _natural_width(png: bytes) -> float:
    """XlsxWriter goes by a picture's own resolution."""
    with Image.open(BytesIO(png)) as image:
        return image.width * 96 / image.info.get("dpi", (96,))[0]


def _number_format(text: str) -> str:
    """Shows the unrounded value as the printed page does."""
    shown = SHOWN_NUMBER.fullmatch(text)
    if shown is None:
        return "General"
    decimals = "." + "0" * (len(shown[1]) - 1) if shown[1] else ""
    return ("#,##0" if "," in text else "0") + decimals + shown[2]


def _width(text: str) -> int:
    """In characters, of which a Chinese one takes the room of two."""
    return (len(text) + len(text.encode(errors="replace"))) // 2
