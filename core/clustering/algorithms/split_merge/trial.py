"""One attempt at splitting and merging. It is recorded afterwards, because most failures are not shown."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from core.arrays import LABEL, Floats, Ints
from core.clustering.algorithms.split_merge.batched_search import Proposal
from core.clustering.algorithms.split_merge.moves import merged_centroids, split_centroids
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.step import Event, Merge, Settle, Split, Step
from core.clustering.step_recorder import StepRecorder
from core.numeric import tuning
from core.numeric.centres import directions
from core.numeric.product_distance import Reals


class TrialStep(NamedTuple):
    event: Event
    centroids: Floats
    cost: float
    labels: Ints
    origins: tuple[int, ...] | None


class Trial:
    """Begin with `split`: from then on `state` is the trial's own."""

    def __init__(self, state: LloydState) -> None:
        self.state = state
        self._steps: list[TrialStep] = []

    @classmethod
    def from_proposal(cls, state: LloydState, proposal: Proposal) -> Trial:
        """A trial that the batched search found, measured in full precision."""
        trial = cls(state)
        trial.split(proposal.clusters, proposal.halves)
        trial._settle_at(proposal.grown, tuning.ITERATIONS_AFTER_SPLIT)
        trial.merge(proposal.pairs)
        trial._settle_at(proposal.settled, tuning.ITERATIONS_AFTER_MERGE)
        return trial

    def split(self, clusters: Ints, halves: Reals) -> None:
        k, numbers = len(self.state.centroids), clusters.tolist()
        self.state = self.state.with_centroids(split_centroids(self.state.centroids, clusters, halves))
        self._record(Split(tuple(zip(numbers, count(k)))), (*range(k), *numbers))

    def merge(self, pairs: Ints) -> None:
        state = self.state
        (merged,), (origins,) = merged_centroids(state.centroids[None], state.stats.sizes[None], pairs[None])
        self.state = state.with_centroids(
            directions(merged, state.centroids[origins]) if state.distance.spherical else merged
        )
        self._record(Merge(tuple(map(tuple, pairs.tolist()))), tuple(origins.tolist()))

    def settle(self, limit: int, min_gain: float, to_beat: float = np.inf) -> None:
        self._record_settling(self.state.settle(limit, min_gain, to_beat))

    def steps(self, recorder: StepRecorder) -> Iterator[Step]:
        for event, centroids, cost, labels, origins in self._steps:
            yield recorder.step(event, centroids, cost, labels, trial=True, origins=origins)

    def _settle_at(self, centroids: Reals, iterations: int) -> None:
        self.state = self.state.with_centroids(centroids.astype(np.float64))
        self.state.update()
        self.state.reassign_and_refill()
        self._record_settling(iterations + 1)

    def _record_settling(self, iterations: int) -> None:
        self._record(Settle(iterations, int(np.count_nonzero(self.state.labels != self._steps[-1].labels))))

    def _record(self, event: Event, origins: tuple[int, ...] | None = None) -> None:
        state = self.state
        self._steps.append(TrialStep(event, state.centroids, state.cost, state.labels.astype(LABEL), origins))
