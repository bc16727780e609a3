"""Looks at points without changing them, and drags centroids."""

import numpy as np
from PySide6.QtCore import QPointF, Qt

from core.arrays import Floats
from kmeans_gui.canvas.tools.tool import Modifiers, Surface, Tool
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.ui.translation import tr, tr_noop
from kmeans_gui.ui.viewport import as_array

DRAG_SLACK = 3


class SelectTool(Tool):
    name, key, cursor = "select", "V", Qt.CursorShape.ArrowCursor
    title = tr_noop("Select")
    hint = tr_noop("Click a point to look at it, or drag a centroid. Drag to pan, scroll to zoom.")

    def __init__(self, canvas: Surface) -> None:
        super().__init__(canvas)
        self._grabbed: tuple[Frame, int, QPointF] | None = None
        self._values: Floats | None = None

    def press(self, position: QPointF, modifiers: Modifiers) -> bool:
        frame, cluster = self.canvas.picture.frame, self.canvas.centroid_at(position)
        if frame is None or cluster is None:
            return False
        self.bench.playback.pause()
        self._grabbed, self._values = (frame, cluster, position), None
        return True

    def drag(self, position: QPointF) -> None:
        assert self._grabbed is not None
        frame, cluster, start = self._grabbed
        if self._values is None and (position - start).manhattanLength() <= DRAG_SLACK:
            return
        centre = self.canvas.port.to_pixels(self.canvas.plane.place(frame.centroid_values[[cluster]]))
        self._values = frame.centroid_values.copy()
        self._values[cluster] = self.values_at(centre + as_array(position - start))
        self.bench.runner.sketch(self._values, frame.colours)

    def release(self, position: QPointF) -> None:
        assert self._grabbed is not None
        frame, cluster, _ = self._grabbed
        if self._values is None:
            self.bench.selection.select_points(np.flatnonzero(frame.labels == cluster), (cluster,))
        else:
            self.bench.runner.place_centroids(tr("Move centroid"), self._values, frame.colours)

    def cancel(self) -> None:
        assert self._grabbed is not None
        self.bench.playback.show(self._grabbed[0])

    def click(self, position: QPointF, modifiers: Modifiers) -> None:
        point, selection = self.canvas.point_at(position), self.bench.selection
        if modifiers & (Modifiers.ShiftModifier | Modifiers.ControlModifier):
            if point is not None:
                selection.toggle_point(point)
        else:
            selection.select_points(np.array([] if point is None else [point], dtype=int))

    def hover(self, position: QPointF) -> None:
        on_centroid = self.canvas.centroid_at(position) is not None
        self.canvas.viewport().setCursor(Qt.CursorShape.OpenHandCursor if on_centroid else self.cursor)
        self.bench.selection.set_hover(None if on_centroid else self.canvas.point_at(position))

    def values_at(self, pixel: Floats) -> Floats:
        """Where dimensions are hidden, a centroid snaps to a row, which supplies them."""
        canvas = self.canvas
        if canvas.plane.whole:
            xy = canvas.port.drawn_at(pixel)
            drawable = canvas.plane.state.drawable
            return canvas.plane.values_at(canvas.picture.view.snapped(xy) if drawable else xy)[0]
        return canvas.plane.state.matrix.values[np.hypot(*(canvas.pixels - pixel).T).argmin()]
