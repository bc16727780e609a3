"""Deciding which columns are measurements, and which name or classify the rows."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from core.data.dataset import Column, Dataset, Role
from core.data.reading.cells import is_gap, tidy
from core.errors import Problem
from core.progress import checkpoint

SAMPLE = 5_000
MOST_CLASSES = 20  # in a column whose heading does not say that it holds classes

# These match a heading as `_words` gives it.
IDENTIFIER = re.compile(
    r"(.* )?(id|uuid|code|zip|zipcode|postcode|phone|isbn|fips)|id .*|(customer|user|cust|order|student|row)id"
    r"|row ?(names?|num|number)?|unnamed 0|(serial|phone|row|account|case|sample|order|student|code) (number|no)"
    r"|.*([编編序学學工账賬帐帳卡单單证證座考][号號]|[代编編号號][码碼]|[邮郵][编編]|[电電][话話]|手[机機][号號])"
)
IDENTIFIER_IF_DISTINCT = re.compile(r"(.* )?(no|nr)|index|idx|number|num|obs|#|№|n°|key|sample|[样樣]本|索引")
CALENDAR = re.compile(
    r"(.* )?(date|datum|timestamp)|date .*|year|yr|month|jahr|année|año|年|.*(日期|年份|年度|月份)"
)
YEAR = re.compile(r"(.* )?(year|yr)( .*)?|time|period|.*(年|[时時][间間])")
CLASS = re.compile(
    r"(.* )?(class|label|species|category)|classes|labels|target|cluster|group|type|variety|cultivar|outcome"
    r"|diagnosis|segment|klasse|classe|.*([类類][别別型]|[标標][签籤记記]|分[类類组組]|[种種][类類]|品[种種])|[类類簇]"
)
CODED = re.compile(r"sex|gender|region|channel|性[别別]|班[级級]")
AXIS = re.compile(r"[xyz] ?\d*")
RESULT = re.compile(r"(cluster|cluster name|squared error|silhouette)( \d+)?")
COMPACT_DATE = re.compile(r"(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")


def with_role(dataset: Dataset, index: int, role: Role) -> Dataset:
    column = dataset.columns[index]
    if role is Role.FEATURE and (column.numbers is None or np.isnan(column.numbers).all()):
        raise Problem(
            "not-numeric", "Column “{column}” has no numbers, so it cannot be a feature.", column=column.name
        )
    if role is column.role:
        return dataset
    former = dataset.class_column
    if role is Role.CLASS and former is not None:
        dataset = dataset.with_column(dataset.columns.index(former), _set_aside(former))
    return dataset.with_column(index, replace(column, role=role))


def with_default_roles(
    columns: Sequence[Column], headings: Sequence[str], declared: dict[int, Role]
) -> list[Column]:
    """`columns` come as features if they are numeric, else as text. `headings` are as in the file."""
    words = [_words(heading) for heading in headings]
    own = len(columns)
    if any(word.startswith("squared error") for word in words):  # one of our exports
        while own > 1 and RESULT.fullmatch(words[own - 1]):
            own -= 1
    measured = sum(column.role is Role.FEATURE for column in columns[:own])
    result = []
    for at, column in enumerate(columns):
        checkpoint()
        if at >= own or words[at] in ("squared error", "silhouette", "cluster name"):
            role = Role.IGNORED
        else:
            role = declared.get(at) or _role(column, words[at], at == 0, at == own - 1, measured - 1)
        result.append(column if role is Role.FEATURE else replace(column, role=role))
    classes = [at for at, column in enumerate(result) if column.role is Role.CLASS]
    classes.sort(
        key=lambda at: (at in declared, bool(CLASS.fullmatch(words[at])), words[at] != "cluster", at)
    )
    for at in classes[:-1]:
        result[at] = _set_aside(result[at])
    return result


def _set_aside(column: Column) -> Column:
    return replace(column, role=Role.TEXT if column.numbers is None else Role.IGNORED)


def _words(heading: str) -> str:
    """ "CustomerID" and "customer_id" both give "customer id"."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[^\x00-\x7f])(?=ID|id$)", " ", tidy(heading[:200]))
    return " ".join(re.findall(r"(?:[^\W_]|[#°])+", parted.lower()))


def _role(column: Column, words: str, first: bool, last: bool, other_numeric: int) -> Role:
    rows = slice(None, None, len(column) // SAMPLE + 1)
    if column.numbers is None:
        cells = [cell for cell in column.text(rows) if not is_gap(cell)]
        distinct = len(set(cells))
        if CLASS.fullmatch(words) and (cells or column.role is Role.TEXT):
            return Role.CLASS
        if last and 2 <= distinct <= min(MOST_CLASSES, len(cells) / 2):
            return Role.CLASS
        if cells and (IDENTIFIER.fullmatch(words) or (first and distinct == len(cells))):
            return Role.ID
        return column.role
    present = ~np.isnan(column.numbers[rows])
    numbers = column.numbers[rows][present]
    if words in ("class", "label") and len(np.unique(numbers)) <= MOST_CLASSES:
        return Role.CLASS
    if AXIS.fullmatch(words) and not (last and words == "y" and other_numeric > 1):
        return column.role
    if not len(numbers) or (numbers != np.floor(numbers)).any():
        return column.role
    distinct = len(np.unique(numbers))
    cells = [cell.strip() for cell in column.text(slice(100)) if not is_gap(cell)]
    if CLASS.fullmatch(words) and distinct <= max(MOST_CLASSES, len(numbers) / 5):
        return Role.CLASS
    if (
        IDENTIFIER.fullmatch(words)
        or CALENDAR.fullmatch(words)
        or (IDENTIFIER_IF_DISTINCT.fullmatch(words) and first and distinct == len(numbers))
        or (YEAR.fullmatch(words) and numbers.min() >= 1800 and numbers.max() <= 2100)
        or (first and other_numeric > 1 and _counts_rows(column))
        or _are_codes(cells)
    ):
        return Role.ID
    if CODED.fullmatch(words) and distinct <= MOST_CLASSES:
        return Role.IGNORED
    is_short_code = distinct <= len(numbers) / 5 and numbers.min() >= -1 and numbers.max() <= distinct
    if last and words in ("", "y") and other_numeric > 1 and 2 <= distinct <= MOST_CLASSES and is_short_code:
        return Role.CLASS
    return column.role


def _counts_rows(column: Column) -> bool:
    assert column.numbers is not None
    start, length = column.numbers[0], len(column)
    return length >= (4 if start in (0, 1) else 50) and bool(
        (column.numbers == start + np.arange(length)).all()
    )


def _are_codes(cells: list[str]) -> bool:
    """Digits of one length that begin with a zero, are too many for a measurement, or spell dates."""
    if len(cells) < 2 or len(set(map(len, cells))) > 1 or not all(map(str.isdecimal, cells)):
        return False
    padded = len(cells[0]) > 2 and any(cell.startswith("0") for cell in cells)
    return padded or len(cells[0]) > 15 or all(COMPACT_DATE.fullmatch(cell) for cell in cells)
