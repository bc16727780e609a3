import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kmeans_gui.canvas.tools.selecting.handles import PADDING, STALK

SHIFT, CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
CORNERS = [[0, 0], [10, 10]]
SQUARE = [[4, 4], [6, 4], [6, 6], [4, 6]]
WIDE = "a,b,c\n0.5,0.5,1.5\n1.5,0.5,0.5\n9.5,8.5,9.5\n8.5,9.5,7.5\n"


@pytest.fixture
def square(user):
    """A selected square, and the length of a pixel."""
    user.load(SQUARE + CORNERS)
    user.keys("R")
    user.drag((3, 3), (7, 7))
    return user.canvas.port.pixel_size[0]


def typing(*texts):
    """Type into a dialog's fields in turn, then press Enter."""

    def answer(dialog):
        for at, text in enumerate(texts):
            if at:
                QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
            QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_A, CTRL)
            QTest.keyClicks(dialog.focusWidget(), text)
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)

    return answer


def test_regions_select_add_and_take_away(user, square):
    selection = user.bench.selection
    assert selection.rows.tolist() == [0, 1, 2, 3]
    user.keys("A")
    user.drag((8, 10.5), (10.5, 10.5), (10.5, 8), keys=SHIFT)
    user.drag((2, 2), (9, 3), (3, 8), keys=CTRL)
    assert selection.rows.tolist() == [2, 5]
    user.keys("Ctrl+Shift+A")
    assert selection.rows.tolist() == [0, 1, 3, 4]


def test_handles_move_scale_and_rotate(user, square, history):
    def undone_after(*places, keys=Qt.KeyboardModifier.NoModifier):
        user.drag(*places, keys=keys)
        assert user.values[4:].tolist() == CORNERS
        moved, (name,) = user.values[:4], history()
        user.keys("Ctrl+Z")
        assert user.values.tolist() == SQUARE + CORNERS
        return name, pytest.approx(moved, abs=2 * square)

    edge, stalk = 6 + PADDING * square, 1 + (PADDING + STALK) * square
    assert undone_after((5, 5), (7, 4)) == ("Move points", np.add(SQUARE, (2, -1)))
    assert undone_after((edge, 5), (edge + 2, 5)) == (
        "Scale points",
        np.array([[4, 4], [8, 4], [8, 6], [4, 6]]),
    )
    assert undone_after((5, 5 + stalk), (2, 5.1), keys=SHIFT) == (
        "Rotate points",
        np.roll(SQUARE, -1, axis=0),
    )


def test_exact_motions_can_be_typed(user, square):
    user.answer(typing("0.1", "-1", "2", "1", "90"))
    user.keys("T")
    assert user.values.tolist() == [[6.1, 2], [6.1, 6], [4.1, 6], [4.1, 2], *CORNERS]


@pytest.mark.parametrize(("texts", "complaint"), [(("1,5",), "“1,5”"), (("0", "0", "0"), "flat")])
def test_a_slip_is_explained_and_moves_nothing(user, square, history, texts, complaint):
    complaints = []
    user.answer(typing(*texts), lambda dialog: (complaints.append(dialog.complaint.text()), dialog.reject()))
    user.keys("T")
    assert complaint in complaints[0]
    assert history() == []


def test_the_keyboard_duplicates_jitters_classes_and_deletes(user, square, history, classes):
    user.keys("Ctrl+D")
    copies = user.values[6:]
    assert copies == pytest.approx(np.add(SQUARE, (16 * square, -16 * square)), abs=0.02)
    user.keys("Shift+J")
    assert 0 < np.abs(user.values[6:] - copies).max() < 30 * square
    user.answer(typing("copy"))
    user.keys("Shift+X")
    assert classes() == [""] * 6 + ["copy"] * 4
    user.keys("Del")
    assert user.values.tolist() == SQUARE + CORNERS
    assert history() == ["Duplicate", "Jitter", "Set class", "Delete 4 points"]


def test_cut_and_paste_keep_whole_rows(user, table, clipboard):
    table("name,a,b\n=1+1,0.10,2.5\nbob,3.5,4.5\n")
    user.bench.selection.select_rows(np.array([0]))
    user.keys("Ctrl+X")
    assert clipboard.text() == "name\ta\tb\n'=1+1\t0.10\t2.5\n"
    user.keys("Ctrl+V")
    assert [c.text() for c in user.bench.document.dataset.columns[:2]] == [["bob", "=1+1"], ["3.5", "0.10"]]
    assert user.bench.selection.rows.tolist() == [1]


def test_cells_are_a_table_on_a_blank_canvas_and_more_rows_after_that(user, clipboard):
    clipboard.setText("高\t重\n1.5\t2.5\n3.5\t4.5")
    user.keys("Ctrl+V")
    user.settle()
    assert user.canvas.plane.titles == ("高", "重")
    clipboard.setText("500.5\t600.5")
    user.keys("Ctrl+V")
    assert user.values.tolist() == [[1.5, 2.5], [3.5, 4.5], [500.5, 600.5]]
    assert user.canvas.port.box[3] > 600.5


def test_cells_that_do_not_fit_replace_the_table_only_on_request(user, clipboard):
    user.load(SQUARE)
    clipboard.setText(WIDE)
    user.keys("Ctrl+V")
    assert "do not fit" in user.notice
    assert user.values.tolist() == SQUARE
    user.push(user.workspace.notices.action)
    user.settle()
    assert user.values.shape == (4, 3)


def test_a_projection_allows_selecting_and_deleting_and_says_why_not_more(user, table):
    table(WIDE)
    user.keys("R")
    first = user.canvas.plane.xy[0]
    user.drag(first - 0.3, first + 0.3)
    user.workspace.board.refresh()
    for name in (
        "tool-spray",
        "tool-blob",
        "tool-line",
        "tool-ring",
        "transform",
        "jitter",
        "duplicate",
        "axes",
    ):
        assert not user.workspace.commands[name].isEnabled()
        assert "exactly two features" in user.workspace.commands[name].toolTip()
    user.keys("Del", "E")
    user.click(user.canvas.plane.xy[2])
    assert user.values.tolist() == [[1.5, 0.5, 0.5], [9.5, 8.5, 9.5]]
