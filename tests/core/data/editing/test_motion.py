import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.data.editing.motion import Motion, checked_ranges, jittered, outside, round_ranges
from core.errors import InputError

PAIR = np.array([[1.1, 2], [3.1, 2]])
RANGES = (0, 4, 0, 4)


@pytest.mark.parametrize(
    ("motion", "moved"),
    [
        (Motion(shift=(0.1, 0)), [[1.2, 2], [3.2, 2]]),
        (Motion(scale=(2, 5)), [[0.1, 2], [4.1, 2]]),
        (Motion(scale=(-1, 1), pivot=(0, 0)), [[-1.1, 2], [-3.1, 2]]),
        (Motion(degrees=90), [[2.1, 1], [2.1, 3]]),
        (Motion(degrees=90, unit=(1, 100)), [[2.1, -98], [2.1, 102]]),
    ],
)
def test_motions_give_the_numbers_that_one_would_write(motion, moved):
    assert motion.apply(PAIR).tolist() == moved


@given(st.integers(0, 99), st.sampled_from([1e-9, 1, 1e12]))
def test_an_axis_that_does_not_move_keeps_every_digit(seed, size):
    points = np.random.default_rng(seed).normal(size=(5, 2)) * size
    assert Motion(shift=(size, 0)).apply(points)[:, 1].tolist() == points[:, 1].tolist()


def test_points_stop_together_at_the_edge_of_fixed_ranges():
    assert Motion(shift=(9, -9)).apply(PAIR, RANGES).tolist() == [[2, 0], [4, 0]]
    with pytest.raises(InputError, match="would not fit"):
        Motion(scale=(3, 1)).apply(PAIR, RANGES)


def test_overflow_is_refused():
    with pytest.raises(InputError, match="too large"):
        Motion(scale=(1e300, 1)).apply(PAIR * 1e100)


def test_jitter_has_its_spread_and_stays_in_the_ranges():
    points = np.zeros((5000, 2))
    assert jittered(points, (1, 1e-6), 0, None).std(axis=0) == pytest.approx([1, 1e-6], rel=0.05)
    assert not outside(jittered(points, (1, 1), 0, RANGES), RANGES).any()


@pytest.mark.parametrize("ranges", [(1, 1, 0, 1), (0, 1, 2, 1), (1e15, 1e15 + 1, 0, 1), (0, 1e-300, 0, 1)])
def test_ranges_must_leave_room_to_draw(ranges):
    with pytest.raises(InputError):
        checked_ranges(*ranges)


def test_suggested_ranges_are_round():
    assert round_ranges(np.array([[0.243, -17], [0.774, 230]])) == (0.2, 0.8, -100, 300)
    assert round_ranges(np.empty((0, 2))) == (0, 10, 0, 10)
    assert round_ranges(np.array([[0.0, 5]])) == (0, 1, 5, 6)
