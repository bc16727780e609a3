"""Places, drags and removes centroids by hand."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QWidget

from kmeans_gui.canvas.tools.selecting.centroid_entry import CentroidEntry
from kmeans_gui.canvas.tools.selecting.select import SelectTool
from kmeans_gui.canvas.tools.tool import Modifiers
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.ui.translation import tr_noop
from kmeans_gui.ui.viewport import as_array, as_points


class CentroidTool(SelectTool):
    name, key, cursor = "centroid", "C", Qt.CursorShape.CrossCursor
    title = tr_noop("Centroid")
    hint = tr_noop("Click to place a centroid, drag to move, right-click to remove.")
    _visited = -1

    def options(self) -> QWidget:
        return CentroidEntry(self.bench)

    def visit_next(self, frame: Frame) -> QPointF:
        """Bring the next centroid into sight, and say where it is."""
        canvas = self.canvas
        self._visited = (self._visited + 1) % frame.k
        xy = canvas.plane.place(frame.centroid_values[[self._visited]])
        place = as_points(canvas.port.to_pixels(xy))[0]
        if not canvas.port.rect.contains(place):
            canvas.pan(canvas.port.rect.center() - place)
        return as_points(canvas.port.to_pixels(xy))[0]

    def click(self, position: QPointF, modifiers: Modifiers) -> None:
        if self.canvas.plane.whole or len(self.canvas.plane.xy):
            self.bench.centroid_edits.add(np.array(self.values_at(as_array(position))))

    def right_click(self, position: QPointF) -> None:
        cluster = self.canvas.centroid_at(position)
        if cluster is not None:
            self.bench.centroid_edits.remove(cluster)
