"""Lets long work report progress and be cancelled without knowing who runs it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Watcher = Callable[[float | None], None]

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


class Cancelled(BaseException):
    """Raised by a watcher to abandon the work. Like KeyboardInterrupt, it passes `except Exception`."""


def checkpoint(fraction: float | None = None) -> None:
    """Call between blocks of long work, some 20 ms apart at most, with the share done if it is known."""
    watcher = _watcher.get()
    if watcher is not None:
        watcher(fraction)


@contextmanager
def watched(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)
