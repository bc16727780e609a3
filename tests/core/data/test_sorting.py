import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.data.dataset import TEXT, Column, Role
from core.data.result_columns import number_column, text_column
from core.data.sorting import sorted_rows


@pytest.mark.parametrize(("descending", "rows"), [(False, [3, 0, 2, 1]), (True, [0, 2, 3, 1])])
@pytest.mark.parametrize(
    "column",
    [
        number_column("", [10, None, 10, 9]),
        text_column("", ["b", " ", "B", "a"]),
        Column("", Role.ID, np.array([10, np.nan, 10, 9]), np.array(["10", "NA", "10", "9"], TEXT)),
    ],
)
def test_ties_keep_their_order_and_gaps_come_last(column, descending, rows):
    assert sorted_rows(column, descending).tolist() == rows


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text("abAB中国é", min_size=1, max_size=70)))
def test_text_sorts_as_python_sorts_it(cells):
    order = sorted_rows(text_column("", cells), False)
    assert [cells[row] for row in order] == sorted(cells, key=str.casefold)


def test_long_texts_that_differ_only_at_the_end_are_told_apart():
    cells = ["中华人民共和国" * 3 + end for end in "cab"]
    assert sorted_rows(text_column("", cells), False).tolist() == [1, 2, 0]
