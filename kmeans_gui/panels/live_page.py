"""A page that refreshes once after a burst of changes, and only while it is in sight."""

from PySide6.QtCore import QTimer, SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.pacing import DRAWING_PACE


class LivePage(QFrame):
    pace = 40  # milliseconds; nobody reads faster, and full-speed playback needs the time

    def __init__(self, bench: Workbench, *signals: SignalInstance) -> None:
        """It follows the data, the step shown and the signals given."""
        super().__init__()
        self.bench = bench
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._refresh_if_seen)
        for signal in (bench.document.changed, bench.playback.frame_changed, *signals):
            signal.connect(self._outdate)

    @property
    def current(self) -> bool:
        return not self._soon.isActive()

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _outdate(self) -> None:
        if self.isVisible() and self.current:
            self._soon.start(DRAWING_PACE if self.bench.document.drafting else self.pace)

    def _refresh_if_seen(self) -> None:
        if self.isVisible():
            self.refresh()
