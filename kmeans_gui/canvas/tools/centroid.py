"""Places, drags and removes centroids by hand."""

import numpy as np
from PySide6.QtCore import QPointF, Qt

from kmeans_gui.canvas.tools.select import SelectTool
from kmeans_gui.canvas.tools.tool import Modifiers
from kmeans_gui.canvas.viewport import as_array
from kmeans_gui.i18n import later
from kmeans_gui.model.by_hand import add_centroid, remove_centroid


class CentroidTool(SelectTool):
    name, key, cursor = "centroid", "C", Qt.CursorShape.CrossCursor
    title = later("Centroid")
    hint = later("Click to place a centroid, drag to move one, right-click to remove one.")

    def click(self, position: QPointF, modifiers: Modifiers) -> None:
        if self.canvas.plane.whole or len(self.canvas.plane.xy):
            add_centroid(self.bench, np.array(self.values_at(as_array(position))))

    def right_click(self, position: QPointF) -> None:
        cluster = self.canvas.centroid_at(position)
        if cluster is not None:
            remove_centroid(self.bench, cluster)
