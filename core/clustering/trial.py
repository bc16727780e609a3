"""One attempt at splitting and merging. It is filmed only afterwards, because most failures are not shown."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.film import Film
from core.clustering.partition import Partition
from core.clustering.reshaping import Pairs, merged_centroids, split_centroids
from core.clustering.scouting import GROWN_ITERATIONS, SETTLED_ITERATIONS, Route
from core.clustering.step import LABEL, Event, Merge, Settle, Split, Step


class Frame(NamedTuple):
    event: Event
    centroids: Floats
    cost: float
    labels: Ints
    origins: tuple[int, ...] | None


class Trial:
    """Begin with `split`: from then on `partition` is the trial's own."""

    def __init__(self, partition: Partition) -> None:
        self.partition = partition
        self.siblings: Pairs = ()
        self._frames: list[Frame] = []

    @classmethod
    def following(cls, partition: Partition, route: Route) -> Trial:
        """A trial that scouting found, measured in full precision."""
        trial = cls(partition)
        trial.split(route.clusters, route.halves)
        trial._leap(route.grown, GROWN_ITERATIONS)
        trial.merge(route.pairs)
        trial._leap(route.settled, SETTLED_ITERATIONS)
        return trial

    def split(self, clusters: Sequence[int], halves: Floats) -> None:
        k = len(self.partition.centroids)
        self.siblings = tuple((cluster, k + place) for place, cluster in enumerate(clusters))
        self.partition = self.partition.around(split_centroids(self.partition.centroids, clusters, halves))
        self._note(Split(self.siblings), (*range(k), *clusters))

    def merge(self, pairs: Pairs) -> None:
        centroids, origins = merged_centroids(self.partition, pairs)
        self.partition = self.partition.around(centroids)
        self._note(Merge(pairs), origins)

    def settle(self, limit: int, enough: float, to_beat: float = np.inf) -> None:
        self._note_settling(self.partition.settle(limit, enough, to_beat)[0])

    def steps(self, film: Film) -> Iterator[Step]:
        for event, centroids, cost, labels, origins in self._frames:
            yield film.step(event, centroids, cost, labels, trial=True, origins=origins)

    def _leap(self, centroids: Floats, iterations: int) -> None:
        self.partition = self.partition.around(centroids)
        self.partition.update()
        self.partition.conclude()
        self._note_settling(iterations + 1)

    def _note_settling(self, iterations: int) -> None:
        self._note(
            Settle(iterations, int(np.count_nonzero(self.partition.labels != self._frames[-1].labels)))
        )

    def _note(self, event: Event, origins: tuple[int, ...] | None = None) -> None:
        partition = self.partition
        self._frames.append(
            Frame(event, partition.centroids, partition.cost, partition.labels.astype(LABEL), origins)
        )
