"""The two dimensions that the canvas shows of the data."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from core.arrays import Floats
from kmeans_gui.model.document.state import State
from kmeans_gui.model.view.display import Box
from kmeans_gui.ui.terms import percent
from kmeans_gui.ui.translation import tr

BLANK_BOX: Box = (0.0, 10.0, 0.0, 10.0)
MARGIN = 0.07
STRIP_HEIGHT = 3.0  # the jittered points take up the middle third or so


@dataclass(frozen=True, eq=False)
class Plane:
    state: State
    columns: tuple[int, ...]  # the features shown: two, one for a strip, none for principal components
    xy: Floats  # (points, 2)

    @classmethod
    def of(cls, state: State, axes: tuple[str, str] | None, previous: Plane | None = None) -> Self:
        matrix = state.matrix
        columns: tuple[int, ...] = tuple(range(min(len(matrix.features), 2)))
        if state.projected is not None:
            chosen = axes is not None and set(axes) <= set(matrix.features)
            columns = tuple(map(matrix.features.index, axes)) if axes and chosen else ()
        if previous and previous.state.matrix.values is matrix.values and previous.columns == columns:
            return cls(state, columns, previous.xy)
        if len(columns) == 2:
            return cls(
                state, columns, matrix.values if len(matrix.features) == 2 else matrix.values[:, columns]
            )
        if len(columns) == 1:
            jitter = state.keys * 0.6180339887 % 1 * 2 - 1  # evenly spread, and steady through edits
            return cls(state, columns, np.column_stack([matrix.values[:, 0], jitter]))
        return cls(state, columns, np.empty((0, 2)) if state.projected is None else state.projected)

    @property
    def strip(self) -> bool:
        return len(self.columns) == 1

    @property
    def whole(self) -> bool:
        """Whether nothing is hidden, so that regions are true and a place stands for a point."""
        return 0 < len(self.state.matrix.features) <= 2

    @property
    def drawable(self) -> bool:
        return self.state.drawable

    @property
    def titles(self) -> tuple[str, str]:
        state = self.state
        if not self.columns and state.projection is not None:
            first, second = (
                tr("Principal component {number} ({share} of variance)", number=at + 1, share=percent(share))
                for at, share in enumerate(state.projection.shares)
            )
            return first, second
        names = [state.matrix.features[column] for column in self.columns] + ["", ""]
        return names[0], tr("Spread vertically only to be seen") if self.strip else names[1]

    @property
    def aspect(self) -> float | None:
        """Pixels per x unit over pixels per y unit, for distances to look true."""
        if len(self.columns) != 2:
            return None if self.strip else 1.0
        across, up = self.state.matrix.pipeline.scaler.unit[list(self.columns)]
        return float(up / across)

    @cached_property
    def bounds(self) -> Box:
        return self.box_around(self.xy)

    def box_around(self, xy: Floats) -> Box:
        if not len(xy):
            return BLANK_BOX
        spans = [(float(column.min()), float(column.max())) for column in xy.T]
        widest = max(high - low for low, high in spans)
        edges = []
        for low, high in spans:
            margin = max((high - low or widest or 10) * MARGIN, abs(high) * 1e-12)
            edges += [low - margin, high + margin]
        left, right, bottom, top = edges
        return (left, right, -STRIP_HEIGHT, STRIP_HEIGHT) if self.strip else (left, right, bottom, top)

    def place(self, values: Floats) -> Floats:
        """Where rows of feature values, such as centroids, lie in the plane."""
        if self.strip:
            return np.column_stack([values[:, 0], np.zeros(len(values))])
        if self.columns:
            return values[:, self.columns]
        assert self.state.projection is not None
        return self.state.projection.apply(self.state.matrix.pipeline.apply(values))

    def values_at(self, xy: Floats) -> Floats:
        """The inverse of `place`, for a whole plane."""
        return xy[:, : len(self.columns)]

    def points_at(self, xy: Floats) -> Floats:
        """In the clustered space, of which a whole plane is a stretched and shifted copy."""
        return self.state.matrix.pipeline.apply(self.values_at(xy))
