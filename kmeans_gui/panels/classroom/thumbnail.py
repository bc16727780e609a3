"""Small pictures of a clustering, quick to paint at any size of table."""

from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPainter, QPixmap

from core.arrays import Floats, Ints
from kmeans_gui import theme
from kmeans_gui.canvas.layers import Layers
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.canvas.viewport import Viewport
from kmeans_gui.model.display import View
from kmeans_gui.model.frame import Frame
from kmeans_gui.model.plane import Plane
from kmeans_gui.model.state import State

MOST_POINTS = 3_000


class Sample:
    """As many of a state's points as a thumbnail can show."""

    def __init__(self, state: State) -> None:
        self.source, space = state, state.space
        self.points = kept = np.sort(
            np.random.default_rng(0).choice(len(space), min(len(space), MOST_POINTS), replace=False)
        )
        self.state = replace(
            state,
            space=replace(space, rows=space.rows[kept], values=space.values[kept], points=space.points[kept]),
            keys=state.keys[kept],
            projected=None if state.projected is None else state.projected[kept],
        )


@dataclass(frozen=True, eq=False)
class Thumbnail:
    sample: Sample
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
            box, size.width(), size.height(), plane.aspect if shown.equal_scale else None
        )
        pixmap = QPixmap(size * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(QColor(theme.current.surface))
        with QPainter(pixmap) as painter:
            Layers().paint(painter, viewport, picture)
        return pixmap
