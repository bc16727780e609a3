"""Tables as the clipboard holds them: tab-separated text for spreadsheets, and HTML for word processors."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import NamedTuple

import numpy as np

from core.data.dataset import Column, Dataset
from core.export.delimited import guarded, quoted, spelled, table_text
from core.export.workbook import CODE

MOST_HTML_CELLS = 100_000  # no word processor wants more, and spreadsheets read the text
SHOWN_NUMBER = re.compile(r"≈? ?[-+−]?\d[\d,]*(\.\d+)?([eE][-+]?\d+)?%?")
AS_TEXT = r""" style='mso-number-format:"\@"'"""  # keeps Excel from taking 007 for 7, or =A1 for a formula


class ShownCell(NamedTuple):
    text: str
    number: bool = False  # as the window writes them, like 1,234.5


class ClipboardTable(NamedTuple):
    text: str
    html: str


def shown_table(headings: Sequence[str], rows: Iterable[Sequence[ShownCell]], decimal: str) -> ClipboardTable:
    local = str.maketrans({",": None, "≈": None, " ": None, "−": "-", ".": decimal})

    def localised(cell: ShownCell) -> ShownCell:
        number = cell.number and SHOWN_NUMBER.fullmatch(cell.text) is not None
        return ShownCell(cell.text.translate(local) if number else cell.text, number)

    body = [list(map(localised, row)) for row in rows]
    lines = [list(map(ShownCell, headings)), *body]
    fields = (quoted([text if number else guarded(text) for text, number in line], "\t") for line in lines)
    text = "".join("\t".join(line) + "\n" for line in fields)
    return ClipboardTable(text, _html(headings, body, len(body)))


def dataset_table(dataset: Dataset, decimal: str) -> ClipboardTable:
    def rows() -> Iterator[Sequence[ShownCell]]:
        yield from zip(*(_cells(column, decimal) for column in dataset.columns), strict=True)

    headings = [column.name for column in dataset.columns]
    return ClipboardTable(table_text(dataset, decimal), _html(headings, rows(), len(dataset)))


def _cells(column: Column, decimal: str) -> list[ShownCell]:
    numeric = [False] * len(column) if column.numbers is None else np.isfinite(column.numbers).tolist()
    texts = spelled(column, slice(None), decimal)
    return [
        ShownCell(text, number and not CODE.fullmatch(text))
        for text, number in zip(texts, numeric, strict=True)
    ]


def _html(headings: Sequence[str], rows: Iterable[Sequence[ShownCell]], count: int) -> str:
    if count * len(headings) > MOST_HTML_CELLS:
        return ""
    head = "".join(f"<th{AS_TEXT}>{escape(text)}</th>" for text in headings)
    body = "".join(f"<tr>{''.join(map(_html_cell, row))}</tr>" for row in rows)
    table = '<table border="1" cellspacing="0" cellpadding="3" style="border-collapse:collapse">'
    return f'<meta charset="utf-8">{table}<tr>{head}</tr>{body}</table>'


def _html_cell(cell: ShownCell) -> str:
    return f"<td{' align="right"' if cell.number else AS_TEXT}>{escape(cell.text)}</td>"
