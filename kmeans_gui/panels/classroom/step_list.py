"""A compact list or tree whose entries lead to steps of the run."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QHeaderView, QSizePolicy, QTreeWidget, QTreeWidgetItem

from kmeans_gui.canvas.layers.centroids import paint_badge
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui import theme
from kmeans_gui.ui.table_copy import copyable

STEP = Qt.ItemDataRole.UserRole
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def compact_table(table: QTreeWidget, name: str) -> QTreeWidget:
    table.setAccessibleName(name)
    table.setFont(theme.font(0.92))
    table.setFrameShape(QFrame.Shape.NoFrame)
    table.setRootIsDecorated(False)
    table.setUniformRowHeights(True)
    table.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
    table.setIconSize(QSize(theme.px(17), theme.px(17)))
    table.setMinimumHeight(theme.px(84))
    table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    table.header().setStyleSheet(
        f"QHeaderView::section {{ border: none; border-bottom: 1px solid {theme.current.line};"
        f"padding: 2px 3px; background: {theme.current.surface}; color: {theme.current.muted}; }}"
    )
    table.header().setFont(theme.font(0.92))
    table.header().setSectionsMovable(False)
    table.header().setStretchLastSection(False)
    table.header().setMinimumSectionSize(theme.px(24))
    table.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    return copyable(table)


def badge(frame: Frame, cluster: int) -> QIcon:
    """A cluster's mark, also for one that a later step makes."""
    colours = frame.colours if cluster < frame.k else frame.known_colours
    colour = theme.cluster_colour(colours[cluster] if cluster < len(colours) else cluster)
    side = 2 * theme.px(17)
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_badge(painter, QPointF(side / 2, side / 2), side / 2, colour, str(cluster + 1))
    return QIcon(pixmap)


def shade(item: QTreeWidgetItem, lit: bool, faint: bool = False) -> None:
    ink = theme.faded(theme.current.text, 0.42 if faint else 1)
    for column in range(item.columnCount()):
        item.setBackground(column, QColor(theme.current.tint if lit else Qt.GlobalColor.transparent))
        item.setForeground(column, ink)


class StepList(QTreeWidget):
    """Entries of steps that were seen stay when the cursor goes back, faintly, to lead forward again."""

    def __init__(self, bench: Workbench, name: str) -> None:
        super().__init__()
        compact_table(self, name)
        self._bench = bench
        self.entries: list[QTreeWidgetItem] = []
        self._spans: list[range] = []  # the steps that light each entry
        self._looks: list[tuple[bool, bool] | None] = []
        self._listed_for: tuple[object, ...] = ()
        self._listed = 0
        self.itemClicked.connect(self._go)

    def follow(self, frame: Frame) -> None:
        timeline, cursor = self._bench.playback.timeline, self._bench.playback.cursor
        assert timeline is not None
        if self._listed_for != (timeline, timeline.colours):
            self.clear()
            self.entries, self._spans, self._looks = [], [], []
            self._listed_for, self._listed = (timeline, timeline.colours), 0
        for index in range(self._listed, cursor + 1):
            self.list_step(frame, index)
        self._listed = max(self._listed, cursor + 1)
        for at, (item, span) in enumerate(zip(self.entries, self._spans, strict=True)):
            look = lit, _ = cursor in span, cursor < span.start
            if look != self._looks[at]:
                self._looks[at] = look
                shade(item, *look)
                if lit:
                    self.scrollToItem(item)

    def list_step(self, frame: Frame, index: int) -> None:
        """Called once for each step, in order."""
        raise NotImplementedError

    def add_entry(self, parent: QTreeWidgetItem | None, texts: Sequence[str], index: int) -> QTreeWidgetItem:
        item = QTreeWidgetItem(parent or self.invisibleRootItem(), texts)
        self.entries.append(item)
        self._spans.append(range(index, index + 1))
        self._looks.append(None)
        self.lead(item, range(len(texts)), index)
        return item

    def extend_last_entry(self, through: int) -> None:
        self._spans[-1] = range(self._spans[-1].start, through + 1)

    def lead(self, item: QTreeWidgetItem, columns: Iterable[int], index: int) -> None:
        for column in columns:
            item.setData(column, STEP, index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        item = self.currentItem()
        if event.key() in ENTER_KEYS and item is not None:
            self._go(item, 0)
        else:
            super().keyPressEvent(event)

    def _go(self, item: QTreeWidgetItem, column: int) -> None:
        self._bench.runner.go_to(item.data(column, STEP))
