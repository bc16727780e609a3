"""Finished runs kept for comparison, and going back to one."""

from dataclasses import dataclass, replace
from string import ascii_uppercase

import numpy as np
from PySide6.QtCore import QObject, Signal

from core.clustering.spec import ClusteringSpec
from core.project.contents import MAX_PINS
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.document.state import State
from kmeans_gui.model.notices import Notices
from kmeans_gui.model.run.playback import Playback
from kmeans_gui.model.run.run_controller import RunController
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.model.updates import announce
from kmeans_gui.model.when_idle import WhenIdle
from kmeans_gui.ui.translation import tr


@dataclass(frozen=True, eq=False)
class Pin:
    slot: int  # gives it a letter and a colour, which stay when others go
    state: State
    timeline: Timeline

    @property
    def letter(self) -> str:
        return ascii_uppercase[self.slot]

    def is_of(self, state: State) -> bool:
        """Whether this state clusters the very rows that the pinned run did, so that the run can return."""
        own = self.state.spec
        on_its_table = replace(own, dataset=state.spec.dataset)
        return on_its_table.run_key == own.run_key and np.array_equal(self.state.keys, state.keys)

    def is_set_up_in(self, spec: ClusteringSpec) -> bool:
        return self.state.spec.run_key == spec.run_key


class Pins(QObject):
    changed = Signal()

    def __init__(
        self, document: Document, playback: Playback, runner: RunController, notices: Notices, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._document, self._playback, self._runner, self._notices = document, playback, runner, notices
        self.pins: tuple[Pin, ...] = ()
        self._after_change = WhenIdle(document.jobs, self)
        self._after_run = WhenIdle(runner.jobs, self)

    def pin_run(self) -> None:
        """A saved result may have no cost curve, so it is run again first."""
        timeline = self._playback.timeline
        if timeline is not None and timeline.stored and len(timeline.step_costs) == 1:
            self._runner.go_to(-1)
        self._after_run.call(lambda: self._add(timeline))

    def unpin(self, pin: Pin) -> None:
        self.pins = tuple(other for other in self.pins if other is not pin)
        announce(self.changed)

    def clear(self) -> None:
        self.restore(())

    def restore(self, pins: tuple[Pin, ...]) -> None:
        self.pins = pins
        announce(self.changed)

    def is_shown(self, pin: Pin) -> bool:
        return pin.timeline is self._playback.timeline

    def return_to(self, pin: Pin) -> None:
        own = pin.state.spec
        if not pin.is_of(self._document.state):
            self._notices.notify(
                tr("Run {letter} was made before the data changed. Undo to return to it.", letter=pin.letter)
            )
            return

        def show() -> None:
            if pin.is_set_up_in(self._document.spec):
                self._runner.adopt(pin.timeline)
                self._playback.seek(-1)

        if not pin.is_set_up_in(self._document.spec):
            self._document.change(
                tr("Return to run {letter}", letter=pin.letter),
                lambda spec: replace(own, dataset=spec.dataset),
            )
        self._after_change.call(show)

    def _add(self, wanted: Timeline | None) -> None:
        timeline = self._runner.finished_timeline
        if wanted is None or timeline is None or (timeline.saved or timeline) is not (wanted.saved or wanted):
            return
        free = [slot for slot in range(MAX_PINS) if all(pin.slot != slot for pin in self.pins)]
        if twin := next(filter(self._repeats, self.pins), None):
            self._notices.notify(tr("This run is already pinned as {letter}.", letter=twin.letter))
        elif not free:
            self._notices.notify(tr("At most {most} runs can be pinned. Unpin one first.", most=MAX_PINS))
        else:
            self.pins = (*self.pins, Pin(free[0], self._document.state, timeline))
            announce(self.changed)

    def _repeats(self, pin: Pin) -> bool:
        """The same set-up gives the same run, unless live mode began it from earlier centroids."""
        timeline = self._playback.timeline
        starts = [np.asarray(each and each.warm_start).tolist() for each in (timeline, pin.timeline)]
        return starts[0] == starts[1] and pin.is_set_up_in(self._document.spec)
