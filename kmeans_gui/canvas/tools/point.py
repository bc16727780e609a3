"""Adds and removes single points."""

from PySide6.QtCore import QPointF

from core.data.edits import add_points, delete_rows
from kmeans_gui.canvas.tools.tool import Modifiers, Tool
from kmeans_gui.canvas.viewport import as_array
from kmeans_gui.i18n import later, tr


class PointTool(Tool):
    name, key, draws = "point", "P", True
    title = later("Point")
    hint = later("Click to add a point, right-click to remove one. Drag to pan.")

    def click(self, position: QPointF, modifiers: Modifiers) -> None:
        xy = self.canvas.drawn_at(as_array(position))
        if len(xy):
            self.bench.document.edit(tr("Add point"), lambda dataset: add_points(dataset, xy))

    def right_click(self, position: QPointF) -> None:
        point = self.canvas.point_at(position)
        if point is not None and not self.bench.document.lane.busy:
            rows = self.canvas.plane.state.space.rows[[point]]
            self.bench.document.edit(tr("Remove point"), lambda dataset: delete_rows(dataset, rows))
