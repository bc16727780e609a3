from importlib.resources import files
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest


@pytest.fixture
def melons(user):
    """Opens watermelon set 4.0 of Zhou Zhihua's Machine Learning, to start from the rows given."""

    def start_from(rows="6, 12, 24"):
        user.open(Path(str(files("resources") / "samples" / "watermelon.tsv")))
        user.pick(user.workspace.setup.start, "given-rows")
        user.type_into(user.workspace.setup.rows, rows)

    return start_from


@pytest.fixture
def page(user):
    """Gives a page once it has caught up with the model."""

    def look_at(name):
        shown = user.workspace.page(name)
        user.wait(shown.isVisible)
        user.settle()
        user.wait(lambda: shown.current)
        return shown

    return look_at


@pytest.fixture
def steps(user):
    """Presses each key on the canvas and waits for its step."""

    def press(*keys):
        for key in keys:
            user.keys(key)
            user.settle()
        return user.bench.frame

    return press


@pytest.fixture
def click_in():
    def click(view, area):
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=area.center())

    return click


@pytest.fixture
def export(user, tmp_path):
    def write(command, name):
        user.answer(tmp_path / name)
        user.command(command)
        user.settle()
        return tmp_path / name

    return write
