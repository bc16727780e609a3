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

    @property
    def card_size(self) -> Floats:
        return np.array([max(self._widths), self._line * len(self._widths)]) + 2 * PADDING

    def paint_card(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(theme.faded(theme.current.line, 0.8))
        painter.setBrush(theme.faded(theme.current.surface, 0.75))
        painter.drawRoundedRect(box, 4, 4)
        for at in range(len(self.entries)):
            self._paint_entry(painter, box.topLeft() + QPointF(PADDING, PADDING + at * self._line), at)

    def paint_footer(self, painter: QPainter, area: QRectF) -> float:
        """In centred lines along the bottom of the area. Returns their height."""
        lines: list[list[int]] = []
        for at, width in enumerate(self._widths):
            if not lines or sum(self._widths[other] for other in lines[-1]) + width > area.width():
                lines.append([])
            lines[-1].append(at)
        height = len(lines) * self._line + PADDING * bool(lines)
        for number, line in enumerate(lines):
            x = area.center().x() - sum(self._widths[at] for at in line) / 2
            for at in line:
                self._paint_entry(painter, QPointF(x, area.bottom() - height + number * self._line), at)
                x += self._widths[at]
        return height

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
