"""Tabs whose pages are built when they are first looked at, which keeps the start quick."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import column, holding
lazy from kmeans_gui.workspace import Workspace


@dataclass(frozen=True)
class Page:
    name: str
    title: str  # this and the tip are marked with `tr_noop`
    tip: str
    build: Callable[[Workspace], QWidget]
    icon: str = ""


class Pages(QTabWidget):
    def __init__(self, workspace: Workspace, pages: Iterable[Page]) -> None:
        super().__init__()
        self._workspace = workspace
        self._pages = {page.name: page for page in pages}
        self._built: dict[str, QWidget] = {}
        self._holders = {name: column() for name in self._pages}
        for page in self._pages.values():
            self.addTab(holding(self._holders[page.name]), tr(page.title))
        self.currentChanged.connect(self._build_current)

    def __contains__(self, name: str) -> bool:
        return name in self._pages

    @property
    def current_name(self) -> str:
        return list(self._pages)[self.currentIndex()] if self._pages else ""

    def turn_to(self, name: str) -> None:
        if name in self:
            self.setCurrentIndex(list(self._pages).index(name))

    def page(self, name: str) -> QWidget:
        if name not in self._built:
            self._built[name] = self._pages[name].build(self._workspace)
            self._holders[name].addWidget(self._built[name])
        return self._built[name]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._build_current()

    def _build_current(self) -> None:
        if self.isVisible() and self._pages:
            self.page(self.current_name)
