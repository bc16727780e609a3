"""One attempt at splitting and merging. It is recorded afterwards, because most failures are not shown."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from core.arrays import LABEL, Floats, Ints
from core.clustering.algorithms.split_merge.moves import merged_centroids
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.engine.two_means import split_centroids
from core.clustering.step import Event, Merge, Search, Settle, Split, Step
from core.clustering.step_recorder import StepRecorder
from core.numeric.centres import directions
from core.numeric.product_distance import Reals


class TrialStep(NamedTuple):
    event: Event
    centroids: Floats
    cost: float
    labels: Ints
    origins: tuple[int, ...] | None


class Trial:
    """Begin with `split` or `adopt`: from then on `state` is the trial's own."""

    def __init__(self, state: LloydState) -> None:
        self.state = state
        self.undid_its_splits = False
        self._steps: list[TrialStep] = []

    def split(self, clusters: Ints, halves: Reals) -> None:
        k, numbers = len(self.state.centroids), clusters.tolist()
        self.state = self.state.with_centroids(split_centroids(self.state.centroids, clusters, halves))
        self._record(Split(tuple(zip(numbers, count(k)))), (*range(k), *numbers))

    def merge(self, pairs: Ints) -> None:
        state, split = self.state, self._steps[0].event
        self.undid_its_splits = isinstance(split, Split) and set(split.pairs) == set(
            map(tuple, pairs.tolist())
        )
        (merged,), (origins,) = merged_centroids(state.centroids[None], state.stats.sizes[None], pairs[None])
        self.state = state.with_centroids(
            directions(merged, state.centroids[origins]) if state.distance.spherical else merged
        )
        self._record(Merge(tuple(map(tuple, pairs.tolist()))), tuple(origins.tolist()))

    def adopt(self, centroids: Floats, trials: int) -> None:
        self.state = self.state.with_centroids(centroids)
        self._record(Search(trials))

    def settle(self, limit: int, min_gain: float, to_beat: float = np.inf) -> None:
        iterations = self.state.settle(limit, min_gain, to_beat)
        self._record(Settle(iterations, int(np.count_nonzero(self.state.labels != self._steps[-1].labels))))

    def steps(self, recorder: StepRecorder) -> Iterator[Step]:
        for event, centroids, cost, labels, origins in self._steps:
            yield recorder.step(event, centroids, cost, labels, trial=True, origins=origins)

    def _record(self, event: Event, origins: tuple[int, ...] | None = None) -> None:
        state = self.state
        self._steps.append(TrialStep(event, state.centroids, state.cost, state.labels.astype(LABEL), origins))
