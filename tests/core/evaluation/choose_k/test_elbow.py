import numpy as np
import pytest

from core.evaluation.choose_k.elbow import bends, elbow

RANGES = [range(1, 4), range(1, 11), range(2, 8), range(5, 100), [1, 2, 3, 5, 10, 14, 20, 57, 160]]
SMOOTH = {
    "1/k": lambda k: 1 / k,
    "1/k squared": lambda k: 1 / k**2,
    "1/k on a floor": lambda k: 1 / k + 3,
    "straight": lambda k: 200 - k,
    "flat": lambda k: 7,
    "zero": lambda k: 0,
}


@pytest.mark.parametrize("ks", RANGES, ids=str)
@pytest.mark.parametrize("curve", SMOOTH)
def test_smooth_curves_have_no_elbow(ks, curve):
    assert not bends(ks, [SMOOTH[curve](k) for k in ks])


def test_two_values_or_fewer_have_no_elbow():
    assert elbow([1, 2], [1000, 1]) is None
    assert elbow([], []) is None


@pytest.mark.parametrize("scale", [1e-200, 1e-6, 1, 1e200])
def test_the_bend_is_where_the_fall_ends_not_where_it_is_largest(scale):
    assert elbow(range(1, 9), (np.array([1000, 400, 50, 45, 41, 38, 36, 35]) * scale).tolist()) == 3


def test_the_ends_are_never_the_elbow():
    assert elbow(range(3, 9), [50, 45, 41, 38, 36, 35]) is None
    assert elbow(range(1, 5), [1000, 900, 800, 1]) is None


def test_a_cost_that_reaches_zero_bends_there():
    assert elbow(range(1, 6), [90, 30, 0, 0, 0]) == 3


def test_a_ripple_is_no_elbow():
    costs = {k: 1 / k for k in range(20, 61)}
    costs[40] *= 0.98
    assert not bends(list(costs), list(costs.values()))


def test_a_mild_bend_counts_only_where_other_scores_back_it():
    iris = [681.4, 152.3, 78.9, 57.2, 46.4, 39.0, 34.3, 30.0, 27.8, 25.8]
    assert [elbow(range(1, 11), iris, backed) for backed in (None, 3, 5)] == [None, 3, None]
