"""Where the learner is in a lesson, and the turning of its pages."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, Signal

from kmeans_gui.model.document.document import Document
from kmeans_gui.model.document.selection import Selection
from kmeans_gui.model.files.loaded_document import LoadedDocument
from kmeans_gui.model.files.storage import Storage
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.run.playback import Playback
from kmeans_gui.model.run.run_controller import RunController
from kmeans_gui.model.updates import announce, one_change
from kmeans_gui.model.view.display import Display
from kmeans_gui.ui.translation import tr
lazy from kmeans_gui.model.files.samples import samples
lazy from kmeans_gui.model.lessons.lesson import Lesson, LessonPage, Passage, Question
lazy from kmeans_gui.model.lessons.lesson_file import lesson_text, parse_lesson
lazy from kmeans_gui.model.lessons.library import lessons
lazy from kmeans_gui.model.lessons.mistakes import in_file, on_page
lazy from kmeans_gui.model.lessons.scene_builder import BuiltScene, build_scene, check_lesson, step_index

NO_GUESS = -1  # the answer was revealed without a prediction, as a teacher does after asking the room


@dataclass(frozen=True)
class Place:
    lesson: Lesson
    index: int = 0  # of the page
    chosen: int | None = None  # the learner's prediction

    @property
    def page(self) -> LessonPage:
        return self.lesson.pages[self.index]

    @property
    def open_question(self) -> Question | None:
        return self.page.question if self.chosen is None else None

    @property
    def passage(self) -> Passage:
        return self.page.passages[0 if self.chosen is None else 1]

    @property
    def last(self) -> bool:
        return self.index == len(self.lesson.pages) - 1

    @property
    def brings_new_sample(self) -> bool:
        """Whether this is where the lesson first shows these data, and so credits them."""
        seen = {page.lead.scene.setup.sample for page in self.lesson.pages[: self.index]}
        return self.chosen is None and self.page.lead.scene.setup.sample not in {"", *seen}

    def choosing(self, chosen: int | None) -> Place:
        return replace(self, chosen=chosen)


class LessonController(QObject):
    changed = Signal()  # a scene has been set up, or the lesson has ended

    def __init__(
        self,
        document: Document,
        selection: Selection,
        display: Display,
        playback: Playback,
        runner: RunController,
        storage: Storage,
        open_work: Callable[[LoadedDocument], None],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._document, self._selection, self._display = document, selection, display
        self._playback, self._runner, self._storage, self._open = playback, runner, storage, open_work
        self.jobs = JobRunner(self)
        self.place: Place | None = None
        self.built: BuiltScene | None = None
        self.written_to: Path | None = None  # the file that pages were last added to, or that was opened
        self._predictions: dict[int, int | None] = {}  # by page
        self._opening = self._was_live = False

    @property
    def strayed(self) -> bool:
        """Whether the data or settings are no longer those that the text describes."""
        return self.built is not None and self._document.spec.run_key != self.built.state.spec.run_key

    def neighbour(self, by: int) -> Place | None:
        """The next or previous page, as the learner left it.

        An open question leads to its answer, and the last page to the next lesson.
        """
        assert self.place is not None
        if by > 0 and self.place.open_question:
            return self.place.choosing(NO_GUESS)
        lesson, index = self.place.lesson, self.place.index + by
        if index < len(lesson.pages):
            return Place(lesson, index, self._predictions.get(index))
        return None if lesson.path else next(map(Place, lessons()[lesson.number :]), None)

    def go(self, place: Place, when_safe: Callable[[Callable[[], object]], None]) -> None:
        """Nothing changes, not even the page, until `when_safe` allows it."""

        def ready(built: BuiltScene) -> None:
            if self._document.state is built.state or self._only_experimented():
                self._enter(place, built)
            else:
                when_safe(lambda: self._enter(place, built))

        last = self.built

        def build() -> BuiltScene:
            with in_file(place.lesson.shown_title), on_page(place.index + 1):
                return build_scene(place.lesson, place.page, place.passage, last)

        self.jobs.call(build, ready)

    def read(
        self, path: Path, choices: Mapping[str, Collection[str]], then: Callable[[Lesson], object]
    ) -> None:
        """A teacher's own lesson. Nothing is replaced, and a mistake on any page is reported now."""

        def read() -> Lesson:
            lesson = parse_lesson(lesson_text(path), path)
            with in_file(path.name):
                check_lesson(lesson, choices)
            return lesson

        self._storage.reading.call(read, then, title=tr("Opening {name}", name=path.name))

    def leave(self) -> None:
        """The data stays open."""
        self.jobs.cancel()
        if self.place is not None:
            self.place = self.built = None
            if self._was_live:
                self._runner.set_live(True)
            announce(self.changed)

    def _only_experimented(self) -> bool:
        """Settings and centroids that were tried on a lesson's own data are not work to be saved."""
        now, built = self._document.state, self.built
        return (
            built is not None
            and now.spec.dataset is built.state.spec.dataset
            and now.named == built.state.named
        )

    def work_replaced(self) -> None:
        if not self._opening:
            self.leave()

    @one_change()
    def _enter(self, place: Place, built: BuiltScene) -> None:
        if self.place is None:
            self._was_live = self._runner.live
        if self.place is None or self.place.lesson is not place.lesson:
            self._predictions = {}
        self._predictions[place.index] = place.chosen
        self.place, self.built, self.written_to = place, built, place.lesson.path or self.written_to
        self._runner.set_live(False)
        self._show_data(place.lesson, built)
        self._show_run(built)
        announce(self.changed)

    def _show_data(self, lesson: Lesson, built: BuiltScene) -> None:
        scene = built.scene
        if self._document.state is built.state:
            self._document.interrupted.emit()
            self._display.show(scene.view)
        else:
            self._opening = True
            sample, table = scene.setup.sample, scene.setup.table
            title = samples()[sample].shown_title if sample else lesson.title
            self._open(LoadedDocument(built.state, title, view=scene.view))
            self._opening = False
            if table is not None and table.path is not None:
                self._storage.known.note_source(table.path)
        self._selection.select_rows(np.array(scene.select, dtype=int) - 1)

    def _show_run(self, built: BuiltScene) -> None:
        scene = built.scene
        if built.timeline is None:
            self._runner.clear()
            return
        self._runner.adopt(built.timeline)
        self._playback.seek(step_index(built.timeline, scene.play_from or scene.step))
        if scene.play_from:
            self._playback.play()
