"""Open editors, files that others have changed, the undo history's size, and failures in the worker."""

import threading

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QListView

from core.data.editing.edits import delete_rows
from core.data.reading import read_file
from core.memory import bytes_held
from core.project import load_project
from kmeans_gui.model.document import history
from kmeans_gui.ui.appearance import appearance

TABLE = "name,x,y\nAnn,1,1\nBob,2,1\nCid,9,9\nDee,8,9\nEve,1,9\nFay,2,8\n"
CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def table(user, tmp_path):
    path = tmp_path / "people.csv"
    path.write_text(TABLE)
    user.open(path)
    user.run(3)
    user.activate()
    return path


@pytest.fixture
def project(user, table):
    path = table.with_suffix(".kmeans")
    user.answer(path)
    user.command("save")
    user.settle()
    user.activate()
    return path


def type_without_enter(text, editor=None):
    editor = editor or QApplication.focusWidget()
    QApplication.processEvents()
    editor.setFocus()
    editor.selectAll()
    QTest.keyClicks(editor, text)
    return editor


def type_cell(user, text):
    view = user.workspace.page("table").view
    user.wait(lambda: "x" in view.cells.headings)
    view.setFocus()
    view.setCurrentIndex(view.cells.index(0, view.cells.headings.index("x")))
    QTest.keyClick(view, Qt.Key.Key_Return)
    return type_without_enter(text)


def type_name(user, text):
    user.canvas.setFocus()
    user.command("rename-cluster")
    user.wait(lambda: isinstance(QApplication.focusWidget(), QLineEdit))
    return type_without_enter(text)


EDITORS = {
    "cell": (
        lambda user: type_cell(user, "7.5"),
        lambda saved: saved.spec.dataset.features[0].numbers[0] == 7.5,
    ),
    "name": (lambda user: type_name(user, "west"), lambda saved: "west" in saved.names),
    "k": (
        lambda user: type_without_enter("2", user.workspace.setup.k),
        lambda saved: saved.spec.settings.k == 2,
    ),
    "new row": (
        lambda user: type_without_enter("4 4", user.workspace.page("table").new_row),
        lambda saved: len(saved.spec.dataset) == 7,
    ),
}


@pytest.mark.parametrize(("editor", "in_worker"), [*((name, False) for name in EDITORS), ("cell", True)])
def test_saving_first_commits_an_open_editor(user, project, monkeypatch, editor, in_worker):
    if in_worker:
        monkeypatch.setattr("kmeans_gui.model.document.document.INSTANT_CELLS", 0)
    type_text, is_kept = EDITORS[editor]
    QTest.keyClick(type_text(user), Qt.Key.Key_S, CONTROL)
    user.wait(lambda: user.notice.startswith("Saved") and is_kept(load_project(project)))
    user.wait(lambda: not user.window.isWindowModified())


def test_an_editor_left_open_in_an_inactive_window_is_committed_too(user, project):
    other = user.window.open_another()
    other.activateWindow()
    user.wait(other.isActiveWindow)
    view = user.workspace.page("table").view
    user.wait(lambda: "x" in view.cells.headings)
    view.edit(view.cells.index(0, view.cells.headings.index("x")))
    type_without_enter("7.5", view.viewport().findChild(QLineEdit))
    user.canvas.setFocus()
    user.command("save")
    user.settle()
    assert load_project(project).spec.dataset.features[0].numbers[0] == 7.5


def test_text_that_is_refused_is_not_called_saved(user, project):
    QTest.keyClick(type_cell(user, "seven"), Qt.Key.Key_S, CONTROL)
    user.settle()
    assert "seven" in user.notice


def test_closing_asks_about_what_was_only_typed(user, project):
    type_cell(user, "7.5")
    unasked = user.answer("Cancel")
    assert not user.window.close()
    assert not unasked
    assert user.values[0, 0] == 7.5


def test_an_export_has_the_name_or_the_k_that_was_only_typed(user, table):
    for text, type_text in (("west", EDITORS["name"][0]), ("2", EDITORS["k"][0])):
        path = table.with_name(f"{text}.csv")
        user.activate()
        type_text(user)
        user.answer(path)
        user.command("export-centroids")
        user.wait(path.exists)
    assert "west" in table.with_name("west.csv").read_text()
    assert len(read_file(path).dataset) == 2


def name_it_mine(dialog):
    dialog.findChild(QListView, "listView").clearSelection()
    dialog.findChild(QLineEdit, "fileNameEdit").setText("mine.kmeans")
    dialog.accept()


def test_saving_asks_before_replacing_what_something_else_wrote(user, project):
    user.keys("[", "Ctrl+S", "Ctrl+S")  # the window's own saves are no surprise
    user.settle()
    project.write_bytes(b"another program's")
    user.keys("]")
    user.answer("Cancel")
    user.keys("Ctrl+S")
    user.answer("Use another name…", name_it_mine)
    user.keys("Ctrl+S")
    user.settle()
    assert project.read_bytes() == b"another program's"
    assert load_project(project.with_name("mine.kmeans")).spec.settings.k == 3


def test_two_windows_on_one_project_do_not_overwrite_each_other_unasked(user, project):
    other = type(user)(user.qtbot, user.window.open_another())
    other.open(project)
    other.run(2)
    other.command("save")
    other.settle()
    unasked = user.answer("Replace")
    user.command("save")
    user.settle()
    assert not unasked
    assert load_project(project).spec.settings.k == 3


@pytest.mark.parametrize("command", ["export-centroids", "export-rows", "save-points"])
def test_writing_over_the_file_that_was_read_says_what_it_destroys(user, table, command):
    def refuse(dialog):
        assert "was read from" in dialog.text()
        dialog.reject()

    unasked = user.answer(table, "&Yes", refuse)
    user.command(command)
    user.settle()
    assert not unasked
    assert table.read_text() == TABLE


def test_a_command_that_waits_for_a_write_keeps_its_views_through_a_change_of_theme(user, tmp_path):
    written, workspace, went_on = threading.Event(), user.workspace, []
    user.bench.storage.write(tmp_path / "slow.gif", written.wait, bool)
    user.window.files.when_safe(lambda: went_on.append(user.workspace))
    appearance().changed.emit()
    QApplication.processEvents()
    written.set()
    user.wait(lambda: went_on and user.workspace is not workspace)
    assert went_on == [workspace]


def test_undo_forgets_its_oldest_steps_once_they_hold_too_much(user, monkeypatch):
    monkeypatch.setattr(history, "MOST_BYTES", 2_000_000)
    document = user.bench.document
    user.load(np.random.default_rng(0).normal(size=(5000, 2)))
    for _ in range(30):
        document.edit("Delete", lambda dataset: delete_rows(dataset, [0]))
    states = []
    while document.history.canUndo():
        document.undo()
        states.append(document.state)
    assert 5 <= len(states) < 30
    assert bytes_held(states) <= 2_000_000
    assert [len(state.matrix) for state in states] == list(range(4971, 4971 + len(states)))
    document.redo()
    assert document.state is states[-2]


def test_edits_go_on_after_one_fails_unexpectedly_in_the_worker(user, blobs, monkeypatch, qtbot):
    monkeypatch.setattr("kmeans_gui.model.document.document.INSTANT_CELLS", 0)
    user.load(blobs)
    with qtbot.captureExceptions() as raised:
        user.bench.document.edit("Fail", lambda _: 1 / 0)
        user.settle()
    user.bench.document.edit("Delete", lambda dataset: delete_rows(dataset, [0]))
    user.settle()
    assert [kind for kind, *_ in raised] == [ZeroDivisionError]
    assert len(user.values) == 89


def test_a_command_that_asks_a_question_keeps_its_views_through_a_change_of_theme(user):
    workspace, behind_the_dialog = user.workspace, []

    def change_theme(dialog):
        appearance().apply()
        QApplication.processEvents()
        behind_the_dialog.append(user.workspace)
        dialog.reject()

    user.answer(change_theme)
    user.command("axes")
    assert behind_the_dialog == [workspace]
    user.wait(lambda: user.workspace is not workspace)
