import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from core.data.editing.generators import KINDS
from core.data.editing.motion import outside
from kmeans_gui.canvas.tools.drawing import shapes, spray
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


def type_cell(dialog, row, column, text):
    table = dialog.blobs
    QTest.mouseClick(
        table.viewport(),
        Qt.MouseButton.LeftButton,
        pos=table.visualItemRect(table.item(row, column)).center(),
    )
    QTest.keyClick(table, Qt.Key.Key_F2)
    editor = table.viewport().focusWidget()
    QTest.keyClicks(editor, text)
    table.commitData(editor)
    table.closeEditor(editor, table.itemDelegate().EndEditHint.NoHint)


def test_each_blob_gets_the_count_centre_and_spread_typed_for_it(user, classes):
    said = []

    def first(dialog):
        QTest.keyClick(dialog.groups, Qt.Key.Key_Down)
        type_cell(dialog, 1, 0, "2.5")
        dialog.accept()
        said.append((dialog.isVisible(), dialog.remark.text()))
        for column, text in enumerate(["40", "170", "-65", "0", "0"]):
            type_cell(dialog, 1, column, text)
        said.append(dialog.count.value())
        dialog.accept()

    user.answer(first)
    user.keys("Ctrl+G")
    assert said == [(True, "Blob 2 needs a whole number of points, and spreads of 0 or more."), 190]
    assert classes() == ["A"] * 150 + ["B"] * 40
    made = user.values.tolist()
    assert made[150:] == [[170, -65]] * 40
    user.answer(lambda dialog: dialog.accept())
    user.keys("Ctrl+Z", "Ctrl+G")
    assert user.values.tolist() == made


@pytest.mark.parametrize("key", "BLOS")
def test_a_shape_at_a_fixed_limit_gets_the_count_asked_for(user, key):
    set_axes(user, ranges=(0, 10, 0, 10))
    for dial in (shapes.COUNT, spray.DENSITY):
        user.bench.brush.turn(dial, 40)
    user.keys(key)
    user.click((0.1, 9.8))
    assert len(np.unique(user.values, axis=0)) == 40
    assert not outside(user.values, (0, 10, 0, 10)).any()


def test_drawing_moving_and_generating_snap_to_the_grid_which_a_project_keeps(user, tmp_path):
    user.keys("Shift+G", "P")
    user.click((2.3, 6.8))
    user.keys("Ctrl+A", "R")
    user.drag((2, 7), (3, 6), (4.4, 4.7))
    user.keys("Ctrl+D")
    assert user.values.tolist() == [[4, 5], [5, 4]]

    def halves(dialog):
        dialog.spacings[0].setText("0.5")
        dialog.accept()

    user.answer(halves)
    user.command("axes")
    generate(user, "spirals")
    user.keys("S")
    user.drag((3, 3), (6, 6))
    assert set((user.values[:, 0] % 1).tolist()) == {0, 0.5}
    assert not (user.values[:, 1] % 1).any()
    user.answer(tmp_path / "grid.kmeans")
    user.keys("Ctrl+S")
    user.settle()
    user.keys("Ctrl+N")
    assert user.bench.display.view.grid is None
    user.open(tmp_path / "grid.kmeans")
    assert user.bench.display.view.grid == (0.5, 1)


def test_thinning_leaves_the_number_asked_for_and_the_chooser_counts_each_class(user, classes):
    generate(user, "rings", 90)

    def keep_30(dialog):
        QTest.keyClicks(dialog.focusWidget(), "30\r")

    user.answer(keep_30)
    user.keys("Ctrl+A", "Shift+D", "P")
    assert classes() == ["A"] * 10 + ["B"] * 20
    chooser = user.workspace.strip.options.classes
    assert [chooser.itemText(at) for at in (1, 2, 3)] == ["A (10)", "B (20)", "C"]
    user.keys("Ctrl+Z")
    assert chooser.itemText(1) == "A (30)"


def test_a_reopened_drawing_is_coloured_by_class_until_it_is_clustered(user, table):
    table("x,y,class\n1.5,1,A\n2.5,1,A\n8.5,9,B\n9.5,9,B\n")
    assert user.canvas.picture.by_class
    user.run(k=2)
    assert not user.canvas.picture.by_class


def test_one_feature_says_that_its_height_means_nothing(user):
    user.load([[1], [2], [5]])
    assert user.canvas.plane.titles == ("x1", "Spread vertically only to be seen")
