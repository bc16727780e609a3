import pytest

from core.data.reading import read_text
from core.data.row_names import find_rows, has_names, row_names, row_references
from core.errors import InputError

PLACES = read_text(
    'kind,place,x,y\nbig,"Korea, South",1.5,2\nbig,New York,3,4.5\nbig,A1,5,6\nsmall,a1,7,1\nsmall,北京,2,9\n'
).dataset
NUMBERED = read_text("id,x,y\n101,1.5,2\n102,3,4.5\n103,5,6\n").dataset


def test_the_column_that_tells_rows_apart_names_them():
    assert row_names(PLACES, [1, 4]) == ["New York", "北京"]
    assert not has_names(NUMBERED)
    assert row_names(NUMBERED, [2]) == ["103"] and row_names(NUMBERED, [2], ids=False) == ["3"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("A1,a1", (2, 3)),
        ("new york， 北京", (1, 4)),
        ("Korea, South, 2", (0, 1)),
        ("1 北京、3,", (0, 4, 2)),
        ("", ()),
    ],
)
def test_rows_are_found_by_name_or_number(text, rows):
    assert find_rows(PLACES, text) == rows
    assert find_rows(PLACES, row_references(PLACES, rows)) == rows


@pytest.mark.parametrize(
    ("text", "message"), [("Paris", "“Paris” is neither"), ("Ａ1", "Rows 3 and 4 are both")]
)
def test_an_unknown_or_ambiguous_name_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        find_rows(PLACES, text)
