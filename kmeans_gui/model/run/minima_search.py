"""The local minima that many starts of plain Lloyd end in, and replaying one of them."""

from collections.abc import Iterator
from dataclasses import asdict, replace

from PySide6.QtCore import QObject, Signal

from core.clustering.minima import Minimum, local_minima
from core.clustering.settings import Algorithm, Settings
from core.errors import InputError
from core.table_clustering import check_matrix
from kmeans_gui.model.document.settings_changes import change_settings
from kmeans_gui.model.document.state import State
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.when_idle import WhenIdle
from kmeans_gui.model.workbench import Workbench

START_COUNTS = (20, 100, 500)


def plain_lloyd(settings: Settings) -> Settings:
    """Seeds count from 0 whatever is set, so a replay changes nothing here. An early stop is no minimum."""
    max_iter = max(settings.max_iter, Settings.max_iter)
    return replace(settings, algorithm=Algorithm.LLOYD, seed=0, restarts=None, tol=None, max_iter=max_iter)


class MinimaSearch(QObject):
    changed = Signal()

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        self.jobs = JobRunner(self)
        self.starts = START_COUNTS[1]
        self.done = 0
        self.minima: tuple[Minimum, ...] = ()  # by rising cost
        self.problem: InputError | None = None
        self.state: State | None = None  # what the minima belong to
        self._after_change = WhenIdle(bench.document.jobs, self)
        self.jobs.changed.connect(self.changed)
        bench.document.changed.connect(self._drop_if_outdated)

    def search(self) -> None:
        state, starts = self._bench.document.state, self.starts

        def work() -> Iterator[tuple[Minimum, ...]]:
            check_matrix(state.spec, state.matrix)
            yield from local_minima(state.matrix.points, plain_lloyd(state.spec.settings), starts)

        self.forget()
        self.state = state
        self.jobs.stream(work, self._found, on_problem=self._refused)

    def set_starts(self, starts: int) -> None:
        self.starts = starts
        self.search()

    def forget(self) -> None:
        self.jobs.cancel()
        self.state, self.minima, self.done, self.problem = None, (), 0, None
        self.changed.emit()

    def is_shown(self, minimum: Minimum) -> bool:
        """Whether the document's run is the one that found this minimum."""
        spec = self._bench.document.spec
        return spec.start is None and spec.settings == self._settings_behind(minimum)

    def replay(self, minimum: Minimum) -> None:
        bench = self._bench

        def play() -> None:
            if self.is_shown(minimum):
                timeline = bench.playback.timeline
                if timeline is not None and (timeline.finished or timeline.warm_start is not None):
                    bench.runner.stop()
                bench.runner.go_to(0)
                bench.playback.play()

        change_settings(bench.document, **asdict(self._settings_behind(minimum)))
        self._after_change.call(play)

    def _settings_behind(self, minimum: Minimum) -> Settings:
        return replace(plain_lloyd(self._bench.document.spec.settings), seed=minimum.seed)

    def _found(self, minima: tuple[Minimum, ...]) -> None:
        self.minima, self.done = minima, self.done + 1
        self.changed.emit()

    def _refused(self, problem: InputError) -> None:
        self.minima, self.problem = (), problem

    def _drop_if_outdated(self) -> None:
        old, new = self.state, self._bench.document.state
        if old is not None and (
            old.matrix.points is not new.matrix.points or _question(old) != _question(new)
        ):
            self.forget()


def _question(state: State) -> tuple[object, ...]:
    settings = plain_lloyd(state.spec.settings)
    return settings.k, settings.init, settings.distance, settings.max_iter
