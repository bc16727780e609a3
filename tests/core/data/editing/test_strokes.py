import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.data.editing import strokes

ORIGIN = np.zeros(2)


@given(st.lists(st.floats(0, 1), max_size=30), st.booleans())
def test_a_spray_is_the_same_at_any_mouse_speed(stops, gaussian):
    end = np.array([300.0, 400.0])
    slow = np.array([0, *sorted(stops), 1])[:, None] * end
    quick = strokes.spray(np.array([ORIGIN, end]), 25, 10, gaussian, seed=1)
    assert len(quick) == 100
    assert strokes.spray(slow, 25, 10, gaussian, seed=1) == pytest.approx(quick)


def test_sprayed_points_stay_put_as_the_stroke_goes_on():
    path = np.array([[0.0, 0], [100, 0], [100, 200]])
    early, late = (strokes.spray(part, 10, 5, True, seed=0) for part in (path[:2], path))
    assert late[: len(early)] == pytest.approx(early)


@pytest.mark.parametrize(("gaussian", "within", "within_half"), [(True, 0.95, 0.527), (False, 1, 0.25)])
def test_a_dab_fills_its_circle(gaussian, within, within_half):
    gaps = np.hypot(*strokes.spray(ORIGIN[None], 10, 20_000, gaussian, seed=0).T)
    assert [(gaps <= 10).mean(), (gaps <= 5).mean()] == pytest.approx([within, within_half], abs=0.01)


def test_a_blobs_ellipse_holds_95_percent_of_it():
    half_axes = np.array([[30.0, 40], [-8, 6]])
    points = strokes.blob(np.array([5.0, 7]), half_axes, 20_000, seed=0)
    inside = np.hypot(*((points - (5, 7)) @ np.linalg.inv(half_axes)).T) <= 1
    assert inside.mean() == pytest.approx(0.95, abs=0.01)


def test_lines_and_rings_are_even_and_stray_by_their_noise():
    x, y = strokes.line(ORIGIN, np.array([10.0, 0]), 2, 10_000, seed=0).T
    assert np.histogram(x, 10, (0, 10))[0].tolist() == [1000] * 10
    assert (np.abs(y) < 2).mean() == pytest.approx(0.95, abs=0.01)
    radii = np.hypot(*strokes.ring(ORIGIN, 9, 1, 10_000, seed=0).T)
    assert (np.abs(radii - 9) < 1).mean() == pytest.approx(0.95, abs=0.01)


def test_the_eraser_meets_points_between_two_mouse_events():
    points = np.array([[50, 4.9], [50, 5.1], [-4.9, 0], [104, 4]])
    assert strokes.swept(points, ORIGIN, np.array([100.0, 0]), 5).tolist() == [True, False, True, False]
    assert strokes.swept(points, ORIGIN, ORIGIN, 5).tolist() == [False, False, True, False]
