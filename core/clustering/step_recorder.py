"""Turns the states of a run into steps that carry only what changed."""

import numpy as np

from core.arrays import LABEL, UNASSIGNED, Floats, Ints
from core.clustering.step import Event, Stage, Step

ROW = np.int32


class StepRecorder:
    def __init__(self, count: int, stage: Stage) -> None:
        self.stage = stage
        self.iteration = 0
        self.nearest = True
        self._shown = np.full(count, UNASSIGNED, LABEL)

    def differing(self, labels: Ints) -> Ints:
        """The rows whose label is not the one last shown."""
        return (labels != self._shown).nonzero()[0]

    def step(
        self,
        event: Event,
        centroids: Floats,
        cost: float | None,
        labels: Ints | None = None,
        rows: Ints | None = None,
        *,
        trial: bool = False,
        origins: tuple[int, ...] | None = None,
    ) -> Step:
        """`labels` are all the points', or None if unchanged; `rows` says which changed, if that is known."""
        new_labels = changed_rows = None
        if labels is not None:
            rows = self.differing(labels) if rows is None else rows
            if 3 * len(rows) > len(labels):  # row numbers would take more room than they save
                self._shown[:] = new_labels = labels.astype(LABEL)
            elif len(rows):
                self._shown[rows] = new_labels = labels.take(rows).astype(LABEL)
                changed_rows = rows.astype(ROW)
        return Step(
            event,
            self.stage,
            self.iteration,
            centroids.copy(),
            cost,
            new_labels,
            changed_rows,
            trial,
            self.nearest,
            origins,
        )
