"""Placing, dragging and removing centroids, with the mouse and without."""

import numpy as np
import pytest

from kmeans_gui.canvas.tools.selecting.centroid_entry import CentroidEntry
from kmeans_gui.model.document.settings_changes import change_settings


def sse(points, centroids):
    return ((points[:, None] - centroids) ** 2).sum(axis=2).min(axis=1).sum()


@pytest.fixture
def entry(user, blobs):
    user.load(blobs)
    user.keys("C")
    return user.workspace.strip.findChild(CentroidEntry)


def test_centroids_are_placed_and_removed_by_clicks_and_each_click_is_undone(user, blobs, entry, steps):
    places = np.array([[3, 3], [7, 4], [5, 7]])
    for place in places:
        user.click(place)
        user.settle()
    np.testing.assert_allclose(user.bench.frame.centroid_values, places, atol=0.03)
    assert user.bench.frame.cost == pytest.approx(sse(blobs, user.bench.frame.centroid_values))
    steps("J", "J", "Backspace")
    np.testing.assert_allclose(user.bench.frame.centroid_values, places[[0, 2]], atol=0.03)
    assert [steps("Ctrl+Z").k for _ in range(3)] == [3, 2, 1]
    steps("Ctrl+Z")
    assert user.bench.document.spec.start is None
    np.testing.assert_array_equal(user.values, blobs)


def test_sse_and_members_follow_a_drag_and_the_run_goes_on_from_the_drop(user, melons, steps):
    melons()
    before = steps("Right", "Right", "Right", "C")
    user.wait(lambda: user.canvas.picture.gliding is None)
    user.press(before.centroid_values[0])
    for place in ((0.6, 0.2), (0.7, 0.15)):
        user.move(place)
        dragged = user.canvas.picture.frame
        np.testing.assert_allclose(dragged.centroid_values, [place, *before.centroid_values[1:]], atol=0.003)
        cost = sse(user.values, dragged.centroid_values)
        assert f"SSE is {cost:.6g}." in user.narration
        assert user.workspace.history.plot.curve.tolist() == [[0, pytest.approx(cost)]]
    user.release(place)
    user.settle()
    np.testing.assert_allclose(user.bench.frame.centroid_values, dragged.centroid_values)
    means = [user.values[dragged.labels == at].mean(axis=0) for at in range(3)]
    np.testing.assert_allclose(steps("Right").centroid_values, means)
    history = user.workspace.history.plot.curve  # of the new run alone
    assert history.tolist() == [[0.5, pytest.approx(cost)], [1, user.bench.frame.cost]]
    assert steps("Ctrl+Z").step is before.step


def test_a_centroid_is_moved_from_the_keyboard_and_escape_puts_it_back(user, blobs, steps):
    user.load(blobs)
    before = user.run().centroid_values
    steps("J", "J", "Shift+Return", "Shift+Left", "Esc")
    np.testing.assert_array_equal(user.bench.frame.centroid_values, before)
    moved = steps("J", "Shift+Return", "Shift+Right", "Shift+Right", "Return").centroid_values - before
    np.testing.assert_allclose(moved / user.canvas.port.pixel_size, [[0, 0], [0, 0], [16, 0]], atol=0.1)


def test_typed_centroids_are_exact_and_one_out_of_sight_can_be_visited(user, entry, steps):
    for text in ("2.123456789, 10", "（5，−80）"):
        user.type_into(entry.place, text)
        user.settle()
    assert user.bench.frame.centroid_values.tolist() == [[2.123456789, 10], [5, -80]]
    user.pick(entry.which, 0)
    assert entry.place.text() == "2.12346, 10"
    user.type_into(entry.place, "2.12346, 4")
    user.settle()
    assert user.bench.document.spec.start.centroids.tolist() == [[2.123456789, 4], [5, -80]]
    steps("J", "J")
    assert user.canvas.centroid_at(user.canvas.pointer.position) == 1
    assert user.canvas.port.rect.contains(user.canvas.pointer.position)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        *((text, "Type 2 numbers, separated by commas, for x, y.") for text in ("1", "1, two", "nan, 1")),
        ("1e300, 1", "A starting centroid is too far from the points to measure."),
    ],
)
def test_bad_coordinates_get_a_sentence_and_change_nothing(user, entry, text, complaint):
    user.type_into(entry.place, text)
    assert user.notice == complaint
    assert entry.place.text() == text
    assert not user.bench.document.history.canUndo()


def test_a_centroid_needs_a_direction_under_the_cosine_distance(user, entry):
    change_settings(user.bench.document, distance="cosine")
    user.type_into(entry.place, "0, 0")
    assert "no direction" in user.notice
    assert user.bench.document.spec.start is None


def test_typing_sets_the_features_that_the_canvas_hides(user):
    user.load(np.random.default_rng(0).random((20, 3)))
    user.keys("C")
    user.type_into(user.workspace.strip.findChild(CentroidEntry).place, "0.5 0.25 0.125")
    user.settle()
    assert user.bench.frame.centroid_values.tolist() == [[0.5, 0.25, 0.125]]
