"""Keeps a sweep over k going in the background for the elbow panel."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from core.clustering.spec import ClusteringSpec, Start
from core.errors import InputError
from core.evaluation.choose_k.sweep import Sweep, SweepRow, hasty_sweep, sweep
from core.table_clustering import check_matrix
from kmeans_gui.model.analysis.scoring import KEEP_UP_POINTS, REST_UNDER_PEN
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.document.state import State
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.updates import announce
from kmeans_gui.ui.translation import tr

FIRST_ROWS = 10
SETTLE_TIME = 120  # a burst of clicks or spin-box steps starts one sweep


def swept_spec(state: State) -> ClusteringSpec:
    """A sweep is the same whatever k and start are set."""
    return replace(state.spec, settings=replace(state.spec.settings, k=1), start=None)


class Sweeping(QObject):
    changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.jobs = JobRunner(self)
        self.ks: range | None = None  # None: the default range, then larger k as needed
        self.sweep: Sweep | None = None
        self.state: State | None = None  # the one that `sweep` describes
        self.problem: InputError | None = None
        self.cancelled = False
        self._swept_ks: range | None = None
        self._running: State | None = None
        self._hasty = False  # the pen is down
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.restart)

    @property
    def current(self) -> bool:
        return self.sweep is None or (self._fits(self.state) and self._swept_ks == self.ks)

    @property
    def working(self) -> bool:
        return self.jobs.busy or self._timer.isActive()

    @property
    def following_pen(self) -> bool:
        return self._hasty and self.working

    def set_range(self, ks: range | None) -> None:
        if ks != self.ks:
            self.ks = ks
            self._schedule()

    def cancel(self) -> None:
        self._timer.stop()
        self.jobs.cancel()
        self.cancelled = True
        if not self.current:
            self.sweep = None
        announce(self.changed)

    def spec_behind(self, row: SweepRow, spec: ClusteringSpec) -> ClusteringSpec:
        pipeline = self._document.state.matrix.pipeline
        start = None if row.start is None else Start(centroids=pipeline.restore(row.start))
        return replace(spec, settings=row.settings, start=start)

    def restart(self) -> None:
        self._timer.stop()
        state = self._running = self._document.state
        ks, self.problem, self.cancelled = self.ks, None, False
        hasty = self._hasty = self._document.drafting
        if len(state.matrix) < 2:
            self.jobs.cancel()
            self._show(None)
            return
        # The old curve stays, dimmed, until the new one is as long: that avoids flicker.
        enough = min(len(self.sweep.rows), FIRST_ROWS) if self.sweep else 0

        def arrived(snapshot: Sweep) -> None:
            scored = sum(row.silhouette is not None for row in snapshot.rows) + 2
            if (
                hasty
                or min(len(snapshot.rows), scored) >= enough
                or snapshot.complete
                or not self._is_small()
            ):
                self.state, self._swept_ks = state, ks
                self._show(snapshot)
                if not self._fits(state):
                    self._schedule()

        def refused(problem: InputError) -> None:
            self.problem = problem
            self._show(None)

        def work() -> Iterable[Sweep]:
            check_matrix(state.spec, state.matrix)
            return (hasty_sweep if hasty else sweep)(state.matrix.points, swept_spec(state).settings, ks)

        self.jobs.stream(work, arrived, lambda: announce(self.changed), refused, tr("Trying each k"))
        announce(self.changed)

    def start_over(self) -> None:
        self.ks = self._running = None
        self._show(None)

    def follow_edit(self) -> None:
        drafting = self._document.drafting
        if self._fits(self._running) and (drafting or not self._hasty):
            return
        if drafting and not self._is_small():
            self._timer.stop()
            self.jobs.cancel()
            self._running = None
        elif not (drafting and self.following_pen):
            self._schedule()
        announce(self.changed)

    def _schedule(self) -> None:
        self.jobs.cancel()
        self._running, self._hasty = self._document.state, self._document.drafting
        self._timer.start(REST_UNDER_PEN if self._hasty else SETTLE_TIME)
        announce(self.changed)

    def _is_small(self) -> bool:
        return len(self._document.state.matrix) <= KEEP_UP_POINTS

    def _fits(self, state: State | None) -> bool:
        return state is not None and swept_spec(state).run_key == swept_spec(self._document.state).run_key

    def _show(self, snapshot: Sweep | None) -> None:
        self.sweep = snapshot
        announce(self.changed)
