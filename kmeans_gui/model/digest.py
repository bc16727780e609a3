"""The figures that the exploring panels show, all of one frame."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from core.arrays import Floats, Ints
from core.clustering import centres
from core.evaluation.profiles import profile
from core.evaluation.scores import Scores
from kmeans_gui.model.frame import Frame
from kmeans_gui.model.jobs import Lane
from kmeans_gui.model.scoring import GRACE
from kmeans_gui.model.workbench import Workbench


@dataclass(frozen=True, eq=False)
class Digest:
    frame: Frame
    scores: Scores
    profile: Floats  # (k, features): each cluster's mean minus the overall mean, in deviations
    means: Floats  # (features,) of all points, in the data's units

    def typical(self, cluster: int, most: int) -> Ints:
        """The points nearest to the centroid."""
        return self._least(self.scores.distances, cluster, most)

    def worst(self, cluster: int, most: int) -> Ints:
        """The points with the lowest silhouette or, where there is none, the farthest."""
        widths = self.scores.silhouette
        return self._least(-self.scores.distances if widths is None else widths.s, cluster, most)

    def _least(self, figures: Floats, cluster: int, most: int) -> Ints:
        """No more than half, so that no row is both typical and ill-fitting."""
        members = np.flatnonzero(self.frame.labels == cluster)
        count = min(most, max(len(members) // 2, 1))
        return members[np.argpartition(figures[members], count - 1)[:count]] if len(members) else members


class Digests(QObject):
    changed = Signal()

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        self.lane = Lane(self)
        self.digest: Digest | None = None
        self.outdated = False  # for long enough that views must say so
        self._pending: Scores | None = None
        self._waiting: Callable[[Digest], object] | None = None
        self._grace = QTimer(self, singleShot=True, interval=GRACE)
        self._grace.timeout.connect(self._fall_behind)
        bench.scoring.changed.connect(self._update)
        bench.playback.frame_changed.connect(self._stop_waiting)
        self._update()

    @property
    def current(self) -> bool:
        scoring = self._bench.scoring
        return scoring.cancelled or (scoring.current and (self.digest and self.digest.frame) is scoring.frame)

    def when_current(self, use: Callable[[Digest], object]) -> None:
        """Call `use` with the figures of the frame now shown, unless another is shown first."""
        self._waiting = use
        self._serve()

    def _stop_waiting(self) -> None:
        self._waiting = None

    def _serve(self) -> None:
        if self._waiting is not None and self.digest is not None and self.current:
            use, self._waiting = self._waiting, None
            use(self.digest)

    def _update(self) -> None:
        frame, scores = self._bench.scoring.frame, self._bench.scoring.scores
        if frame is None or scores is None:
            self.lane.cancel()
            self._publish(None)
        elif self.digest is not None and self.digest.scores is scores:
            self._publish(self.digest if self.digest.frame is frame else replace(self.digest, frame=frame))
        elif not (self.lane.busy and self._pending is scores):
            self._pending, values = scores, frame.state.space.values

            def digest() -> Digest:
                return Digest(frame, scores, profile(values, frame.labels, frame.k), centres.mean(values))

            self.lane.call_if_large(values.size, digest, self._arrived)

    def _arrived(self, digest: Digest) -> None:
        self._publish(digest)
        self._update()  # a cluster may have been named meanwhile

    def _publish(self, digest: Digest | None) -> None:
        before = self.digest, self.outdated
        fresh = digest is not None and (self.digest is None or digest.scores is not self.digest.scores)
        self.digest = digest
        if self.current or fresh:
            self._grace.stop()
            self.outdated = False
        if not (self.current or self.outdated or self._grace.isActive()):
            self._grace.start()
        if before != (digest, self.outdated):
            self.changed.emit()
        self._serve()

    def _fall_behind(self) -> None:
        self.outdated = True
        self.changed.emit()
