"""Reading and writing files in the background."""

from collections import deque
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from core.errors import InputError
from core.project import SUFFIX
from kmeans_gui.model.document.source import Source
from kmeans_gui.model.files.loaded_document import LoadedDocument
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.ui.translation import tr


class Storage(QObject):
    ready = Signal(object)  # a LoadedDocument; nothing has been replaced yet
    unreadable = Signal(object, object)  # InputError, and the Source if it was a table

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.reading = JobRunner(self)
        self.writing = JobRunner(self)
        self._writes: deque[tuple[str, Callable[[], object], Callable[[], object]]] = deque()
        self.writing.changed.connect(self._write_next)

    def open_path(self, path: Path) -> None:
        path = path.absolute()
        if path.suffix.lower() == SUFFIX:
            self.prepare(path.name, lambda: LoadedDocument.of_project(path))
        else:
            self.open_source(Source(path), path.name)

    def open_source(self, source: Source, title: str) -> None:
        self.prepare(title, lambda: LoadedDocument.of_source(source, title), source)

    def prepare(self, title: str, work: Callable[[], LoadedDocument], source: Source | None = None) -> None:
        def failed(problem: InputError) -> None:
            self.unreadable.emit(problem, source)

        self.reading.call(work, self.ready.emit, failed, tr("Opening {name}", name=title))

    def write(self, path: Path, work: Callable[[], object], then: Callable[[], object]) -> None:
        """Writes wait their turn: one must never cancel another."""
        self._writes.append((tr("Writing {name}", name=path.name), work, then))
        self._write_next()

    def after_writes(self, then: Callable[[], object]) -> None:
        self._writes.append(("", lambda: None, then))
        self._write_next()

    def _write_next(self) -> None:
        if self._writes and not self.writing.busy:
            title, work, then = self._writes.popleft()
            self.writing.call(work, lambda _: then(), title=title)
