import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.data.reading.cells import is_gap, is_number, quantity


@pytest.mark.parametrize(
    ("cell", "decimal", "number", "unit"),
    [
        (" 1.6785614e+005 ", ".", 167856.14, ""),
        ("1.5D+02", ".", 150, ""),
        ("-.5", ".", -0.5, ""),
        ("1,234,567.5", ".", 1234567.5, ""),
        ("12,34,567", ".", 1234567, ""),
        ("1.234.567,5", ",", 1234567.5, ""),
        ("1\u202f234,5 €", ",", 1234.5, "€"),
        ("1’234.5", ".", 1234.5, ""),
        ("58.10%", ".", 58.1, "%"),
        ("-$0.70 ", ".", -0.7, "$"),
        ("($1,200)", ".", -1200, "$"),
        ("12.5-", ".", -12.5, ""),
        ("−3", ".", -3, ""),
        ("１，２３４．５元", ".", 1234.5, "元"),
        ("￥８", ".", 8, "¥"),
        ("1.1万元", ".", 11000, "元"),
        ("36.6℃", ".", 36.6, "°C"),
    ],
)
def test_numbers_as_people_spell_them(cell, decimal, number, unit):
    assert quantity(cell, decimal) == (number, unit)


@pytest.mark.parametrize(
    "cell",
    ["", ".", "-", "1-2", "--1", "2020-01-02", "1.2.2020", "12:30", "1,2,3", "89年", "A1", "inf", "1e999"],
)
def test_what_is_not_a_number(cell):
    assert not is_number(cell)


def test_gaps_are_told_from_words():
    assert all(map(is_gap, ["", " ", "NA", "n/a", "NaN", "?", "--", "null", "#DIV/0!", "缺失", "？"]))
    assert not any(map(is_gap, ["nap", "0", "unknown", "#1"]))


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_no_precision_is_lost(number):
    assert quantity(f"${number!r}", ".") == (number, "$")
    assert quantity(repr(number).replace(".", ","), ",") == (number, "")
