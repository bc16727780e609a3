"""Numbers as a printed table wants them: with the same decimals, so that their points line up."""

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from core.export.printout.blocks import PrintedCell
from core.number_text import digits_apart, figure

ABOVE, BELOW = (232, 113, 10), (47, 128, 237)
FULL_TINT = 2.0  # deviations
NO_VALUE = "–"
MOST_DECIMALS = 8
ROUNDING = 1e-14


def number_cells(values: Iterable[float | None], digits: int = 4, apart: bool = False) -> list[PrintedCell]:
    """`digits` are those of the largest. With `apart`, there are enough to show how the values differ."""
    numbers = [math.nan if value is None else float(value) for value in values]
    finite = [number for number in numbers if math.isfinite(number)]
    largest = max(map(abs, finite), default=0)
    if apart and (spread := max(finite, default=0) / 2 - min(finite, default=0) / 2) > largest * ROUNDING:
        digits = max(digits, _magnitude(largest) - _magnitude(spread) + 2)
    decimals = max(digits - 1 - _magnitude(largest), 0)
    if decimals > MOST_DECIMALS or largest >= 1e15:
        digits = digits_apart(finite, digits) if apart else digits
        return [
            replace(fixed(x, 0), text=figure(x, digits)) if math.isfinite(x) else fixed(x, 0) for x in numbers
        ]
    whole = all(abs(number - round(number)) <= largest * ROUNDING for number in finite)
    return [fixed(number, 0 if whole else decimals) for number in numbers]


def fixed(value: float | None, decimals: int) -> PrintedCell:
    if value is None or math.isnan(value):
        return PrintedCell(NO_VALUE, math.nan)
    text = "∞" if math.isinf(value) else f"{value:z,.{decimals}f}" if abs(value) < 1e15 else figure(value)
    return PrintedCell(text, float(value))


def count(number: int | np.integer) -> PrintedCell:
    return fixed(int(number), 0)


def plain(number: int | np.integer) -> PrintedCell:
    """The number of a row, a cluster or an iteration."""
    return PrintedCell(str(number), int(number))


def share(value: float | None) -> PrintedCell:
    return (
        fixed(None, 0) if value is None or math.isnan(value) else PrintedCell(f"{value:z.1%}", float(value))
    )


def tinted(cell: PrintedCell, offset: float) -> PrintedCell:
    """Orange above the mean and blue below, by this many deviations."""
    strength = 0 if math.isnan(offset) else round(0.5 * min(abs(offset) / FULL_TINT, 1), 2)
    mixed = (round(255 + (part - 255) * strength) for part in (ABOVE if offset > 0 else BELOW))
    return replace(cell, fill="#" + bytes(mixed).hex()) if strength else cell


def _magnitude(value: float) -> int:
    return math.floor(math.log10(value)) if value else 0
