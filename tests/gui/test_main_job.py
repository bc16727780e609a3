"""Draw or load points, watch the run, read the three panels."""

import threading

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QThread, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

import core
from core.clustering.step import Assign, Done, Update
from kmeans_gui.model.run import run_controller
from kmeans_gui.model.run.playback import FULL_SPEED
from kmeans_gui.ui import theme

GROUPS = [
    (x + dx, y + dy)
    for x, y in ((2, 3), (8, 3), (5, 8))
    for dx, dy in ((0, 0), (0.5, 0), (0, 0.5), (0.5, 0.5))
]
NO_BUTTON, NO_KEYS = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier


def test_clicking_three_groups_and_running_fills_all_three_panels(user):
    for place in GROUPS:
        user.click(place)
    np.testing.assert_allclose(user.values, GROUPS, atol=0.03)
    user.workspace.transport.speed.setValue(FULL_SPEED - 1)
    user.push(user.workspace.transport.run)
    user.settle(sweep=True)

    frame, workspace = user.bench.frame, user.workspace
    assert [len(set(group)) for group in frame.labels.reshape(3, 4)] == [1, 1, 1]
    assert len(set(frame.labels)) == 3
    assert user.narration.startswith("Converged")
    assert workspace.history.plot.curve[-1, 1] == pytest.approx(1.5, rel=0.15)
    assert workspace.elbow.plot.elbow == 3
    mean = core.silhouette_values(user.values, frame.labels).mean()
    assert workspace.silhouette.summary.text() == f"mean {mean:.3f}"
    for panel in (workspace.history, workspace.elbow, workspace.silhouette):
        assert panel.isVisible()
        assert not panel.plot.message


def test_points_are_painted_in_their_cluster_s_colour(user, blobs):
    user.load(blobs)
    frame = user.run()
    user.wait(lambda: user.canvas.picture.gliding is None)
    image = user.canvas.grab().toImage()
    for group in range(3):
        members = blobs[30 * group : 30 * group + 30]
        outermost = members[np.abs(members - members.mean(axis=0)).sum(axis=1).argmax()]
        expected = theme.cluster_colour(frame.colours[frame.labels[30 * group]])
        assert image.pixelColor(user.spot(outermost)).hue() == pytest.approx(expected.hue(), abs=4)


def test_the_core_runs_off_the_gui_thread_and_a_step_is_shown_before_the_run_ends(user, blobs, monkeypatch):
    threads, may_finish, real_run = set(), threading.Event(), run_controller.run_spec

    def held_back(spec, matrix):
        for step in real_run(spec, matrix):
            threads.add(QThread.currentThread())
            if isinstance(step.event, Done):
                may_finish.wait(60)
            yield step

    monkeypatch.setattr(run_controller, "run_spec", held_back)
    user.load(blobs)
    user.bench.playback.set_speed(FULL_SPEED)
    user.keys("Space")
    user.wait(lambda: user.canvas.picture.frame and user.canvas.picture.frame.assigned)
    assert user.bench.runner.jobs.busy
    assert not user.bench.playback.timeline.finished
    may_finish.set()
    user.settle()
    assert threads == {user.bench.runner.jobs.worker}
    assert QThread.currentThread() not in threads


def test_the_elbow_of_the_textbook_set_is_at_four(user, reference):
    user.open(reference / "textbook" / "testSet.txt")
    frame = user.run(k=4)
    user.settle(sweep=True)
    assert frame.cost == pytest.approx(149.954305)
    assert user.workspace.elbow.plot.elbow == 4


def test_assigning_and_moving_are_separate_steps_that_can_be_retraced(user):
    user.load([[0, 0], [2, 0], [3, 0], [10, 0]])
    user.pick(user.workspace.setup.start, "given-rows")
    user.type_into(user.workspace.setup.rows, "1, 2")
    seen = []
    for _ in range(4):
        user.keys("Right")
        user.settle()
        seen.append((user.bench.frame, user.narration))
    (_, seeded), (assigned, _), (moved, said), (again, switched) = seen
    assert seeded == "Start: the centroids are rows 1, 2."
    assert isinstance(assigned.step.event, Assign)
    assert (assigned.labels.tolist(), assigned.centroids[:, 0].tolist()) == ([0, 1, 1, 1], [0, 2])
    assert isinstance(moved.step.event, Update)
    assert (moved.labels.tolist(), moved.centroids[:, 0].tolist()) == ([0, 1, 1, 1], [0, 5])
    assert said.endswith("by 3 at most. SSE fell 42% to 38.")
    assert again.switched.tolist() == [1]
    assert switched.startswith("Iteration 2: 1 point switched")
    assert user.canvas.picture.trail[0, :, 0].tolist() == [0, 2]

    user.keys("Left")
    assert user.bench.frame.labels.tolist() == [0, 1, 1, 1]
    user.workspace.transport.scrubber.setValue(1)
    assert user.bench.frame.step is assigned.step


def test_the_line_says_why_the_run_stopped(user):
    user.load([[0, 0], [2, 0], [3, 0], [10, 0]])
    setup = user.workspace.setup
    user.pick(setup.start, "given-rows")
    user.type_into(setup.rows, "1，2")
    user.push(setup.more)
    user.type_into(setup.fields["max_iter"], "1")
    user.run()
    assert user.narration == "Not converged: stopped at the iteration limit of 1. SSE is 33."
    user.type_into(setup.fields["max_iter"], "50")
    user.type_into(setup.fields["tol"], "100")
    user.settle()
    assert "no centroid moved more than the tolerance" in user.narration


def test_a_click_on_the_history_moves_the_timeline(user, blobs):
    user.load(blobs)
    user.run()
    plot = user.workspace.history.plot
    iteration, cost = plot.curve[0]
    user.click((iteration, cost), plot=plot)
    assert (user.bench.frame.step.iteration, user.bench.frame.cost) == (1, cost)
    assert "every point joined its nearest centroid" in user.narration


def test_a_click_on_the_elbow_runs_with_that_k(user, blobs):
    user.load(blobs)
    user.settle(sweep=True)
    plot, sweep = user.workspace.elbow.plot, user.bench.sweeping.sweep
    k, cost = plot.curve[6]
    user.click((k, cost), plot=plot)
    user.settle()
    assert user.workspace.setup.k.value() == user.bench.frame.k == k
    assert user.bench.frame.cost == pytest.approx(cost, rel=1e-12)
    assert user.bench.scoring.scores.silhouette.mean == pytest.approx(sweep.rows[6].silhouette)
    assert user.bench.sweeping.sweep is sweep
    for field in ("silhouette", "calinski_harabasz", "davies_bouldin", "gap", "prediction_strength"):
        user.pick(user.workspace.elbow.chooser, field)
        assert dict(plot.curve.tolist())[3] == getattr(sweep.rows[2], field)


def test_the_silhouette_follows_the_step_shown_and_its_bars_select_points(user, blobs):
    user.load(blobs)
    user.pick(user.workspace.setup.start, "partition")
    user.run()
    user.bench.runner.go_to(2)  # the first assignment
    user.settle()
    widths = core.silhouette_values(blobs, user.bench.frame.labels)
    assert user.workspace.silhouette.summary.text() == f"mean {widths.mean():.3f}"
    user.click((0.2, -0.1), plot=user.workspace.silhouette.plot)
    first_cluster = np.where(user.bench.frame.labels == 0, widths, -1)
    assert user.bench.selection.points.tolist() == [first_cluster.argmax()]


def test_an_edit_never_leaves_old_figures_looking_current(user, blobs, monkeypatch):
    user.load(blobs)
    user.run()
    user.settle(sweep=True)
    monkeypatch.setattr(user.bench.sweeping.jobs, "stream", lambda *_: None)
    user.keys("P")
    user.click((5, 5))
    workspace = user.workspace
    assert user.bench.frame is None
    assert workspace.history.plot.message
    assert workspace.silhouette.plot.message
    user.wait(lambda: workspace.elbow.plot.dimmed)
    assert workspace.elbow.summary.text() == "updating…"


def test_right_click_removes_a_point_and_undo_is_exact(user):
    for place in GROUPS[:3]:
        user.click(place)
    drawn = user.values.copy()
    user.click(GROUPS[1], Qt.MouseButton.RightButton)
    np.testing.assert_array_equal(user.values, drawn[[0, 2]])
    assert user.bench.document.history.undoText() == "Remove point"
    user.keys("Ctrl+Z")
    np.testing.assert_array_equal(user.values, drawn)
    user.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Y")
    np.testing.assert_array_equal(user.values, drawn[:2])


def test_undoing_an_edit_brings_back_the_run(user, blobs):
    user.load(blobs)
    result = user.run()
    user.keys("P")
    user.click((5, 5))
    user.keys("Ctrl+Z")
    assert user.bench.frame.step is result.step


def test_too_few_points_is_a_hint_and_an_impossible_k_a_sentence(user):
    user.click((1, 5))
    assert (user.narration, user.notice) == ("Add 2 more points to run with k = 3.", "")
    user.keys("Space")
    user.settle()
    assert (user.narration, user.notice) == ("Add 2 more points to run with k = 3.", "")
    user.load([[4, 4], [4, 4], [4, 4], [9, 9]])
    user.run()
    assert "distinct points, which is 2" in user.notice
    assert len(user.values) == 4
    assert user.run(k=2).cost == 0
    assert not user.notice


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")  # 6.11 has no other form
def test_a_dropped_file_opens_in_the_select_tool(user, tmp_path):
    path = tmp_path / "points.tsv"
    path.write_text("height\tweight\n1.5\t2\n3\t4.5\n5\t1\n")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPoint(600, 300), Qt.DropAction.CopyAction, data, NO_BUTTON, NO_KEYS)
        QApplication.sendEvent(user.window.windowHandle(), event)
    user.settle()
    assert user.canvas.plane.titles == ("height", "weight")
    user.click((2, 3))
    user.click((3, 4.5))
    assert user.values.tolist() == [[1.5, 2], [3, 4.5], [5, 1]]
    assert user.bench.selection.rows.tolist() == [1]
    assert user.workspace.status.reading.text() == "3 rows, 2 features; unscaled"


def test_a_bad_file_gets_a_sentence_and_the_points_stay(user, tmp_path):
    user.click((5, 5))
    (tmp_path / "words.txt").write_text("only words\nlive here\n")
    user.open(tmp_path / "words.txt")
    assert "number" in user.notice
    user.open(tmp_path / "missing.tsv")
    assert "missing.tsv" in user.notice
    assert len(user.values) == 1


def test_pan_zoom_and_fit_change_the_view_and_not_the_data(user):
    user.click((4, 4))
    user.click((6, 5))
    before = user.spot((4, 4))
    user.drag((1, 7), (2, 7), (3, 7))
    assert (user.spot((2, 4)) - before).manhattanLength() <= 2
    anchor, pixel = QPointF(user.spot((6, 5))), user.canvas.port.pixel_size[0]
    wheel = QWheelEvent(
        anchor, anchor, QPoint(), QPoint(0, 480), NO_BUTTON, NO_KEYS, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(user.canvas.viewport(), wheel)
    assert user.canvas.port.pixel_size[0] < pixel * 0.6
    assert (QPointF(user.spot((6, 5))) - anchor).manhattanLength() <= 2
    user.keys("F")
    left, right, _, _ = user.canvas.port.box
    assert 3.5 < left < 4 < 6 < right < 6.5
    assert len(user.values) == 2


@pytest.mark.parametrize("interruption", ["edit", "load", "setting", "stop", "close"])
def test_a_run_can_be_interrupted_by_anything(user, blobs, interruption):
    user.load(np.random.default_rng(0).uniform(0, 10, (30_000, 2)))
    user.type_into(user.workspace.setup.k, "40")
    user.bench.playback.set_speed(FULL_SPEED)
    user.keys("Space", "P")
    assert user.bench.runner.jobs.busy
    if interruption == "close":
        workers = [jobs.worker for jobs in user.bench.job_runners]
        assert user.window.close()
        assert not any(worker.isRunning() for worker in workers)
    elif interruption == "setting":
        user.type_into(user.workspace.setup.k, "2")
        user.wait(lambda: user.bench.playback.at_end)
        assert user.bench.frame.k == 2
    else:
        {
            "edit": lambda: user.click((5, 5)),
            "load": lambda: user.load(blobs),
            "stop": lambda: user.command("stop"),
        }[interruption]()
        user.settle()
        assert user.bench.frame is None
        assert len(user.canvas.plane.xy) == {"edit": 30_001, "load": 90, "stop": 30_000}[interruption]


def test_the_status_line_names_the_selected_points_cluster_at_the_step_shown(user, blobs):
    user.load(blobs)
    frame = user.run()
    user.click(blobs[0])
    assert user.workspace.status.pointed.text().endswith(f"Cluster {frame.labels[0] + 1}")
    user.keys("Home")
    assert "Cluster" not in user.workspace.status.pointed.text()


def test_the_last_run_never_stands_in_for_one_with_other_settings(user, blobs):
    user.load(blobs)
    user.run(3)
    user.type_into(user.workspace.setup.k, "5")
    user.command("run")  # a pause, before the new run's first frame
    user.settle()
    assert user.bench.frame.k == 5
    user.pick(user.workspace.setup.distance, "manhattan")
    assert user.workspace.history.summary.text() == ""


def test_a_cancelled_change_to_a_large_table_leaves_the_form_as_it_was(user, blobs, monkeypatch):
    monkeypatch.setattr("kmeans_gui.model.document.document.INSTANT_CELLS", 0)
    user.load(blobs)
    user.workspace.setup.k.setValue(7)
    user.bench.document.undo()
    assert user.workspace.setup.k.value() == user.bench.document.spec.settings.k == 3
