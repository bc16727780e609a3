"""Copying a table so that a spreadsheet or a word processor pastes it as one."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QLocale, QMimeData, QModelIndex, QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QTableView, QTreeView, QWidget

from kmeans_gui.ui.translation import tr
lazy from core.export.clipboard import ClipboardTable, ShownCell, shown_table

SORT_ARROW = re.compile(r" [↑↓]$")


def decimal_mark() -> str:
    """What this computer's spreadsheets expect."""
    return "," if QLocale.system().decimalPoint() == "," else "."


def set_clipboard(table: ClipboardTable) -> None:
    data = QMimeData()
    data.setText(table.text)
    if table.html:
        data.setHtml(table.html)
    QGuiApplication.clipboard().setMimeData(data)


def copy_view(view: QAbstractItemView) -> None:
    """All its rows as they are shown. A cell set to the left is text, whatever it looks like."""
    model = view.model()
    columns = [
        at
        for at in range(model.columnCount())
        if not (isinstance(view, QTableView | QTreeView) and view.isColumnHidden(at))
    ]
    headings = [
        SORT_ARROW.sub("", str(model.headerData(at, Qt.Orientation.Horizontal) or "")) for at in columns
    ]
    rows = ([_cell(first.siblingAtColumn(at)) for at in columns] for first in _rows(view, QModelIndex()))
    set_clipboard(shown_table(headings, rows, decimal_mark()))


def _rows(view: QAbstractItemView, parent: QModelIndex) -> Iterator[QModelIndex]:
    for row in range(view.model().rowCount(parent)):
        yield (index := view.model().index(row, 0, parent))
        if isinstance(view, QTreeView):
            yield from _rows(view, index)


def _cell(index: QModelIndex) -> ShownCell:
    text, side = index.data(), index.data(Qt.ItemDataRole.TextAlignmentRole)
    return ShownCell("" if text is None else str(text), not int(side or 0) & Qt.AlignmentFlag.AlignLeft)


class TableCopier(QObject):
    """Takes the copy key from the window's own shortcut while its view has the focus.

    A view that copies in its own way has a method `copy_table(whole)`. The key may go by its selection.
    """

    def __init__(self, view: QAbstractItemView) -> None:
        super().__init__(view)
        action = QAction(tr("Copy table"), self)
        action.triggered.connect(self._copy_whole)
        view.addAction(action)
        if view.contextMenuPolicy() is Qt.ContextMenuPolicy.DefaultContextMenu:
            view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        view.installEventFilter(self)

    def copy(self, whole: bool = False) -> None:
        view = self.parent()
        assert isinstance(view, QAbstractItemView)
        if hasattr(view, "copy_table"):
            view.copy_table(whole)
        else:
            copy_view(view)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Copy)):
            return False
        if event.type() == QEvent.Type.KeyPress:
            self.copy()
        event.accept()
        return True

    def _copy_whole(self) -> None:
        self.copy(whole=True)


def copyable[View: QAbstractItemView](view: View) -> View:
    """Give the view the copy key and a context menu."""
    TableCopier(view)
    return view


def copier_of(widget: QWidget | None) -> TableCopier | None:
    return widget.findChild(TableCopier) if isinstance(widget, QAbstractItemView) else None
