"""Each feature's distribution by cluster, as small box plots."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from core.arrays import Floats
from core.evaluation.describe.descriptions import spaced
from kmeans_gui.canvas.charts.chart import CENTRE, LEFT, RIGHT, Profiled, under_legend, write
from kmeans_gui.ui import theme
from kmeans_gui.ui.ticks import even_ticks, tick_text, transformed_ticks

LEAST_WIDTH, LEAST_HEIGHT, PER_CLUSTER, AXIS_WIDTH = 150, 120, 14, 44


def box_grid(rect: QRectF, profiled: Profiled) -> tuple[int, int, int]:
    """Plots across, lines of them that fit, and lines in all."""
    count = len(profiled.ranking)
    width = theme.px(max(LEAST_WIDTH, AXIS_WIDTH + PER_CLUSTER * len(profiled.clusters)))
    lines = -(-count // max(int(rect.width() // width), 1))
    return (
        -(-count // lines),
        int(np.clip((rect.height() - theme.px(34)) // theme.px(LEAST_HEIGHT), 1, lines)),
        lines,
    )


def paint_feature_boxes(
    painter: QPainter, rect: QRectF, profiled: Profiled, quantiles: Floats, first_line: int = 0
) -> None:
    """As many features as fit, in the order of the ranking. `quantiles` are `box_quantiles` of the values."""
    across, down, lines = box_grid(rect, profiled)
    first = min(first_line, lines - down) * across
    with under_legend(painter, rect, profiled) as area:
        width, height = area.width() / across, area.height() / down
        for at, feature in enumerate(profiled.ranking[first : first + across * down].tolist()):
            corner = area.topLeft() + QPointF(at % across * width, at // across * height)
            cell = QRectF(corner, QSizeF(width - theme.px(8), height - theme.px(4)))
            _paint_feature(painter, cell, profiled, feature, quantiles[profiled.clusters, feature])


def _paint_feature(painter: QPainter, cell: QRectF, profiled: Profiled, feature: int, marks: Floats) -> None:
    matrix, clusters, line = profiled.matrix, profiled.clusters, QFontMetricsF(painter.font()).height()
    is_share = feature in profiled.contrasts.shares
    transform = None if is_share else matrix.pipeline.transforms.get(feature)
    if is_share:
        marks = profiled.contrasts.shares[feature][clusters, None] * [0, 1]
    elif transform is not None:
        marks = transform.apply(marks)
    low, high = float(marks.min()) / 2, float(marks.max()) / 2  # halved, so that no difference overflows
    margin = (high - low) * 0.06 or abs(high) * 0.1 or 0.5
    low, high = low - margin * (not is_share), high + margin
    frame = cell.adjusted(0, line * 1.3, 0, -line)
    least = (high - low) * (1.5 * line / max(frame.height(), 1)) * 2
    first, last = (np.clip([low, high], -8e307, 8e307) * 2).tolist()
    ticks = (
        even_ticks(first, last, least)
        if transform is None
        else transformed_ticks(transform, first, last, least)
    )
    texts = [f"{tick:.0%}" if is_share else tick_text(tick) for tick in ticks.tolist()]
    widest = max(map(QFontMetricsF(painter.font()).horizontalAdvance, texts), default=0)
    frame.setLeft(frame.left() + min(max(widest + theme.px(5), theme.px(AXIS_WIDTH - 10)), frame.width() / 2))

    def heights(values: Floats) -> Floats:
        return frame.bottom() - (values / 2 - low) / (high - low) * frame.height()

    name = spaced(matrix.features[feature])
    write(painter, QRectF(frame.left(), cell.top(), frame.width(), line), LEFT, name, theme.current.text)
    for text, y in zip(texts, heights(transform.apply(ticks) if transform else ticks).tolist(), strict=True):
        painter.setPen(QPen(theme.faded(theme.current.muted, 0.16), 1))
        painter.drawLine(QLineF(frame.left(), y, frame.right(), y))
        write(painter, QRectF(cell.left(), y - line / 2, frame.left() - cell.left() - 4, line), RIGHT, text)
    step = frame.width() / len(clusters)
    for at, (cluster, ys) in enumerate(zip(clusters, heights(marks).tolist(), strict=True)):
        x = frame.left() + step * (at + 0.5)
        if step >= line * 0.8:
            write(painter, QRectF(x - step, frame.bottom(), 2 * step, line), CENTRE, str(cluster + 1))
        painter.setOpacity(profiled.opacity(cluster))
        _paint_box(painter, x, min(step * 0.32, theme.px(16)), ys, profiled, cluster)
        painter.setOpacity(1)


def _paint_box(
    painter: QPainter, x: float, half: float, ys: list[float], profiled: Profiled, cluster: int
) -> None:
    """Five heights make a box with whiskers, and two a bar."""
    colour = profiled.colour(cluster)
    painter.setPen(QPen(colour, 1.2))
    painter.setBrush(theme.faded(colour, 0.35))
    bottom, top = ys[1::2] if len(ys) > 2 else ys
    painter.drawRect(QRectF(QPointF(x - half, top), QPointF(x + half, bottom)))
    if len(ys) > 2:
        painter.drawLines([QLineF(x, ys[0], x, bottom), QLineF(x, top, x, ys[4])])
        painter.setPen(QPen(colour, 2.2))
        painter.drawLine(QLineF(x - half + 0.5, ys[2], x + half - 0.5, ys[2]))
