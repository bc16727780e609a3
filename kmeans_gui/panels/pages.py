"""Tabs whose pages are built when they are first looked at, which keeps the start quick."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from kmeans_gui.ui.widgets import column, holding


class Pages(QTabWidget):
    def __init__(self, titles: Mapping[str, str], build: Callable[[str], QWidget]) -> None:
        super().__init__()
        self._pages, self._build = titles, build
        self._built: dict[str, QWidget] = {}
        self._holders = {name: column() for name in self._pages}
        for name, title in titles.items():
            self.addTab(holding(self._holders[name]), title)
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
            self._built[name] = self._build(name)
            self._holders[name].addWidget(self._built[name])
        return self._built[name]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._build_current()

    def _build_current(self) -> None:
        if self.isVisible() and self._pages:
            self.page(self.current_name)
