"""The list of clusters, in which they are chosen and named."""

from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QLineEdit,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
    QWidget,
)

from kmeans_gui.model.analysis import naming
from kmeans_gui.model.analysis.cluster_summary import ClusterSummary
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.explore.cards import ClusterCard, paint_card
from kmeans_gui.panels.explore.page import DIMMED
from kmeans_gui.panels.explore.wording import feature_tip
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr, trn
from kmeans_gui.ui.widgets import named, plain_tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()
LONGEST_NAME = 200


class Clusters(QAbstractListModel):
    summary: ClusterSummary | None = None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if self.summary is None or parent.isValid() else self.summary.frame.k

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        summary, cluster = self.summary, index.row()
        if summary is None or role not in (Role.DisplayRole, Role.AccessibleDescriptionRole):
            return None
        if role == Role.AccessibleDescriptionRole:
            size = trn(int(summary.scores.sizes[cluster]), "{n} row", "{n} rows")
            return f"{size}\n{naming.description(summary, cluster)}"
        return summary.frame.title(cluster)


class CardDelegate(QStyledItemDelegate):
    def __init__(self, view: ClusterList, bench: Workbench) -> None:
        super().__init__(view)
        self._view, self._bench = view, bench
        self._edited: object = None  # the run whose cluster is being named

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._view.card.height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, box, state = self._view, option.rect, option.state
        assert view.clusters.summary is not None
        painter.save()
        if state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(theme.current.tint))
        if state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(box.adjusted(0, 0, 2 - box.width(), 0), QColor(theme.current.accent))
        painter.fillRect(box.adjusted(0, box.height() - 1, 0, 0), theme.faded(theme.current.line, 0.6))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(DIMMED if view.summaries.outdated else 1)
        painter.translate(box.topLeft())
        hovered = bool(state & QStyle.StateFlag.State_MouseOver)
        paint_card(painter, view.card, view.clusters.summary, index.row(), hovered)
        painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        self._edited, summary, cluster = (
            self._bench.finished_timeline,
            self._view.clusters.summary,
            index.row(),
        )
        assert summary is not None
        names = summary.frame.names
        editor = QLineEdit(names[cluster] or naming.suggestion(summary, cluster, names), parent)
        editor.setPlaceholderText(tr("Type a name"))
        editor.setMaxLength(LONGEST_NAME)
        return named(editor, tr("Name of cluster {number}", number=cluster + 1))

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """The editor was made with its text."""

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        box = self._view.card.title.translated(option.rect.topLeft())
        editor.setGeometry(box.adjusted(-3, -2, 3, 1).toRect())

    def setModelData(self, editor: QWidget, model: object, index: Index) -> None:
        """Enter takes the suggestion; clicking elsewhere keeps only what was typed."""
        assert isinstance(editor, QLineEdit)
        if self._edited is self._bench.finished_timeline and (editor.hasFocus() or editor.isModified()):
            self._bench.naming.name_cluster(index.row(), " ".join(editor.text().split()))


class ClusterList(QListView):
    laid_out = Signal()

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench, self._chosen, self.summaries = bench, bench.cluster_selection, bench.summaries
        self._mirroring = False
        self.card = ClusterCard.of((), self.width())
        self._wordiest = ""  # of the descriptions so far: cards do not shrink again while a run plays
        self.clusters = Clusters(self)
        self.setModel(self.clusters)
        self.setItemDelegate(CardDelegate(self, bench))
        self.setAccessibleName(tr("Clusters"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        bench.selection.changed.connect(self._mirror_selection)

    def show_summary(self, summary: ClusterSummary | None) -> None:
        if (0 if summary is None else summary.frame.k) == self.clusters.rowCount():
            self.clusters.summary = summary
        else:
            self.clusters.beginResetModel()
            self.clusters.summary = summary
            self.clusters.endResetModel()
        if summary is not None:
            self._make_room(summary)
        self._mirror_selection()
        self.viewport().update()

    def rename(self, cluster: int) -> None:
        if self.state() == QListView.State.EditingState:
            return
        if self._bench.naming.ready() and cluster < self.clusters.rowCount():
            index = self.clusters.index(cluster)
            self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)
            self.scrollTo(index)
            self.edit(index)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._mirroring:
            self._chosen.choose(self._selected())

    def keyboardSearch(self, search: str) -> None:
        """Letters are shortcuts here, and the space bar runs."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editing = self.state() == QListView.State.EditingState
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not editing:
            if self.currentIndex().isValid():
                self.rename(self.currentIndex().row())
        elif event.key() == Qt.Key.Key_Space and not event.modifiers():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._lay_out(self.card.features)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        shape = Qt.CursorShape
        on_link = self._on_rename(event.position())
        self.viewport().setCursor(shape.PointingHandCursor if on_link else shape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plain_click = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if plain_click and self._on_rename(event.position()):
            self.rename(self._spot(event.position())[0])
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (cluster := self._spot(event.position())[0]) >= 0:
            self.rename(cluster)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), plain_tip(self.tip_at(QPointF(event.pos()))), self)
            return True
        return super().viewportEvent(event)

    def tip_at(self, position: QPointF) -> str:
        (cluster, spot), summary = self._spot(position), self.clusters.summary
        if cluster < 0 or summary is None:
            return ""
        if self.card.profile.contains(spot):
            return feature_tip(summary, cluster, self.card.feature_at(spot.x()))
        index = self.clusters.index(cluster)
        return f"{index.data()}\n{index.data(Role.AccessibleDescriptionRole)}"

    def _spot(self, position: QPointF) -> tuple[int, QPointF]:
        """The cluster there, or -1, and the place on its card."""
        index = self.indexAt(position.toPoint())
        return index.row(), position - QRectF(self.visualRect(index)).topLeft()

    def _on_rename(self, position: QPointF) -> bool:
        cluster, spot = self._spot(position)
        return cluster >= 0 and self.card.rename.contains(spot)

    def _make_room(self, summary: ClusterSummary) -> None:
        features = summary.frame.state.matrix.features
        texts = [naming.description(summary, cluster) for cluster in range(summary.frame.k)]
        texts.insert(0, self._wordiest if features == self.card.features else "")
        wordiest = max(texts, key=self.fontMetrics().horizontalAdvance)
        if (features, wordiest) != (self.card.features, self._wordiest):
            self._wordiest = wordiest
            self._lay_out(features)

    def _lay_out(self, features: tuple[str, ...]) -> None:
        self.card = ClusterCard.of(features, self.viewport().width(), self._wordiest)
        self.scheduleDelayedItemsLayout()
        self.verticalScrollBar().setSingleStep(self.card.line)
        self.laid_out.emit()

    def _selected(self) -> tuple[int, ...]:
        return tuple(sorted(index.row() for index in self.selectedIndexes()))

    def _mirror_selection(self) -> None:
        wanted = tuple(sorted(self._bench.selection.clusters))
        if wanted != self._selected() and self.isVisible():
            selection = QItemSelection()
            for index in map(self.clusters.index, wanted):
                selection.select(index, index)
            self._mirroring = True
            self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            self._mirroring = False
            if wanted:
                self.scrollTo(self.clusters.index(wanted[0]))
