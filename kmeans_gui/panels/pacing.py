"""Keeps the pen quick: while it is down, views other than the canvas refresh only a few times a second."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, SignalInstance

from kmeans_gui.model.document.document import Document
from kmeans_gui.model.updates import on_change

DRAWING_PACE = 200  # milliseconds


class PacedRefresh(QObject):
    """Like `on_change`. The first change of a gesture, and every change outside one, is shown at once."""

    def __init__(
        self, view: QObject, document: Document, refresh: Callable[[], object], *signals: SignalInstance
    ) -> None:
        super().__init__(view)
        self._document, self._refresh, self._owed = document, refresh, False
        self._rest = QTimer(self, singleShot=True, interval=DRAWING_PACE)
        self._rest.timeout.connect(self._rested)
        on_change(self, self._changed, *signals)

    def _changed(self) -> None:
        self._owed = self._document.drafting and self._rest.isActive()
        if not self._owed:
            self._rest.stop()
            self._refresh()
            if self._document.drafting:
                self._rest.start()

    def _rested(self) -> None:
        if self._owed:
            self._changed()
