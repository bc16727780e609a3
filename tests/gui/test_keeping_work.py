import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from core.errors import InputError
from core.project import load_project
from kmeans_gui import app
from kmeans_gui.dialogs.error import ErrorDialog
from kmeans_gui.main_window import MainWindow
from kmeans_gui.model.files import recovery
from kmeans_gui.model.view.display import View
from kmeans_gui.ui import preferences


def test_a_project_reopens_with_its_result_names_and_view_and_replays_on_demand(user, blobs, tmp_path):
    user.load(blobs)
    before = user.run()
    steps = len(user.bench.playback.timeline)
    user.bench.naming.name_cluster(1, "<b>east & 西</b>")
    user.keys("Shift+L", "Ctrl++")
    box = user.canvas.port.box
    user.answer(tmp_path / "groups")
    user.keys("Ctrl+S")
    user.settle()
    assert not user.window.isWindowModified()

    user.command("new")
    user.open(tmp_path / "groups.kmeans")
    after = user.bench.frame
    assert user.bench.playback.timeline.stored
    np.testing.assert_array_equal(after.labels, before.labels)
    np.testing.assert_array_equal(after.centroids, before.centroids)
    assert (after.colours, after.names) == (before.colours, ("", "<b>east & 西</b>", ""))
    assert user.bench.display.view.links
    assert user.canvas.port.box == pytest.approx(box)
    assert preferences.recent_files() == [tmp_path / "groups.kmeans"]
    user.keys("Left")
    user.settle()
    assert user.bench.playback.cursor == steps - 2
    assert user.bench.frame.names == after.names


def test_names_and_colours_follow_the_clusters_through_other_runs(user, blobs):
    user.load(blobs)
    frame = user.run()
    user.bench.naming.name_cluster(int(frame.labels[0]), "west")
    colour, numbers = frame.colours[frame.labels[0]], set()
    for _ in range(6):
        user.keys("N")
        user.settle()
        frame = user.bench.frame
        numbers.add(frame.labels[0])
        assert (frame.names[frame.labels[0]], frame.colours[frame.labels[0]]) == ("west", colour)
    assert len(numbers) > 1
    assert user.run(k=1).names == ("",)
    frame = user.run(k=3)
    assert frame.names[frame.labels[0]] == "west"


def test_closing_over_unsaved_work_asks_first(user, tmp_path):
    user.click((5, 5))
    user.answer("Cancel")
    assert not user.window.close()
    user.answer("Save", tmp_path / "kept.kmeans")
    user.window.close()
    user.wait(
        lambda: not any(isinstance(w, MainWindow) and w.isVisible() for w in QApplication.topLevelWidgets())
    )
    assert len(load_project(tmp_path / "kept.kmeans").spec.dataset) == 1


def test_opening_over_unsaved_work_asks_first_but_not_over_mere_settings(user, tmp_path):
    (tmp_path / "a.tsv").write_text("1.5\t2\n3\t4.5\n")
    user.click((5, 5))
    user.answer("Cancel")
    user.open(tmp_path / "a.tsv")
    assert len(user.values) == 1
    user.answer("Discard")
    user.open(tmp_path / "a.tsv")
    assert len(user.values) == 2
    user.keys("[")
    assert not user.bench.document.modified


def test_a_failed_save_says_why_and_leaves_the_work_unsaved(user, tmp_path):
    user.click((5, 5))
    user.bench.saving.save(tmp_path / "no such folder" / "a.kmeans", lambda: pytest.fail("reported as saved"))
    user.settle()
    assert "a.kmeans" in user.notice
    assert user.bench.document.modified


DRAW_AND_WAIT = """
import sys
from pathlib import Path
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from kmeans_gui import app
from kmeans_gui.model.files import recovery

def draw():
    (window,) = (w for w in app.QApplication.topLevelWidgets() if isinstance(w, app.MainWindow))
    for at in range(int(sys.argv[2])):
        QTest.mouseClick(window.workspace.canvas.viewport(), Qt.LeftButton, pos=QPoint(150 + 20 * at, 90))

recovery.folder = lambda: Path(sys.argv[1])
application = app.create_application()
QTimer.singleShot(0, draw)
app.start(None).exec()
"""


def test_work_from_two_killed_processes_is_offered_but_not_while_they_live(user, tmp_path):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)}
    root = Path(app.__file__).parent.parent
    processes = [
        subprocess.Popen(
            [sys.executable, "-c", DRAW_AND_WAIT, recovery.folder(), count], env=environment, cwd=root
        )
        for count in "35"
    ]
    try:
        user.wait(lambda: len(list(recovery.folder().glob("*.kmeans"))) == 2)
        assert not list(recovery.abandoned_copies())
    finally:
        for process in processes:
            process.kill()
            process.wait()
    user.answer("Recover", "Recover")
    app.offer_recovery(user.window, window_is_free=True)
    windows = [w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow)]
    user.wait(lambda: sorted(len(w.bench.document.dataset) for w in windows) == [3, 5])
    assert all(window.bench.document.modified for window in windows)
    assert len(list(recovery.folder().glob("*.kmeans"))) == 2


def test_the_recovery_copy_goes_once_the_work_is_saved(user, tmp_path):
    user.click((5, 5))
    user.wait(lambda: list(recovery.folder().glob("*.kmeans")))
    user.answer(tmp_path / "a.kmeans")
    user.keys("Ctrl+S")
    user.wait(lambda: not list(recovery.folder().iterdir()))
    assert (tmp_path / "a.kmeans").exists()


def test_an_unexpected_exception_shows_details_to_copy_and_the_work_survives(user):
    user.click((5, 5))
    for _ in range(2):
        app.show_error(ZeroDivisionError, ZeroDivisionError("the cause"), None)
    (dialog,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, ErrorDialog))
    user.push(dialog.copy)
    assert "ZeroDivisionError: the cause" in QApplication.clipboard().text()
    dialog.close()
    user.click((6, 6))
    assert len(user.values) == 2


def test_a_problem_in_a_change_is_a_sentence_and_later_changes_work(user):
    def refuse(_):
        raise InputError("test", "Not like that.")

    user.bench.document.change("", refuse)
    assert user.notice == "Not like that."
    user.click((5, 5))
    assert len(user.values) == 1


def test_a_damaged_view_falls_back_to_the_defaults():
    stored = {"box": [0.0, 0.0, 1.0, 2.0], "axes": ["x", 3], "links": "yes", "trails": False, "other": 1}
    assert View.from_json(stored) == View(trails=False)
