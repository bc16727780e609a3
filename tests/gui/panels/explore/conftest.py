import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

# Three groups of four. The last row has a gap, and "Kim" is in the wrong class.
SHOP = """name,income (k$),spend,kind
Ann,10,10,saver
Bob,12,10,saver
Cid,10,12,saver
Dee,18,18,saver
Eve,90,10,careful
Fay,92,10,careful
Gus,90,12,careful
Hal,94,14,careful
Ida,50,90,keen
Jon,52,90,keen
Kim,50,92,saver
Lou,56,96,keen
Max,,50,keen
"""


class Explorer:
    """Reads and clicks the exploring pages."""

    def __init__(self, user):
        self.user = user

    def page(self, name):
        page = self.user.workspace.page(name)
        self.settle()
        return page

    def settle(self):
        """Pages refresh one turn of the event loop after the model."""
        for _ in range(2):
            self.user.settle()
            QApplication.processEvents()

    def columns(self, name):
        """The page's table, as lists of text by title."""
        cells = self.page(name).view.model()
        return {
            title.text.rstrip(" ↑↓"): [cells.index(row, at).data() for row in range(cells.rowCount())]
            for at, title in enumerate(cells.titles)
        }

    def spot(self, name, row, title):
        view = self.page(name).view
        index = view.model().index(row, list(self.columns(name)).index(title))
        view.scrollTo(index)
        return view.viewport(), view.visualRect(index).center()

    def click(self, name, row, title, keys=Qt.KeyboardModifier.NoModifier):
        viewport, spot = self.spot(name, row, title)
        QTest.mouseClick(viewport, Qt.MouseButton.LeftButton, keys, spot)
        self.settle()

    def type(self, text):
        """Into the editor that has the keyboard."""
        self.user.type_into(QApplication.focusWidget(), text)
        self.settle()

    def edit(self, row, title, text):
        self.click("table", row, title)
        QTest.keyClick(self.page("table").view, Qt.Key.Key_Return)
        self.type(text)

    def cluster_of(self, row):
        return int(self.user.bench.frame.clustering.row_labels[row])

    @property
    def selected(self):
        return self.user.bench.selection.rows.tolist()


@pytest.fixture
def explorer(user):
    user.activate()
    return Explorer(user)


@pytest.fixture
def shop(user, explorer, tmp_path):
    """The explorer, with `SHOP` open and clustered."""
    path = tmp_path / "shop.csv"
    path.write_text(SHOP)
    user.open(path)
    user.run(3)
    explorer.settle()
    return explorer
