"""One attempt at splitting and merging. It is filmed only afterwards, because most failures are not shown."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from core.arrays import LABEL, Floats, Ints
from core.clustering.algorithms.split_merge.batched_search import GROWN_ITERATIONS, SETTLED_ITERATIONS, Route
from core.clustering.algorithms.split_merge.moves import Pairs, merged_centroids, split_centroids
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.step import Event, Merge, Settle, Split, Step
from core.clustering.step_recorder import StepRecorder


class TrialStep(NamedTuple):
    event: Event
    centroids: Floats
    cost: float
    labels: Ints
    origins: tuple[int, ...] | None


class Trial:
    """Begin with `split`: from then on `partition` is the trial's own."""

    def __init__(self, state: LloydState) -> None:
        self.state = state
        self.siblings: Pairs = ()
        self._frames: list[TrialStep] = []

    @classmethod
    def following(cls, state: LloydState, route: Route) -> Trial:
        """A trial that scouting found, measured in full precision."""
        trial = cls(state)
        trial.split(route.clusters, route.halves)
        trial._leap(route.grown, GROWN_ITERATIONS)
        trial.merge(route.pairs)
        trial._leap(route.settled, SETTLED_ITERATIONS)
        return trial

    def split(self, clusters: Sequence[int], halves: Floats) -> None:
        k = len(self.state.centroids)
        self.siblings = tuple((cluster, k + place) for place, cluster in enumerate(clusters))
        self.state = self.state.around(split_centroids(self.state.centroids, clusters, halves))
        self._note(Split(self.siblings), (*range(k), *clusters))

    def merge(self, pairs: Pairs) -> None:
        centroids, origins = merged_centroids(self.state, pairs)
        self.state = self.state.around(centroids)
        self._note(Merge(pairs), origins)

    def settle(self, limit: int, enough: float, to_beat: float = np.inf) -> None:
        self._note_settling(self.state.settle(limit, enough, to_beat)[0])

    def steps(self, recorder: StepRecorder) -> Iterator[Step]:
        for event, centroids, cost, labels, origins in self._frames:
            yield recorder.step(event, centroids, cost, labels, trial=True, origins=origins)

    def _leap(self, centroids: Floats, iterations: int) -> None:
        self.state = self.state.around(centroids)
        self.state.update()
        self.state.conclude()
        self._note_settling(iterations + 1)

    def _note_settling(self, iterations: int) -> None:
        self._note(Settle(iterations, int(np.count_nonzero(self.state.labels != self._frames[-1].labels))))

    def _note(self, event: Event, origins: tuple[int, ...] | None = None) -> None:
        state = self.state
        self._frames.append(
            TrialStep(event, state.centroids, state.cost, state.labels.astype(LABEL), origins)
        )
