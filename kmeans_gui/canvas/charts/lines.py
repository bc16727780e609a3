"""Every cluster as a line across the features."""

from math import cos, radians, sin

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from core.arrays import Floats
from core.evaluation.describe.descriptions import short_names
from kmeans_gui.canvas.charts.chart import CENTRE, RIGHT, Profiled, badge, under_legend, write
from kmeans_gui.canvas.layers.markers import paint_marker
from kmeans_gui.ui import theme
from kmeans_gui.ui.ticks import even_ticks, tick_text
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.viewport import as_points

SLANT = 40  # degrees, of names that do not fit side by side
MOST_FEATURES = 40
BADGE = 8
WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


def paint_profile_lines(painter: QPainter, rect: QRectF, profiled: Profiled) -> None:
    with under_legend(painter, rect, profiled) as area:
        _paint_chart(painter, area, profiled)


def _paint_chart(painter: QPainter, area: QRectF, profiled: Profiled) -> None:
    metrics = QFontMetricsF(painter.font())
    line, features = metrics.height(), profiled.matrix.features
    frame = area.adjusted(line + theme.px(30), line / 2, -theme.px(2 * BADGE + 6), 0)
    room = int(np.clip(frame.width() * sin(radians(SLANT)) / (line * 0.9), 1, MOST_FEATURES))
    varying = profiled.ranking[profiled.contrasts.offsets.any(axis=0)[profiled.ranking]]
    ranking = varying if len(varying) else profiled.ranking
    shown = np.sort(ranking[:room])
    if len(shown) < len(ranking):
        note = tr(
            "The {count} of {all:,} features that separate the clusters best", count=room, all=len(features)
        )
        write(painter, QRectF(frame.left(), area.bottom() - line, frame.width(), line), CENTRE, note)
        frame.setBottom(frame.bottom() - line)
    names = short_names(features)
    xs = _paint_names(painter, frame, [names[at] for at in shown])
    offsets = profiled.contrasts.offsets[np.ix_(profiled.clusters, shown)]
    low, high = min(offsets.min(), -0.25), max(offsets.max(), 0.25)
    low, high = low - (high - low) * 0.05, high + (high - low) * 0.05

    def heights(values: Floats) -> Floats:
        return frame.bottom() - (values - low) / (high - low) * frame.height()

    ticks = even_ticks(low, high, (high - low) * 2 * line / max(frame.height(), 1))
    for tick, y in zip(ticks.tolist(), heights(ticks).tolist(), strict=True):
        painter.setPen(QPen(theme.faded(theme.current.muted, 0.16 if tick else 0.8), 1))
        painter.drawLine(QLineF(frame.left(), y, frame.right(), y))
        write(painter, QRectF(0, y - line / 2, frame.left() - theme.px(5), line), RIGHT, tick_text(tick))
    painter.save()
    painter.translate(0, area.bottom())
    painter.rotate(-90)
    titles = tr("Standard deviations from the mean"), tr("z-score")
    title = titles[metrics.horizontalAdvance(titles[0]) > frame.height()]
    write(painter, QRectF(area.bottom() - frame.bottom(), 0, frame.height(), line), CENTRE, title)
    painter.restore()
    _paint_lines(painter, frame, profiled, xs, heights(offsets))


def _paint_lines(painter: QPainter, frame: QRectF, profiled: Profiled, xs: Floats, ys: Floats) -> None:
    radius, clusters = theme.px(BADGE), profiled.clusters
    labelled = len(clusters) * 2 * radius <= frame.height()
    ends = _spread_out(ys[:, -1], 2 * radius, frame.top() + radius, frame.bottom() - radius)
    for at in sorted(range(len(clusters)), key=lambda at: clusters[at] in profiled.chosen):
        colour, corners = profiled.colour(clusters[at]), as_points(np.column_stack([xs, ys[at]]))
        index = profiled.colours[clusters[at]]
        painter.setOpacity(profiled.opacity(clusters[at]))
        painter.setPen(QPen(colour, 2 * theme.current.scale if labelled else 1, theme.cluster_dash(index)))
        painter.drawPolyline(corners)
        if labelled or len(xs) == 1:
            for corner in corners:
                paint_marker(painter, corner, theme.px(3.5 if theme.current.monochrome else 3), index, colour)
        if labelled:
            end = QPointF(min(xs[-1] + theme.px(24), frame.right() + radius + theme.px(4)), ends[at])
            painter.setPen(QPen(colour, 1, Qt.PenStyle.DotLine))
            painter.drawLine(corners[-1], end)
            badge(painter, end, radius, profiled, clusters[at])
    painter.setOpacity(1)


def _paint_names(painter: QPainter, frame: QRectF, names: list[str]) -> Floats:
    """Takes their room from the bottom of the frame, and returns where each stands."""
    metrics, step = QFontMetricsF(painter.font()), frame.width() / len(names)
    line, widest = metrics.height(), max(map(metrics.horizontalAdvance, names))
    words = max(metrics.horizontalAdvance(word) for name in names for word in name.split() or [""])
    room = step - theme.px(6)
    level = widest <= room or (
        words <= room and all(_height(painter, name, room) <= 2.5 * line for name in names)
    )
    length = min(widest + 2, max(frame.height() * 0.3, 2 * line) / sin(radians(SLANT)))
    taken = line * (1 + (widest > room)) if level else line + length * sin(radians(SLANT))
    frame.setBottom(frame.bottom() - taken - theme.px(3))
    xs = frame.left() + step * (np.arange(len(names)) + 0.5)
    for name, x in zip(names, xs.tolist(), strict=True):
        painter.setPen(QPen(QColor(theme.current.line), 1, Qt.PenStyle.DotLine))
        painter.drawLine(QLineF(x, frame.top(), x, frame.bottom()))
        painter.save()
        painter.translate(x, frame.bottom() + theme.px(3))
        if level:
            painter.setPen(QColor(theme.current.text))
            painter.drawText(QRectF(-room / 2 - 1, 0, room + 2, taken + 2), WRAPPED, name)
        else:
            painter.rotate(-SLANT)
            reach = min(length, x / cos(radians(SLANT)))
            write(painter, QRectF(-reach, -line / 3, reach, line), RIGHT, name, theme.current.text)
        painter.restore()
    return xs


def _height(painter: QPainter, text: str, width: float) -> float:
    return painter.boundingRect(QRectF(0, 0, width, 0), WRAPPED, text).height()


def _spread_out(wanted: Floats, apart: float, first: float, last: float) -> Floats:
    """The nearest places, in the same order, that keep this far apart."""
    order, steps = np.argsort(wanted, kind="stable"), np.arange(len(wanted)) * apart
    slack = wanted[order] - steps
    slack = (np.maximum.accumulate(slack) + np.minimum.accumulate(slack[::-1])[::-1]) / 2
    places = np.empty(len(wanted))
    places[order] = np.minimum(np.maximum(slack, first), last - steps[-1]) + steps
    return places
