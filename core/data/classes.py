"""The classes that a column's cells name."""

import re

import numpy as np

from core.arrays import Ints
from core.data.dataset import BLANKS, Texts
from core.progress import checkpoint

UNLABELLED = -1
BLOCK_ROWS = 50_000

_NUMBER = re.compile(r"(^-?\d+(?:\.\d+)?|\d+)")


def class_codes(cells: Texts) -> tuple[tuple[str, ...], Ints]:
    """The class names in natural order, and each cell's index among them or `UNLABELLED`."""
    spellings: dict[str, int] = {}
    codes = np.empty(len(cells), np.intp)
    for at in range(0, len(cells), BLOCK_ROWS):
        block = cells[at : at + BLOCK_ROWS].tolist()
        codes[at : at + BLOCK_ROWS] = [spellings.setdefault(cell.strip(), len(spellings)) for cell in block]
        checkpoint()
    names = tuple(sorted((name for name in spellings if name not in BLANKS), key=_natural_order))
    places = np.full(len(spellings), UNLABELLED, np.intp)
    places[[spellings[name] for name in names]] = np.arange(len(names))
    return names, places[codes]


def _natural_order(name: str) -> tuple[list[float | str], str]:
    """Puts "grade 2" before "Grade 10", and -3 before -1."""
    parts = _NUMBER.split(name.casefold())
    return [float(part) if at % 2 else part for at, part in enumerate(parts)], name


def class_sizes(names: tuple[str, ...], codes: Ints) -> list[int]:
    return np.bincount(codes - UNLABELLED, minlength=len(names) + 1)[1:].tolist()
