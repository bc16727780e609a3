"""Finds room for text and badges among the points. A box is (left, top, right, bottom) in pixels."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from core.arrays import Floats, Ints, Mask

CELL = 2  # pixels
COUNTED_POINTS = 250_000
# In degrees anticlockwise from the right, the best first. The rest are for boxes that a line leads to.
BESIDE = (0, 180, 90, 270, 45, 135, 315, 225)
AROUND = (*BESIDE, 20, 160, 340, 200, 68, 112, 292, 248)
LEADER_CHECKS = np.linspace(0.15, 0.9, 6)


def boxes_around(centres: Floats, size: Floats | float) -> Floats:
    half = np.asarray(size) / 2
    return np.hstack([centres - half, centres + half])


def overlapping(boxes: Floats, others: Floats) -> Mask:
    """Which of the boxes overlap any of the others."""
    a, b = boxes.T[:, :, None], others.T[:, None]
    return np.asarray(((a[0] < b[2]) & (b[0] < a[2]) & (a[1] < b[3]) & (b[1] < a[3])).any(axis=1))


def nearest_in(box: Floats, place: Floats) -> Floats:
    return np.asarray(np.clip(place, box[..., :2], box[..., 2:]))


class PointCounts:
    """A summed-area table: how many points any box would touch."""

    def __init__(self, pixels: Floats, radius: float, width: float, height: float) -> None:
        self.size, self._radius = np.array([width, height]), radius
        self._shape = columns, rows = int(width) // CELL + 1, int(height) // CELL + 1
        x, y = pixels[:: len(pixels) // COUNTED_POINTS + 1].T
        seen = (x >= 0) & (x < width) & (y >= 0) & (y < height)
        cells = (y[seen] // CELL + 1).astype(int) * (columns + 1) + (x[seen] // CELL + 1).astype(int)
        counts = np.bincount(cells, minlength=(rows + 1) * (columns + 1)).reshape(rows + 1, columns + 1)
        self._sums = counts.cumsum(axis=0).cumsum(axis=1)

    def within(self, boxes: Floats) -> Ints:
        left, top = ((boxes[:, :2] - self._radius) // CELL).clip(0, self._shape).astype(int).T
        right, bottom = ((boxes[:, 2:] + self._radius) // CELL + 1).clip(0, self._shape).astype(int).T
        sums = self._sums
        return np.asarray(sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left])


class Placer:
    """Greedy: each box gets the nearest place that is free of points and of the boxes before it."""

    def __init__(self, points: PointCounts) -> None:
        self.points = points
        self.taken: Floats = np.empty((0, 4))

    def take(self, boxes: Floats) -> None:
        self.taken = np.vstack([self.taken, boxes])

    def place(self, anchor: Floats, size: Floats, gaps: Sequence[float]) -> Floats | None:
        """A box at one of these distances from the anchor, or None if there is no room."""
        sides, ways = _candidates(tuple(gaps))
        boxes = boxes_around(anchor + ways + sides * size / 2, size)
        inside = (boxes[:, :2] >= 0).all(axis=1) & (boxes[:, 2:] <= self.points.size).all(axis=1)
        boxes = boxes[inside & (self.points.within(boxes) == 0)]
        boxes = boxes[~overlapping(boxes, self.taken)] if len(boxes) else boxes
        if not len(boxes):
            return None
        box = boxes[0]
        if np.hypot(*(nearest_in(box, anchor) - anchor)) > gaps[0] + 1:
            box = self._with_clear_leader(anchor, boxes[: len(AROUND)], gaps[0])
        self.take(box)
        return np.asarray(box)

    def _with_clear_leader(self, anchor: Floats, boxes: Floats, gap: float) -> Floats:
        """The first whose line crosses no text, if any. Later boxes keep off the line."""
        ways = nearest_in(boxes, anchor) - anchor
        starts = ways * (gap / np.maximum(np.hypot(*ways.T), gap))[:, None]
        spots = anchor + starts[:, None] + (ways - starts)[:, None] * LEADER_CHECKS[:, None]
        crossing = overlapping(boxes_around(spots.reshape(-1, 2), 1.0), self.taken).reshape(len(boxes), -1)
        best = int(crossing.any(axis=1).argmin())
        self.take(boxes_around(spots[best], 1.0))
        return np.asarray(boxes[best])


@cache
def _candidates(gaps: tuple[float, ...]) -> tuple[Floats, Floats]:
    """Which side of the box faces away from the anchor, and the way to its near side."""
    turns, lengths = np.array(
        [(turn, gap) for gap in gaps for turn in (AROUND if gap > gaps[0] else BESIDE)]
    ).T
    directions = np.column_stack([np.cos(np.radians(turns)), -np.sin(np.radians(turns))])
    return (directions / np.abs(directions).max(axis=1)[:, None]), directions * lengths[:, None]
