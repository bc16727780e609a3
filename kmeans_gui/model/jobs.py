"""Runs generators in a QThread and hands each item to the GUI thread."""

import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any

from PySide6.QtCore import QObject, QThread, Signal

from core.errors import InputError
from core.progress import Cancelled, watched
from kmeans_gui.model.updates import announce

# An unbounded worker floods the event loop with signals and starves painting.
ITEMS_AHEAD = 32
PROGRESS_INTERVAL = 0.05
INSTANT_CELLS = 10_000
WAY_TIME, WORK_TIME = 0.025, 0.004  # seconds for which a worker gives way, and then works come what may

_way_until = 0.0


def ask_for_way() -> None:
    """Workers pause briefly. Beside a busy one, the window waits for the GIL at each of its calls to Qt."""
    global _way_until
    _way_until = time.monotonic() + WAY_TIME


@dataclass(eq=False)
class Job:
    """Its identity is the job id that travels with every signal."""

    work: Callable[[], Iterable[Any]]
    on_item: Callable[[Any], object]
    on_done: Callable[[], object] | None
    on_problem: Callable[[InputError], object] | None
    cancelled: bool = False
    room: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(ITEMS_AHEAD))


class GeneratorWorker(QThread):
    stepped = Signal(object, object)  # job, item
    progressed = Signal(object, float)
    ended = Signal(object, object)  # job, exception or None

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.queue: SimpleQueue[Job | None] = SimpleQueue()

    def run(self) -> None:
        while (job := self.queue.get()) is not None:
            try:
                self._perform(job)
            except Cancelled:
                pass
            except Exception as error:
                self.ended.emit(job, error)
            else:
                self.ended.emit(job, None)

    def _perform(self, job: Job) -> None:
        reported, resumed = time.monotonic(), 0.0

        def watch(fraction: float | None) -> None:
            nonlocal reported, resumed
            if (now := time.monotonic()) < _way_until and now > resumed + WORK_TIME:
                time.sleep(_way_until - now)
                resumed = time.monotonic()
            if job.cancelled:
                raise Cancelled
            if fraction is not None and time.monotonic() - reported > PROGRESS_INTERVAL:
                reported = time.monotonic()
                self.progressed.emit(job, fraction)

        watch(None)
        with watched(watch):
            for item in job.work():
                job.room.acquire()
                watch(None)
                self.stepped.emit(job, item)


class JobRunner(QObject):
    """One worker doing one job at a time. A new job cancels the last, whose late results are dropped.

    Callbacks run on the GUI thread. Call `close` before the job runner is destroyed.
    """

    changed = Signal()  # busy, title or fraction
    failed = Signal(object)  # an InputError that the job had no handler for

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.title = ""
        self.fraction: float | None = None
        self._job: Job | None = None
        self._closed = False
        self.worker = GeneratorWorker(self)
        self.worker.stepped.connect(self._deliver)
        self.worker.progressed.connect(self._progress)
        self.worker.ended.connect(self._end)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def stream[T](
        self,
        work: Callable[[], Iterable[T]],
        on_item: Callable[[T], object],
        on_done: Callable[[], object] | None = None,
        on_problem: Callable[[InputError], object] | None = None,
        title: str = "",
    ) -> None:
        if self._closed:
            return
        self._abandon()
        self._job, self.title, self.fraction = Job(work, on_item, on_done, on_problem), title, None
        self.worker.queue.put(self._job)
        self.worker.start()
        announce(self.changed)

    def call[T](
        self,
        work: Callable[[], T],
        on_result: Callable[[T], object],
        on_problem: Callable[[InputError], object] | None = None,
        title: str = "",
    ) -> None:
        """Run a plain function. The job runner is free again by the time `on_result` is called."""
        results: list[T] = []
        self.stream(lambda: [work()], results.append, lambda: on_result(results[0]), on_problem, title)

    def call_if_large[T](
        self, cells: int, work: Callable[[], T], on_result: Callable[[T], object], title: str = ""
    ) -> None:
        """Small work is done at once, so that nothing flickers."""
        if cells > INSTANT_CELLS:
            self.call(work, on_result, title=title)
        else:
            self.cancel()
            on_result(work())

    def cancel(self) -> None:
        if self.busy:
            self._abandon()
            announce(self.changed)

    def close(self) -> None:
        self._closed = True
        self._abandon()
        self.worker.queue.put(None)
        self.worker.wait()

    def _abandon(self) -> None:
        if self._job is not None:
            self._job.cancelled = True
            self._job.room.release()
            self._job = None

    def _deliver(self, job: Job, item: object) -> None:
        job.room.release()
        if job is self._job:
            job.on_item(item)

    def _progress(self, job: Job, fraction: float) -> None:
        if job is self._job:
            self.fraction = fraction
            announce(self.changed)

    def _end(self, job: Job, error: Exception | None) -> None:
        if job is not self._job:
            return
        self._job = None
        try:
            if isinstance(error, InputError):
                (job.on_problem or self.failed.emit)(error)
            elif error is not None:
                if job.on_problem is not None:  # its owner must not wait for it for ever
                    job.on_problem(InputError("unexpected", "An unexpected error stopped this."))
                raise error
            elif job.on_done is not None:
                job.on_done()
        finally:
            announce(self.changed)
