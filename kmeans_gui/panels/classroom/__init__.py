"""Panels for teaching. Each is imported when it is first looked at."""

from PySide6.QtWidgets import QWidget

from kmeans_gui.actions.spec import Command, has_result
from kmeans_gui.panels.pages import Page
from kmeans_gui.ui.translation import tr_noop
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
    w.bench.pins.pin_run()
    w.page("compare")


SIDE_PAGES: tuple[Page, ...] = (
    Page("steps", tr_noop("Steps"), tr_noop("The algorithm, with the line for this step lit"), _steps),
    Page("point", tr_noop("Point"), tr_noop("One point's distances and silhouette, worked out"), _point),
)
DRAWER_PAGES: tuple[Page, ...] = (
    Page("minima", tr_noop("Minima"), tr_noop("Where many starts of plain Lloyd end up"), _minima),
    Page("compare", tr_noop("Compare"), tr_noop("Pinned runs side by side"), _compare),
)
COMMANDS: tuple[Command, ...] = (
    Command(
        "pin-run",
        tr_noop("Pin this run"),
        tr_noop("Keep the finished run to compare it with others"),
        _pin_run,
        ("Shift+P",),
        enabled=has_result,
    ),
)
