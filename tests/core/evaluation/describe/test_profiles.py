import numpy as np
import pytest

from core.evaluation.describe.profiles import profile, traits


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (1e-200, 0), (1e200, 0), (1, 1e10)])
def test_offsets_are_in_deviations_and_zero_where_empty_or_constant(scale, shift):
    values = np.array([[0, 0.1, 1], [2, 0.1, 5], [6, 0.1, 5], [8, 0.1, 1]]) * scale + shift
    offset = 3 / 10**0.5
    expected = [[-offset, 0, 0], [0, 0, 0], [offset, 0, 0]]
    assert profile(values, np.array([0, 0, 2, 2]), 3) == pytest.approx(np.array(expected))


def test_traits_are_the_three_strongest_in_column_order():
    assert traits(np.array([0.6, -1.2, 0.1, 2.0, 0.9])) == [(1, -1), (3, 1), (4, 1)]


def test_a_cluster_near_the_average_has_no_traits():
    assert traits(np.array([0.3, -0.4])) == []
