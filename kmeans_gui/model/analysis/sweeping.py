"""Keeps a sweep over k going in the background for the elbow panel."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from core.errors import InputError
from core.evaluation.choose_k.sweep import Sweep, quick_sweep, sweep
from core.evaluation.choose_k.verdict import VerdictOnK
from core.numeric.distances import Distance
from core.table_clustering import check_matrix
from kmeans_gui.model.analysis.scoring import KEEP_UP_POINTS, REST_UNDER_PEN
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.document.state import State
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.updates import announce
from kmeans_gui.ui.translation import tr

SETTLE_TIME = 120  # a burst of clicks or spin-box steps starts one sweep


def _subject(state: State) -> object:
    """A sweep describes the data, so nothing about the run but its distance bears on it."""
    return state.spec.points_key, Distance.parse(state.spec.settings.distance)


class Sweeping(QObject):
    changed = Signal()
    explaining_changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.jobs = JobRunner(self)
        self.ks: range | None = None  # None: the default range, then larger k as needed
        self.sweep: Sweep | None = None
        self.state: State | None = None  # the one that `sweep` describes
        self.problem: InputError | None = None
        self.cancelled = False
        self.explaining = False  # the verdict's reasons are on show
        self._swept_ks: range | None = None
        self._running: State | None = None
        self._under_pen = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.restart)

    @property
    def current(self) -> bool:
        return self.sweep is None or (self._fits(self.state) and self._swept_ks == self.ks)

    @property
    def distance(self) -> Distance:
        """With the centre that minimises its cost, whichever centre the run uses."""
        return Distance.parse(self._document.spec.settings.distance)

    @property
    def verdict(self) -> VerdictOnK | None:
        """None while it is unknown or out of date."""
        return self.sweep.verdict if self.sweep and self.current else None

    @property
    def best_k(self) -> int | None:
        return None if self.verdict is None else self.verdict.best_k

    @property
    def working(self) -> bool:
        return self.jobs.busy or self._timer.isActive()

    @property
    def following_pen(self) -> bool:
        return self._under_pen and self.working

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

    def set_explaining(self, explaining: bool) -> None:
        if explaining != self.explaining:
            self.explaining = explaining
            announce(self.explaining_changed)

    def restart(self) -> None:
        self._timer.stop()
        state = self._running = self._document.state
        ks, self.problem, self.cancelled = self.ks, None, False
        under_pen = self._under_pen = self._document.drafting
        if len(state.matrix) < 2:
            self.jobs.cancel()
            self._show(None)
            return

        def arrived(snapshot: Sweep) -> None:
            # The old curve stays, dimmed, until the new one is scored: that avoids flicker.
            scored = any(row.silhouette is not None for row in snapshot.rows)
            if scored or under_pen or snapshot.complete or self.sweep is None or not self._is_small():
                self.state, self._swept_ks = state, ks
                self._show(snapshot)
                if not self._fits(state):
                    self._schedule()

        def refused(problem: InputError) -> None:
            self.problem = problem
            self._show(None)

        def work() -> Iterable[Sweep]:
            check_matrix(state.spec, state.matrix)
            return (quick_sweep if under_pen else sweep)(
                state.matrix.points, state.spec.settings.distance, ks
            )

        self.jobs.stream(work, arrived, lambda: announce(self.changed), refused, tr("Trying each k"))
        announce(self.changed)

    def start_over(self) -> None:
        self.ks = self._running = None
        self._show(None)

    def follow_edit(self) -> None:
        drafting = self._document.drafting
        if self._fits(self._running) and (drafting or not self._under_pen):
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
        self._running, self._under_pen = self._document.state, self._document.drafting
        self._timer.start(REST_UNDER_PEN if self._under_pen else SETTLE_TIME)
        announce(self.changed)

    def _is_small(self) -> bool:
        return len(self._document.state.matrix) <= KEEP_UP_POINTS

    def _fits(self, state: State | None) -> bool:
        return state is not None and _subject(state) == _subject(self._document.state)

    def _show(self, snapshot: Sweep | None) -> None:
        self.sweep = snapshot
        announce(self.changed)
