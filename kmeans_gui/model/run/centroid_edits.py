"""Changing the centroids of the step shown. Each change is an undo step, and the run goes on from it."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QObject

from core.arrays import Floats
from core.clustering.by_hand import merge_clusters, split_cluster
from core.clustering.checks import too_many_clusters
from core.errors import InputError
from core.evaluation.describe.identity import unused_colours
from core.limits import MAX_K
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui.translation import tr


def add_centroid(bench: Workbench, values: Floats) -> None:
    frame = bench.frame
    present = np.empty((0, len(values))) if frame is None else frame.centroid_values
    _grow(bench, tr("Add centroid"), np.vstack([present, values]), () if frame is None else frame.colours)


def remove_centroid(bench: Workbench, cluster: int) -> None:
    assert bench.frame is not None
    values = np.delete(bench.frame.centroid_values, cluster, axis=0)
    bench.runner.place_centroids(tr("Remove centroid"), values, _colours_without(bench.frame, cluster))


class CentroidEdits(QObject):
    """Splits and merges. On large data they take a while, and are given up if another step is shown."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        self.jobs = JobRunner(self)
        bench.playback.frame_changed.connect(self.jobs.cancel)

    def split(self, cluster: int) -> None:
        frame = self._bench.frame
        assert frame is not None

        def place(values: Floats) -> None:
            _grow(self._bench, tr("Split cluster"), values, frame.colours)

        self._reshape(frame, partial(split_cluster, cluster=cluster), place)

    def merge(self, first: int, second: int) -> None:
        frame = self._bench.frame
        assert frame is not None
        first, second = sorted((first, second))

        def place(values: Floats) -> None:
            self._bench.runner.place_centroids(tr("Merge clusters"), values, _colours_without(frame, second))

        self._reshape(frame, partial(merge_clusters, first=first, second=second), place)

    def _reshape(self, frame: Frame, change: Callable[..., Floats], place: Callable[[Floats], None]) -> None:
        matrix, distance = frame.state.matrix, frame.state.distance

        def work() -> Floats:
            points = distance.prepare(matrix.points)
            return matrix.pipeline.restore(change(points, frame.labels, frame.centroids, distance=distance))

        try:
            self.jobs.call_if_large(matrix.points.size, work, place)
        except InputError as problem:
            self._bench.report(problem)


def _grow(bench: Workbench, text: str, values: Floats, colours: tuple[int, ...]) -> None:
    if len(values) > MAX_K:
        bench.report(too_many_clusters())
    else:
        bench.runner.place_centroids(text, values, (*colours, next(unused_colours(colours))))


def _colours_without(frame: Frame, cluster: int) -> tuple[int, ...]:
    return frame.colours[:cluster] + frame.colours[cluster + 1 :]
