"""What the exploring pages share: they refresh once after a burst of changes, and only while in sight."""

from PySide6.QtCore import Qt, QTimer, SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QLabel

from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import label
lazy from kmeans_gui.workspace import Workspace

BAR_MARGINS = (10, 3, 6, 3)
DIMMED = 0.35  # the opacity of figures that are out of date


class ExplorePage(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setProperty("kind", "surface")
        self.workspace, self.bench = workspace, workspace.bench
        self.summaries = self.bench.summaries
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.refresh)
        self.follow(self.summaries.changed)

    def follow(self, *signals: SignalInstance) -> None:
        for signal in signals:
            signal.connect(self._refresh_soon)

    def refresh(self) -> None:
        raise NotImplementedError

    def why_no_figures(self, invitation: str) -> str:
        if self.bench.scoring.cancelled:
            return tr("Cancelled.")
        return tr("updating…") if self.summaries.outdated else invitation

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._soon.isActive():
            self._soon.start()


def empty_message() -> QLabel:
    message = label(kind="muted", wrap=True)
    message.setAlignment(Qt.AlignmentFlag.AlignCenter)
    message.setContentsMargins(20, 4, 20, 4)
    return message
