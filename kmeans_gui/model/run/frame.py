"""The clustering that every view draws at this moment."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from core.arrays import LABEL, UNASSIGNED, Floats, Ints
from core.clustering.step import Done, Step
from core.evaluation.describe.identity import follow_names, unused_colours
from core.table_clustering import Clustering
from kmeans_gui.model.document.state import State
from kmeans_gui.ui.translation import tr


@dataclass(frozen=True, eq=False)
class Frame:
    state: State
    centroids: Floats  # (k, features) in the clustered space
    labels: Ints  # (points,); all UNASSIGNED while `cost` is None
    cost: float | None
    known_colours: tuple[int, ...] = ()
    known_names: tuple[str, ...] = ()
    step: Step | None = None  # None for a sketch, which belongs to no run
    switched: Ints | None = None  # points that changed cluster in this step

    @classmethod
    def placed(cls, state: State, values: Floats, colours: tuple[int, ...]) -> Self:
        """Centroids, given in the data's units, that have no members yet."""
        labels = np.full(len(state.matrix), UNASSIGNED, dtype=LABEL)
        return cls(state, state.matrix.pipeline.apply(values), labels, None, colours)

    @classmethod
    def sketch(cls, state: State, values: Floats, colours: tuple[int, ...]) -> Self:
        """Each point with the nearest of these centroids, as during a drag or a stroke."""
        distance = state.distance
        points = distance.prepare(state.matrix.points)
        centroids = distance.prepare(state.matrix.pipeline.apply(values))
        labels = distance.nearest(points, centroids)
        cost = float(distance.labelled_costs(points, centroids, labels).sum())
        return cls(state, centroids, labels, cost, colours)

    def with_names(self) -> Self:
        """Names go by the rows held at this step, which may be quite other than those held in the end."""
        state = self.state
        if not (state.named and self.assigned):
            return replace(self, known_names=())
        named = follow_names(state.named, state.keys, self.labels, self.k)
        return replace(self, known_names=tuple(named[at].name if at in named else "" for at in range(self.k)))

    @property
    def k(self) -> int:
        return len(self.centroids)

    @property
    def assigned(self) -> bool:
        return self.cost is not None

    @property
    def final(self) -> bool:
        return self.step is not None and isinstance(self.step.event, Done)

    @cached_property
    def colours(self) -> tuple[int, ...]:
        """An index into the palette for each cluster."""
        free = unused_colours(self.known_colours)
        return (*self.known_colours, *(next(free) for _ in range(len(self.known_colours), self.k)))[: self.k]

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Empty where the user has given none."""
        return (self.known_names + ("",) * self.k)[: self.k]

    def title(self, cluster: int) -> str:
        """The user's text: never show it as rich text."""
        return self.names[cluster] or tr("Cluster {number}", number=cluster + 1)

    @cached_property
    def clustering(self) -> Clustering:
        return Clustering(self.state.spec, self.state.matrix, self.centroids, self.labels, self.names)

    @cached_property
    def centroid_values(self) -> Floats:
        """In the data's own units."""
        if self.assigned:
            return self.clustering.centroid_values
        return self.state.matrix.pipeline.restore(self.centroids)
