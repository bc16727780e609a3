"""Going on once work that may or may not need the worker is over."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from kmeans_gui.model.jobs import JobRunner


class WhenIdle(QObject):
    """Calls the latest request once the job runner is free. The work may have been cancelled by then."""

    def __init__(self, jobs: JobRunner, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs = jobs
        self._waiting: Callable[[], object] | None = None
        jobs.changed.connect(self._check)

    def call(self, then: Callable[[], object]) -> None:
        self._waiting = then
        self._check()

    def _check(self) -> None:
        if self._waiting is not None and not self._jobs.busy:
            then, self._waiting = self._waiting, None
            then()
