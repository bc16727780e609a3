"""The list of columns, each with a tick box, its role and gaps, and a small histogram."""

from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QItemSelectionModel,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QKeySequence, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionButton,
    QStyleOptionViewItem,
)

from core.arrays import Ints
from core.data.dataset import Column, Role
from core.data.preparation.transforms import TRANSFORMS
from core.wording import listed
from kmeans_gui.model.analysis.column_review import ColumnReview
from kmeans_gui.model.document.document import Document
from kmeans_gui.panels.explore.cards import LEFT, SMALL
from kmeans_gui.panels.explore.cluster_list import ROOT, Index
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import ROLES, figure
from kmeans_gui.ui.translation import tr, trn
from kmeans_gui.ui.widgets import plain_tip

TICK_ROOM, HISTOGRAM_WIDTH, MARGIN = 30, 56, 8
DataRole = Qt.ItemDataRole


class ListedColumns(QAbstractListModel):
    def __init__(self, document: Document, review: ColumnReview) -> None:
        super().__init__()
        self._document, self.review = document, review
        self.columns: list[Column] = []

    def take(self, columns: list[Column]) -> bool:
        """Says whether they are other columns than before, which clears the selection."""
        others = [column.name for column in columns] != [column.name for column in self.columns]
        if others:
            self.beginResetModel()
        self.columns = columns
        if others:
            self.endResetModel()
        return others

    def details(self, column: Column) -> str:
        parts, overview = [tr(ROLES[column.role])], self.review.overview(column)
        if column.numbers is None:
            parts += (
                [trn(len(overview.levels), "{n} level", "{n} levels")] if overview and overview.levels else []
            )
        elif transform := self._document.spec.preparation.transforms.get(column.name):
            parts.append(tr(TRANSFORMS[transform].title))
        if overview and overview.gaps:
            parts.append(trn(overview.gaps, "{n} gap", "{n} gaps"))
        return " · ".join(parts)

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.columns)

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> Any:
        column = self.columns[index.row()]
        match role:
            case DataRole.DisplayRole:
                return column.name
            case DataRole.AccessibleDescriptionRole:
                return self.details(column)
            case DataRole.CheckStateRole:
                return Qt.CheckState.Checked if column.role is Role.FEATURE else Qt.CheckState.Unchecked
            case DataRole.ToolTipRole:
                return plain_tip(f"{column.name}\n{self.details(column)}\n{self._contents(column)}".strip())
        return None

    def _contents(self, column: Column) -> str:
        overview = self.review.overview(column)
        if overview is None or overview.span is None:
            return listed(overview.levels, tr) if overview else ""
        return tr("From {low} to {high}", low=figure(overview.span[0], 7), high=figure(overview.span[1], 7))


class ColumnDelegate(QStyledItemDelegate):
    def __init__(self, columns: ListedColumns, view: QListView) -> None:
        super().__init__(view)
        self._columns = columns
        self._fonts = theme.font(), theme.font(SMALL)
        self._lines = [QFontMetrics(font).height() - 1 for font in self._fonts]
        self._tick = QCheckBox(view)  # lends its style
        self._tick.hide()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, sum(self._lines) + theme.px(4))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        column, box, look = self._columns.columns[index.row()], option.rect, theme.current
        used = column.role is Role.FEATURE
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(look.tint))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(QRect(box.left(), box.top(), 2, box.height()), QColor(look.accent))
        self._paint_tick(painter, box, used)
        chart = QRectF(
            box.adjusted(box.width() - theme.px(HISTOGRAM_WIDTH + MARGIN), 6, -theme.px(MARGIN), -5)
        )
        if (overview := self._columns.review.overview(column)) is not None and overview.counts.any():
            _paint_bars(
                painter, chart, overview.counts, theme.faded(look.accent if used else look.muted, 0.65)
            )
        left, top = box.left() + theme.px(TICK_ROOM), box.top() + theme.px(2)
        texts = (column.name, look.text if used else look.muted), (self._columns.details(column), look.muted)
        for (text, colour), font, line in zip(texts, self._fonts, self._lines, strict=True):
            place = QRect(left, top, round(chart.left()) - left - 4, line)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, place.width())
            painter.drawText(place, LEFT | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip, text)
            top += line

    def _paint_tick(self, painter: QPainter, box: QRect, ticked: bool) -> None:
        option, side = QStyleOptionButton(), theme.px(14)
        option.initFrom(self._tick)
        option.rect = QRect(box.left() + theme.px(MARGIN + 1), box.center().y() - side // 2, side, side)
        option.state = QStyle.StateFlag.State_Enabled
        option.state |= QStyle.StateFlag.State_On if ticked else QStyle.StateFlag.State_Off
        self._tick.style().drawPrimitive(
            QStyle.PrimitiveElement.PE_IndicatorCheckBox, option, painter, self._tick
        )


def _paint_bars(painter: QPainter, box: QRectF, counts: Ints, colour: QColor) -> None:
    step = box.width() / len(counts)
    # One far row must still show.
    heights = np.where(counts > 0, np.maximum(counts / counts.max() * box.height(), 1.5), 0)
    gap = 1 if step >= 5 else 0
    for at, height in enumerate(heights.tolist()):
        left, right = round(box.left() + at * step), round(box.left() + (at + 1) * step) - gap
        painter.fillRect(left, round(box.bottom() - height), right - left, round(height), colour)


class ColumnList(QListView):
    toggled = Signal(list, bool)  # columns, and whether they are to be features

    def __init__(self, columns: ListedColumns) -> None:
        super().__init__()
        self.listed = columns
        columns.setParent(self)
        self.setAccessibleName(tr("Columns"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(theme.px(34))
        self.setItemDelegate(ColumnDelegate(columns, self))
        self.setModel(columns)

    @property
    def selected(self) -> list[Column]:
        selection = self.selectionModel().selection()
        spans = sorted((span.top(), span.bottom()) for span in map(selection.at, range(selection.count())))
        return [column for top, bottom in spans for column in self.listed.columns[top : bottom + 1]]

    def show_columns(self, columns: list[Column]) -> None:
        """Selected columns stay so while the search is narrowed."""
        names = {column.name for column in self.selected}
        if self.listed.take(columns) and names:
            selection = QItemSelection()
            edges = np.flatnonzero(np.diff([False, *(column.name in names for column in columns), False]))
            for first, end in edges.reshape(-1, 2).tolist():
                selection.select(self.listed.index(first), self.listed.index(end - 1))
            self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.Select)
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._on_tick(event):
            self._toggle(self.listed.columns[self.indexAt(event.position().toPoint()).row()])
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._on_tick(event):  # a slip of the hand on a tick box must not drag out a selection
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._on_tick(event) or self.state() is QListView.State.DragSelectingState:
            super().mouseReleaseEvent(event)

    def event(self, event: Any) -> bool:
        """The space bar and Ctrl+A are otherwise the window's."""
        overriding = event.type() == QKeyEvent.Type.ShortcutOverride
        if overriding and (
            event.key() == Qt.Key.Key_Space or event.matches(QKeySequence.StandardKey.SelectAll)
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.modifiers() and self.currentIndex().isValid():
            self._toggle(self.listed.columns[self.currentIndex().row()])
        else:
            super().keyPressEvent(event)

    def _on_tick(self, event: QMouseEvent) -> bool:
        place = event.position().toPoint()
        by_left = Qt.MouseButton.LeftButton in event.button() | event.buttons()
        return by_left and place.x() < theme.px(TICK_ROOM) and self.indexAt(place).isValid()

    def _toggle(self, column: Column) -> None:
        """With all the selected columns, if it is one of them."""
        selected = self.selected
        self.toggled.emit(selected if column in selected else [column], column.role is not Role.FEATURE)
