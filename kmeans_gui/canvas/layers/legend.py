"""The key to the colours."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from core.arrays import Floats
from core.data.class_letters import class_colour_indexes
from core.data.classes import class_sizes
from kmeans_gui.canvas.layers.markers import paint_marker
from kmeans_gui.canvas.layers.points import chance_colours, shows_chances
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import with_count

MOST_ENTRIES = 12
PADDING = 4


@dataclass(frozen=True)
class LegendEntry:
    text: str
    colour: QColor | None
    index: int = -1  # in the palette


class Legend:
    def __init__(self, picture: Picture, of_clusters: bool) -> None:
        """Classes and chances always have their key, since nothing else explains their colours."""
        self._font: QFont = theme.font(0.95)
        metrics = QFontMetricsF(self._font)
        self._line, self.entries = metrics.height(), _entries(picture, of_clusters)
        self._texts = [
            metrics.elidedText(e.text, Qt.TextElideMode.ElideMiddle, theme.px(240)) for e in self.entries
        ]
        self._widths = [metrics.horizontalAdvance(text) + 1.7 * self._line for text in self._texts]

    def card_size(self, room: float) -> Floats:
        """With as many entries to a line as fit in this width, and at least one."""
        lines = self._lines(room)
        return np.array([max(map(self._width_of, lines)), self._line * len(lines)]) + 2 * PADDING

    def paint_card(self, painter: QPainter, box: QRectF, room: float) -> None:
        painter.setPen(theme.faded(theme.current.line, 0.8))
        painter.setBrush(theme.faded(theme.current.surface, 0.75))
        painter.drawRoundedRect(box, 4, 4)
        for number, line in enumerate(self._lines(room)):
            self._paint_line(painter, box.topLeft() + QPointF(PADDING, PADDING + number * self._line), line)

    def paint_footer(self, painter: QPainter, area: QRectF) -> float:
        """In centred lines along the bottom of the area. Returns their height."""
        lines = self._lines(area.width())
        height = len(lines) * self._line + PADDING * bool(lines)
        for number, line in enumerate(lines):
            x = area.center().x() - self._width_of(line) / 2
            self._paint_line(painter, QPointF(x, area.bottom() - height + number * self._line), line)
        return height

    def _lines(self, room: float) -> list[list[int]]:
        lines: list[list[int]] = []
        for at, width in enumerate(self._widths):
            if not lines or self._width_of(lines[-1]) + width > room:
                lines.append([])
            lines[-1].append(at)
        return lines

    def _width_of(self, line: list[int]) -> float:
        return sum(self._widths[at] for at in line)

    def _paint_line(self, painter: QPainter, corner: QPointF, line: list[int]) -> None:
        for place, at in enumerate(line):
            self._paint_entry(painter, corner + QPointF(self._width_of(line[:place]), 0), at)

    def _paint_entry(self, painter: QPainter, corner: QPointF, at: int) -> None:
        entry, line = self.entries[at], self._line
        painter.setFont(self._font)
        painter.setPen(QColor(theme.current.text))
        painter.drawText(corner + QPointF(line * 1.15, painter.fontMetrics().ascent()), self._texts[at])
        if entry.colour is not None:
            paint_marker(painter, corner + QPointF(line / 2, line / 2), line / 4, entry.index, entry.colour)


def _entries(picture: Picture, of_clusters: bool) -> list[LegendEntry]:
    frame = picture.frame
    if picture.by_class and (classes := picture.plane.state.classes):
        count, texts = (
            len(classes[0]),
            list(map(with_count, classes[0][:MOST_ENTRIES], class_sizes(*classes), strict=False)),
        )
        indexes = list(class_colour_indexes(classes[0][:256]))
    elif frame is not None and shows_chances(frame):
        shades = chance_colours()
        return [
            LegendEntry(tr("likely to be picked next"), shades[-1]),
            LegendEntry(tr("unlikely"), shades[0]),
        ]
    elif frame is not None and of_clusters and frame.assigned:
        count, indexes = frame.k, list(frame.colours)
        sizes = np.bincount(frame.labels, minlength=count)[:MOST_ENTRIES].tolist()
        titles = (f"{at + 1}: {name}" if name else frame.title(at) for at, name in enumerate(frame.names))
        texts = list(map(with_count, titles, sizes, strict=False))
    else:
        return []
    entries = [
        LegendEntry(text, theme.cluster_colour(at), at) for text, at in zip(texts, indexes, strict=False)
    ]
    more = count - len(entries)
    return entries + [LegendEntry(tr("and {count} more", count=f"{more:,}"), None)] * (more > 0)
