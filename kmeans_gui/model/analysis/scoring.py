"""Keeps silhouette values and the other scores in step with the frame shown."""

import time
from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QObject, Signal

from core.arrays import Ints
from core.evaluation.scores.summary import Scores
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.playback import Playback
from kmeans_gui.model.updates import announce, one_change
from kmeans_gui.ui.translation import tr

# Up to this size a job is left to finish, so that the panels keep up with a moving picture.
KEEP_UP_POINTS = 3_000
# In milliseconds. New figures at every move would make the pen lag, and dimming between them would flicker.
REST_UNDER_PEN = 50
GRACE = 180


class Scoring(QObject):
    scored = Signal()  # for the Workbench alone, before views hear
    changed = Signal()

    def __init__(self, playback: Playback, parent: QObject) -> None:
        super().__init__(parent)
        self._playback = playback
        self.jobs = JobRunner(self)
        self.frame: Frame | None = None  # the one that `scores` describe
        self.scores: Scores | None = None
        self.ranking: Ints = np.empty(0, dtype=int)  # the points by cluster, then by falling silhouette
        self.cancelled = False
        self._pending: Frame | None = None
        playback.transport_changed.connect(self._resume)

    @property
    def current(self) -> bool:
        frame = self._playback.frame
        return self.frame is (frame if frame is not None and frame.assigned else None)

    def cancel(self) -> None:
        self.jobs.cancel()
        self.frame = self.scores = None
        self.cancelled = True
        self._publish()

    def _resume(self) -> None:
        if not (self.current or self.cancelled or self.jobs.busy or self._playback.playing):
            self.follow_frame()

    def follow_frame(self) -> None:
        frame, self.cancelled = self._playback.frame, False
        if frame is None or not frame.assigned:
            self.jobs.cancel()
            self.frame = self.scores = None
        elif same_figures(frame, self.frame):
            self.jobs.cancel()
            self.frame = frame
        elif not (self.jobs.busy and same_figures(frame, self._pending)):
            self._request(frame)
        self._publish()

    def _request(self, frame: Frame) -> None:
        small = len(frame.labels) <= KEEP_UP_POINTS
        if small and self.jobs.busy:
            return
        # Work that the next frame would cancel anyway only slows that frame down.
        if not small and (frame.step is None or (self._playback.glide_time < 50 and not frame.final)):
            self.jobs.cancel()
            return

        def work() -> Iterator[tuple[Scores, Ints]]:
            yield _score(frame)
            if frame.step is None:
                time.sleep(REST_UNDER_PEN / 1000)

        def scored(found: tuple[Scores, Ints]) -> None:
            self.frame, (self.scores, self.ranking) = frame, found
            self._publish()

        self._pending = frame
        self.jobs.stream(work, scored, self.follow_frame, title="" if small else tr("Computing silhouettes"))

    @one_change()
    def _publish(self) -> None:
        announce(self.changed)
        self.scored.emit()


def same_figures(frame: Frame, other: Frame | None) -> bool:
    return other is not None and frame.labels is other.labels and frame.centroids is other.centroids


def _score(frame: Frame) -> tuple[Scores, Ints]:
    scores = frame.clustering.scores()
    widths = 0 if scores.silhouette is None else scores.silhouette.s
    return scores, np.argsort(frame.labels * 4.0 - widths)
