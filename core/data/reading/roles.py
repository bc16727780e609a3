"""Deciding which columns are measurements, and which name or classify the rows."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from core.arrays import Floats
from core.data.dataset import Column, Dataset, Role
from core.data.preparation.encoding import check_feature
from core.data.reading.cells import is_gap
from core.data.reading.headings import (
    CALENDAR,
    CLASS,
    CODED,
    IDENTIFIER,
    LEADING_IDENTIFIER,
    MEASUREMENT,
    NEUTRAL,
    RESULT,
    YEAR,
    words_of,
)
from core.progress import checkpoint

SAMPLE = 5_000
MOST_CLASSES = 20  # in a column whose heading does not say that it holds classes

FEWEST_COUNTED = 5  # rows that show a running number
FEWEST_ASCENDING = 8  # that many rise by chance once in 40,000 tables
EVEN_ODDS = 5  # how much likelier an even spread must be than that of a measurement
COMPACT_DATE = re.compile(r"(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")


def has_numbers(column: Column) -> bool:
    return column.numbers is not None and not np.isnan(column.numbers).all()


def with_role(dataset: Dataset, index: int, role: Role) -> Dataset:
    column = dataset.columns[index]
    if role is column.role:
        return dataset
    if role is Role.FEATURE:
        check_feature(column)
    former = dataset.class_column
    if role is Role.CLASS and former is not None:
        dataset = dataset.with_column(dataset.columns.index(former), _set_aside(former))
    return dataset.with_column(index, replace(column, role=role))


def with_default_roles(
    columns: Sequence[Column], headings: Sequence[str], declared: dict[int, Role]
) -> list[Column]:
    """`columns` come as features if they are numeric, else as text. `headings` are as in the file."""
    words = [words_of(heading) for heading in headings]
    roles = dict(declared)
    if {"squared error", "cluster name"} & set(words):  # one of our exports
        roles |= {at: Role.IGNORED for at, word in enumerate(words) if RESULT.fullmatch(word)}
    last = max((at for at in range(len(columns)) if at in declared or at not in roles), default=0)
    for at, column in enumerate(columns):
        checkpoint()
        if at not in roles:
            roles[at] = (
                _text_role(column, words[at], first=at == 0, last=at == last)
                if column.numbers is None
                else _number_role(column, words[at], first=at == 0)
            )

    features = [at for at in range(len(columns)) if roles[at] is Role.FEATURE]
    if (
        features[1:]
        and features[0] == 0
        and words[:2] != ["x", "y"]
        and _names_rows(columns[0], words, len(features) - 1)
    ):
        roles[features.pop(0)] = Role.ID
    if NEUTRAL.fullmatch(words[last]) and _is_code_beside_measurements(columns, last, features):
        roles[last] = Role.CLASS
    if (
        Role.CLASS not in roles.values()
        and features
        and not MEASUREMENT.fullmatch(words[first := features[0]])
        and _is_code_beside_measurements(columns, first, features, in_runs=True)
    ):
        roles[first] = Role.CLASS

    result = [replace(column, role=roles[at]) for at, column in enumerate(columns)]
    classes = [at for at, role in roles.items() if role is Role.CLASS]
    classes.sort(
        key=lambda at: (at in declared, bool(CLASS.fullmatch(words[at])), words[at] != "cluster", at)
    )
    for at in classes[:-1]:
        result[at] = _set_aside(result[at])
    return result


def _set_aside(column: Column) -> Column:
    return replace(column, role=Role.TEXT if column.numbers is None else Role.IGNORED)


def _sampled(column: Column) -> slice:
    return slice(None, None, len(column) // SAMPLE + 1)


def _text_role(column: Column, words: str, first: bool, last: bool) -> Role:
    counts = Counter(column.text(_sampled(column)))
    repeats = [count for cell, count in counts.items() if not is_gap(cell)]
    if CLASS.fullmatch(words) and (column.role is Role.TEXT or any(counts)):
        return Role.CLASS
    if last and 2 <= len(repeats) <= min(MOST_CLASSES, sum(repeats) / 2):
        return Role.CLASS
    if repeats and (IDENTIFIER.fullmatch(words) or (first and max(repeats) == 1)):
        return Role.ID
    return column.role


def _number_role(column: Column, words: str, first: bool) -> Role:
    numbers = _whole_numbers(column)
    if words == "class":
        return Role.CLASS
    if numbers is None or words in ("x", "y", "z"):
        return Role.FEATURE
    distinct = len(np.unique(numbers))
    if CLASS.fullmatch(words) and (distinct <= len(numbers) / 2 or np.abs(numbers).max() <= MOST_CLASSES):
        return Role.CLASS
    if (
        IDENTIFIER.fullmatch(words)
        or CALENDAR.fullmatch(words)
        or (LEADING_IDENTIFIER.fullmatch(words) and first and distinct == len(numbers))
        or (YEAR.fullmatch(words) and numbers.min() >= 1800 and numbers.max() <= 2100)
        or _are_codes([cell.strip() for cell in column.text(slice(100)) if not is_gap(cell)])
    ):
        return Role.ID
    return Role.IGNORED if CODED.fullmatch(words) and distinct <= MOST_CLASSES else Role.FEATURE


def _whole_numbers(column: Column) -> Floats | None:
    """A sample of the numbers, unless some have fractions."""
    assert column.numbers is not None
    numbers = column.numbers[_sampled(column)]
    if np.isnan(numbers).all():
        numbers = column.numbers
    numbers = numbers[~np.isnan(numbers)]
    return numbers if (numbers == np.floor(numbers)).all() else None


def _is_code_beside_measurements(
    columns: Sequence[Column], at: int, features: list[int], in_runs: bool = False
) -> bool:
    """Two features must remain, so that a drawing stays one. One rating among many is no class."""
    if at not in features or len(features) < 3 or not _is_short_code(columns[at], in_runs):
        return False
    return 2 * sum(_is_short_code(columns[other]) for other in features if other != at) < len(features) - 1


def _is_short_code(column: Column, in_runs: bool = False) -> bool:
    """A few small whole numbers, each used several times; `in_runs`, each in one stretch of rows."""
    numbers = _whole_numbers(column)
    if numbers is None:
        return False
    codes, counts = np.unique(numbers, return_counts=True)
    if in_runs and (np.count_nonzero(np.diff(numbers)) >= len(codes) or counts.min() < 3):
        return False
    most = MOST_CLASSES / 2 if in_runs else min(MOST_CLASSES, len(numbers) / 5)
    highest = most if in_runs else len(codes)  # runs are evidence enough, though a code is unused
    return bool(2 <= len(codes) <= most and -1 <= codes[0] < codes[-1] <= highest)


def _names_rows(column: Column, words: list[str], other_features: int) -> bool:
    """Whether the first column's values show it to be an id, and not a measurement that ranks the rows."""
    assert column.numbers is not None
    if _whole_numbers(column) is None:
        return False
    if not words[0] and any(words):  # an index, as pandas and R write it
        return True
    numbers = column.numbers[~np.isnan(column.numbers)]
    with np.errstate(over="ignore"):
        steps, count = np.diff(numbers), len(numbers)
    if count < FEWEST_COUNTED or numbers[0] < 0 or steps.min() < 1:
        return False
    is_measure = bool(MEASUREMENT.fullmatch(words[0]))
    could_be_x = other_features == 1 and not words[0]
    if steps.max() == 1:
        if numbers[0] <= 1:
            return count >= 2 * FEWEST_COUNTED if could_be_x else other_features > 1 or not is_measure
        if count >= 50 and other_features > 1:
            return True
    if is_measure or could_be_x or count < FEWEST_ASCENDING or _is_one_of_a_series(words):
        return False
    span, step = numbers[-1] - numbers[0], np.median(steps)
    # Measurements this close together would have at least three ties, as birthdays do.
    too_dense = count * (count - 1) / 2 / (step * count) >= 3
    # Serial numbers share their leading digits, where a ranking spreads over sizes.
    shared_digits = numbers[0] >= 1000 and span < numbers[0] / 4
    is_round = bool((numbers % 5 == 0).all())
    # A running number with holes still begins near 1, 101 or the like.
    has_holes = bool(words[0]) and numbers[0] % 100 <= 2 * step <= 20 and steps.max() <= 5 * step
    return not is_round and bool(too_dense or shared_digits or has_holes or _is_evenly_spread(numbers))


def _is_evenly_spread(ascending: Floats) -> bool:
    """Serial numbers fill their range. Measurements bunch and thin out, roughly as a log-normal does."""
    count, logs = len(ascending), np.log1p(ascending)
    if logs[0] == logs[-1]:
        return False
    # Each model's mean negative log-likelihood.
    even = math.log((ascending[-1] - ascending[0]) / (count - 1) * (count + 1))
    bunched = logs.mean() + math.log(logs.std() * math.sqrt(2 * math.pi * math.e))
    return bool(count * (bunched - even) >= math.log(EVEN_ODDS))


def _is_one_of_a_series(words: list[str]) -> bool:
    """As V1 is beside V2, or 2019 beside 2020."""
    first, second = (re.sub(r"\d+", "0", word) for word in words[:2])
    return "0" in first and first == second


def _are_codes(cells: list[str]) -> bool:
    """Digits of one length that begin with a zero, are too many for a measurement, or spell dates."""
    if len(cells) < 2 or len(set(map(len, cells))) > 1 or not all(map(str.isdecimal, cells)):
        return False
    padded = len(cells[0]) > 2 and any(cell.startswith("0") for cell in cells)
    return padded or len(cells[0]) > 15 or all(COMPACT_DATE.fullmatch(cell) for cell in cells)
