"""The local minima that many starts of plain Lloyd end in, and replaying one of them."""

from collections.abc import Iterator
from dataclasses import asdict, replace

from PySide6.QtCore import QObject, Signal

from core.clustering.algorithms.registry import as_lloyd
from core.clustering.minima import Minimum, local_minima
from core.clustering.settings import Settings
from core.errors import InputError
from core.table_clustering import check_matrix
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.document.settings_changes import change_settings
from kmeans_gui.model.document.state import State
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.run.playback import Playback
from kmeans_gui.model.run.run_controller import RunController
from kmeans_gui.model.updates import announce
from kmeans_gui.model.when_idle import WhenIdle

START_COUNTS = (20, 100, 500)


def plain_lloyd(settings: Settings) -> Settings:
    """Seeds count from 0 whatever is set, so a replay changes nothing here. An early stop is no minimum."""
    max_iter = max(settings.max_iter, Settings.max_iter)
    return replace(as_lloyd(settings), seed=0, restarts=None, tol=None, max_iter=max_iter)


class MinimaSearch(QObject):
    changed = Signal()

    def __init__(
        self, document: Document, playback: Playback, runner: RunController, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._document, self._playback, self._runner = document, playback, runner
        self.jobs = JobRunner(self)
        self.starts = START_COUNTS[1]
        self.done = 0
        self.minima: tuple[Minimum, ...] = ()  # by rising cost
        self.problem: InputError | None = None
        self.state: State | None = None  # what the minima belong to
        self._after_change = WhenIdle(document.jobs, self)
        self.jobs.changed.connect(self.changed)

    def search(self) -> None:
        state, starts = self._document.state, self.starts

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
        announce(self.changed)

    def is_shown(self, minimum: Minimum) -> bool:
        """Whether the document's run is the one that found this minimum."""
        spec = self._document.spec
        return spec.start is None and spec.settings == self._settings_behind(minimum)

    def replay(self, minimum: Minimum) -> None:
        def play() -> None:
            if self.is_shown(minimum):
                timeline = self._playback.timeline
                if timeline is not None and (timeline.finished or timeline.warm_start is not None):
                    self._runner.stop()
                self._runner.go_to(0)
                self._playback.play()

        change_settings(self._document, **asdict(self._settings_behind(minimum)))
        self._after_change.call(play)

    def _settings_behind(self, minimum: Minimum) -> Settings:
        return replace(plain_lloyd(self._document.spec.settings), seed=minimum.seed)

    def _found(self, minima: tuple[Minimum, ...]) -> None:
        self.minima, self.done = minima, self.done + 1
        announce(self.changed)

    def _refused(self, problem: InputError) -> None:
        self.minima, self.problem = (), problem

    def follow_edit(self) -> None:
        if self.state is not None and _search_key(self.state) != _search_key(self._document.state):
            self.forget()


def _search_key(state: State) -> object:
    return replace(state.spec, settings=plain_lloyd(state.spec.settings), start=None).run_key
