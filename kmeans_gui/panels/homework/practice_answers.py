"""Where a student enters the clusters, and then the new centroids."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QLineEdit, QTableWidget, QTableWidgetItem, QWidget

from core.homework.practice import Practice
from kmeans_gui.model.homework.practising import Practising
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import column, holding, label, named, plain_tip, row, scrolling

WIDEST = 250


class ClusterChoices(QTableWidget):
    """A row for each point and a column for each cluster. A click or a digit chooses."""

    def __init__(self, practising: Practising, practice: Practice) -> None:
        maths, k = practice.maths, len(practising.centres)
        super().__init__(len(maths.points), k + 1)
        self._practising, self._k = practising, k
        named(self, tr("Each point's cluster")).setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalHeaderLabels([tr("Point"), *map(str, range(1, k + 1))])
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + theme.px(7))
        header = self.horizontalHeader()
        header.setMinimumSectionSize(theme.px(24))
        header.setDefaultSectionSize(theme.px(26))
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for point in range(len(maths.points)):
            self.setItem(point, 0, name := QTableWidgetItem(maths.named_place(point)))
            name.setToolTip(plain_tip(name.text()))
            for cluster in range(k):
                choice = QTableWidgetItem()
                choice.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.setItem(point, cluster + 1, choice)
        choices = k * header.defaultSectionSize() + self.verticalScrollBar().sizeHint().width()
        self.setMinimumWidth(min(self.sizeHintForColumn(0) + choices + 8, theme.px(WIDEST)))
        self.setCurrentCell(0, 0)
        self.cellClicked.connect(self._chosen)

    def refresh(self) -> None:
        practising = self._practising
        wrong = set() if practising.revealed else {mistake.about for mistake in practising.mistakes}
        for point, own in enumerate(practising.labels.tolist()):
            name, *choices = (self.item(point, at) for at in range(self._k + 1))
            assert name is not None
            name.setForeground(QColor(theme.current.error if point in wrong else theme.current.text))
            for cluster, choice in enumerate(filter(None, choices)):
                choice.setText("●" if cluster == own else "○")
                choice.setForeground(
                    theme.cluster_colour(own) if cluster == own else QColor(theme.current.muted)
                )

    def event(self, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and self._takes(event)
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._practising.check()
        elif event.text().isdecimal() and 1 <= int(event.text()) <= self._k:
            self._chosen(self.currentRow(), int(event.text()))
            self.setCurrentCell(min(self.currentRow() + 1, self.rowCount() - 1), 0)
        else:
            super().keyPressEvent(event)

    def _takes(self, event: QKeyEvent) -> bool:
        own_keys = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Up, Qt.Key.Key_Down
        plain = not event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        )
        return plain and (event.text().isdecimal() or event.key() in own_keys)

    def _chosen(self, point: int, at: int) -> None:
        if at:
            self._practising.assign(point, at - 1)


class CentreFields(QWidget):
    def __init__(self, practising: Practising, practice: Practice) -> None:
        super().__init__()
        self._practising, self.fields = practising, list[QLineEdit]()
        maths, now, rows = practice.maths, practice.iteration, column(margins=(8, 6, 8, 2), spacing=4)
        for cluster in range(len(practising.centres)):
            field = named(QLineEdit(placeholderText=", ".join(maths.features)), maths.symbol(cluster))
            field.textEdited.connect(partial(practising.type_centre, cluster))
            field.returnPressed.connect(partial(self._entered, cluster))
            field.setEnabled(cluster not in now.refilled)
            members = ",  ".join(map(maths.named_place, now.members(cluster).tolist()))
            text = members or tr("It is empty, so its centroid moves to the worst served point.")
            rows.addLayout(row(label(f"{maths.symbol(cluster)} ="), field))
            rows.addWidget(label(text, "muted", wrap=True))
            rows.addSpacing(4)
            self.fields.append(field)
        rows.addStretch(1)
        self.setLayout(column(scrolling(holding(rows))))
        self.setMinimumWidth(theme.px(180))
        self.setFocusProxy(next(field for field in self.fields if field.isEnabled()))

    def refresh(self) -> None:
        wrong = (
            set() if self._practising.revealed else {mistake.about for mistake in self._practising.mistakes}
        )
        for cluster, (field, text) in enumerate(zip(self.fields, self._practising.texts, strict=True)):
            if field.text() != text:
                field.setText(text)
            field.setStyleSheet(f"color: {theme.current.error}" if cluster in wrong else "")

    def _entered(self, cluster: int) -> None:
        empty = [field for field in self.fields[cluster + 1 :] if field.isEnabled() and not field.text()]
        if empty:
            empty[0].setFocus()
        else:
            self._practising.check()
