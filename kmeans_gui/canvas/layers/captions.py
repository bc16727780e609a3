"""Text on the plot: row numbers, cluster names and the key to the colours."""

from itertools import starmap

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from core.data.classes import class_sizes
from kmeans_gui.canvas.layers.centroids import badge_radius
from kmeans_gui.canvas.layers.points import chance_colours, class_colours, shows_chances
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.viewport import Viewport, as_points
from kmeans_gui.ui.widgets import with_count

NUMBERED_POINTS = 300
KEY_LINES = 12


def paint_row_numbers(painter: QPainter, viewport: Viewport, picture: Picture) -> None:
    if not picture.view.row_numbers or len(picture.plane.xy) > NUMBERED_POINTS:
        return
    painter.setFont(theme.font(0.85))
    painter.setPen(QColor(theme.current.muted))
    offset = QPointF(picture.dot_radius + 1, -picture.dot_radius - 1)
    rows = picture.plane.state.matrix.rows.tolist()
    for row, place in zip(rows, as_points(viewport.to_pixels(picture.plane.xy)), strict=True):
        painter.drawText(place + offset, str(row + 1))


def paint_names(painter: QPainter, viewport: Viewport, picture: Picture) -> None:
    if picture.frame is None or not any(picture.frame.names):
        return
    painter.setFont(theme.font(0.95, bold=True))
    metrics, centres = painter.fontMetrics(), as_points(viewport.to_pixels(picture.centroids))
    reach = badge_radius(picture)
    taken = [QRectF(-reach, -reach, 2 * reach, 2 * reach).translated(centre) for centre in centres]
    for name, centre, colour in zip(picture.frame.names, centres, picture.colours, strict=True):
        if name and viewport.rect.contains(centre):
            text = metrics.elidedText(name, Qt.TextElideMode.ElideRight, theme.px(190))
            box = QRectF(0, 0, metrics.horizontalAdvance(text) + 10, metrics.height() + 2)
            across, down = reach + box.width() / 2 + 4, reach + box.height() / 2 + 4
            # A name that has room on no side of its badge is left out.
            for offset in ((0, down), (0, -down), (across, 0), (-across, 0)):
                box.moveCenter(centre + QPointF(*offset))
                box.moveLeft(min(max(box.left(), 2), viewport.width - box.width() - 2))
                if not any(map(box.intersects, taken)):
                    taken.append(box)
                    _paint_card(painter, box, colour)
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
                    break


def paint_key(painter: QPainter, viewport: Viewport, picture: Picture) -> None:
    if picture.by_class and (classes := picture.plane.state.classes):
        counted = zip(classes[0][:KEY_LINES], class_sizes(*classes), strict=False)
        entries = list(zip(starmap(with_count, counted), class_colours(classes[0]), strict=False))
    elif picture.frame is not None and shows_chances(picture.frame):
        shades = chance_colours()
        entries = [(tr("likely to be picked next"), shades[-1]), (tr("unlikely"), shades[0])]
    else:
        return
    painter.setFont(theme.font(0.95))
    metrics = painter.fontMetrics()
    line = metrics.height()
    texts = [metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, theme.px(170)) for text, _ in entries]
    if not texts:
        return
    box = QRectF(0, 0, max(map(metrics.horizontalAdvance, texts)) + line + 14, line * len(texts) + 8)
    box.moveTopRight(QPointF(viewport.width - 6, 6))
    if picture.frame is not None and picture.frame.step is not None:  # it must not jump about under the pen
        _move_to_emptiest_corner(box, viewport, picture)
    _paint_card(painter, box)
    for at, (text, (_, colour)) in enumerate(zip(texts, entries, strict=True)):
        corner = box.topLeft() + QPointF(4, 4 + at * line)
        painter.setPen(QColor(theme.current.text))
        painter.drawText(corner + QPointF(line + 2, metrics.ascent()), text)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawEllipse(corner + QPointF(line / 2, line / 2), line / 4, line / 4)


def _move_to_emptiest_corner(box: QRectF, viewport: Viewport, picture: Picture) -> None:
    xy = picture.plane.xy
    pixels = viewport.to_pixels(xy[:: len(xy) // NUMBERED_POINTS + 1])
    size = np.array([box.width(), box.height()])
    right, bottom = (viewport.width, viewport.height) - size - 6
    corners = np.array([[right, 6], [6, 6], [right, bottom], [6, bottom]])
    hidden = (np.abs(pixels - (corners + size / 2)[:, None]) < size / 2 + 10).all(axis=2).sum(axis=1)
    box.moveTopLeft(as_points(corners)[int(hidden.argmin())])


def _paint_card(painter: QPainter, box: QRectF, outline: QColor | None = None) -> None:
    painter.setPen(outline or QColor(Qt.GlobalColor.transparent))
    painter.setBrush(theme.faded(theme.current.surface, 0.85))
    painter.drawRoundedRect(box, 4, 4)
    painter.setPen(QColor(theme.current.text))
