"""The steps of one run, with quick access to the labels at any of them."""

from functools import cached_property
from typing import Self

import numpy as np

from core.arrays import LABEL, UNASSIGNED, Floats, Ints
from core.clustering.spec import ClusteringSpec
from core.clustering.step import Done, Merge, Seed, Step
from core.data.preparation.feature_matrix import FeatureMatrix
from core.memory import bytes_held
from core.project import StoredResult
from core.project.replay import replayed_steps
from core.table_clustering import run_spec
from kmeans_gui.model.document.state import State

KEYFRAME_STEPS = 32
STEP_BYTES = 600  # for Python's objects


class Timeline:
    def __init__(self, size: int, colours: tuple[int, ...] = (), warm_start: Floats | None = None) -> None:
        self.steps: list[Step] = []
        self.colours = colours  # per cluster; may be shorter than a step's centroids
        self.warm_start = warm_start  # live mode's starting centroids, in the data's units
        self.stored = False  # only the result is here, as a project file keeps it
        self.saved: StoredResult | None = None  # the project's result, if this is it or its replay
        self.first_centroids: Floats | None = None  # where the run began
        self.latest_labels: Ints = np.full(size, UNASSIGNED, dtype=LABEL)
        self._keyframes: list[Ints] = []

    def __len__(self) -> int:
        return len(self.steps)

    @property
    def finished(self) -> bool:
        return bool(self.steps) and isinstance(self.steps[-1].event, Done)

    @property
    def step_costs(self) -> tuple[float | None, ...]:
        """None where a step has none, or only that of a trial."""
        if self.stored and self.saved is not None and self.saved.costs:
            return self.saved.costs
        return tuple(None if step.trial else step.cost for step in self.steps)

    @cached_property
    def size(self) -> int:
        """In bytes, once it is finished."""
        return bytes_held([self.steps, self._keyframes, self.latest_labels]) + STEP_BYTES * len(self)

    def replayed(self, spec: ClusteringSpec, matrix: FeatureMatrix) -> Self:
        """With every step. For a stored result that is slow, and refused if they lead to another."""
        if not self.stored or self.saved is None:
            return self
        whole = type(self)(len(matrix), self.colours, self.warm_start)
        whole.saved = self.saved
        for step in replayed_steps(spec, matrix, self.saved):
            whole.append(step)
        return whole

    def append(self, step: Step) -> None:
        step.relabel(self.latest_labels)
        if isinstance(step.event, Seed):
            self.first_centroids = step.centroids
        if len(self) % KEYFRAME_STEPS == 0:
            self._keyframes.append(self.latest_labels.copy())
        self.steps.append(step)

    def labels_at(self, index: int) -> Ints:
        if index == len(self) - 1:
            return self.latest_labels.copy()
        keyframe, since = divmod(index, KEYFRAME_STEPS)
        labels = self._keyframes[keyframe].copy()
        for step in self.steps[index - since + 1 : index + 1]:
            step.relabel(labels)
        return labels

    def switched_at(self, index: int, labels: Ints) -> Ints | None:
        """The points that step `index`, whose labels these are, put in another cluster."""
        step = self.steps[index]
        if not index or step.new_labels is None:
            return None
        before = self.labels_at(index - 1)
        if isinstance(step.event, Merge) and step.origins is not None:
            labels = np.take(step.origins, labels)  # a new number is not a switch
        return None if before[0] == UNASSIGNED else np.flatnonzero(labels != before)


def whole_run(spec: ClusteringSpec, state: State, colours: tuple[int, ...] = ()) -> Timeline:
    """Slow on large tables: call it in a worker."""
    timeline = Timeline(len(state.matrix), colours)
    for step in run_spec(spec, state.matrix):
        timeline.append(step)
    return timeline
