"""Small pictures of a clustering, quick to paint at any size of table."""

from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QRectF, QSize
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

    def paint(self, painter: QPainter, rect: QRectF, shown: View) -> None:
        state, view = self.sample.state, View(regions=self.nearest)
        plane = Plane.of(state, shown.axes)
        frame = Frame(state, self.centroids, self.labels, 0.0, self.colours)
        grown = min(max(min(rect.width(), rect.height()) / 130, 1), 2)
        picture = Picture(plane, frame, view, mark_size=grown * (0.45 if frame.k <= 12 else 0.33))
        box = plane.box_around(np.vstack([plane.xy, picture.centroids]))
        viewport = Viewport.fitting(
            box, rect.width(), rect.height(), plane.units if shown.equal_scale else None
        )
        painter.save()
        painter.translate(rect.topLeft())
        painter.setClipRect(viewport.rect)
        Layers().paint(painter, viewport, picture)
        painter.restore()

    def pixmap(self, size: QSize, ratio: float, shown: View) -> QPixmap:
        pixmap = QPixmap(size * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(QColor(theme.current.surface))
        with QPainter(pixmap) as painter:
            self.paint(painter, QRectF(0, 0, size.width(), size.height()), shown)
        return pixmap
