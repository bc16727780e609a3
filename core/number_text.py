"""Numbers as text for people, with as many digits as it takes to tell them apart."""

from math import floor, isfinite, log10

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Floats

MOST_DIGITS = 15
NOISE = 1e-14  # differences below this share of the values come from rounding
COMPARED = 300  # of a longer column, an even sample shows how close its values lie


def figure(value: float, digits: int = 4) -> str:
    """At least `digits` significant digits, without an exponent at everyday sizes."""
    if not isfinite(value):
        return f"{value}".replace("inf", "∞").replace("nan", "–")
    if not 1e-4 <= abs(value) < 10 ** min(max(digits + 5, 9), MOST_DIGITS + 1):
        return f"{value + 0.0:.{digits}g}"
    text = f"{value:,.{max(digits - 1 - floor(log10(abs(value))), 0)}f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def digits_apart(values: ArrayLike, least: int = 4) -> int:
    """The fewest significant digits at which different values read differently, and their range has two."""
    numbers = np.ravel(np.asarray(values, dtype=float))
    numbers = numbers[:: len(numbers) // COMPARED + 1]
    numbers = np.unique(numbers[np.isfinite(numbers)])
    if len(numbers) < 2:
        return least
    sizes = np.maximum(np.abs(numbers[:-1]), np.abs(numbers[1:]))
    distinct = numbers[np.r_[True, np.diff(numbers / 2) > sizes * NOISE]].tolist()
    if len(distinct) < 2:
        return least
    first, last = distinct[0], distinct[-1]
    shared = floor(log10(max(-first, last))) - floor(log10(last / 2 - first / 2) + log10(2))
    for digits in range(max(least, shared + 2), MOST_DIGITS):
        if len({f"{value:.{digits - 1}e}" for value in distinct}) == len(distinct):
            return digits
    return MOST_DIGITS


def figures(values: ArrayLike, least: int = 4) -> list[str]:
    """The values of one column, such as a feature's centres."""
    digits = digits_apart(values, least)
    return [figure(value, digits) for value in np.ravel(np.asarray(values, dtype=float)).tolist()]


def digits_among(centres: ArrayLike, column: Floats, least: int = 4) -> int:
    """For a feature's centres, which must also show where they lie in the range of its `column`."""
    sample = column[:: len(column) // COMPARED + 1]
    ends = (sample.min(), sample.max()) if len(sample) else ()
    return digits_apart(centres, digits_apart(ends, least))
