"""Panels for teaching. Each is imported when it is first looked at."""

from PySide6.QtWidgets import QWidget

from kmeans_gui.actions.spec import Command, has_result
from kmeans_gui.i18n import later
from kmeans_gui.panels.pages import Page
lazy from kmeans_gui.model.pins import Pins
lazy from kmeans_gui.panels.classroom.compare import ComparePage
lazy from kmeans_gui.panels.classroom.minima import MinimaPage
lazy from kmeans_gui.panels.classroom.point import PointPage
lazy from kmeans_gui.panels.classroom.steps import StepsPage
lazy from kmeans_gui.workspace import Workspace


def _steps(w: Workspace) -> QWidget:
    return StepsPage(w.bench)


def _point(w: Workspace) -> QWidget:
    return PointPage(w.bench)


def _minima(w: Workspace) -> QWidget:
    return MinimaPage(w.bench)


def _compare(w: Workspace) -> QWidget:
    return ComparePage(w.bench)


def _pin_run(w: Workspace) -> None:
    w.bench.part(Pins).pin_run()
    w.page("compare")


SIDE_PAGES: tuple[Page, ...] = (
    Page("steps", later("Steps"), later("The algorithm, with the line for this step lit"), _steps),
    Page("point", later("Point"), later("One point's distances and silhouette, worked out"), _point),
)
DRAWER_PAGES: tuple[Page, ...] = (
    Page("minima", later("Minima"), later("Where many starts of plain Lloyd end up"), _minima),
    Page("compare", later("Compare"), later("Pinned runs side by side"), _compare),
)
COMMANDS: tuple[Command, ...] = (
    Command(
        "pin-run",
        later("Pin this run"),
        later("Keep the finished run to compare it with others"),
        _pin_run,
        ("Shift+P",),
        enabled=has_result,
    ),
)
