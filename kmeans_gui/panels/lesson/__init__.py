"""The panel that leads through a lesson."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from kmeans_gui.i18n import later
from kmeans_gui.panels.pages import Page

if TYPE_CHECKING:
    from kmeans_gui.workspace import Workspace


def _build(workspace: "Workspace") -> QWidget:
    from kmeans_gui.panels.lesson.panel import LessonPanel

    return LessonPanel(workspace)


SIDE_PAGES = (Page("lesson", later("Lesson"), later("Short guided lessons that drive this window"), _build),)
