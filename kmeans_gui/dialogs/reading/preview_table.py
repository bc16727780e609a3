"""The first rows of a table, under a name field and a role chooser for each column."""

from dataclasses import replace
from functools import partial
from math import isnan
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QActionGroup, QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from core.data.dataset import Column, Dataset, Role
from core.data.editing.edits import take_rows
from core.data.preparation.encoding import can_be_feature
from core.data.reading import with_role
from core.data.reading.cells import is_gap
from core.export.clipboard import dataset_table
from kmeans_gui.ui import theme
from kmeans_gui.ui.table_copy import copyable, decimal_mark, set_clipboard
from kmeans_gui.ui.terms import ROLES
from kmeans_gui.ui.translation import tr, tr_noop
from kmeans_gui.ui.widgets import column, named, plain_tip

Index = QModelIndex | QPersistentModelIndex
Item = Qt.ItemDataRole

SHOWN_ROWS = 1_000
MEASURED_ROWS = 8  # for a column's width
NAME_ROW, ROLE_ROW = 0, 1
ROLE_TIPS = {
    Role.FEATURE: tr_noop("A measurement that is clustered"),
    Role.CLASS: tr_noop("Known groups to compare the clusters with"),
    Role.ID: tr_noop("Names the rows; not clustered"),
    Role.TEXT: tr_noop("Kept for reading; not clustered"),
    Role.IGNORED: tr_noop("Not used, but kept in exports"),
}


def one_line(text: str) -> str:
    return " ".join(text[:200].split())


class DatasetModel(QAbstractTableModel):
    def __init__(self, dataset: Dataset, parent: QWidget) -> None:
        super().__init__(parent)
        self.dataset = dataset

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.dataset.columns)

    def show(self, dataset: Dataset) -> None:
        """The same rows keep their scroll position and the cursor."""
        if dataset.keys is self.dataset.keys and len(dataset):
            self.dataset = dataset
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))
        else:
            self.beginResetModel()
            self.dataset = dataset
            self.endResetModel()


class HeadModel(DatasetModel):
    renamed = Signal(int, str)

    def rowCount(self, parent: Index | None = None) -> int:
        return 2

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Item.DisplayRole) -> Any:
        if role == Item.DisplayRole and orientation == Qt.Orientation.Vertical:
            return tr("Name") if section == NAME_ROW else tr("Role")
        return super().headerData(section, orientation, role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.row() == NAME_ROW else flags

    def data(self, index: Index, role: int = Item.DisplayRole) -> Any:
        shown, is_name = self.dataset.columns[index.column()], index.row() == NAME_ROW
        match role:
            case Item.DisplayRole | Item.EditRole:
                return one_line(shown.name) if is_name else tr(ROLES[shown.role])
            case Item.AccessibleTextRole if not is_name:
                return tr("Role of {column}: {role}", column=shown.name, role=tr(ROLES[shown.role]))
            case Item.ToolTipRole:
                return plain_tip(shown.name) if is_name else tr(ROLE_TIPS[shown.role])
            case Item.FontRole:
                return theme.font(bold=is_name)
        return None

    def setData(self, index: Index, value: Any, role: int = Item.EditRole) -> bool:
        if value != self.data(index):
            self.renamed.emit(index.column(), value.strip())
        return True


class RowsModel(DatasetModel):
    def rowCount(self, parent: Index | None = None) -> int:
        return min(len(self.dataset), SHOWN_ROWS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Item.DisplayRole) -> Any:
        if role == Item.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self.dataset.columns[section].name
        return super().headerData(section, orientation, role)

    def data(self, index: Index, role: int = Item.DisplayRole) -> Any:
        shown, row = self.dataset.columns[index.column()], index.row()
        text = shown.text(slice(row, row + 1))[0]
        is_feature = shown.role is Role.FEATURE
        missing = is_feature and shown.numbers is not None and isnan(shown.numbers[row])
        stray = missing and not is_gap(text)
        match role:
            case Item.DisplayRole:
                return one_line(text) or (tr("gap") if missing else "")
            case Item.ToolTipRole if stray:
                return tr("Not a number like the others: it counts as a gap")
            case Item.ToolTipRole if is_feature and shown.numbers is not None and not missing:
                return tr("Read as {number}", number=f"{shown.numbers[row]:.15g}")
            case Item.TextAlignmentRole if shown.numbers is not None:
                return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            case Item.ForegroundRole if missing or not is_feature:
                return QColor(theme.current.error if stray else theme.current.muted)
            case Item.BackgroundRole if missing:
                return theme.faded(theme.current.error, 0.14) if stray else QColor(theme.current.tint)
            case Item.FontRole if missing:
                font = theme.font()
                font.setItalic(not stray)
                font.setStrikeOut(stray)
                return font
        return None


class RoleDelegate(QStyledItemDelegate):
    """Only looks like a combo box: thousands of real ones would be slow to make and to tab through."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        view = option.widget
        box = QStyleOptionComboBox()
        box.initFrom(view)
        box.rect, box.currentText = option.rect.adjusted(2, 2, -2, -2), index.data()
        box.state = option.state & (QStyle.StateFlag.State_Enabled | QStyle.StateFlag.State_HasFocus)
        view.style().drawComplexControl(QStyle.ComplexControl.CC_ComboBox, box, painter)
        view.style().drawControl(QStyle.ControlElement.CE_ComboBoxLabel, box, painter)


class HeadView(QTableView):
    opened = Signal(QModelIndex)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_F2) and self.currentIndex().isValid():
            self.opened.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)


class FirstRowsView(QTableView):
    def copy_table(self, whole: bool) -> None:
        """By value, as the file may spell its numbers otherwise than this computer does."""
        model = self.model()
        assert isinstance(model, RowsModel)
        set_clipboard(dataset_table(take_rows(model.dataset, np.arange(model.rowCount())), decimal_mark()))


class PreviewTable(QWidget):
    edited = Signal(object)  # the Dataset with another name or role
    refused = Signal(str)

    def __init__(self, dataset: Dataset) -> None:
        super().__init__()
        self._head_model, self._rows_model = HeadModel(dataset, self), RowsModel(dataset, self)
        self.head = named(HeadView(), tr("Column names and roles"))
        self.head.setAccessibleDescription(
            tr("Arrow keys move between columns; Space changes a name or role")
        )
        self.rows = copyable(named(FirstRowsView(), tr("First rows")))
        line = self.fontMetrics().height()
        for view, model, height in (
            (self.head, self._head_model, line + 14),
            (self.rows, self._rows_model, line + 7),
        ):
            view.setModel(model)
            view.setTabKeyNavigation(False)
            view.setWordWrap(False)
            view.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
            view.horizontalHeader().hide()
            side = view.verticalHeader()
            side.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            side.setSectionsClickable(False)
            side.setDefaultSectionSize(height)
            side.setFixedWidth(self._text_width(tr("Name"), tr("Role"), str(SHOWN_ROWS)))
        self.head.setFixedHeight(2 * (line + 14 + self.head.frameWidth()))
        self.head.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.head.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.head.setItemDelegateForRow(ROLE_ROW, RoleDelegate(self))
        self.head.setEditTriggers(QTableView.EditTrigger.AnyKeyPressed)
        self.head.horizontalScrollBar().valueChanged.connect(self.rows.horizontalScrollBar().setValue)
        self.rows.horizontalScrollBar().valueChanged.connect(self.head.horizontalScrollBar().setValue)
        self.head.clicked.connect(self._clicked)
        self.head.opened.connect(self._open)
        self._head_model.renamed.connect(self._rename)
        self.menu = QMenu(self, toolTipsVisible=True)
        group = QActionGroup(self)
        for role, name in ROLES.items():
            action = self.menu.addAction(tr(name), partial(self._give_role, role))
            action.setToolTip(tr(ROLE_TIPS[role]))
            action.setCheckable(True)
            group.addAction(action)
        # Both views must scroll equally far, so the head leaves room for the rows' scroll bar.
        self.rows.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = self.rows.verticalScrollBar().sizeHint().width()
        self.setLayout(column(column(self.head, margins=(0, 0, bar, 0)), self.rows, spacing=2))
        self._fit_columns()

    @property
    def dataset(self) -> Dataset:
        return self._head_model.dataset

    def show_dataset(self, dataset: Dataset) -> None:
        is_new = dataset.keys is not self.dataset.keys
        self._head_model.show(dataset)
        self._rows_model.show(dataset)
        if is_new:
            self._fit_columns()

    def _text_width(self, *texts: str) -> int:
        return max(map(self.fontMetrics().horizontalAdvance, texts)) + theme.px(16)

    def _fit_columns(self) -> None:
        least = self._text_width(*map(tr, ROLES.values())) + theme.px(22)
        for at, shown in enumerate(self.dataset.columns):
            longest = max(shown.text(slice(MEASURED_ROWS)), key=len, default="")
            wanted = max(
                self._text_width(one_line(longest)), round(1.1 * self._text_width(one_line(shown.name)))
            )
            for view in (self.head, self.rows):
                view.setColumnWidth(at, max(least, min(wanted, theme.px(220))))

    def _clicked(self, index: QModelIndex) -> None:
        if len(self.head.selectedIndexes()) == 1:  # else the click extended the selection
            self._open(index)

    def _open(self, index: QModelIndex) -> None:
        if index.row() == NAME_ROW:
            self.head.edit(index)
            return
        chosen = [self.dataset.columns[at] for at in self._chosen_columns()]
        for action, role in zip(self.menu.actions(), ROLES, strict=True):
            action.setChecked(all(shown.role is role for shown in chosen))
            action.setEnabled(_can_take(chosen, role))
        self.menu.popup(self.head.viewport().mapToGlobal(self.head.visualRect(index).bottomLeft()))
        self.menu.setActiveAction(self.menu.actions()[list(ROLES).index(chosen[0].role)])

    def _chosen_columns(self) -> list[int]:
        return sorted({index.column() for index in (*self.head.selectedIndexes(), self.head.currentIndex())})

    def _give_role(self, role: Role) -> None:
        dataset = self.dataset
        for at in self._chosen_columns():
            dataset = with_role(dataset, at, role)
        self.edited.emit(dataset)

    def _rename(self, at: int, name: str) -> None:
        shown = self.dataset.columns[at]
        if not name:
            self.refused.emit(tr("A column needs a name."))
        elif any(other.name == name for other in self.dataset.columns if other is not shown):
            self.refused.emit(tr("Another column is already called “{name}”.", name=name))
        elif name != shown.name:
            self.edited.emit(self.dataset.with_column(at, replace(shown, name=name)))


def _can_take(columns: list[Column], role: Role) -> bool:
    if role is Role.FEATURE:
        return all(shown.role is role or can_be_feature(shown) for shown in columns)
    return role is not Role.CLASS or len(columns) == 1
