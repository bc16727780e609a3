"""Adds and removes single points."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.data.editing.edits import add_points, delete_rows
from kmeans_gui.canvas.tools.drawing.options import BrushOptions, brush_colour
from kmeans_gui.canvas.tools.gesture import outline
from kmeans_gui.canvas.tools.tool import REACH, Modifiers, Tool
from kmeans_gui.model.editing.editing import of_rows
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr, tr_noop
from kmeans_gui.ui.viewport import as_array


class PointTool(Tool):
    name, key, draws, follows_pointer = "point", "P", True, True
    title = tr_noop("Point")
    hint = tr_noop("Click to add a point, right-click to remove one. Drag to pan.")

    def options(self) -> QWidget:
        return BrushOptions(self.bench)

    def click(self, position: QPointF, modifiers: Modifiers) -> None:
        xy, name = self.canvas.drawn_at(as_array(position)), self.bench.brush.class_name
        if len(xy):
            xy = self.bench.display.view.snapped(xy)
            self.bench.document.edit(tr("Add point"), lambda dataset: add_points(dataset, xy, name))

    def right_click(self, position: QPointF) -> None:
        point = self.canvas.point_at(position)
        if point is not None:
            keys = self.canvas.plane.state.keys[[point]]
            self.bench.document.edit(tr("Remove point"), of_rows(keys, delete_rows))

    def paint(self, painter: QPainter, position: QPointF | None) -> None:
        if position is not None:
            outline(painter, brush_colour(self.bench.brush))
            painter.drawEllipse(position, theme.px(REACH), theme.px(REACH))
