"""Deciding which columns are measurements, and which name or classify the rows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from core.arrays import Floats
from core.data.dataset import Column, Dataset, Role
from core.data.preparation.encoding import check_feature
from core.data.reading.cells import is_gap, tidy
from core.progress import checkpoint

SAMPLE = 5_000
MOST_CLASSES = 20  # in a column whose heading does not say that it holds classes

# These match a heading as `_words` gives it.
IDENTIFIER = re.compile(
    r"(.* )?(id|uuid|code|zip|zipcode|postcode|phone|isbn|fips)|id .*|row ?(names?|num|number)?|unnamed 0"
    r"|(cust|customer|user|order|student|patient|employee|invoice|product|item|serial|phone|account|case|row"
    r"|sample|code)(id| no| number)"
    r"|.*([编編序学學工账賬帐帳卡单單证證座考机機][号號]|[代编編号號][码碼]|[邮郵][编編]|[电電][话話])"
)
IDENTIFIER_IF_FIRST = re.compile(r"(.* )?(no|nr)|index|idx|number|num|obs|#|n°|key|sample|[样樣]本|索引")
CALENDAR = re.compile(
    r"(.* )?(date|datum|timestamp)|date .*|year|yr|month|jahr|année|año|年|.*(日期|年份|年度|月份)"
)
YEAR = re.compile(r"(.* )?(year|yr)( .*)?|time|period|\D*(年|[时時][间間])")
CLASS = re.compile(
    r"(.* )?(class|label|species|category)|classes|labels|target|cluster|group|type|variety|cultivar|outcome"
    r"|diagnosis|segment|klasse|classe|.*([类類][别別型]|[标標][签籤记記]|分[类類组組]|[种種][类類]|品[种種])"
    r"|[类類簇]"
)
CODED = re.compile(r"sex|gender|region|channel|性[别別]|班[级級]")
NEUTRAL = re.compile(r"|y|x\d+")
RESULT = re.compile(r"(cluster|cluster name|squared error|silhouette( estimated)?)( \d+)?")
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
    words = [_words(heading) for heading in headings]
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

    # What the values alone suggest counts only if two features remain, so that a drawing stays one.
    others = [columns[at] for at in range(1, len(columns)) if roles[at] is Role.FEATURE]
    if roles[0] is Role.FEATURE and words[:2] != ["x", "y"]:
        is_index = not words[0] and any(headings) and _whole_numbers(columns[0]) is not None
        if (is_index and others) or (len(others) > 1 and _counts_rows(columns[0])):
            roles[0] = Role.ID
    if roles[last] is Role.FEATURE and NEUTRAL.fullmatch(words[last]) and _is_short_code(columns[last]):
        before = [columns[at] for at in range(last) if roles[at] is Role.FEATURE]
        if len(before) > 1 and 2 * sum(map(_is_short_code, before)) < len(before):
            roles[last] = Role.CLASS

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


def _words(heading: str) -> str:
    """ "CustomerID" and "customer_id" both give "customer id"."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[^\x00-\x7f])(?=ID|id$)", " ", tidy(heading[:200]))
    return " ".join(re.findall(r"(?:[^\W_]|[#°])+", parted.lower()))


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
        or (IDENTIFIER_IF_FIRST.fullmatch(words) and first and distinct == len(numbers))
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


def _is_short_code(column: Column) -> bool:
    """A few small whole numbers, each used several times."""
    numbers = _whole_numbers(column)
    if numbers is None:
        return False
    codes = np.unique(numbers)
    return bool(
        2 <= len(codes) <= min(MOST_CLASSES, len(numbers) / 5) and -1 <= codes[0] < codes[-1] <= len(codes)
    )


def _counts_rows(column: Column) -> bool:
    assert column.numbers is not None
    if _whole_numbers(column) is None:
        return False
    numbers = column.numbers[~np.isnan(column.numbers)]
    enough = 5 if numbers[0] in (0, 1) else 50
    return len(numbers) >= enough and bool((numbers == numbers[0] + np.arange(len(numbers))).all())


def _are_codes(cells: list[str]) -> bool:
    """Digits of one length that begin with a zero, are too many for a measurement, or spell dates."""
    if len(cells) < 2 or len(set(map(len, cells))) > 1 or not all(map(str.isdecimal, cells)):
        return False
    padded = len(cells[0]) > 2 and any(cell.startswith("0") for cell in cells)
    return padded or len(cells[0]) > 15 or all(COMPACT_DATE.fullmatch(cell) for cell in cells)
