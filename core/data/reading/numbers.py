"""Turning columns of cells into numbers."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats
from core.data.dataset import Texts
from core.data.reading.cells import is_gap, is_number, quantity
from core.progress import checkpoint

SAMPLE = 150
BLOCK = 4096
DECISIVE_LEAD = 10


def sample_of(cells: Texts) -> list[str]:
    """Cells that are not gaps, from the whole length of the column."""
    checkpoint()
    spread = cells[:: len(cells) // SAMPLE + 1].tolist()
    sample = [cell for cell in spread if not is_gap(cell)]
    if not sample and len(cells) > SAMPLE:
        sample = [cell for cell in cells[cells != ""][:SAMPLE].tolist() if not is_gap(cell)]
    return sample


def is_numeric(sample: list[str]) -> bool:
    return 0 < len(sample) <= 2 * sum(map(is_number, sample))


def proven_mark(sample: list[str]) -> str | None:
    """The decimal mark that more cells need. 1,5 and 1.234,5 prove a comma; 1,234 proves nothing."""
    lead = 0
    for cell in sample:
        lead += bool(quantity(cell, ".")) - bool(quantity(cell, ","))
        if abs(lead) >= DECISIVE_LEAD:
            break
    checkpoint()
    return None if lead == 0 else "." if lead > 0 else ","


def doubtful_cell(sample: list[str], mark: str) -> str | None:
    """A cell with this mark whose value depends on what the mark means."""
    return next(
        (cell for cell in sample if mark in cell and quantity(cell, ".") != quantity(cell, ",")), None
    )


@dataclass(frozen=True)
class Spelling:
    """How one column writes its numbers."""

    marks: str  # decimal marks to try, in order
    unit: str
    plain_first: bool  # 1.234 means what it does to Python

    @classmethod
    def of(cls, sample: list[str], marks: str, typed: bool) -> Spelling:
        """`typed` cells come from a workbook, whose true numbers have a point whatever its text has."""
        units = Counter(found[1] for cell in sample if (found := quantity(cell, marks[0])))
        return cls(marks, max(units, key=units.__getitem__, default=""), typed or marks[0] == ".")

    def number(self, cell: str) -> float:
        """NaN for a gap, a word, or a number in another unit than the column's."""
        if self.plain_first and not self.unit:
            try:
                return float(cell)
            except ValueError:
                pass
        for mark in self.marks:
            if found := quantity(cell, mark):
                number, unit = found
                # A bare 5 among prices is a price, but a bare 0.5 among percentages may be 50%.
                units = {unit, self.unit}
                agrees = len(units) == 1 or ("" in units and "%" not in units)
                return number if agrees or number == 0 else math.nan
        return math.nan

    def numbers(self, cells: Texts) -> Floats:
        numbers = np.empty(len(cells))
        for at in range(0, len(cells), BLOCK):
            numbers[at : at + BLOCK] = self._block(cells[at : at + BLOCK])
            checkpoint()
        numbers[np.isinf(numbers)] = np.nan
        return numbers

    def _block(self, cells: Texts) -> Floats | list[float]:
        if not self.unit:
            with suppress(ValueError), np.errstate(over="ignore"):
                if self.plain_first:
                    return cells.astype(float)
                if (np.strings.find(cells, ".") < 0).all():
                    return np.strings.replace(cells, ",", ".").astype(float)
        return [self.number(cell) for cell in cells.tolist()]


def strays(cells: Texts, numbers: Floats) -> Iterator[tuple[int, str]]:
    """The rows and cells that gave no number although they say something."""
    missing = np.flatnonzero(np.isnan(numbers))
    for at in range(0, len(missing), BLOCK):
        rows = missing[at : at + BLOCK]
        pairs = zip(rows.tolist(), cells[rows].tolist(), strict=True)
        yield from ((row, cell) for row, cell in pairs if not is_gap(cell))
        checkpoint()
