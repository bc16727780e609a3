"""Keeps a copy of unsaved work, and finds the copies that a crash left behind."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, QTimer

from core.data.atomic import remove_abandoned_drafts
from core.errors import InputError
from core.project import SUFFIX, Project, save_project
from kmeans_gui.model.jobs import JobRunner

INTERVAL = 1500


def folder() -> Path:
    data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
    return Path(data) / "recovery"


class Copy:
    """One window's recovery file. Its lock tells a running window from a crashed one."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # stale only when its process is gone

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()


def abandoned_copies() -> Iterator[Copy]:
    """Each is claimed, so that two windows starting together do not both offer it."""
    remove_abandoned_drafts(folder())
    for path in sorted(folder().glob("*" + SUFFIX)):
        copy = Copy(path)
        if copy.claim() and path.exists():
            yield copy


class Recovery(QObject):
    """`unsaved` gives None when nothing could be lost, else a value that changes with the work."""

    def __init__(
        self, unsaved: Callable[[], object], project: Callable[[], Callable[[], Project]], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.jobs = JobRunner(self)
        self._unsaved, self._project = unsaved, project
        self._copy = Copy(folder() / f"{uuid4().hex}{SUFFIX}")
        self._written: object = None
        self._warned = False
        self._timer = QTimer(self, interval=INTERVAL)
        self._timer.timeout.connect(self.update)
        self._timer.start()

    def take_over(self, copy: Copy) -> None:
        """Recovered work keeps its file, so that it survives a second crash straight away."""
        self._copy.discard()
        self._copy, self._written = copy, self._unsaved()

    def update(self) -> None:
        work = self._unsaved()
        if self.jobs.busy or work == self._written:
            return
        if work is None:
            self._copy.discard()
            self._written = None
            return
        with suppress(OSError):  # saving reports the cause
            folder().mkdir(parents=True, exist_ok=True)
        self._copy.claim()
        path, project = self._copy.path, self._project()

        def written(_: None) -> None:
            self._written, self._warned = work, False

        self.jobs.call(lambda: save_project(path, project()), written, self._failed)

    def close(self) -> None:
        self._timer.stop()
        self.jobs.close()
        self._copy.discard()

    def _failed(self, problem: InputError) -> None:
        if not self._warned:
            self._warned = True
            self.jobs.failed.emit(problem)
