"""Actions and menus, declared as data. Texts are marked with `tr_noop`."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QMenu

lazy from kmeans_gui.workspace import Workspace

type Test = Callable[[Workspace], object]
type Text = str | Callable[[Workspace], str]  # a function returns finished text


@dataclass(frozen=True)
class Command:
    name: str
    text: Text
    tip: Text
    run: Callable[[Workspace], object]
    keys: tuple[str, ...] = ()
    icon: Text = ""
    enabled: Test | None = None
    checked: Test | None = None


@dataclass(frozen=True)
class Menu:
    name: str
    text: str
    items: tuple[Command | Menu | None, ...] = ()  # None is a separator
    fill: Callable[[Workspace, QMenu], object] | None = None  # instead, each time that it opens
    icon: str = ""


def has_rows(workspace: Workspace) -> bool:
    return len(workspace.bench.document.dataset) > 0


def has_run(workspace: Workspace) -> bool:
    return workspace.bench.playback.timeline is not None


def has_result(workspace: Workspace) -> bool:
    return workspace.bench.finished_timeline is not None
