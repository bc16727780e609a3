"""The undo history, which forgets its oldest steps when they hold too much memory."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand, QUndoStack

from core.memory import bytes_held
from kmeans_gui.model.document.state import State

MOST_BYTES = 200_000_000
STEP_BYTES = 50_000  # at least, for Python's objects, so that tiny steps are bounded too
FEWEST_STEPS = 3  # kept whatever they hold


@dataclass(frozen=True, eq=False)
class UndoStep:
    text: str
    before: State
    after: State
    size: int  # the bytes that forgetting it would free


class ReplaceState(QUndoCommand):
    """States are immutable, so undo is exact: it puts the old one back."""

    def __init__(self, step: UndoStep, show: Callable[[State], None]) -> None:
        super().__init__(step.text)
        self._step, self._show = step, show

    def undo(self) -> None:
        self._show(self._step.before)

    def redo(self) -> None:
        self._show(self._step.after)


class History(QUndoStack):
    def __init__(self, show: Callable[[State], None], parent: QObject) -> None:
        super().__init__(parent)
        self._show_state = show
        self._steps: list[UndoStep] = []
        self._rebuilding = False

    def forget(self) -> None:
        self._steps = []
        self.clear()

    def record(self, text: str, before: State, after: State) -> None:
        """Add a step, and show the state after it."""
        step = UndoStep(text, before, after, STEP_BYTES + bytes_held(before, beyond=after))
        self._steps[self.index() :] = [step]
        if sum(each.size for each in self._steps) > MOST_BYTES and len(self._steps) > FEWEST_STEPS:
            self._drop_oldest()
        self.push(ReplaceState(step, self._show))

    def _drop_oldest(self) -> None:
        """QUndoStack can only be emptied, so the rest is pushed again; an eighth is freed to do so seldom."""
        size = sum(step.size for step in self._steps)
        while size > MOST_BYTES * 7 // 8 and len(self._steps) > FEWEST_STEPS:
            size -= self._steps.pop(0).size
        self._rebuilding = True
        self.blockSignals(True)
        self.clear()
        for step in self._steps[:-1]:
            self.push(ReplaceState(step, self._show))
        self.blockSignals(False)
        self._rebuilding = False

    def _show(self, state: State) -> None:
        if not self._rebuilding:
            self._show_state(state)
