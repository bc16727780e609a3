"""What the pages that show the clusters' figures share."""

from PySide6.QtCore import Qt, SignalInstance
from PySide6.QtWidgets import QLabel

from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.live_page import LivePage
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import label

BAR_MARGINS = (10, 3, 6, 3)
DIMMED = 0.35  # the opacity of figures that are out of date


class ExplorePage(LivePage):
    pace = 0

    def __init__(self, bench: Workbench, *signals: SignalInstance) -> None:
        super().__init__(bench, bench.summaries.changed, *signals)
        self.setProperty("kind", "surface")
        self.summaries = bench.summaries

    def why_no_figures(self, invitation: str) -> str:
        if self.bench.scoring.cancelled:
            return tr("Cancelled.")
        return tr("updating…") if self.summaries.outdated else invitation


def empty_message() -> QLabel:
    message = label(kind="muted", wrap=True)
    message.setAlignment(Qt.AlignmentFlag.AlignCenter)
    message.setContentsMargins(20, 4, 20, 4)
    return message
