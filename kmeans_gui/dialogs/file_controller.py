"""Opening and saving, with the questions that keep work from being lost."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from core.errors import InputError
from core.project import SUFFIX
from kmeans_gui.dialogs import questions
from kmeans_gui.model.document.document import blank_spec
from kmeans_gui.model.document.source import Source
from kmeans_gui.model.document.state import State
from kmeans_gui.model.files.known_files import Loss
from kmeans_gui.model.files.loaded_document import LoadedDocument
from kmeans_gui.model.files.recovery import Copy
from kmeans_gui.model.files.storage import LESSON_SUFFIX
from kmeans_gui.model.notices import Notice
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui import preferences
from kmeans_gui.ui.editors import commit_editor
from kmeans_gui.ui.translation import explain, tr, trn
lazy from kmeans_gui.dialogs.reading.preview import PreviewDialog

TABLES = (
    "*.tsv *.csv *.txt *.tab *.data *.dat *.arff *.json *.jsonl "
    "*.xlsx *.xlsm *.xlsb *.xls *.ods *.sav *.zsav *.mat *.npy"
)
PICTURES = "*.png *.jpg *.jpeg"
RETRY = 50  # milliseconds


class FileController(QObject):
    def __init__(self, bench: Workbench, window: QWidget) -> None:
        super().__init__(window)
        self._bench, self._window = bench, window
        self._arrived: LoadedDocument | None = None
        self._polls = 0
        self._after_writing = False
        bench.storage.ready.connect(self._arrive)
        bench.storage.unreadable.connect(self._unreadable)

    @property
    def stem(self) -> str:
        return Path(self._bench.document.title).stem or tr("Untitled")

    @property
    def waiting(self) -> bool:
        """Whether a command will go on later, with the views that it began with."""
        storage, asking = self._bench.storage, QApplication.activeModalWidget() is not None
        return (
            asking
            or self._polls > 0
            or storage.reading.busy
            or (self._after_writing and storage.writing.busy)
        )

    def when_entered(
        self, proceed: Callable[[], object], possible: Callable[[], object] = lambda: True
    ) -> None:
        """Go on once what was typed is part of the work. If it is refused, the message stays instead."""
        bench = self._bench
        before = bench.notices.complaints, bench.document.generation
        commit_editor(self._window)

        def check(waited: bool = False) -> None:
            self._polls -= waited
            if (bench.notices.complaints, bench.document.generation) != before:
                return
            asking = waited and QApplication.activeModalWidget() is not None
            computing = not possible() and bench.runner.jobs.busy
            if asking or computing or bench.document.jobs.busy:
                self._polls += 1
                QTimer.singleShot(RETRY, self, lambda: check(waited=True))
            elif possible():
                proceed()
            else:
                bench.notify(tr("What you typed changed the work. Export once it has a new result."))

        check()

    def when_safe(self, proceed: Callable[[], object]) -> None:
        """Go on once nothing can be lost: files are written, and unsaved work is saved or given up."""
        self.when_entered(lambda: self._when_saved(proceed))

    def _when_saved(self, proceed: Callable[[], object]) -> None:
        bench = self._bench
        self._after_writing = bench.storage.writing.busy
        if self._after_writing:
            bench.storage.after_writes(lambda: self.when_safe(proceed))
            return
        if not bench.document.modified:
            proceed()
            return
        answer = questions.ask(
            self._window,
            tr("Save your work on “{name}”?", name=bench.document.title or tr("Untitled")),
            tr("Otherwise your changes will be lost."),
            tr("Save"),
            tr("Discard"),
            tr("Cancel"),
        )
        if answer:
            self._after_writing = True
            self.save(lambda: self.when_safe(proceed))
        elif answer is not None:
            proceed()

    def replace_work(self, loaded: LoadedDocument, then: Callable[[], object] | None = None) -> None:
        self._arrived = None

        def proceed() -> None:
            self._bench.open(loaded)
            self._announce(loaded)
            if then is not None:
                then()

        self.when_safe(proceed)

    def new(self) -> None:
        self.replace_work(LoadedDocument(State.of(blank_spec())))

    def open(self) -> None:
        known = f"{TABLES} {PICTURES} *{SUFFIX} *{LESSON_SUFFIX}"
        filters = [
            f"{tr('Tables, pictures, projects and lessons')} ({known})",
            f"{tr('Pictures')} ({PICTURES})",
            f"{tr('All files')} (*)",
        ]
        if path := questions.ask_open_path(self._window, tr("Open"), filters):
            self._bench.storage.open_path(path)

    def open_text(self, text: str) -> None:
        self._bench.storage.open_source(Source(text), tr("Pasted table"))

    def save(self, then: Callable[[], object] | None = None, ask_name: bool = False) -> None:
        storage, path = self._bench.storage, self._bench.document.project_path
        if storage.writing.busy:  # or the last save would look like another program's
            storage.after_writes(lambda: self.save(then, ask_name))
            return
        another_name = True if path is None or ask_name else self._wants_another_name(path)
        if another_name is None:
            return
        if another_name:
            path = self.ask_save_path(tr("Save project"), self.stem, {SUFFIX: tr("Project")})
        if path is None:
            return

        def saved() -> None:
            preferences.add_recent_file(path)
            self._bench.notify(tr("Saved {name}.", name=path.name))
            if then is not None:
                then()

        self._bench.saving.save(path, saved)

    def export(
        self, title: str, stem: str, kinds: dict[str, str], writer: Callable[[Path], Callable[[], object]]
    ) -> None:
        """`writer` runs here once the path is known, and what it returns runs in the worker."""
        if path := self.ask_save_path(title, stem, kinds):
            saved = tr("Saved {name}.", name=path.name)
            self._bench.storage.write(path, writer(path), lambda: self._bench.notify(saved))

    def ask_save_path(self, title: str, stem: str, kinds: dict[str, str]) -> Path | None:
        """The one way to a file name for writing: it warns of what replacing that file would lose."""
        while path := questions.ask_save_path(self._window, title, stem, kinds):
            if not (another_name := self._wants_another_name(path)):
                return None if another_name is None else path
        return None

    def _wants_another_name(self, path: Path) -> bool | None:
        """None: cancelled."""
        match self._bench.storage.known.loss(path):
            case Loss.SOURCE:
                question = tr("“{name}” is a file that this work was read from.", name=path.name)
                detail = tr("Replacing it destroys all that it holds now, including any other sheets.")
            case Loss.CHANGES:
                question = tr("Another window or program has changed “{name}”.", name=path.name)
                detail = tr("Replacing it destroys those changes.")
            case None:
                return False
        return questions.ask(
            self._window, question, detail, tr("Use another name…"), tr("Replace"), tr("Cancel")
        )

    def preview(self, failed: Source | None = None) -> None:
        """`failed` is a file that could not be read, for which the user may know the options."""
        document = self._bench.document
        before, source = (blank_spec(), failed) if failed else (document.spec, document.source)
        dialog = PreviewDialog(before, source, self._window)
        accepted, spec, reread = dialog.exec(), dialog.spec, dialog.source
        dialog.deleteLater()
        if not accepted or spec is before:
            return
        if reread is None or reread is source:
            document.change(tr("Change columns"), lambda _: spec)
        else:
            title = reread.path.name if reread.path else tr("Pasted table")
            self._bench.storage.prepare(title, lambda: LoadedDocument(State.of(spec), title, reread))

    def recover(self, copy: Copy) -> None:
        def recovered(loaded: LoadedDocument) -> None:
            loaded = replace(loaded, title=tr("Recovered work"), project_path=None, unsaved=True)
            self.replace_work(loaded, lambda: self._bench.recovery.take_over(copy))

        self._bench.storage.reading.call(
            lambda: LoadedDocument.of_project(copy.path), recovered, title=tr("Recovering")
        )

    def _arrive(self, loaded: LoadedDocument) -> None:
        self._arrived = loaded
        self._open_arrived()

    def _open_arrived(self, was_asking: bool = False) -> None:
        """A dialog is about the data that it was opened on, so a file that loads meanwhile waits for it."""
        asking = QApplication.activeModalWidget() is not None
        if asking or was_asking:  # a dialog is hidden a moment before its command goes on
            QTimer.singleShot(RETRY, self, lambda: self._open_arrived(asking))
        elif self._arrived is not None:
            self.replace_work(self._arrived)

    def _announce(self, loaded: LoadedDocument) -> None:
        source = loaded.source
        if path := loaded.project_path or (source and source.path):
            preferences.add_recent_file(path)
        if notes := source and source.reading and source.reading.notes:
            text = explain(notes[0])
            if len(notes) > 1:
                text += " " + trn(len(notes) - 1, "There is {n} more note.", "There are {n} more notes.")
            self._bench.notices.posted.emit(Notice(text, False, tr("Review…"), self.preview))

    def _unreadable(self, problem: InputError, source: Source | None) -> None:
        readable = source is not None and (source.path is None or source.path.is_file())
        retry = (lambda: self.preview(source)) if readable else None
        self._bench.notices.posted.emit(Notice(explain(problem), True, tr("Reading options…"), retry))
