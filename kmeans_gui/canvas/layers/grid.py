"""The grid that drawing snaps to."""

import numpy as np
from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter

from kmeans_gui.canvas.picture import Picture
from kmeans_gui.ui import theme
from kmeans_gui.ui.viewport import Viewport

CLOSEST = 6  # pixels; closer lines would only grey the canvas


def paint_grid(painter: QPainter, viewport: Viewport, picture: Picture) -> None:
    grid = picture.view.grid
    if grid is None or not picture.plane.state.drawable or picture.mark_size < 1:
        return
    painter.setPen(theme.faded(theme.current.line, 0.7))
    for axis, spacing in enumerate(grid):
        if spacing < CLOSEST * abs(viewport.pixel_size[axis]):
            continue
        low, high = viewport.box[2 * axis : 2 * axis + 2]
        values = (np.ceil(low / spacing) + np.arange(int((high - low) / spacing) + 1)) * spacing
        places = viewport.to_pixels(np.column_stack([values, values]))[:, axis].round() + 0.5
        painter.drawLines(
            [
                QLineF(0, at, viewport.width, at) if axis else QLineF(at, 0, at, viewport.height)
                for at in places.tolist()
            ]
        )
