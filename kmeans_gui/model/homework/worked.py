"""The worked solution of the finished run, made when a view asks for it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from core.homework.notation import MOST_DECIMALS, Notation
from core.homework.sizes import WORKED
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.run.run_controller import RunController
from kmeans_gui.model.updates import announce
from kmeans_gui.model.view.display import Display
from kmeans_gui.ui.translation import tr
lazy from core.homework.solution import SolutionPart, solution_parts


class WorkedSolution(QObject):
    changed = Signal()

    def __init__(self, document: Document, runner: RunController, display: Display, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._runner, self._display = document, runner, display
        self.jobs = JobRunner(self)
        self.printing = JobRunner(self)
        self.parts: list[SolutionPart] = []
        self._key: tuple[object, ...] = ()

    @property
    def possible(self) -> bool:
        state = self._document.state
        return len(state.matrix) > 0 and WORKED.allows(state.spec, state.matrix)

    @property
    def notation(self) -> Notation:
        view = self._display.view
        return Notation(
            view.decimals if 0 <= view.decimals <= MOST_DECIMALS else None, view.squared_distances
        )

    @property
    def maker(self) -> Callable[[], list[SolutionPart]] | None:
        """Writes out the finished run, in a worker. None while there is none, or only its result."""
        timeline, spec, notation = self._runner.finished_timeline, self._runner.spec_behind_run, self.notation
        if timeline is None or timeline.stored or not self.possible:
            return None
        matrix = self._document.state.matrix
        return lambda: solution_parts(spec, matrix, timeline.steps, notation, tr)

    def update(self) -> None:
        key = (
            self._runner.finished_timeline,
            self._document.state.matrix,
            self._document.dataset,
            self.notation,
            tr("en"),
        )
        if key == self._key:
            return
        self.parts, self._key = self.parts if key[0] in self._key else [], key
        if (make := self.maker) is None:
            self.parts = []
            self.jobs.cancel()
        else:
            self.jobs.call(make, self._arrived)

    def _arrived(self, parts: list[SolutionPart]) -> None:
        self.parts = parts
        announce(self.changed)
