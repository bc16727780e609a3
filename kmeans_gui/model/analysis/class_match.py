"""How the clusters shown compare with the known classes."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QObject, Signal

from core.arrays import Ints
from core.evaluation.scores.agreement import Agreement, agreement
from kmeans_gui.model.analysis.cluster_summary import ClusterSummaries
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.updates import announce


@dataclass(frozen=True, eq=False)
class Match:
    frame: Frame
    agreement: Agreement | None  # None when no point has a class, or the classes are too many
    codes: Ints  # (points,) indexes into the agreement's classes

    def points(self, cluster: int | None, code: int | None) -> Ints:
        """Those counted in one cell. None stands for every cluster, or every class."""
        inside = self.codes >= 0 if code is None else self.codes == code
        return np.flatnonzero(inside if cluster is None else inside & (self.frame.labels == cluster))


class ClassMatch(QObject):
    """It does no work until the page, being in sight, calls `update`."""

    changed = Signal()

    def __init__(self, summaries: ClusterSummaries, parent: QObject) -> None:
        super().__init__(parent)
        self._summaries = summaries
        self.jobs = JobRunner(self)
        self.match: Match | None = None
        self._frame: Frame | None = None

    def update(self) -> None:
        summary = self._summaries.summary
        frame = None if summary is None else summary.frame
        if frame is self._frame:
            return
        self._frame = frame
        column = None if frame is None else frame.state.spec.dataset.class_column
        if frame is None or column is None or (cells := column.cells) is None:
            self.jobs.cancel()
            self.match = None
            return

        def compare() -> Match:
            assert frame.state.classes is not None
            # Rows that were left out have no label, so they are not counted.
            found = agreement(cells, frame.clustering.row_labels, frame.k)
            names, codes = frame.state.classes
            places = {name: at for at, name in enumerate(found.classes if found else ())}
            return Match(frame, found, np.array([*(places.get(name, -1) for name in names), -1])[codes])

        self.jobs.call_if_large(len(cells), compare, self._compared)

    def _compared(self, match: Match) -> None:
        self.match = match
        announce(self.changed)
