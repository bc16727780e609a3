"""The pyqtgraph plot that the canvas and the side panels are built on."""

import sys
from collections.abc import Callable
from dataclasses import replace
from html import escape
from math import inf
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsItem

from core.data.editing.motion import Ranges
from kmeans_gui.ui import theme
from kmeans_gui.ui.axes import TICK_FONT, TITLE_FONT, AxisSpec, left_axis_width, within_axes
from kmeans_gui.ui.figure import Figure
from kmeans_gui.ui.viewport import Viewport


class Axis(pg.AxisItem):
    _spec: AxisSpec | None = None  # until pyqtgraph has set itself up

    def __init__(self, side: str) -> None:
        super().__init__(side, pen=theme.current.line, textPen=theme.current.muted, maxTickLength=3)
        self.whole_numbers = False
        self.highest_tick = inf
        self.enableAutoSIPrefix(False)
        self.setStyle(tickFont=theme.font(TICK_FONT), maxTickLevel=0, tickAlpha=255, hideOverlappingLabels=10)
        self.label.setFont(theme.font(TITLE_FONT))
        self._spec = AxisSpec()

    @property
    def spec(self) -> AxisSpec:
        assert self._spec is not None
        numbered = self._spec.numbered and self.style["showValues"]
        return replace(
            self._spec, whole_numbers=self.whole_numbers, highest_tick=self.highest_tick, numbered=numbered
        )

    def set_spec(self, spec: AxisSpec) -> None:
        if spec != self._spec:
            self._spec = spec
            self._mark()

    def set_title(self, text: str) -> None:
        self.set_spec(AxisSpec(text))

    def setRange(self, low: float, high: float) -> None:
        super().setRange(low, high)
        self._mark()

    def resizeEvent(self, event: object = None) -> None:
        self._mark()
        super().resizeEvent(event)

    def _mark(self) -> None:
        if self._spec is None:
            return
        upright = self.orientation == "left"
        length = self.size().height() if upright else self.size().width()
        spec, (low, high) = self.spec, self.range
        self.marks = spec.marks(low, high, length, upright)
        if upright and left_axis_width(self.marks) > self.size().width():
            self.marks = spec.marks(low, high, length, upright, longest=0)
        self.setTicks([self.marks.ticks])
        metrics = QFontMetricsF(self.label.font())
        title = escape(
            metrics.elidedText(self.marks.title, Qt.TextElideMode.ElideMiddle, length + theme.px(12))
        )
        if title != self.labelText:
            self.setLabel(title)
            super().resizeEvent()  # only this centres the title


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
        self._exported_port: Viewport | None = None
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
        if self._exported_port is not None:
            return self._exported_port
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

    def figure(self) -> Figure | None:
        return Figure(self.accessibleName(), self._paint_figure)

    def _paint_figure(self, painter: QPainter, rect: QRectF) -> None:
        with within_axes(painter, rect, self.bottom_axis.spec, self.left_axis.spec, self.port.box) as port:
            self._exported_port = port
            try:
                self.paint_plot(painter)
            finally:
                self._exported_port = None

    def paint_message(self, painter: QPainter, text: str) -> None:
        painter.setFont(theme.font())
        painter.setPen(QColor(theme.current.muted))
        centred = self.port.rect.adjusted(0, 0, 6 - self.left_axis.width(), 0)  # in the widget, not the axes
        painter.drawText(centred, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)

    def _resized(self) -> None:
        self.sheet.resize(self.port.rect)
