import numpy as np
import pytest

from core.data.class_letters import class_colour_indexes, classes_on_offer
from core.data.dataset import Dataset
from core.data.editing import edits
from core.data.reading import read_text
from core.errors import InputError


def table(text="name\tx\ty\nann\t1.50\t2\nbob\t\t4\ncy\t5\t6.0\n"):
    return read_text(text).dataset


def cells(dataset):
    return {column.name: column.text() for column in dataset.columns}


def test_added_points_are_blank_in_other_columns_and_leave_the_old_table_alone():
    old = table()
    new = edits.add_points(old, np.array([[0.1, 1 / 3]]), "A")
    assert cells(new) == {
        "name": ["ann", "bob", "cy", ""],
        "x": ["1.50", "", "5", "0.1"],
        "y": ["2", "4", "6.0", repr(1 / 3)],
        "class": ["", "", "", "A"],
    }
    assert cells(old) == cells(table())


def test_rows_keep_their_keys():
    dataset = edits.add_points(edits.delete_rows(table(), np.array([0])), np.zeros((1, 2)))
    assert dataset.keys.tolist() == [1, 2, 3]
    assert edits.rows_with(dataset, np.array([0, 2])).tolist() == [1]


def test_moving_skips_rows_with_gaps_and_keeps_the_spelling_of_unchanged_cells():
    moved = edits.move_rows(table(), np.array([1, 2]), lambda points: points + np.array([1, 0]))
    assert cells(moved) == cells(table()) | {"x": ["1.50", "", "6.0"]}
    assert moved.features[0].numbers[2] == 6


def test_a_class_can_be_given_and_taken_away():
    plain = Dataset.from_points(np.zeros((2, 2)))
    assert edits.set_class(plain, np.array([0]), "") is plain
    given = edits.set_class(plain, np.array([0, 1]), "猫")
    assert edits.set_class(given, np.array([0]), "").class_column.text() == ["", "猫"]


def test_the_class_column_never_takes_a_name_in_use():
    dataset = edits.add_points(Dataset.from_points(np.zeros((1, 2)), ("class", "y")), np.ones((1, 2)), "A")
    assert len(cells(dataset)) == 3
    assert dataset.features[0].numbers.tolist() == [0, 1]
    assert dataset.class_column.text() == ["", "A"]


def test_axes_can_swap_names():
    assert cells(edits.rename_features(table(), ("y", "x")))["y"] == ["1.50", "", "5"]


@pytest.mark.parametrize("names", [("", "y"), ("a", "a"), ("name", "y")])
def test_axes_need_names_of_their_own(names):
    with pytest.raises(InputError):
        edits.rename_features(table(), names)


def test_a_full_table_refuses_more_rows(monkeypatch):
    monkeypatch.setattr(edits, "MAX_ROWS", 4)
    full = edits.add_points(table(), np.zeros((1, 2)))
    with pytest.raises(InputError, match="at most 4 rows"):
        edits.add_points(full, np.zeros((1, 2)))


def test_a_letter_keeps_its_colour_whichever_other_letters_there_are():
    assert class_colour_indexes(["C"]) == [2]
    assert class_colour_indexes(["A", "C"]) == [0, 2]
    assert class_colour_indexes(["A", "cat", "dog"]) == [2, 0, 1]
    assert classes_on_offer(["D", "cat"]) == ["cat", "A", "B", "C", "D", "E"]
