import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kmeans_gui.dialogs.help.keys import KeysDialog
from kmeans_gui.model.lessons.controller import NO_GUESS, Place
from kmeans_gui.model.lessons.library import lessons


def jump(learner, lesson, page):
    learner.start(lesson)
    learner.lesson_controller.go(Place(lessons()[lesson - 1], page - 1), learner.user.window.files.when_safe)
    learner.user.settle()


def test_the_list_starts_a_lesson_and_leaving_keeps_its_data(learner, user):
    user.workspace.page("lesson")
    assert len(learner.panel.cards) == 9
    learner.push(learner.panel.cards[1])
    assert learner.where == (2, 1, None)
    assert "Zhou Zhihua, Machine Learning" in learner.text
    user.command("lesson-leave")
    assert learner.where is None
    assert len(learner.panel.cards) == 9
    assert len(user.values) == 30


def test_a_wrong_prediction_is_corrected_remembered_and_can_be_made_again(learner):
    learner.start(2)
    learner.keys("Alt+Right", "Alt+1")
    assert "Not quite. The answer is “Cluster 3”" in learner.text
    learner.keys("Alt+Right", "Alt+Left")
    assert learner.where == (2, 2, 0)
    learner.keys("Alt+Home")
    assert learner.where == (2, 2, None)
    assert "0.220" not in learner.text
    assert not learner.user.bench.frame.assigned


def test_space_takes_a_lesson_without_the_mouse(learner, user):
    learner.start(2)
    user.activate()
    learner.panel.next.setFocus()
    for where in ((2, 2, None), (2, 2, NO_GUESS), (2, 3, None)):
        QTest.keyClick(user.window.focusWidget(), Qt.Key.Key_Space)
        user.settle()
        assert learner.where == where


def test_a_teacher_presents_with_a_clicker(learner, user):
    learner.start(5)
    old = user.workspace
    user.command("present")
    user.wait(lambda: user.workspace is not old and user.workspace.shows_page("lesson"))
    assert learner.panel.cover.isVisible()
    assert learner.panel.cover.geometry() == user.workspace.elbow.rect()
    learner.keys("PgDown")
    assert learner.where == (5, 1, NO_GUESS)
    assert learner.panel.cover is None
    assert "k = 10" in learner.text
    assert "Not quite" not in learner.text
    learner.keys("PgDown", "PgDown", "PgUp")
    assert learner.where == (5, 2, None)


@pytest.mark.parametrize(("lesson", "page", "then"), [(1, 5, (2, 1, None)), (9, 3, None)])
def test_the_last_page_leads_to_the_next_lesson_or_the_list(learner, lesson, page, then):
    jump(learner, lesson, page)
    learner.push(learner.panel.next)
    assert learner.where == then


def test_an_experiment_is_pointed_out_and_can_be_restored(learner, user):
    learner.start(5)
    assert not learner.panel.restore.isVisible()
    learner.keys("]")
    assert user.bench.frame.k == 5
    assert learner.panel.restore.isVisible()
    learner.push(learner.panel.restore)
    assert user.bench.frame.k == 4
    assert not learner.panel.restore.isVisible()


@pytest.mark.parametrize(("menu", "entry", "rows"), [("lessons", "2.", 30), ("samples", "Iris", 150)])
def test_unsaved_work_is_replaced_only_when_the_user_agrees(learner, user, menu, entry, rows):
    user.click((4, 4))
    drawn = user.values.copy()
    unanswered = user.answer("Cancel")
    learner.choose_from(menu, entry)
    assert not unanswered
    assert learner.where is None
    assert np.array_equal(user.values, drawn)
    user.answer("Discard")
    learner.choose_from(menu, entry)
    assert len(user.values) == rows


def test_work_done_inside_a_lesson_can_be_saved_before_the_page_turns(learner, user, tmp_path):
    jump(learner, 2, 6)
    user.bench.naming.name_cluster(0, "Mine")
    user.answer("Cancel")
    learner.push(learner.panel.next)
    assert learner.where == (2, 6, None)
    assert user.bench.frame.names[0] == "Mine"
    user.answer("Save", tmp_path / "mine.kmeans")
    learner.push(learner.panel.next)
    assert learner.where == (2, 7, None)
    user.open(tmp_path / "mine.kmeans")
    assert user.bench.frame.names[0] == "Mine"
    assert learner.where is None


def test_a_dragged_centroid_does_not_hold_up_the_next_page(learner, user):
    jump(learner, 2, 6)
    user.drag(user.canvas.picture.centroids[0], (0.3, 0.3))
    assert learner.lesson_controller.strayed
    unanswered = user.answer("Cancel")
    learner.push(learner.panel.next)
    assert unanswered
    assert learner.where == (2, 7, None)


def test_live_is_off_during_a_lesson_and_back_afterwards(learner, user):
    user.bench.runner.set_live(True)
    learner.start(8)
    assert user.bench.frame is None
    learner.choose_from("samples", "Iris")
    assert learner.where is None
    assert user.bench.frame.final


def test_the_keys_sheet_lists_every_shortcut(user):
    user.keys("F1")
    listed = user.window.findChild(KeysDialog).text.toPlainText().split()
    keys = [key for action in user.workspace.commands.values() for key in action.shortcuts()]
    assert len(keys) > 30
    assert [key for key in keys if key.toString(key.SequenceFormat.NativeText) not in listed] == []
    QTest.keyClick(user.window.findChild(KeysDialog).text, Qt.Key.Key_Escape)
    user.wait(lambda: user.window.findChild(KeysDialog) is None)
