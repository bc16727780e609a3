"""The pages must paint at any moment, also between a change and the figures that follow it."""

import os
import random

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication

from core.data.editing.edits import delete_rows
from kmeans_gui.model.document.settings_changes import change_settings

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", 100))
COMMANDS = (
    *("last", "last", "last", "step", "back", "first", "stop", "more-k", "fewer-k", "undo", "redo", "live"),
    *("rename-cluster", "name-all", "typical-rows", "worst-rows", "start-from-classes"),
    *("page-table", "page-centroids", "page-classes"),
)
KEYS = ("Up", "Down", "Right", "Return", "7", "Escape")


@pytest.mark.parametrize("instant_cells", [1, 1000])
def test_random_exploring_raises_nothing(user, shop, monkeypatch, instant_cells):
    monkeypatch.setattr("kmeans_gui.model.jobs.INSTANT_CELLS", instant_cells)
    pick, bench = random.Random(instant_cells), user.bench

    def command():
        user.workspace.board.refresh()
        user.workspace.commands[pick.choice(COMMANDS)].trigger()

    def touch():
        views = [view for view in user.workspace.findChildren(QAbstractItemView) if view.isVisible()]
        if views:
            view = pick.choice(views)
            spot = QPoint(pick.randrange(view.width()), pick.randrange(view.height()))
            QTest.mouseMove(view.viewport(), spot)
            QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
            QTest.keyClick(user.window.focusWidget() or view, Qt.Key["Key_" + pick.choice(KEYS)])

    def change():
        rows = bench.selection.rows
        pick.choice(
            [
                lambda: bench.document.edit("Delete", lambda dataset: delete_rows(dataset, rows)),
                lambda: change_settings(bench.document, distance=pick.choice(["cosine", "manhattan"])),
                lambda: user.load(np.random.default_rng(0).normal(size=(9, pick.choice([1, 2, 40])))),
                lambda: user.load([[1, 1]] * 3),
            ]
        )()

    original = user.bench.document.state
    for _ in range(ACTIONS):
        pick.choices([command, touch, change, QApplication.processEvents, user.settle], [5, 5, 1, 3, 2])[0]()
        user.workspace.panes.repaint()
        if pick.random() < 0.04:
            bench.document.open(original)
    assert shop.page("table").view.cells.state is bench.document.state
