import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.data.dataset import TEXT, Column, Dataset, Role
from core.data.editing.cell_edits import add_typed_row, set_cell, with_blank_classes
from core.data.editing.edits import delete_rows
from core.errors import InputError


def written(cells, numbers, role=Role.FEATURE):
    return Dataset.of((Column("v", role, np.array(numbers, float), np.array(cells, TEXT)),))


@pytest.fixture
def drawn():
    return Dataset.from_points(np.array([[1.0, 2], [3, 4], [5, 6]]))


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.floats(allow_nan=False, allow_infinity=False))
def test_a_typed_number_is_kept_exactly_and_the_old_table_is_untouched(number):
    before = Dataset.from_points(np.ones((2, 2)))
    assert set_cell(before, 1, "y", repr(number)).columns[1].numbers.tolist() == [1, number]
    assert before.columns[1].numbers.tolist() == [1, 1]


@pytest.mark.parametrize(
    ("cells", "numbers", "typed", "number", "cell"),
    [
        (["1.5", "2.25"], [1.5, 2.25], " 3,5 ", 3.5, "3.5"),
        (["1,5", "2,25"], [1.5, 2.25], "3.5", 3.5, "3,5"),
        (["1,5", "2,25"], [1.5, 2.25], "3,125", 3.125, "3,125"),
        (["10%", "20%"], [10, 20], "30", 30, "30%"),
        (["1", "2"], [1, 2], "３．５", 3.5, "3.5"),
    ],
)
def test_a_typed_number_is_spelled_like_its_column(cells, numbers, typed, number, cell):
    column = set_cell(written(cells, numbers), 0, "v", typed).columns[0]
    assert (column.numbers[0], column.text()) == (number, [cell, cells[1]])


@pytest.mark.parametrize("typed", ["abc", "1,234", "1e999", "=1+1", "5%"])
def test_a_feature_refuses_what_is_not_plainly_a_number(drawn, typed):
    with pytest.raises(InputError, match=typed.replace("+", r"\+")):
        set_cell(drawn, 0, "x", typed)


def test_an_emptied_cell_is_a_gap(drawn):
    assert set_cell(drawn, 1, "x", "").columns[0].text() == ["1.0", "", "5.0"]


def test_numbered_classes_take_a_word():
    assert set_cell(written(["1", "2"], [1, 2], Role.CLASS), 1, "v", "甲").columns[0].text() == ["1", "甲"]


def test_a_cell_is_found_by_its_key_after_rows_are_deleted(drawn):
    shorter = delete_rows(drawn, np.array([0]))
    assert set_cell(shorter, 2, "x", "9").columns[0].numbers.tolist() == [3, 9]
    with pytest.raises(InputError, match="no longer"):
        set_cell(shorter, 0, "x", "9")


@pytest.mark.parametrize("typed", ["1.5, -2", "(1.5,-2)", "1.5 -2", "1,5; -2", "1.5\t-2", "（1.5，-2）"])
def test_a_row_can_be_typed_in_the_usual_ways(drawn, typed):
    assert [column.numbers[3] for column in add_typed_row(drawn, typed).columns] == [1.5, -2]


@pytest.mark.parametrize("typed", ["1", "1, 2, 3", "1,5,2,5", "1, x", "1,"])
def test_a_row_needs_one_number_per_feature(drawn, typed):
    with pytest.raises(InputError):
        add_typed_row(drawn, typed)


def test_blank_classes_are_a_new_empty_column(drawn):
    assert with_blank_classes(drawn).class_column.text() == ["", "", ""]
