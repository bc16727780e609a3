import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import adjusted_rand_score

from core.data.classes import class_codes
from core.data.dataset import TEXT
from core.evaluation.scores.agreement import MAX_CLASSES, agreement


def agreed(classes, labels, k):
    return agreement(np.array([str(name) for name in classes], TEXT), np.array(labels, np.int16), k)


def test_unlabelled_points_do_not_count():
    found = agreed(["b", "b", "a", "a", "", "NA", "?"], [0, 0, 0, 2, 1, 1, 2], 3)
    assert found.classes == ("a", "b")
    assert found.table.tolist() == [[1, 2], [0, 0], [1, 0]]
    assert found.majority == ("b", None, "a")
    assert (found.purity, found.labelled) == (0.75, 4)


def test_no_classes_or_one_for_each_of_many_rows_give_nothing():
    assert agreed(["", "?"], [0, 1], 2) is None
    assert agreed(range(MAX_CLASSES + 1), [0] * (MAX_CLASSES + 1), 1) is None


def test_one_labelled_point_has_no_pairs_to_compare():
    assert agreed(["a", ""], [0, 1], 2).adjusted_rand is None


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=2))
def test_adjusted_rand_agrees_with_scikit_learn(pairs):
    classes, labels = zip(*pairs, strict=True)
    assert agreed(classes, labels, 4).adjusted_rand == pytest.approx(adjusted_rand_score(classes, labels))


def test_many_rows_and_clusters_do_not_overflow():
    rows = np.arange(200_000)
    classes, labels = rows % 200, rows % 250
    assert agreed(classes, labels, 250).adjusted_rand == pytest.approx(adjusted_rand_score(classes, labels))


@pytest.mark.parametrize(
    "ordered", [["-3", "-1", "1.25", "1.5", "2", "10"], ["grade 2", "Grade 10", "grade 10", "other", "好瓜"]]
)
def test_class_names_come_in_natural_order(ordered):
    names, codes = class_codes(np.array([*ordered[::-1], " ", "NA", f" {ordered[0]} "], TEXT))
    assert list(names) == ordered
    assert codes.tolist() == [*reversed(range(len(ordered))), -1, -1, 0]
