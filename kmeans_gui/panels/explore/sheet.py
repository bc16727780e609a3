"""A table view that paints each cell with one call, and leaves what is selected to the workbench."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QPointF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from kmeans_gui.canvas.layers.centroids import paint_badge
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.panels.explore.cards import FULL_BAR, LEFT, RIGHT
from kmeans_gui.panels.explore.cluster_list import ROOT, Index, Role
from kmeans_gui.panels.explore.page import DIMMED
from kmeans_gui.ui import theme
from kmeans_gui.ui.table_copy import copyable
from kmeans_gui.ui.widgets import named, plain_tip

ABOVE, BELOW = "#e8710a", "#2f80ed"
PADDING, BADGE_ROOM, WIDEST = 6, 22, 220
LINE_FILL = 0.8  # how much of a line wrapped text can count on
LONGEST_TEXT = 300  # characters shown of one cell
# Combining Qt's flags is slow enough to be felt when it is done for each cell.
EDITABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsEditable
TEXT_FLAGS = frozendict(
    ((number, wrapped), side | flow)
    for number, side in ((False, LEFT), (True, RIGHT))
    for wrapped, flow in ((False, Qt.TextFlag.TextSingleLine), (True, Qt.TextFlag.TextWordWrap))
)


@dataclass(frozen=True)
class Cell:
    text: str = ""
    number: bool = False  # set to the right
    fill: QColor | None = None
    ink: str = ""
    bold: bool = False
    dimmed: bool = False
    badge: tuple[int, int] | None = None  # a cluster and its colour
    wrapped: bool = False  # over as many lines as the row has room for


def heat(offset: float) -> QColor:
    """For a figure this many deviations from the overall mean."""
    return theme.faded(ABOVE if offset > 0 else BELOW, 0.55 * min(abs(offset) / FULL_BAR, 1))


def cluster_cell(frame: Frame, cluster: int) -> Cell:
    return Cell(frame.title(cluster), badge=(cluster, frame.colours[cluster]))


@dataclass(frozen=True)
class Title:
    text: str
    tip: str = ""
    number: bool = True


class Cells(QAbstractTableModel):
    titles: tuple[Title, ...] = ()
    dimmed = False
    _shape = (0, 0)

    def cell(self, row: int, column: int) -> Cell:
        raise NotImplementedError

    def tip(self, row: int, column: int) -> str:
        return self.cell(row, column).text

    def row_fill(self, row: int) -> QColor | None:
        return None

    def editing(self, row: int, column: int) -> tuple[str, Callable[[str], None]] | None:
        """The text to edit and what to do with the new one, which holds even if the rows move meanwhile."""
        return None

    def reshape(self, rows: int, titles: tuple[Title, ...]) -> bool:
        """Unlike a reset, this keeps the scroll position and an open editor. Says if the titles are new."""
        (had, wide), columns, new = self._shape, len(titles), titles != self.titles
        self.titles = titles
        if columns != wide or rows < had // 2:  # Qt removes rows one by one
            self.beginResetModel()
            self._shape = rows, columns
            self.endResetModel()
        elif rows > had:
            self.beginInsertRows(ROOT, had, rows - 1)
            self._shape = rows, columns
            self.endInsertRows()
        elif rows < had:
            self.beginRemoveRows(ROOT, rows, had - 1)
            self._shape = rows, columns
            self.endRemoveRows()
        return new

    def rowCount(self, parent: Index = ROOT) -> int:
        return self._shape[0]

    def columnCount(self, parent: Index = ROOT) -> int:
        return self._shape[1]

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = index.isValid() and self.editing(index.row(), index.column())
        return EDITABLE if editable else Qt.ItemFlag.ItemIsEnabled

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.ToolTipRole:
            return plain_tip(self.tip(index.row(), index.column())[:LONGEST_TEXT])
        if role == Role.TextAlignmentRole:
            return RIGHT if self.cell(index.row(), index.column()).number else LEFT
        if role != Role.DisplayRole:
            return None
        cell = self.cell(index.row(), index.column())
        return cell.text or (str(cell.badge[0] + 1) if cell.badge else "")

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Vertical or not 0 <= section < len(self.titles):
            return None
        title = self.titles[section]
        if role == Role.TextAlignmentRole:
            return RIGHT if title.number else LEFT
        if role == Role.ToolTipRole:
            return plain_tip(title.tip or title.text)
        return title.text if role == Role.DisplayRole else None


class CellDelegate(QStyledItemDelegate):
    def __init__(self, cells: Cells, parent: QWidget) -> None:
        super().__init__(parent)
        self._cells = cells
        self._fonts = theme.font(), theme.font(bold=True)
        self._edit: tuple[str, Callable[[str], None]] | None = None

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cells, row, box, pad = self._cells, index.row(), option.rect, theme.px(PADDING)
        cell = cells.cell(row, index.column())
        if cell.fill is None and (fill := cells.row_fill(row)) is not None:
            painter.fillRect(box, fill)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(theme.current.accent))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(box.adjusted(0, 0, -1, -1))
        painter.setOpacity(DIMMED if cell.dimmed or cells.dimmed else 1)
        if cell.fill is not None:
            painter.fillRect(box.adjusted(1, 1, -1, -1), cell.fill)
        box = box.adjusted(pad, 0, -pad, 0)
        if cell.badge is not None:
            cluster, colour = cell.badge
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            centre = QPointF(box.left() + theme.px(8), box.center().y() + 1)
            paint_badge(painter, centre, theme.px(9), theme.cluster_colour(colour), str(cluster + 1))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            box.setLeft(box.left() + theme.px(BADGE_ROOM))
        painter.setFont(self._fonts[cell.bold])
        painter.setPen(QColor(cell.ink or theme.current.text))
        metrics = painter.fontMetrics()
        lines = max(box.height() // metrics.lineSpacing(), 1) if cell.wrapped else 1
        room = round(box.width() * (1 + (lines - 1) * LINE_FILL))
        text = metrics.elidedText(cell.text[: LONGEST_TEXT * lines], Qt.TextElideMode.ElideRight, room)
        painter.drawText(box, TEXT_FLAGS[cell.number, cell.wrapped], text)
        painter.setOpacity(1)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        self._edit = self._cells.editing(index.row(), index.column())
        editor = QLineEdit(self._edit[0] if self._edit else "", parent)
        editor.setMinimumWidth(
            min(editor.fontMetrics().horizontalAdvance(editor.text()) + 16, theme.px(WIDEST))
        )
        return named(editor, self._cells.titles[index.column()].text)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The editor was made with its text."""

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect)

    def setModelData(self, editor: QWidget, model: object, index: Index) -> None:
        assert isinstance(editor, QLineEdit)
        if self._edit is not None and editor.isModified() and editor.text() != self._edit[0]:
            editor.setModified(False)
            self._edit[1](editor.text())


class Sheet(QTableView):
    def __init__(self, name: str, cells: Cells) -> None:
        super().__init__()
        self.cells = cells
        cells.setParent(self)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setShowGrid(False)
        self.setItemDelegate(CellDelegate(cells, self))
        across, down = self.horizontalHeader(), self.verticalHeader()
        across.setHighlightSections(False)
        across.setSectionsClickable(False)
        across.setTextElideMode(Qt.TextElideMode.ElideRight)
        down.hide()
        down.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        down.setMinimumSectionSize(1)
        down.setDefaultSectionSize(self.fontMetrics().height() + theme.px(4))
        look = theme.current
        across.setStyleSheet(
            f"QHeaderView {{ background: {look.window}; }}"
            f"QHeaderView::section {{ background: {look.window}; color: {look.muted}; border: none;"
            f" border-bottom: 1px solid {look.line}; padding: 2px {theme.px(PADDING)}px; }}"
        )
        self.setModel(cells)
        copyable(self)

    def fit_columns(self, columns: Iterable[int] | None = None, widen_only: bool = False) -> None:
        """By a sample of rows, the smaller the more columns there are."""
        cells, width_of = self.cells, self.fontMetrics().horizontalAdvance
        columns = range(cells.columnCount()) if columns is None else tuple(columns)
        count = cells.rowCount()
        sampled = min(max(120 // max(len(columns), 1), 1), 30)
        rows = [*range(count - 1, -1, -(count // sampled + 1))]
        for column in columns:
            width = width_of(cells.titles[column].text) + 2
            for cell in (cells.cell(row, column) for row in rows):
                badge = theme.px(BADGE_ROOM) if cell.badge else 0
                width = max(width, round(width_of(cell.text[:LONGEST_TEXT]) * 1.08) + 2 + badge)
            width = min(width + 2 * theme.px(PADDING), theme.px(WIDEST))
            if not widen_only or width > self.columnWidth(column):
                self.setColumnWidth(column, width)

    def redraw(self) -> None:
        self.viewport().update()
        self.horizontalHeader().viewport().update()

    def keyboardSearch(self, search: str) -> None:
        """Qt would read every row."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.modifiers():
            event.ignore()  # the space bar runs
        else:
            super().keyPressEvent(event)
