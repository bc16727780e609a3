"""Actions and menus, declared as data. Texts are marked with `tr_noop`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from kmeans_gui.canvas.view import Canvas
from kmeans_gui.dialogs.file_controller import FileController
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.layout.panes import Panes
from kmeans_gui.panels.plots.plot_panel import PlotPanel


class Context(Protocol):
    """What actions see of the window."""

    bench: Workbench
    canvas: Canvas
    files: FileController
    panes: Panes
    plots: Mapping[str, PlotPanel]
    commands: Mapping[str, QAction]
    menus: Sequence[QMenu]
    open_window: Callable[[], object]

    def window(self) -> QWidget: ...
    def page(self, name: str) -> QWidget: ...


type Test = Callable[[Context], object]
type Text = str | Callable[[Context], str]  # a function returns finished text


@dataclass(frozen=True)
class Command:
    name: str
    text: Text
    tip: Text
    run: Callable[[Context], object]
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    icon: Text = ""
    enabled: Test | None = None
    checked: Test | None = None


@dataclass(frozen=True)
class Menu:
    name: str
    text: str
    items: tuple[Command | Menu | None, ...] = ()  # None is a separator
    fill: Callable[[Context, QMenu], object] | None = None  # instead, each time that it opens
    icon: str = ""
    commits: bool = False  # its commands, and those of its submenus, first commit an open editor


def has_rows(w: Context) -> bool:
    return len(w.bench.document.dataset) > 0


def has_run(w: Context) -> bool:
    return w.bench.playback.timeline is not None


def has_result(w: Context) -> bool:
    return w.bench.finished_timeline is not None
