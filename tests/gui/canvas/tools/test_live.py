import numpy as np
import pytest

from kmeans_gui.model.analysis import scoring


@pytest.fixture
def live(user, blobs):
    user.load(blobs)
    user.keys("Ctrl+L", "S")
    user.settle()
    return user.bench


def group_colours(frame):
    return [frame.colours[label] for label in frame.labels[:90:30]]


def test_clusters_follow_the_pen_in_steady_colours_and_never_blink(user, live):
    first, shown = live.frame, []
    live.playback.frame_changed.connect(lambda: shown.append(live.playback.frame))
    user.press((8, 4))
    for y in (4.5, 5, 5.5):
        user.move((8.5, y))
        assert len(user.canvas.picture.frame.labels) == len(user.values) > 90
        user.settle()
        frame = live.frame
        means = [user.values[frame.labels == cluster].mean(axis=0) for cluster in range(3)]
        assert frame.centroid_values == pytest.approx(np.array(means))
        assert live.scoring.current
    user.release((8.5, 5.5))
    user.settle()
    assert live.frame.final
    assert all(frame and frame.assigned and frame.k == 3 for frame in shown)
    assert {tuple(group_colours(frame)) for frame in shown} == {tuple(group_colours(first))}


def test_the_elbow_keeps_up_while_the_pen_is_down(user, live):
    user.press((8, 4))
    user.move((8, 6))
    user.wait(lambda: live.sweeping.state is live.document.state)
    assert live.sweeping.sweep.rows[0].cost == pytest.approx(user.values.var(axis=0).sum() * len(user.values))
    user.release((8, 6))
    user.settle(sweep=True)
    assert live.sweeping.sweep.complete
    assert live.sweeping.verdict is not None


def test_on_large_data_the_silhouette_stays_until_the_pen_lifts(user, live, monkeypatch):
    monkeypatch.setattr(scoring, "KEEP_UP_POINTS", 0)
    old = live.scoring.scores
    user.press((8, 4))
    user.move((8, 6))
    user.settle()
    assert live.scoring.scores is old
    user.release((8, 6))
    user.settle()
    assert len(live.scoring.scores.silhouette.s) == len(user.values)


def test_pressing_run_in_the_middle_of_a_stroke_is_safe(user, live):
    user.press((8, 4))
    user.command("step")
    user.move((8, 7))
    user.settle()
    assert len(live.frame.labels) == len(user.values)
    user.release((8, 7))
    user.settle()
    assert live.frame.final


def test_centroids_placed_in_the_middle_of_a_stroke_run_on_the_points_without_it(user, live):
    user.press((8, 4))
    live.runner.place_centroids("by hand", np.array([[2.0, 2], [8, 3]]), (0, 1))
    user.release((8, 4))
    assert len(user.run().labels) == len(user.values) == 90
