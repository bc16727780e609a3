"""Numbers such as 9999 or -99 that stand for a gap."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from core.arrays import Floats
from core.data.dataset import Column, Role
from core.data.reading.cells import quantity, tidy
from core.errors import InputError
from core.progress import checkpoint

NINES = (
    99.0,
    99.9,
    99.99,
    999.0,
    999.9,
    999.99,
    9999.0,
    9999.9,
    *(10.0**power - 1 for power in range(5, 10)),
)
CODES = frozenset(sign * nines for nines in NINES for sign in (1, -1))
FAR = 2  # a code lies beyond the rest of its column by this many times their range
FEWEST_OTHERS = 3
FEWEST_FOR_SIGN = 10
MOST_NOTES = 5


def with_codes_as_gaps(
    columns: Sequence[Column], given: tuple[float, ...] | None
) -> tuple[list[Column], tuple[float, ...], list[InputError]]:
    """The columns, the codes that were found in them, and notes. The cells stay as they were written."""
    result, found, notes = list(columns), set[float](), []
    for at, column in enumerate(columns):
        if column.numbers is None or column.role not in (Role.FEATURE, Role.IGNORED):
            continue
        checkpoint()
        codes = _far_codes(column.numbers) if given is None else given
        if codes and (is_code := np.isin(column.numbers, codes)).any():
            present = np.unique(column.numbers[is_code]).tolist()
            found.update(present)
            result[at] = replace(column, numbers=np.where(is_code, np.nan, column.numbers))
            if given is None and column.role is Role.FEATURE:
                notes.append(_note(column.name, present))
    return result, tuple(sorted(found)), notes[:MOST_NOTES]


def spelled_codes(codes: Sequence[float], between: str = ",") -> str:
    return between.join(repr(float(code)).removesuffix(".0") for code in codes)


def parsed_codes(text: str) -> tuple[float, ...] | None:
    """None unless the text is a list of numbers."""
    found = [quantity(part, ".") for part in re.split(r"[,;\s]+", tidy(text).strip(",;"))]
    return tuple(code[0] for code in found if code) if all(found) else None


def _far_codes(numbers: Floats) -> tuple[float, ...]:
    if np.fmin.reduce(numbers) not in CODES and np.fmax.reduce(numbers) not in CODES:
        return ()
    suspect = np.isin(numbers, list(CODES))
    rest = numbers[~suspect & ~np.isnan(numbers)]
    if len(rest) < FEWEST_OTHERS or np.mean(np.abs(rest) % 10 >= 9) > 0.5:  # prices end in nines
        return ()
    low, high, codes = float(rest.min()), float(rest.max()), []
    values, counts = np.unique(numbers[suspect], return_counts=True)
    for value, count in sorted(zip(values.tolist(), counts.tolist(), strict=True), key=lambda p: abs(p[0])):
        is_far = max(low - value, value - high) > FAR * (high - low) > 0
        if 0 < value < 100:  # as likely an outlier, unless it recurs
            is_far = is_far and count > 1 and high < value / 4
        if is_far or (value < 0 <= low and len(rest) >= FEWEST_FOR_SIGN):
            codes.append(value)
        else:
            low, high = min(low, value), max(high, value)
    return tuple(codes)


def _note(column: str, codes: list[float]) -> InputError:
    return InputError(
        "missing-code",
        "In column “{column}”, {codes} lies far from the other values and was read as a code for a gap.",
        column=column,
        codes=spelled_codes(codes, " / "),
    )
