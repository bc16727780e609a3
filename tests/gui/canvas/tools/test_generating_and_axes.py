import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from core.data.editing.generators import KINDS
from core.data.editing.motion import outside
from kmeans_gui.dialogs.generate import SHAPES


def generate(user, kind, count=60, adding=False, then=()):
    """Gives the points that the preview showed."""
    previewed = []

    def answer(dialog):
        for _ in range(list(SHAPES).index(kind)):
            QTest.keyClick(dialog.shapes, Qt.Key.Key_Down)
        dialog.count.setValue(count)
        if adding:
            dialog.adding.click()
        dialog.grab()
        previewed.extend(dialog.preview.picture.plane.xy.tolist())
        dialog.accept()

    user.answer(answer, *then)
    user.keys("Ctrl+G")
    return previewed


def set_axes(user, names=("x", "y"), ranges=()):
    """Gives the complaint, if there is one."""
    complaints = []

    def answer(dialog):
        dialog.fixed.setChecked(bool(ranges))
        for field, text in zip((*dialog.names, *dialog.edges), (*names, *ranges), strict=False):
            field.setText(str(text))
        dialog.accept()
        complaints.append(dialog.complaint.text())
        if dialog.isVisible():
            dialog.reject()

    user.answer(answer)
    user.command("axes")
    return complaints[0]


def test_the_previewed_points_replace_a_drawing_until_undone(user, blobs):
    assert list(SHAPES) == list(KINDS)
    user.load(blobs + 1000)
    assert generate(user, "moons") == user.values.tolist()
    assert not outside(user.values, user.canvas.port.box).any()
    user.keys("Ctrl+Z")
    assert user.values.tolist() == (blobs + 1000).tolist()
    assert not outside(user.values, user.canvas.port.box).any()


def test_added_points_land_in_sight_with_classes_of_their_own(user, table, classes):
    table("a,b,class\n1000.5,0.5,A\n2000.5,0.75,C\n")
    box = user.canvas.port.box
    assert generate(user, "rings", 3, adding=True) == user.values[2:].tolist()
    assert classes() == ["A", "C", "B", "D", "D"]
    assert user.canvas.port.box == box
    assert not outside(user.values, box).any()


def test_an_edited_table_is_not_given_up_without_asking(user, table):
    table("a,b\n1.5,2.5\n3.5,4.5\n")
    user.keys("Ctrl+A", "Ctrl+D")
    generate(user, "blobs", then=["Cancel"])
    assert len(user.values) == 4
    generate(user, "blobs", then=["Discard"])
    assert (len(user.values), user.canvas.plane.titles) == (60, ("x", "y"))
    assert user.bench.document.modified


def test_naming_the_axes_keeps_the_run_and_can_be_undone(user, blobs):
    user.load(blobs)
    cost = user.run().cost
    set_axes(user, ("密度", "<b>"))
    assert (user.canvas.plane.titles, user.bench.frame.cost) == (("密度", "<b>"), cost)
    user.keys("Ctrl+Z")
    assert user.canvas.plane.titles == ("x", "y")


def test_nothing_is_drawn_pasted_or_generated_outside_fixed_ranges(user, clipboard):
    ranges = (100, 200, 0, 50)
    set_axes(user, ranges=ranges)
    generate(user, "uniform")
    user.keys("S")
    user.drag((150, 25), (150, 60))
    clipboard.setText("150.5\t1.5\n250.5\t1.5")
    user.keys("Ctrl+V")
    assert "1 point outside" in user.notice
    user.keys("Ctrl+A", "Ctrl+D", "Shift+J")
    assert len(user.values) > 130
    assert not outside(user.values, ranges).any()
    set_axes(user)
    user.keys("P")
    user.click((150, 55))
    assert np.flatnonzero(outside(user.values, ranges)).tolist() == [len(user.values) - 1]


def test_bad_axes_are_explained_and_change_nothing(user, history):
    assert "both be called" in set_axes(user, ("a", "a"))
    assert "lower number" in set_axes(user, ("a", "b"), (5, 1, 0, 1))
    assert "“inf”" in set_axes(user, ("a", "b"), (0, "inf", 0, 1))
    assert (history(), user.bench.display.view.fixed_box) == ([], None)
