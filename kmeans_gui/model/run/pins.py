"""Finished runs kept for comparison, and going back to one."""

from dataclasses import dataclass, replace
from string import ascii_uppercase

from PySide6.QtCore import QObject, Signal

from core.clustering.spec import ClusteringSpec
from kmeans_gui.model.document.state import State
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.model.when_idle import WhenIdle
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui.translation import tr

MAX_PINS = 6


@dataclass(frozen=True, eq=False)
class Pin:
    slot: int  # gives it a letter and a colour, which stay when others go
    state: State
    timeline: Timeline

    @property
    def letter(self) -> str:
        return ascii_uppercase[self.slot]

    def is_of(self, spec: ClusteringSpec) -> bool:
        """Whether this spec clusters the very numbers that the pinned run did."""
        own = self.state.spec
        mine, theirs = own.dataset.features, spec.dataset.features
        by_class = own.start is not None and own.start.class_means
        return (
            [id(column.numbers) for column in mine] == [id(column.numbers) for column in theirs]
            and own.preparation.fill_gaps == spec.preparation.fill_gaps
            and (not by_class or own.dataset.class_column is spec.dataset.class_column)
        )

    def is_set_up_in(self, spec: ClusteringSpec) -> bool:
        own = self.state.spec
        same = (own.settings, own.start) == (spec.settings, spec.start)
        return same and own.applied_preparation == spec.applied_preparation and self.is_of(spec)


class Pins(QObject):
    changed = Signal()

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._bench = bench
        self.pins: tuple[Pin, ...] = ()
        self._after_change = WhenIdle(bench.document.jobs, self)
        self._after_run = WhenIdle(bench.runner.jobs, self)
        bench.document.opened.connect(self.clear)

    def pin_run(self) -> None:
        """A saved result has no cost curve, so it is run again first."""
        bench = self._bench
        if bench.finished_timeline is not None and bench.finished_timeline.stored:
            bench.runner.go_to(-1)
        timeline = bench.playback.timeline
        self._after_run.call(lambda: self._add(timeline))

    def unpin(self, pin: Pin) -> None:
        self.pins = tuple(other for other in self.pins if other is not pin)
        self.changed.emit()

    def clear(self) -> None:
        self.pins = ()
        self.changed.emit()

    def is_shown(self, pin: Pin) -> bool:
        return pin.timeline is self._bench.playback.timeline

    def return_to(self, pin: Pin) -> None:
        bench, own = self._bench, pin.state.spec
        if not pin.is_of(bench.document.spec):
            bench.notify(
                tr("Run {letter} was made before the data changed. Undo to return to it.", letter=pin.letter)
            )
            return

        def show() -> None:
            if pin.is_set_up_in(bench.document.spec):
                bench.runner.adopt(pin.timeline)
                bench.playback.seek(-1)

        if not pin.is_set_up_in(bench.document.spec):
            bench.document.change(
                tr("Return to run {letter}", letter=pin.letter),
                lambda spec: replace(own, dataset=spec.dataset),
            )
        self._after_change.call(show)

    def _add(self, timeline: Timeline | None) -> None:
        bench = self._bench
        if timeline is None or timeline is not bench.finished_timeline:
            return
        free = [slot for slot in range(MAX_PINS) if all(pin.slot != slot for pin in self.pins)]
        if twin := next(filter(self._repeats, self.pins), None):
            bench.notify(tr("This run is already pinned as {letter}.", letter=twin.letter))
        elif not free:
            bench.notify(tr("At most {most} runs can be pinned. Unpin one first.", most=MAX_PINS))
        else:
            self.pins = (*self.pins, Pin(free[0], bench.document.state, timeline))
            self.changed.emit()

    def _repeats(self, pin: Pin) -> bool:
        """The same set-up gives the same run, unless live mode began it from earlier centroids."""
        timeline = self._bench.playback.timeline
        same_start = timeline is not None and timeline.warm_start is pin.timeline.warm_start
        return same_start and pin.is_set_up_in(self._bench.document.spec)
