"""What an axis shows, and axes painted without a widget."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil, floor, inf, log10

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from core.data.editing.motion import Ranges
from core.data.preparation.transforms import Transform
from core.number_text import figure
from kmeans_gui.ui import theme
from kmeans_gui.ui.ticks import round_step, tick_text, transformed_ticks
from kmeans_gui.ui.viewport import Viewport

TICK_FONT, TITLE_FONT = 0.88, 0.92
LONGEST_TICK = 9  # characters; longer numbers are shown as their difference from a round one
CROWDING = 0.6  # uneven ticks may stand this much closer, as their labels are short
SUFFIXES = ((1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k"))


@dataclass(frozen=True)
class Marks:
    title: str
    ticks: list[tuple[float, str]]


@dataclass(frozen=True)
class AxisSpec:
    title: str = ""
    whole_numbers: bool = False
    highest_tick: float = inf
    numbered: bool = True
    transform: Transform | None = None  # the axis runs through transformed values, marked in the data's units
    short_title: str = ""  # for an axis that the title would overrun

    def marks(
        self, low: float, high: float, length: float, upright: bool, longest: int = LONGEST_TICK
    ) -> Marks:
        """Round steps, as close as their labels allow."""
        title = self.title
        if self.short_title and QFontMetricsF(theme.font(TITLE_FONT)).horizontalAdvance(title) > length:
            title = self.short_title
        if upright:
            room = min(theme.px(44), max(length / 5, theme.px(13)))
        else:
            room = theme.px(30 if self.whole_numbers else 64)
        least = (high - low) * min(room / max(length, 1), 1)
        if not (self.numbered and 0 < least < inf):
            return Marks(title, [])
        if self.transform is not None:
            values = transformed_ticks(self.transform, low, high, least * CROWDING)
            places = self.transform.apply(values).tolist()
            return Marks(title, list(zip(places, map(tick_text, values.tolist()), strict=True)))
        step = round_step(max(least, self.whole_numbers, abs(low) * 1e-15, 1e-307))
        counts = range(ceil(low / step), floor(min(high, self.highest_tick) / step) + 1)
        texts = _tick_texts(counts, step)
        if max(map(len, texts), default=0) > longest and counts[0] * counts[-1] > 0:
            rounding = 10 ** ceil(log10(len(counts) * 5)) * (10 // int(f"{step:e}"[0]))
            if origin := int(counts[0] / rounding) * rounding:
                texts = _tick_texts(range(counts.start - origin, counts.stop - origin), step)
                title = f"{title} {'−' if origin > 0 else '+'} {figure(abs(origin * step), 15)}"
        return Marks(title, [(count * step, text) for count, text in zip(counts, texts, strict=True)])


def _tick_texts(counts: range, step: float) -> list[str]:
    values = [count * step for count in counts]
    largest = max(map(abs, values), default=0)
    for size, suffix in SUFFIXES:
        if largest >= max(size, 1e5) > largest / 1e3 and step >= size / 100:
            return [f"{value / size:g}{suffix}" if value else "0" for value in values]
    return [f"{value:.15g}" if largest < 1e15 else f"{value:.12g}" for value in values]


def left_axis_width(marks: Marks) -> float:
    metrics = QFontMetricsF(theme.font(TICK_FONT))
    widest = max((metrics.horizontalAdvance(text) for _, text in marks.ticks), default=0)
    return widest + 1.25 * metrics.height() + theme.px(9)


@contextmanager
def within_axes(
    painter: QPainter,
    rect: QRectF,
    across: AxisSpec,
    up: AxisSpec,
    box: Ranges,
    units: tuple[float, float] | None = None,
) -> Iterator[Viewport]:
    """Paints axes that show all of `box`, and leaves the painter in the area between them."""
    line = QFontMetricsF(theme.font(TITLE_FONT)).height()
    area = rect.adjusted(6, line / 2 + 2, -line, -2.4 * line - 4)
    port = Viewport.fitting(box, max(area.width() - 3 * line, 1), max(area.height(), 1), units)
    area.setLeft(area.left() + left_axis_width(up.marks(*port.box[2:], port.height, True)))
    port = Viewport.fitting(box, max(area.width(), 1), max(area.height(), 1), units)
    painter.save()
    try:
        painter.translate(area.topLeft())
        _paint_axis(painter, across.marks(*port.box[:2], port.width, False), port, 2.4 * line)
        _paint_axis(
            painter, up.marks(*port.box[2:], port.height, True), port, area.left() - rect.left() - 4, True
        )
        painter.setClipRect(port.rect)
        yield port
    finally:
        painter.restore()


def _paint_axis(painter: QPainter, marks: Marks, port: Viewport, depth: float, upright: bool = False) -> None:
    low, high = port.box[2:] if upright else port.box[:2]
    length, align = port.height if upright else port.width, Qt.AlignmentFlag
    painter.save()
    painter.translate(0, port.height)
    painter.setPen(QColor(theme.current.muted))
    painter.setFont(theme.font(TICK_FONT))
    painter.drawLine(QPointF(), QPointF(0, -length) if upright else QPointF(length, 0))
    for place, text in marks.ticks:
        at = (place - low) / (high - low) * length
        if upright:
            painter.drawLine(QLineF(-3, -at, 0, -at))
            painter.drawText(QRectF(-206, -at - 20, 200, 40), align.AlignRight | align.AlignVCenter, text)
        else:
            painter.drawLine(QLineF(at, 0, at, 3))
            painter.drawText(QRectF(at - 100, 4, 200, 40), align.AlignHCenter | align.AlignTop, text)
    painter.setPen(QColor(theme.current.text))
    painter.setFont(theme.font(TITLE_FONT))
    title = painter.fontMetrics().elidedText(marks.title, Qt.TextElideMode.ElideMiddle, round(length) + 20)
    if upright:
        painter.rotate(-90)
    box = QRectF(-20, -depth if upright else 0, length + 40, depth)
    painter.drawText(box, align.AlignHCenter | (align.AlignTop if upright else align.AlignBottom), title)
    painter.restore()
