"""The two dimensions that the canvas shows of the data."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from core.arrays import Floats, Ints
from core.data.preparation.transforms import Transform
from kmeans_gui.model.document.state import State
from kmeans_gui.model.view.display import Box
from kmeans_gui.ui.terms import percent
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.viewport import FARTHEST, NARROWEST

BLANK_BOX: Box = (0.0, 10.0, 0.0, 10.0)
MARGIN = 0.07
STRIP_HEIGHT = 3.0  # the jittered points take up the middle third or so


@dataclass(frozen=True, eq=False)
class Plane:
    state: State
    columns: tuple[int, ...]  # the features shown: two, one for a strip, none for principal components
    xy: Floats  # (points, 2); along a feature, its values after any transform but before scaling
    excluded_xy: Floats  # of the excluded rows that have a place
    excluded_rows: Ints

    @classmethod
    def of(cls, state: State, axes: tuple[str, str] | None, previous: Self | None = None) -> Self:
        matrix = state.matrix
        columns: tuple[int, ...] = tuple(range(min(len(matrix.features), 2)))
        if state.projected is not None:
            chosen = axes is not None and set(axes) <= set(matrix.features)
            columns = tuple(map(matrix.features.index, axes)) if axes and chosen else ()
        if previous and previous.state.matrix.values is matrix.values and previous.columns == columns:
            return replace(previous, state=state)
        xy = _places(state, columns, matrix.values, state.keys) if columns else state.projected
        if xy is None:
            return cls(state, columns, np.empty((0, 2)), np.empty((0, 2)), np.empty(0, int))
        keys = state.spec.dataset.keys[matrix.excluded_rows]
        with np.errstate(over="ignore", invalid="ignore"):  # an excluded row may lie beyond all measure
            aside = _places(state, columns, matrix.excluded_values, keys)
        placed = np.isfinite(aside).all(axis=1)
        return cls(state, columns, xy, aside[placed], matrix.excluded_rows[placed])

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
    def short_titles(self) -> tuple[str, ...]:
        """Empty where there is none."""
        if self.columns or self.state.projection is None:
            return "", ""
        return tuple(
            tr("PC{number} ({share})", number=at + 1, share=percent(share))
            for at, share in enumerate(self.state.projection.shares)
        )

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
        across, up = (
            name if transform is None else tr(transform.axis_title, feature=name)
            for name, transform in zip(names, self.transforms, strict=False)
        )
        return across, tr("Spread vertically only to be seen") if self.strip else up

    @property
    def transforms(self) -> tuple[Transform | None, Transform | None]:
        """Of the two axes."""
        across, up, *_ = *map(self.state.matrix.pipeline.transforms.get, self.columns), None, None
        return across, up

    @property
    def units(self) -> tuple[float, float] | None:
        """The lengths along x and y that must look equal, for distances to look true."""
        if len(self.columns) != 2:
            return None if self.strip else (1.0, 1.0)
        across, up = self.state.matrix.pipeline.scaler.unit[list(self.columns)].tolist()
        return across, up

    @cached_property
    def bounds(self) -> Box:
        return self.box_around(np.vstack([self.xy, self.excluded_xy]) if len(self.excluded_xy) else self.xy)

    def box_around(self, xy: Floats) -> Box:
        if not len(xy):
            return BLANK_BOX
        spans = np.clip([(column.min(), column.max()) for column in xy.T], -FARTHEST, FARTHEST).tolist()
        widest = max(high - low for low, high in spans)
        edges = []
        for low, high in spans:
            margin = max((high - low or widest or 10) * MARGIN, abs(high) * 1e-12, NARROWEST)
            edges += [low - margin, high + margin]
        left, right, bottom, top = edges
        return (left, right, -STRIP_HEIGHT, STRIP_HEIGHT) if self.strip else (left, right, bottom, top)

    def place(self, values: Floats) -> Floats:
        """Where rows of feature values, such as centroids, lie in the plane."""
        return _places(self.state, self.columns, values)

    def values_at(self, xy: Floats) -> Floats:
        """The inverse of `place`, for a whole plane."""
        return self.state.matrix.pipeline.untransformed(xy[:, : len(self.columns)])

    def points_at(self, xy: Floats) -> Floats:
        """In the clustered space, of which a whole plane is a stretched and shifted copy."""
        return self.state.matrix.pipeline.scaler.apply(xy[:, : len(self.columns)])


def _places(state: State, columns: tuple[int, ...], values: Floats, keys: Ints | None = None) -> Floats:
    """In a strip, rows are spread by their `keys`: evenly, and steadily through edits."""
    pipeline = state.matrix.pipeline
    if not columns:
        assert state.projection is not None
        return state.projection.apply(pipeline.apply(values))
    shown = pipeline.transformed(values if len(columns) == values.shape[1] else values[:, columns], columns)
    if len(columns) == 2:
        return shown
    return np.column_stack([shown, np.zeros(len(shown)) if keys is None else keys * 0.6180339887 % 1 * 2 - 1])
