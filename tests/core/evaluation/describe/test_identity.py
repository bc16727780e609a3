import numpy as np

from core.clustering.spec import Identity
from core.evaluation.describe.identity import follow_colours, follow_names, identities_of

KEYS = np.arange(6)
KNOWN = identities_of(KEYS, np.array([0, 0, 0, 1, 1, 1]), (4, 7))


def test_colours_go_with_the_rows_whatever_the_numbering():
    assert follow_colours(KNOWN, KEYS, np.array([1, 1, 1, 0, 0, 0]), 2) == (7, 4)


def test_the_larger_half_of_a_split_keeps_the_colour_and_the_other_gets_a_free_one():
    assert follow_colours(KNOWN, KEYS, np.array([2, 1, 1, 0, 0, 0]), 3) == (7, 4, 0)


def test_added_and_deleted_rows_do_not_change_who_is_who():
    keys = np.array([2, 3, 4, *range(6, 50)])
    assert follow_colours(KNOWN, keys, np.array([1, 0, 0] + [1] * 44), 2) == (7, 4)


def test_a_name_waits_rather_than_label_a_different_group():
    named = [Identity(0, "ends", np.array([4, 5]))]
    assert follow_names(named, KEYS, np.zeros(6, dtype=int), 1) == {}
    assert follow_names(named, KEYS, np.array([0, 0, 0, 1, 1, 1]), 2) == {1: named[0]}
