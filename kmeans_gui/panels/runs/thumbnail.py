"""Small pictures of a clustering, quick to paint at any size of table."""

from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPainter, QPixmap

from core.arrays import Floats, Ints
from kmeans_gui.canvas.layers import Layers
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.model.document.state import State
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.view.display import View
from kmeans_gui.model.view.plane import Plane
from kmeans_gui.ui import theme
from kmeans_gui.ui.viewport import Viewport

MOST_POINTS = 3_000


class ThumbnailPoints:
    """As many of a state's points as a thumbnail can show."""

    def __init__(self, state: State) -> None:
        self.source, matrix = state, state.matrix
        self.points = kept = np.sort(
            np.random.default_rng(0).choice(len(matrix), min(len(matrix), MOST_POINTS), replace=False)
        )
        self.state = replace(
            state,
            matrix=replace(
                matrix, rows=matrix.rows[kept], values=matrix.values[kept], points=matrix.points[kept]
            ),
            keys=state.keys[kept],
            projected=None if state.projected is None else state.projected[kept],
        )


@dataclass(frozen=True, eq=False)
class Thumbnail:
    sample: ThumbnailPoints
    centroids: Floats
    labels: Ints  # of the sample's points
    colours: tuple[int, ...]
    nearest: bool = True  # whether regions would be true

    def pixmap(self, size: QSize, ratio: float, shown: View) -> QPixmap:
        state, view = self.sample.state, View(regions=self.nearest)
        plane, frame = (
            Plane.of(state, shown.axes),
            Frame(state, self.centroids, self.labels, 0.0, self.colours),
        )
        picture = Picture(plane, frame, view, mark_size=0.45 if frame.k <= 12 else 0.33)
        box = plane.box_around(np.vstack([plane.xy, picture.centroids]))
        viewport = Viewport.fitting(
            box, size.width(), size.height(), plane.units if shown.equal_scale else None
        )
        pixmap = QPixmap(size * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(QColor(theme.current.surface))
        with QPainter(pixmap) as painter:
            Layers().paint(painter, viewport, picture)
        return pixmap
