"""What Windows and macOS do differently, played with synthetic events."""

import sys
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFileOpenEvent, QKeySequence, QNativeGestureEvent, QPointingDevice
from PySide6.QtWidgets import QApplication

from kmeans_gui import app, cli


def test_backspace_deletes_the_selection_and_never_the_point_under_the_mouse(user, blobs):
    user.load(blobs)
    user.keys("P")
    user.move(blobs[70])
    user.keys("Backspace")
    assert len(user.values) == 90
    user.bench.selection.select_rows(np.arange(5))
    user.keys("Backspace")
    np.testing.assert_array_equal(user.values, blobs[5:])


def test_backspace_in_a_field_edits_its_text(user, blobs, qtbot):
    user.load(blobs)
    user.bench.selection.select_rows(np.arange(5))
    field = user.workspace.page("point").row
    user.activate()
    field.setFocus()
    qtbot.keyClicks(field, "12")
    qtbot.keyClick(field, Qt.Key.Key_Backspace)
    assert (field.text(), len(user.values)) == ("1", 90)


def test_a_pinch_zooms_around_the_fingers(user, blobs):
    user.load(blobs)
    before, spot = user.canvas.port.pixel_size, user.spot((8, 3))
    kind, place = Qt.NativeGestureType.ZoomNativeGesture, QPointF(spot)
    pinch = QNativeGestureEvent(
        kind, QPointingDevice.primaryPointingDevice(), 2, place, place, place, 0.25, QPointF()
    )
    QApplication.sendEvent(user.canvas.viewport(), pinch)
    assert before / user.canvas.port.pixel_size == pytest.approx((1.25, 1.25))
    assert (user.spot((8, 3)) - spot).manhattanLength() <= 1


def test_presentation_has_the_platforms_full_screen_keys(user, monkeypatch):
    monkeypatch.setattr(
        QKeySequence, "keyBindings", lambda _: [QKeySequence("Ctrl+Meta+F"), QKeySequence("F11")]
    )
    keys = user.window.open_another().workspace.commands["present"].shortcuts()
    assert keys == [QKeySequence("F11"), QKeySequence("Ctrl+Meta+F")]


def test_hints_spell_modifiers_as_a_mac_does(user, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    user.command("tool-rectangle")
    assert user.workspace.strip.hint.text() == "Drag to select. ⇧ adds, ⌘ takes away."


def test_a_file_that_the_system_hands_over_is_opened(user, tmp_path):
    (path := tmp_path / "点 1.csv").write_text("a,b\n1,2\n3,4\n")
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(str(path)))
    user.settle()
    assert user.values.tolist() == [[1, 2], [3, 4]]


def test_the_windowed_entry_point_opens_any_name_as_a_file(monkeypatch):
    monkeypatch.setattr(cli, "launch", lambda path: path)
    monkeypatch.setattr(sys, "argv", ["kmeans-gui-window", "fit"])
    assert cli.window() == Path("fit")


def test_threads_wait_a_whole_millisecond_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert int(app.switch_interval() * 1e6) // 1000 == 1
