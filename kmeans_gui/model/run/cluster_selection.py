"""Whole clusters as the selection, which follows them through the steps of a run."""

import numpy as np
from PySide6.QtCore import QObject

from kmeans_gui.model.document.selection import Selection
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.playback import Playback
from kmeans_gui.model.run.timeline import Timeline


class ClusterSelection(QObject):
    def __init__(self, selection: Selection, playback: Playback, parent: QObject) -> None:
        super().__init__(parent)
        self._selection, self._playback = selection, playback
        self._shown: tuple[Timeline | None, Frame | None] = (None, None)

    @property
    def available(self) -> int:
        """How many clusters there are to choose from."""
        frame = self._playback.frame
        return frame.k if frame is not None and frame.assigned else 0

    @property
    def clusters(self) -> tuple[int, ...]:
        """Those chosen as a whole, or else the one that holds every selected point."""
        frame, selection = self._playback.frame, self._selection
        if frame is None or not frame.assigned:
            return ()
        if selection.clusters or not len(selection.points):
            return selection.clusters
        labels = frame.labels[selection.points]
        return (int(labels[0]),) if (labels == labels[0]).all() else ()

    def choose(self, clusters: tuple[int, ...]) -> None:
        frame = self._playback.frame
        if frame is None or not frame.assigned:
            return
        clusters = tuple(cluster for cluster in clusters if cluster < frame.k)
        wanted = np.zeros(frame.k, dtype=bool)
        wanted[list(clusters)] = True
        self._selection.select_points(np.flatnonzero(wanted[frame.labels]), clusters)

    def follow_frame(self) -> None:
        """In another run, or with another k, the same numbers would mean other clusters."""
        (timeline, before), frame = self._shown, self._playback.frame
        self._shown = self._playback.timeline, frame
        if not self._selection.clusters or (frame and before and frame.labels is before.labels):
            return
        if (
            frame
            and before
            and frame.assigned
            and frame.k == before.k
            and timeline is self._playback.timeline
        ):
            self.choose(self._selection.clusters)
        else:
            self._selection.clear()
