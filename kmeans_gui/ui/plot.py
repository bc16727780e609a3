"""The pyqtgraph plot that the canvas and the side panels are built on."""

import sys
from collections.abc import Callable
from html import escape
from math import inf
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsItem

from core.data.editing.motion import Ranges
from core.data.preparation.transforms import Transform
from kmeans_gui.ui import theme
from kmeans_gui.ui.ticks import round_step, tick_text, transformed_ticks
from kmeans_gui.ui.viewport import Viewport

CROWDING = 0.6  # uneven ticks may stand this much closer, as their labels are short


class Axis(pg.AxisItem):
    _title = ""
    _transform: Transform | None = None

    def __init__(self, side: str) -> None:
        super().__init__(side, pen=theme.current.line, textPen=theme.current.muted, maxTickLength=3)
        self.whole_numbers = False
        self.highest_tick = inf
        self.enableAutoSIPrefix(False)
        self.setStyle(tickFont=theme.font(0.88), maxTickLevel=0, tickAlpha=255, hideOverlappingLabels=10)
        self.label.setFont(theme.font(0.92))

    def set_title(self, text: str) -> None:
        if text != self._title:
            self._title = text
            self.resizeEvent()

    def set_transform(self, transform: Transform | None) -> None:
        """The axis runs through transformed values, and is marked in the data's own units."""
        if transform != self._transform:
            self._transform, self.picture = transform, None
            self.update()

    def resizeEvent(self, event: object = None) -> None:
        room = self.size().height() if self.orientation == "left" else self.size().width()
        fitted = QFontMetricsF(self.label.font()).elidedText(
            self._title, Qt.TextElideMode.ElideMiddle, room + theme.px(12)
        )
        if escape(fitted) != self.labelText:
            self.setLabel(escape(fitted))
        super().resizeEvent(event)  # only this centres the title

    def tickSpacing(self, low: float, high: float, size: float) -> list[tuple[float, float]]:
        """One level of round steps, as close as their labels allow."""
        return [(round_step(self._least_spacing(low, high, size)), 0)]

    def _least_spacing(self, low: float, high: float, size: float) -> float:
        if self.orientation == "left":
            room = min(theme.px(44), max(size / 5, theme.px(13)))
        else:
            room = theme.px(30 if self.whole_numbers else 64)
        return max((high - low) * min(room / max(size, 1), 1), 1 if self.whole_numbers else 1e-307)

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        if self._transform is not None:
            least = self._least_spacing(low, high, size) * CROWDING
            return [
                (least, self._transform.apply(transformed_ticks(self._transform, low, high, least)).tolist())
            ]
        levels = super().tickValues(low, high, size)
        return [(spacing, [tick for tick in ticks if tick <= self.highest_tick]) for spacing, ticks in levels]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if self._transform is not None:
            return [tick_text(float(f"{value:.12g}")) for value in self._transform.restore(np.array(values))]
        largest = max(map(abs, values), default=0)
        for size, suffix in ((1e15, ""), (1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")):
            if suffix and largest >= max(size, 1e5) > largest / 1e3 and spacing >= size / 100:
                return [f"{value / size:g}{suffix}" if value else "0" for value in values]
        return [f"{0 if abs(value) < spacing / 1e3 else value:.13g}" for value in values]


class PaintedArea(QGraphicsItem):
    """Covers the plot's area and is painted in its pixels, which keeps far-off data precise."""

    def __init__(self, box: pg.ViewBox, paint: Callable[[QPainter], None]) -> None:
        super().__init__(box)
        self._area, self._paint = QRectF(), paint
        self._failing = False

    def resize(self, area: QRectF) -> None:
        self.prepareGeometryChange()
        self._area = area

    def boundingRect(self) -> QRectF:
        return self._area

    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        try:
            self._paint(painter)
        except Exception as error:
            # Left to Qt, it would surface in other items' calls, which can crash, and at every repaint.
            if not self._failing:
                self._failing = True
                sys.excepthook(type(error), error, error.__traceback__)
        else:
            self._failing = False


class Plot(pg.GraphicsView):
    """Axes around a view box. Subclasses draw in `paint_plot` and handle the mouse themselves."""

    def __init__(self, name: str, left_width: int = 46) -> None:
        super().__init__(background=theme.current.surface)
        self.setAccessibleName(name)
        self.left_axis, self.bottom_axis = Axis("left"), Axis("bottom")
        # Fixed, so that longer tick labels never shift the picture.
        self.left_axis.setWidth(theme.px(left_width))
        self.bottom_axis.setHeight(round(2.15 * QFontMetricsF(theme.font(0.92)).height()))
        self.view_box = pg.ViewBox(enableMenu=False, enableMouse=False, defaultPadding=0)
        self.view_box.disableAutoRange()
        grid = pg.GraphicsLayout()
        grid.setContentsMargins(6, 6, 12, 5)
        grid.setSpacing(0)
        for item, row, column in ((self.left_axis, 0, 0), (self.view_box, 0, 1), (self.bottom_axis, 1, 1)):
            grid.addItem(item, row, column)
        self.left_axis.linkToView(self.view_box)
        self.bottom_axis.linkToView(self.view_box)
        self.sheet = PaintedArea(self.view_box, self.paint_plot)
        self.view_box.sigResized.connect(self._resized)
        self.setCentralItem(grid)

    @property
    def port(self) -> Viewport:
        (left, right), (bottom, top) = self.view_box.viewRange()
        size = self.view_box.size()
        return Viewport((left, right, bottom, top), max(size.width(), 1), max(size.height(), 1))

    def show_box(self, box: Ranges) -> None:
        if box != self.port.box:
            self.view_box.setRange(xRange=box[:2], yRange=box[2:])
            self.view_box.updateMatrix()  # or the plot would be painted twice
        self.sheet.update()

    def redraw(self) -> None:
        self.sheet.update()

    def in_plot(self, position: QPointF) -> QPointF:
        """From the widget's coordinates to the plot area's pixels."""
        return position - self.view_box.scenePos()

    def paint_plot(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paint_message(self, painter: QPainter, text: str) -> None:
        painter.setFont(theme.font())
        painter.setPen(QColor(theme.current.muted))
        centred = self.port.rect.adjusted(0, 0, 6 - self.left_axis.width(), 0)  # in the widget, not the axes
        painter.drawText(centred, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)

    def _resized(self) -> None:
        self.sheet.resize(self.port.rect)
