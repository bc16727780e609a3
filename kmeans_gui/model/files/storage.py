"""Reading and writing files in the background."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from core.data.atomic import remove_abandoned_drafts
from core.errors import InputError
from core.project import is_project
from kmeans_gui.model.document.source import Source
from kmeans_gui.model.files.known_files import KnownFiles, Stamp, stamp_of
from kmeans_gui.model.files.loaded_document import LoadedDocument
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.ui.translation import tr

type Refused = Callable[[InputError], object] | None  # None: it is reported

LESSON_SUFFIX = ".toml"


class Storage(QObject):
    ready = Signal(object)  # a LoadedDocument; nothing has been replaced yet
    lesson_wanted = Signal(object)  # its Path
    unreadable = Signal(object, object)  # InputError, and the Source if it was a table

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.reading = JobRunner(self)
        self.writing = JobRunner(self)
        self.checking = JobRunner(self)  # that a file still gives the result shown
        self.known = KnownFiles()
        self._stamps: WeakKeyDictionary[LoadedDocument, Stamp | None] = WeakKeyDictionary()
        self._writes: deque[tuple[str, Callable[[], Any], Callable[[Any], object], Refused]] = deque()
        self.writing.changed.connect(self._write_next)

    def open_path(self, path: Path) -> None:
        path = path.absolute()
        if is_project(path):
            self.prepare(path.name, lambda: self._read_project(path))
        elif path.suffix.lower() == LESSON_SUFFIX:
            self.lesson_wanted.emit(path)
        else:
            self.open_source(Source(path), path.name)

    def open_source(self, source: Source, title: str) -> None:
        self.prepare(title, lambda: LoadedDocument.of_source(source, title), source)

    def prepare(self, title: str, work: Callable[[], LoadedDocument], source: Source | None = None) -> None:
        def failed(problem: InputError) -> None:
            self.unreadable.emit(problem, source)

        self.reading.call(work, self.ready.emit, failed, tr("Opening {name}", name=title))

    def note_opened(self, loaded: LoadedDocument) -> None:
        self.reading.cancel()
        self.known.forget()
        if loaded.project_path is not None:
            self.known.note_version(loaded.project_path, self._stamps.get(loaded))
        if loaded.source is not None and loaded.source.path is not None:
            self.known.note_source(loaded.source.path)

    def write(
        self, path: Path, work: Callable[[], object], then: Callable[[], object], refused: Refused = None
    ) -> None:
        """Writes wait their turn: one must never cancel another."""

        def write() -> Stamp | None:
            work()
            return stamp_of(path)

        def written(stamp: Stamp | None) -> None:
            self.known.note_version(path, stamp)
            then()

        self._writes.append((tr("Writing {name}", name=path.name), write, written, refused))
        self._write_next()

    def after_writes(self, then: Callable[[], object]) -> None:
        self._writes.append(("", lambda: None, lambda _: then(), None))
        self._write_next()

    def _read_project(self, path: Path) -> LoadedDocument:
        stamp = stamp_of(path)  # first, so that a change during the reading counts
        remove_abandoned_drafts(path.parent)
        loaded = LoadedDocument.of_project(path)
        self._stamps[loaded] = stamp
        return loaded

    def _write_next(self) -> None:
        if self._writes and not self.writing.busy:
            title, work, then, refused = self._writes.popleft()
            self.writing.call(work, then, refused, title)
