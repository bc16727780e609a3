"""Panels for teaching. Each is imported when it is first looked at."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from kmeans_gui.actions.spec import Command, has_result
from kmeans_gui.i18n import later
from kmeans_gui.panels.pages import Page

if TYPE_CHECKING:
    from kmeans_gui.workspace import Workspace


def _steps(w: "Workspace") -> QWidget:
    from kmeans_gui.panels.classroom.steps import StepsPage

    return StepsPage(w.bench)


def _point(w: "Workspace") -> QWidget:
    from kmeans_gui.panels.classroom.point import PointPage

    return PointPage(w.bench)


def _minima(w: "Workspace") -> QWidget:
    from kmeans_gui.panels.classroom.minima import MinimaPage

    return MinimaPage(w.bench)


def _compare(w: "Workspace") -> QWidget:
    from kmeans_gui.panels.classroom.compare import ComparePage

    return ComparePage(w.bench)


def _pin_run(w: "Workspace") -> None:
    from kmeans_gui.model.pins import Pins

    w.bench.part(Pins).pin_run()
    w.page("compare")


SIDE_PAGES = (
    Page("steps", later("Steps"), later("The algorithm, with the line for this step lit"), _steps),
    Page("point", later("Point"), later("One point's distances and silhouette, worked out"), _point),
)
DRAWER_PAGES = (
    Page("minima", later("Minima"), later("Where many starts of plain Lloyd end up"), _minima),
    Page("compare", later("Compare"), later("Pinned runs side by side"), _compare),
)
COMMANDS = (
    Command(
        "pin-run",
        later("Pin this run"),
        later("Keep the finished run to compare it with others"),
        _pin_run,
        ("Shift+P",),
        enabled=has_result,
    ),
)
