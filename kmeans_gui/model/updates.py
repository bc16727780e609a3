"""How a change reaches the views: every part of the model catches up first. For the GUI thread only."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QThread, Signal, SignalInstance

_pending: list[SignalInstance] = []
_open_changes = 0
_emitting: set[int] = set()  # by event loop, so that a slot that opens a dialog holds nothing up


@contextmanager
def one_change() -> Iterator[None]:
    """Hold back what is announced until the outermost change ends, then emit each signal once."""
    global _open_changes
    _open_changes += 1
    try:
        yield
    finally:
        _open_changes -= 1
        if not _open_changes and (loop := QThread.currentThread().loopLevel()) not in _emitting:
            _emitting.add(loop)
            try:
                while _pending:
                    _pending.pop(0).emit()
            finally:
                _emitting.remove(loop)


@one_change()
def announce(signal: SignalInstance) -> None:
    if signal not in _pending:
        _pending.append(signal)


class _Relay(QObject):
    changed = Signal()

    def hear(self) -> None:
        announce(self.changed)


def on_change(view: QObject, slot: Callable[[], object], *signals: SignalInstance) -> None:
    """Call a view's `slot` once for a change, however many of these signals tell of it."""
    relay = _Relay(view)
    relay.changed.connect(slot)
    for signal in signals:
        signal.connect(relay.hear)
