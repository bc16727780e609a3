"""Where the learner is in a lesson, and the turning of its pages."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QObject, Signal

from kmeans_gui.model.jobs import Lane
from kmeans_gui.model.opening import Opening
lazy from kmeans_gui.model.lessons import Lesson, LessonPage, Passage, Question, lessons
lazy from kmeans_gui.model.samples import samples
lazy from kmeans_gui.model.staging import Staged, stage, step_index
lazy from kmeans_gui.model.workbench import Workbench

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
        return self.chosen is None and self.page.lead.scene.setup.sample not in seen

    def choosing(self, chosen: int | None) -> Place:
        return replace(self, chosen=chosen)


class Guide(QObject):
    changed = Signal()  # a scene has been set up, or the lesson has ended

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        self.lane = Lane(self)
        self.place: Place | None = None
        self.staged: Staged | None = None
        self._predictions: dict[int, int | None] = {}  # by page
        self._opening = self._was_live = False
        bench.document.opened.connect(self._work_replaced)

    @property
    def strayed(self) -> bool:
        """Whether the data or settings are no longer those that the text describes."""
        return self.staged is not None and not self._bench.document.state.same_problem(self.staged.state)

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
        return next(map(Place, lessons()[lesson.number :]), None)

    def go(self, place: Place, when_safe: Callable[[Callable[[], object]], None]) -> None:
        """Nothing changes, not even the page, until `when_safe` allows it."""

        def ready(staged: Staged) -> None:
            if self._bench.document.state is staged.state or self._only_experimented():
                self._enter(place, staged)
            else:
                when_safe(lambda: self._enter(place, staged))

        last = self.staged
        self.lane.call(lambda: stage(place.page, place.passage, last), ready)

    def leave(self) -> None:
        """The data stays open."""
        self.lane.cancel()
        if self.place is not None:
            self.place = self.staged = None
            if self._was_live:
                self._bench.runner.set_live(True)
            self.changed.emit()

    def _only_experimented(self) -> bool:
        """Settings and centroids that were tried on a lesson's own data are not work to be saved."""
        now, staged = self._bench.document.state, self.staged
        return (
            staged is not None
            and now.study.dataset is staged.state.study.dataset
            and now.named == staged.state.named
        )

    def _work_replaced(self) -> None:
        if not self._opening:
            self.leave()

    def _enter(self, place: Place, staged: Staged) -> None:
        if self.place is None:
            self._was_live = self._bench.runner.live
        if self.place is None or self.place.lesson is not place.lesson:
            self._predictions = {}
        self._predictions[place.index] = place.chosen
        self.place, self.staged = place, staged
        self._bench.runner.set_live(False)
        self._show_data(staged)
        self._show_run(staged)
        self.changed.emit()

    def _show_data(self, staged: Staged) -> None:
        bench, scene = self._bench, staged.scene
        if bench.document.state is staged.state:
            bench.document.interrupted.emit()
            bench.display.show(scene.view)
        else:
            self._opening = True
            bench.open(Opening(staged.state, samples()[scene.setup.sample].shown_title, view=scene.view))
            self._opening = False
        bench.selection.select_rows(np.array(scene.select, dtype=int) - 1)

    def _show_run(self, staged: Staged) -> None:
        bench, scene = self._bench, staged.scene
        if staged.timeline is None:
            bench.runner.stop()
            return
        bench.runner.adopt(staged.timeline)
        bench.playback.seek(step_index(staged.timeline, scene.play_from or scene.step))
        if scene.play_from:
            bench.playback.play()
