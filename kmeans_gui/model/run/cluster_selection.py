"""Whole clusters as the selection, which follows them through the steps of a run."""

import numpy as np
from PySide6.QtCore import QObject

from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.model.workbench import Workbench


class ClusterSelection(QObject):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        self._chosen_in: tuple[Timeline | None, Frame | None] = (None, None)
        bench.selection.changed.connect(self._note)
        bench.playback.frame_changed.connect(self._follow)
        self._note()

    @property
    def available(self) -> int:
        """How many clusters there are to choose from."""
        frame = self._bench.frame
        return frame.k if frame is not None and frame.assigned else 0

    @property
    def clusters(self) -> tuple[int, ...]:
        """Those chosen as a whole, or else the one that holds every selected point."""
        frame, selection = self._bench.frame, self._bench.selection
        if frame is None or not frame.assigned:
            return ()
        if selection.clusters or not len(selection.points):
            return selection.clusters
        if selection.points[-1] >= len(frame.labels):  # an edit that the selection has yet to hear of
            return ()
        labels = frame.labels[selection.points]
        return (int(labels[0]),) if (labels == labels[0]).all() else ()

    def choose(self, clusters: tuple[int, ...]) -> None:
        frame = self._bench.frame
        if frame is None or not frame.assigned:
            return
        clusters = tuple(cluster for cluster in clusters if cluster < frame.k)
        wanted = np.zeros(frame.k, dtype=bool)
        wanted[list(clusters)] = True
        self._bench.selection.select_points(np.flatnonzero(wanted[frame.labels]), clusters)

    def _note(self) -> None:
        self._chosen_in = self._bench.playback.timeline, self._bench.frame

    def _follow(self) -> None:
        """In another run, or with another k, the same numbers would mean other clusters."""
        bench, (timeline, before) = self._bench, self._chosen_in
        frame = bench.frame
        if not bench.selection.clusters or (frame and before and frame.labels is before.labels):
            return
        if (
            frame
            and before
            and frame.assigned
            and frame.k == before.k
            and timeline is bench.playback.timeline
        ):
            self.choose(bench.selection.clusters)
        else:
            bench.selection.clear()
