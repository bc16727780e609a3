"""Tabs whose pages are built when they are first looked at, which keeps the start quick."""

from collections.abc import Callable, Collection, Mapping

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from kmeans_gui.panels.layout.tab_row import TabRow
from kmeans_gui.ui.widgets import column, holding, row, rule


class Pages(QWidget):
    changed = Signal()

    def __init__(self, titles: Mapping[str, str], widget_of: Callable[[str], QWidget], first: str) -> None:
        """`widget_of` gives the same widget each time, though other parts of the window may borrow it."""
        super().__init__()
        self._titles, self.widget_of = titles, widget_of
        self.current_name = self.first = first
        self._offered: Collection[str] = (first,)
        self._widget: QWidget | None = None
        self.tabs = TabRow(titles)
        self.tabs.chosen.connect(self.choose)
        self._header, self._body_layout = row(self.tabs, spacing=0), column()
        self._body = holding(self._body_layout)
        self.header = holding(column(self._header, rule(), spacing=0))
        self._layout = column(self.header, self._body, spacing=0)
        self._layout.setStretchFactor(self._body, 1)
        self.setLayout(self._layout)

    def __contains__(self, name: str) -> bool:
        return name in self._titles

    @property
    def names(self) -> list[str]:
        """Of the tabs, in order."""
        return [name for name in self._titles if name in self._offered or name == self.current_name]

    def offer(self, names: Collection[str]) -> None:
        """A page that is no longer on offer gives way."""
        if names != self._offered:
            withdrawn = self.current_name in self._offered and self.current_name not in names
            self._offered = names
            self.tabs.show_tabs(self.names, self.current_name)
            if withdrawn:
                self.turn_to(self.first if self.first in names else next(iter(names)))

    def turn_to(self, name: str) -> None:
        self.current_name = name
        self.tabs.show_tabs(self.names, name)
        if self.isVisible():
            self._show_current()
        self.changed.emit()

    def choose(self, name: str) -> None:
        self.turn_to(name)
        if not self.tabs.bar.hasFocus():
            self.widget_of(name).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_current()

    def _show_current(self) -> None:
        self._put_in_body(self.widget_of(self.current_name))

    def _put_in_body(self, widget: QWidget | None) -> None:
        old, self._widget = self._widget, widget
        if old is not None and old is not widget and old.parent() is self._body:
            old.hide()
        if widget is not None:
            self._body_layout.addWidget(widget)
            widget.show()
