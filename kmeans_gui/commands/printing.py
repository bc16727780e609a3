"""Text for people and JSON for programs."""

import json
import math
import unicodedata
from collections.abc import Container, Sequence
from typing import Any

from core import number_text
from core.data.dataset import Column

Cell = str | float | None

NOT_AVAILABLE = "n/a"
MOST_LISTED = 12
DIGITS = 6
HIDDEN_CATEGORIES = ("Cc", "Cf", "Cs", "Zl", "Zp")


def printable(text: str) -> str:
    """On one line, and without the control codes by which a file's text could steer the terminal."""
    return "".join(" " if unicodedata.category(mark) in HIDDEN_CATEGORIES else mark for mark in text)


def figure(value: float | None, digits: int = DIGITS) -> str:
    if value is None or not math.isfinite(value):
        return NOT_AVAILABLE
    return number_text.figure(value, digits).replace(",", "")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + "s" * (count != 1)


def some_of(items: Sequence[object]) -> str:
    listed = ", ".join(map(str, items[:MOST_LISTED]))
    return listed if len(items) <= MOST_LISTED else f"{listed} and {len(items) - MOST_LISTED:,} more"


def width(text: str) -> int:
    """In terminal cells, of which a Chinese character takes two and an accent none."""
    wide = sum(unicodedata.east_asian_width(mark) in "WF" for mark in text)
    return len(text) + wide - sum(unicodedata.category(mark) in ("Mn", "Me") for mark in text)


def shown(column: Column) -> tuple[str, Sequence[Cell]]:
    return column.name, column.text() if column.numbers is None else column.numbers.tolist()


def print_table(columns: Sequence[tuple[str, Sequence[Cell]]], set_right: Container[str] = ()) -> None:
    """Each column is a heading and its cells. Text is set left and numbers right."""
    padded = []
    for heading, cells in columns:
        digits = number_text.digits_apart([cell for cell in cells if isinstance(cell, float)], DIGITS)
        texts = [
            printable(cell) if isinstance(cell, str) else figure(cell, digits) for cell in (heading, *cells)
        ]
        room = max(map(width, texts))
        left = heading not in set_right and all(isinstance(cell, str) for cell in cells)
        gaps = [" " * (room - width(text)) for text in texts]
        padded.append([text + gap if left else gap + text for text, gap in zip(texts, gaps, strict=True)])
    for line in zip(*padded, strict=True):
        print("  ".join(line).rstrip())


def print_json(report: dict[str, Any]) -> None:
    """Pure ASCII, so that no code page can spoil it on the way."""
    print(json.dumps(_strict(report), allow_nan=False))


def _strict(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _strict(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_strict(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
