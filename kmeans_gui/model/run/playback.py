"""The cursor on the timeline, and the frame timer that moves it."""

from dataclasses import replace

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from core.clustering.spec import Identity
from core.clustering.step import Seed, Step
from core.evaluation.describe.identity import follow_names
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.model.updates import announce, one_change

# Milliseconds per step. At the last speed the cursor follows the worker.
STEP_TIMES = (2400, 1400, 800, 450, 250, 120, 50, 16)
DEFAULT_SPEED = 3
FULL_SPEED = len(STEP_TIMES) - 1
WATCHED_FEATURES, WATCHED_POINTS = 4, 2_000
HOLD_TIME = 150  # a quick re-run replaces the picture without flashing through its first steps


class Playback(QObject):
    frame_replaced = Signal()  # for the Workbench alone, before views hear
    frame_changed = Signal()
    transport_changed = Signal()  # playing, speed or the timeline's length

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.timeline: Timeline | None = None
        self.cursor = -1
        self.frame: Frame | None = None
        self.named: dict[int, Identity] = {}  # by cluster
        self._speeds = {True: DEFAULT_SPEED, False: FULL_SPEED}  # by whether the data are watchable
        self._rushing = False
        self._awaited: int | None = None
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.advance)
        self._growth = QTimer(self, singleShot=True, interval=40)
        self._growth.timeout.connect(self.transport_changed)

    @property
    def speed(self) -> int:
        return self._speeds[self._watchable]

    @property
    def _watchable(self) -> bool:
        """Beyond a few features the canvas shows little of a step, and a large table takes many steps."""
        matrix = self._document.state.matrix
        return len(matrix.features) <= WATCHED_FEATURES and len(matrix) <= WATCHED_POINTS

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def at_end(self) -> bool:
        return self.timeline is not None and self.timeline.finished and self.cursor == len(self.timeline) - 1

    @property
    def glide_time(self) -> int:
        """How long centroids may take to reach the new frame, in milliseconds."""
        if self._rushing:
            return 0
        return min(STEP_TIMES[self.speed] * 3 // 4, 600) if self.playing else 220

    @one_change()
    def load(self, timeline: Timeline | None, frame: Frame | None) -> None:
        """Take another timeline, showing `frame` until the cursor moves."""
        self.timeline, self.cursor, self.named = timeline, -1, {}
        self.pause()
        self.show(frame)

    def append(self, step: Step) -> None:
        """Painting is left to the frame timer, so that a fast worker cannot freeze the window."""
        assert self.timeline is not None
        self.timeline.append(step)
        if self._awaited == len(self.timeline) - 1:
            self.seek(self._awaited)
        elif not self._growth.isActive():
            self._growth.start()

    @one_change()
    def finish(self) -> None:
        """The timeline is whole and has its colours."""
        self.refresh()
        if self._awaited is not None:
            self.seek(self._awaited)
        elif self._rushing:
            self.advance()
        elif self.cursor < 0 and self.timeline and self.frame is not None and self.frame.step is not None:
            self._go(0 if self.playing else len(self.timeline) - 1)  # the run before was still shown
        announce(self.transport_changed)

    def refresh(self) -> None:
        """Pick up a new state of the same problem, such as a new name."""
        state, timeline = self._document.state, self.timeline
        if timeline is not None and timeline.finished:
            k = len(timeline.steps[-1].centroids)
            self.named = follow_names(state.named, state.keys, timeline.latest_labels, k)
        if self.frame is not None:
            frame = replace(self.frame, state=state)
            if timeline is not None and self.cursor >= 0:
                frame = replace(frame, known_colours=timeline.colours).with_names()
            self.show(frame)

    @one_change()
    def show(self, frame: Frame | None) -> None:
        self.frame = frame
        announce(self.frame_changed)
        self.frame_replaced.emit()

    @one_change()
    def seek(self, index: int) -> None:
        """Pause at a step, once it exists. A negative index counts from the end of the finished run."""
        timeline = self.timeline
        if timeline is None:
            return
        self.pause()
        if timeline.finished and index < 0:
            self._go(max(len(timeline) + index, 0))
        elif timeline.finished or 0 <= index < len(timeline):
            self._go(min(index, len(timeline) - 1))
        else:
            self._awaited = index

    def play(self) -> None:
        self._rushing, self._awaited = False, None
        self._timer.start(STEP_TIMES[-1])
        announce(self.transport_changed)

    def rush(self) -> None:
        """Follow the worker to the result, whatever the speed."""
        self._rushing, self._awaited = True, None
        self._timer.start(HOLD_TIME)
        announce(self.transport_changed)
        if self.timeline is not None and self.timeline.finished:
            self.advance()

    def pause(self) -> None:
        self._timer.stop()
        self._rushing, self._awaited = False, None
        announce(self.transport_changed)

    def set_speed(self, speed: int) -> None:
        self._speeds[self._watchable] = min(max(speed, 0), FULL_SPEED)
        if self.playing and not self._rushing:
            self._timer.setInterval(STEP_TIMES[self.speed])
        announce(self.transport_changed)

    @one_change()
    def advance(self) -> None:
        """One tick of the frame timer."""
        timeline = self.timeline
        if not timeline:
            if self.frame is not None and self.frame.step is not None:
                self.show(None)
            return
        speed = FULL_SPEED if self._rushing else self.speed
        last = len(timeline) - 1
        self._go(last if speed == FULL_SPEED else min(self.cursor + 1, last))
        if self.at_end:
            self.pause()
            return
        step = timeline.steps[self.cursor]
        # Seeding takes a step per centroid, which would drag on at large k.
        hurry = max(1, len(step.centroids) // 3) if isinstance(step.event, Seed) else 1
        interval = max(STEP_TIMES[speed] // hurry, STEP_TIMES[-1])
        if interval != self._timer.interval():
            self._timer.setInterval(interval)

    def _go(self, index: int) -> None:
        timeline = self.timeline
        assert timeline is not None
        if index == self.cursor and self.frame is not None and self.frame.step is timeline.steps[index]:
            return
        step, self.cursor = timeline.steps[index], index
        labels = timeline.labels_at(index)
        switched = timeline.switched_at(index, labels)
        state = self._document.state
        frame = Frame(state, step.centroids, labels, step.cost, timeline.colours, (), step, switched)
        self.show(frame.with_names())
