"""The panel that leads through a lesson."""

from PySide6.QtWidgets import QWidget

from kmeans_gui.panels.pages import Page
from kmeans_gui.ui.translation import tr_noop
lazy from kmeans_gui.panels.lesson.panel import LessonPanel
lazy from kmeans_gui.workspace import Workspace


def _build(workspace: Workspace) -> QWidget:
    return LessonPanel(workspace)


SIDE_PAGES: tuple[Page, ...] = (
    Page("lesson", tr_noop("Lesson"), tr_noop("Short guided lessons that drive this window"), _build),
)
