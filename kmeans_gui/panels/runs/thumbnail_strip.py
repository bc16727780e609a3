"""Cards, each a thumbnail with a caption: in one row, or in several where there is the height."""

import time
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from kmeans_gui.canvas.layers.centroids import paint_badge
from kmeans_gui.model.view.display import View
from kmeans_gui.panels.classroom.step_list import ENTER_KEYS
from kmeans_gui.panels.runs.thumbnail import Thumbnail
from kmeans_gui.ui import theme
from kmeans_gui.ui.figure import Figure
from kmeans_gui.ui.widgets import plain_tip

PAINTING_TIME = 0.012  # seconds; thumbnails that do not fit in it wait for the next paint
KEPT_PIXMAPS = 64
PADDING = 4
LEAST_WIDTH, WRAPPED_WIDTH, WRAPPED_FROM = 126, 200, 360  # the last is the height from which cards wrap
REMOVE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)

Index = QModelIndex | QPersistentModelIndex


@dataclass(frozen=True)
class ThumbnailCard:
    key: Hashable  # equal for as long as the thumbnail is
    thumbnail: Callable[[], Thumbnail]
    title: str
    detail: str
    shown: bool  # it is the run on the canvas
    faint: bool = False
    badge: tuple[str, QColor] | None = None


class ThumbnailStrip(QListWidget):
    chosen = Signal(object)  # a card's key
    removed = Signal(object)

    def __init__(self, name: str, removable: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setUniformItemSizes(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setMinimumHeight(theme.px(110))
        self.viewport().setAutoFillBackground(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.setItemDelegate(CardPainter(self))
        self.removable = removable
        self.cards: list[ThumbnailCard] = []
        self.message = ""  # in place of cards, while there are none
        self._view = View()
        self._least_width = least_width(())
        self._pixmaps: dict[Hashable, QPixmap] = {}
        self._spent = 0.0
        self._again = QTimer(self, singleShot=True, interval=0)
        self._again.timeout.connect(self.viewport().update)

    def show_cards(self, cards: list[ThumbnailCard], view: View, message: str) -> None:
        if not cards or (view.axes, view.equal_scale) != (self._view.axes, self._view.equal_scale):
            self._pixmaps.clear()
        self.cards, self._view, self.message = cards, view, message
        while self.count() > len(cards):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(cards) - self.count()))
        for at, card in enumerate(cards):
            item, text = self.item(at), f"{card.title}\n{card.detail}"
            if text != item.text():
                item.setText(text)
                item.setToolTip(plain_tip(text))
        if (width := least_width(cards)) != self._least_width:
            self._least_width = width
            self.setGridSize(self.card_size())
        self.viewport().update()

    def card_size(self) -> QSize:
        if self.isWrapping():
            room = self.width() - self.verticalScrollBar().sizeHint().width() - 2
            width = room // max(room // theme.px(WRAPPED_WIDTH), 1)
            return QSize(width, round(width / 0.9))
        height = self.height() - self.horizontalScrollBar().sizeHint().height()
        return QSize(min(max(round(height * 0.86), self._least_width), theme.px(380)), height)

    def figure(self) -> Figure | None:
        paint = partial(paint_gallery, self.cards, self._view)
        return Figure(self.accessibleName(), paint, snapshot=True) if self.cards else None

    def cross(self, card: QRect) -> QRect:
        side = theme.px(20)
        return QRect(card.right() - PADDING - side, card.top() + PADDING, side, side)

    def pixmap(self, card: ThumbnailCard, size: QSize) -> QPixmap | None:
        key = card.key, size.width(), size.height()
        if key not in self._pixmaps:
            if self._spent > PAINTING_TIME:
                self._again.start()
                return None
            began = time.monotonic()
            self._pixmaps[key] = card.thumbnail().pixmap(size, self.devicePixelRatioF(), self._view)
            self._spent += time.monotonic() - began
            if len(self._pixmaps) > KEPT_PIXMAPS:
                del self._pixmaps[next(iter(self._pixmaps))]
        return self._pixmaps[key]

    def paintEvent(self, event: QPaintEvent) -> None:
        self._spent = 0
        super().paintEvent(event)
        if not self.cards:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.current.muted))
                area = self.viewport().rect().adjusted(24, 0, -24, 0)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.message)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setWrapping(self.height() >= theme.px(WRAPPED_FROM))
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAsNeeded if self.isWrapping() else policy.ScrollBarAlwaysOff
        )
        self.setGridSize(self.card_size())
        super().resizeEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        place = event.position().toPoint()
        index = self.indexAt(place)
        if event.button() == Qt.MouseButton.LeftButton and index.isValid() and index == self.currentIndex():
            crossed = self.removable and self.cross(self.visualRect(index)).contains(place)
            (self.removed if crossed else self.chosen).emit(self.cards[index.row()].key)

    def event(self, event: QEvent) -> bool:
        # Otherwise Delete would go to the Edit menu and delete the selected rows.
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and self._removes(event)
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.cards and (event.key() in ENTER_KEYS or self._removes(event)):
            signal = self.removed if self._removes(event) else self.chosen
            signal.emit(self.cards[max(self.currentRow(), 0)].key)
        else:
            super().keyPressEvent(event)

    def _removes(self, event: QKeyEvent) -> bool:
        return self.removable and event.key() in REMOVE_KEYS


class CardPainter(QStyledItemDelegate):
    def __init__(self, strip: ThumbnailStrip) -> None:
        super().__init__(strip)
        self._strip = strip

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._strip.card_size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        strip, colours = self._strip, theme.current
        card, area = strip.cards[index.row()], option.rect.adjusted(PADDING, 2, -PADDING, -2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(theme.font(0.88))
        line = painter.fontMetrics().height()
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        painter.setPen(QPen(QColor(colours.accent if card.shown or focused else colours.line), 1 + focused))
        painter.setBrush(QColor(colours.tint if card.shown else colours.surface))
        painter.drawRoundedRect(area.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        picture = area.adjusted(3, 3, -3, -3 * line - 6)
        painter.setOpacity(0.35 if card.faint else 1)
        if not picture.isEmpty() and (pixmap := strip.pixmap(card, picture.size())) is not None:
            painter.drawPixmap(picture.topLeft(), pixmap)
        painter.setOpacity(1)
        if strip.removable:
            theme.icon("close", colours.muted).paint(painter, strip.cross(option.rect).adjusted(3, 3, -3, -3))
        _paint_caption(painter, card, QRect(area.left() + 6, picture.bottom() + 4, area.width() - 10, line))
        painter.restore()


def least_width(cards: Sequence[ThumbnailCard]) -> int:
    """Enough for each title, and for a detail that already takes both its lines."""
    bold, plain = (QFontMetrics(theme.font(0.88, bold=bold)) for bold in (True, False))
    widths = [bold.horizontalAdvance(card.title) for card in cards]
    widths += [plain.size(0, card.detail).width() for card in cards if "\n" in card.detail]
    needed = max(widths, default=0) + 2 * PADDING + 12
    return min(max(needed, theme.px(LEAST_WIDTH)), theme.px(WRAPPED_WIDTH))


def _paint_caption(painter: QPainter, card: ThumbnailCard, first: QRect) -> None:
    line = first.height()
    painter.setPen(QColor(theme.current.muted))
    area, detail, wrap = first.adjusted(0, line, 0, 2 * line), card.detail[:200], Qt.TextFlag.TextWordWrap
    while len(detail) > 2 and painter.boundingRect(area, wrap, detail).height() > 2.5 * line:
        detail = detail[:-2] + "…"
    painter.drawText(area, wrap, detail)
    if card.badge is not None:
        letter, colour = card.badge
        paint_badge(
            painter, QPointF(first.left() + line / 2, first.top() + line / 2), line * 0.56, colour, letter
        )
        first = first.adjusted(line + 4, 0, 0, 0)
    painter.setFont(theme.font(0.88, bold=True))
    painter.setPen(QColor(theme.current.text))
    painter.drawText(
        first, 0, painter.fontMetrics().elidedText(card.title, Qt.TextElideMode.ElideLeft, first.width())
    )


def paint_gallery(cards: Sequence[ThumbnailCard], view: View, painter: QPainter, rect: QRectF) -> None:
    """The first cards, as many as can still be read, in the grid that makes their pictures largest."""
    painter.setFont(theme.font(0.88))
    line, rect = painter.fontMetrics().height(), rect.adjusted(4, 4, -4, -4)
    most_across = max(int(rect.width() // least_width(cards)), 1)
    cards = cards[: most_across * max(int(rect.height() // (theme.px(80) + 3 * line)), 1)]

    def cell(across: int) -> tuple[float, float]:
        return rect.width() / across, rect.height() / -(-len(cards) // across)

    across = max(range(1, most_across + 1), key=lambda n: min(cell(n)[0], cell(n)[1] - 3 * line))
    width, height = cell(across)
    for at, card in enumerate(cards):
        area = QRectF(rect.left() + at % across * width, rect.top() + at // across * height, width, height)
        picture = area.adjusted(PADDING, PADDING, -PADDING, -3 * line - 6)
        card.thumbnail().paint(painter, picture, view)
        painter.setPen(QColor(theme.current.line))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(picture)
        painter.setFont(theme.font(0.88))
        _paint_caption(
            painter, card, QRectF(picture.left(), picture.bottom() + 3, picture.width(), line).toRect()
        )
