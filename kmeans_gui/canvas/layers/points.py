"""The data points, coloured by cluster, by class or by their chance of becoming a centroid."""

import numpy as np
from PySide6.QtGui import QColor, QPainter

from core.arrays import Ints
from core.clustering.seeding import pick_chances
from core.clustering.step import Seed
from core.data.class_letters import class_colour_indexes
from core.numeric.arithmetic import cluster_means
from kmeans_gui.canvas.layers.dots import SPRITE_POINTS, Dots
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.model.document.state import State
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.ui import theme
from kmeans_gui.ui.viewport import Viewport
lazy from core.export.repainting import row_colours

SHADES = 12
SHADING_WORK = 4_000_000  # more would hold up the window
OPACITY = 0.86
COLOUR_STEP = 16  # of 256


class PointsLayer:
    def __init__(self) -> None:
        self.dots = Dots()
        self._switched = Dots()
        self._selected = Dots()
        self._excluded = Dots()
        self._shaded: tuple[Frame, Ints] | None = None
        self._coloured: tuple[Ints, tuple[Ints, list[QColor]]] | None = None  # for these rows

    def paint(self, painter: QPainter, viewport: Viewport, picture: Picture) -> None:
        xy, radius, frame = picture.plane.xy, picture.dot_radius, picture.frame
        inks, palette = self._inks(picture)
        if len(aside := picture.plane.excluded_xy):  # hollow, as rows that await a run are grey too
            grey = [theme.faded(theme.current.muted, 0.7)]
            self._excluded.paint(
                painter, viewport, aside, np.zeros(len(aside), np.int8), grey, radius, hollow=True
            )
        faded = [theme.faded(colour, OPACITY) for colour in palette]
        self.dots.paint(painter, viewport, xy, inks, faded, radius, shapes=_shapes(picture))
        # On a multitude, rings would hide the very points that they mark.
        has_room = len(xy) <= SPRITE_POINTS and not _are_pixels(picture)
        if frame is not None and frame.switched is not None and has_room:
            rows = frame.switched
            ring = radius + 2.5 * picture.scale
            self._switched.paint(painter, viewport, xy[rows], inks[rows], palette, ring, hollow=True)
        if picture.selected is not None and len(picture.selected):
            chosen = xy[picture.selected]
            same = np.zeros(len(chosen), dtype=np.int8)
            ink = [QColor(theme.current.text)]
            self._selected.paint(painter, viewport, chosen, same, ink, radius + 0.8, hollow=True)

    def _inks(self, picture: Picture) -> tuple[Ints, list[QColor]]:
        frame, neutral = picture.frame, QColor(theme.current.dot)
        if picture.by_class and (classes := picture.plane.state.classes):
            colours = class_colours(classes[0])
            return np.where(classes[1] < len(colours), classes[1], -1), [*colours, neutral]
        if _are_pixels(picture):
            return self._own_colours(picture.plane.state)
        if frame is None:
            return np.zeros(len(picture.plane.xy), dtype=np.int8), [neutral]
        if shows_chances(frame):
            return self._shades(frame), chance_colours()
        return frame.labels, [*picture.colours, neutral]

    def _own_colours(self, state: State) -> tuple[Ints, list[QColor]]:
        """Colours that look alike share a sprite."""
        rows = state.matrix.rows
        if self._coloured is None or self._coloured[0] is not rows:
            colours = row_colours(state.spec.dataset, rows)
            cells, inks = np.unique(colours // COLOUR_STEP @ [65_536, 256, 1], return_inverse=True)
            means = cluster_means(colours, inks, len(cells)).round().astype(int)
            self._coloured = rows, (inks, [QColor(*rgb) for rgb in means.tolist()] or [QColor()])
        return self._coloured[1]

    def _shades(self, frame: Frame) -> Ints:
        if self._shaded is None or self._shaded[0] is not frame:
            distance = frame.state.distance
            chances = pick_chances(distance.prepare(frame.state.matrix.points), frame.centroids, distance)
            self._shaded = frame, (chances / (chances.max() or 1) * (SHADES - 1)).round().astype(np.int8)
        return self._shaded[1]


def _are_pixels(picture: Picture) -> bool:
    return picture.plane.state.spec.dataset.bitmap is not None


def _shapes(picture: Picture) -> list[int]:
    if picture.by_class and (classes := picture.plane.state.classes):
        return [*class_colour_indexes(classes[0][:256]), -1]
    if _are_pixels(picture):
        return []
    return [] if picture.frame is None or shows_chances(picture.frame) else [*picture.frame.colours, -1]


def class_colours(names: tuple[str, ...]) -> list[QColor]:
    return [theme.cluster_colour(index) for index in class_colour_indexes(names[:256])]


def shows_chances(frame: Frame) -> bool:
    spec = frame.state.spec
    return (
        frame.step is not None
        and isinstance(frame.step.event, Seed)
        and not frame.assigned
        and frame.step.event.chance is not None
        and frame.k < spec.settings.k
        and frame.state.matrix.points.size * frame.k <= SHADING_WORK
    )


def chance_colours() -> list[QColor]:
    """From unlikely to likely."""
    low, high = (np.array(QColor(end).getRgbF()) for end in (theme.current.line, theme.current.text))
    return [QColor.fromRgbF(*shade) for shade in np.linspace(low * 0.93 + high * 0.07, high, SHADES).tolist()]
