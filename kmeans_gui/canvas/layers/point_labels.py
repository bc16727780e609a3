"""Names or row numbers beside the points, for as many as there is room."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF

from core.arrays import Floats, Ints
from core.data.row_names import row_names
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.canvas.placement import Placer, PointCounts, boxes_around
from kmeans_gui.ui import theme

MOST_LABELS = 300
FEW_LABELS = 120  # of more, lines to far-off labels would make a thicket
GAPS = (0, 7, 15, 25, 38, 54, 74, 100)  # pixels from the point's edge
NEIGHBOURHOOD = 70


@dataclass(frozen=True, eq=False)
class PointLabel:
    text: str
    anchor: Floats
    box: Floats


def label_font() -> QFont:
    return theme.font(0.85)


def label_gaps(picture: Picture) -> list[float]:
    return [picture.dot_radius + 2 + theme.px(gap) for gap in GAPS]


def place_labels(picture: Picture, pixels: Floats, counts: PointCounts) -> list[PointLabel]:
    """The most hemmed in choose first. In a crowd the loneliest are labelled, and zooming in shows more."""
    x, y = pixels.T
    seen = np.flatnonzero((x >= 0) & (x <= counts.size[0]) & (y >= 0) & (y <= counts.size[1]))
    seen = seen[:: len(seen) // 20_000 + 1]
    neighbours = counts.within(boxes_around(pixels[seen], theme.px(NEIGHBOURHOOD)))
    few = len(seen) <= FEW_LABELS
    points = seen[np.argsort(-neighbours if few else neighbours, kind="stable")[:MOST_LABELS]]
    placer, metrics, labels = Placer(counts), QFontMetricsF(label_font()), []
    gaps = label_gaps(picture)[: None if few else 2]
    for anchor, name in zip(pixels[points], _texts(picture, points), strict=True):
        text = metrics.elidedText(" ".join(name[:80].split()), Qt.TextElideMode.ElideRight, theme.px(130))
        size = np.array([metrics.horizontalAdvance(text) + 2, metrics.height() - 1])
        if text and (box := placer.place(anchor, size, gaps)) is not None:
            labels.append(PointLabel(text, anchor, box))
    return labels


def _texts(picture: Picture, points: Ints) -> list[str]:
    state = picture.plane.state
    rows = state.matrix.rows[points]
    numbers = [str(row + 1) for row in rows.tolist()]
    if not picture.shows_names:
        return numbers
    names = row_names(state.spec.dataset, rows)
    if not picture.view.row_numbers:
        return names
    return [
        name if name == number else f"{number} {name}" for number, name in zip(numbers, names, strict=True)
    ]
