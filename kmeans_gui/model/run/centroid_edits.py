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
from kmeans_gui.model.notices import Notices
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.playback import Playback
from kmeans_gui.model.run.run_controller import RunController
from kmeans_gui.ui.translation import tr


class CentroidEdits(QObject):
    """On large data splits and merges take a while, and are given up if another step is shown."""

    def __init__(self, playback: Playback, runner: RunController, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._playback, self._runner, self._notices = playback, runner, notices
        self.jobs = JobRunner(self)

    def add(self, values: Floats) -> None:
        frame = self._playback.frame
        present = np.empty((0, len(values))) if frame is None else frame.centroid_values
        self._grow(tr("Add centroid"), np.vstack([present, values]), () if frame is None else frame.colours)

    def remove(self, cluster: int) -> None:
        frame = self._playback.frame
        assert frame is not None
        values = np.delete(frame.centroid_values, cluster, axis=0)
        self._runner.place_centroids(tr("Remove centroid"), values, _colours_without(frame, cluster))

    def split(self, cluster: int) -> None:
        frame = self._playback.frame
        assert frame is not None

        def place(values: Floats) -> None:
            self._grow(tr("Split cluster"), values, frame.colours)

        self._reshape(frame, partial(split_cluster, cluster=cluster), place)

    def merge(self, first: int, second: int) -> None:
        frame = self._playback.frame
        assert frame is not None
        first, second = sorted((first, second))

        def place(values: Floats) -> None:
            self._runner.place_centroids(tr("Merge clusters"), values, _colours_without(frame, second))

        self._reshape(frame, partial(merge_clusters, first=first, second=second), place)

    def _reshape(self, frame: Frame, change: Callable[..., Floats], place: Callable[[Floats], None]) -> None:
        matrix, distance = frame.state.matrix, frame.state.distance

        def work() -> Floats:
            points = distance.prepare(matrix.points)
            return matrix.pipeline.restore(change(points, frame.labels, frame.centroids, distance=distance))

        try:
            self.jobs.call_if_large(matrix.points.size, work, place)
        except InputError as problem:
            self._notices.report(problem)

    def _grow(self, text: str, values: Floats, colours: tuple[int, ...]) -> None:
        if len(values) > MAX_K:
            self._notices.report(too_many_clusters())
        else:
            self._runner.place_centroids(text, values, (*colours, next(unused_colours(colours))))


def _colours_without(frame: Frame, cluster: int) -> tuple[int, ...]:
    return frame.colours[:cluster] + frame.colours[cluster + 1 :]
