import pytest
from PySide6.QtWidgets import QApplication


@pytest.fixture
def history(user):
    """A function that gives the names of the undo steps."""
    stack = user.bench.document.history
    return lambda: [stack.text(at) for at in range(stack.index())]


@pytest.fixture
def classes(user):
    """A function that gives each row's class."""
    return lambda: user.bench.document.dataset.class_column.text()


@pytest.fixture
def clipboard(application):
    yield QApplication.clipboard()
    QApplication.clipboard().clear()


@pytest.fixture
def table(user, tmp_path):
    """A function that opens this text as a file."""

    def open_table(text):
        (path := tmp_path / "table.csv").write_text(text, "utf-8")
        user.open(path)

    return open_table
