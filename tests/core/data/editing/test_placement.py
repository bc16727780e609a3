import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.data.editing import strokes
from core.data.editing.placement import all_inside, snapped, thinned_out


def test_snapped_numbers_are_spelled_as_the_grid_is():
    points = snapped(np.array([[0.31, 1240], [-0.04, -380], [0.68, 99]]), (0.1, 250.0))
    assert repr(points.tolist()) == "[[0.3, 1250.0], [0.0, -500.0], [0.7, 0.0]]"


def test_snapping_takes_no_point_out_of_the_ranges_and_pulls_none_in():
    points = snapped(np.array([[9.6, 0.3], [12.2, 5]]), (1.0, 1.0), (0, 9.7, 0.2, 10))
    assert points.tolist() == [[9, 1], [12, 5]]


def test_the_part_of_a_line_inside_the_ranges_gets_every_point_evenly():
    def draw(count):
        return strokes.line(np.array([-30.0, 5]), np.array([10.0, 5]), 0, count, seed=1)

    x = all_inside(draw, 40, (0, 10, 0, 10))[:, 0]
    assert np.histogram(x, 4, (0, 10))[0] == pytest.approx([10] * 4, abs=1)
    assert len(x) == 40
    assert len(all_inside(draw, 40, (0, 10, 6, 10))) == 0


@given(st.lists(st.integers(-1, 3), min_size=1, max_size=60), st.data())
def test_thinning_leaves_the_count_asked_for_and_each_class_its_share(classes, data):
    classes, keep = np.array(classes), data.draw(st.integers(1, len(classes)))
    left = np.delete(classes, thinned_out(classes, keep, seed=0))
    assert len(left) == keep
    for code in set(classes):
        assert abs((left == code).sum() - (classes == code).mean() * keep) <= 1
