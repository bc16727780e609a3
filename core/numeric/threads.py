"""Shares array work among the processor's cores."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait

from core.progress import Cancelled, checkpoint, watched

MAX_THREADS = 4  # more only queue for the interpreter
PATIENCE = 0.01  # seconds between checkpoints while waiting


def in_threads[Item, Answer](work: Callable[[Item], Answer], items: Iterable[Item]) -> Iterator[Answer]:
    """Like `map`, and in the same order. Cancelling the caller stops the threads at their next checkpoint."""
    abandoned = threading.Event()

    def watcher(_: float | None) -> None:
        if abandoned.is_set():
            raise Cancelled

    def watched_work(item: Item) -> Answer:
        with watched(watcher):
            return work(item)

    threads = min(os.cpu_count() or 1, MAX_THREADS)
    pending: deque[Future[Answer]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        try:
            for item in items:
                pending.append(pool.submit(watched_work, item))
                if len(pending) > 2 * threads:
                    yield _awaited(pending.popleft())
            while pending:
                yield _awaited(pending.popleft())
        finally:
            abandoned.set()


def _awaited[Answer](future: Future[Answer]) -> Answer:
    checkpoint()
    while not wait([future], PATIENCE).done:
        checkpoint()
    return future.result()
