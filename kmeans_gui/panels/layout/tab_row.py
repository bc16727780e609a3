"""A row of tabs that stays on one line: those that do not fit go into a menu at its end."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QTabBar, QToolButton, QWidget

from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import STRETCH, icon_button, named, row

TIGHT, ROOMY = 9, 18  # a tab's padding, both sides together


class PaddedTabs(QTabBar):
    padding = ROOMY

    def tabSizeHint(self, index: int) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.tabText(index)) + self.padding
        return QSize(width, super().tabSizeHint(index).height())


class TabRow(QWidget):
    chosen = Signal(str)
    double_clicked = Signal(str)

    def __init__(self, titles: Mapping[str, str]) -> None:
        super().__init__()
        self._titles = titles
        self._offered: Sequence[str] = ()
        self._current = ""
        self.shown: list[str] = []
        self.bar = named(PaddedTabs(drawBase=False, expanding=False, usesScrollButtons=False), tr("Pages"))
        self.bar.currentChanged.connect(lambda at: self.chosen.emit(self.shown[at]))
        self.bar.tabBarDoubleClicked.connect(self._double_clicked)
        self.more = icon_button("down", tr("More pages"))
        self.more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.more.setMenu(QMenu(self))
        self.setLayout(row(self.bar, self.more, STRETCH, margins=(2, 0, 0, 0), spacing=0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_tabs(self, offered: Sequence[str], current: str) -> None:
        self._offered, self._current = offered, current
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _double_clicked(self, at: int) -> None:
        if at >= 0:
            self.double_clicked.emit(self.shown[at])

    def _fit(self) -> None:
        widths = {
            name: self.bar.fontMetrics().horizontalAdvance(self._titles[name]) for name in self._offered
        }
        shown, room = list(self._offered), self.width() - 2

        def padding() -> int:
            taken = sum(widths[name] for name in shown)
            taken += self.more.sizeHint().width() if len(shown) < len(widths) else 0
            return (room - taken) // max(len(shown), 1)

        while len(shown) > 1 and padding() < theme.px(TIGHT):
            shown.remove(next(name for name in reversed(shown) if name != self._current))
        padded = min(max(padding(), theme.px(TIGHT)), theme.px(ROOMY))
        with QSignalBlocker(self.bar):
            if (shown, padded) != (self.shown, self.bar.padding):
                self.shown, self.bar.padding = shown, padded
                while self.bar.count():
                    self.bar.removeTab(0)
                for name in shown:
                    self.bar.addTab(self._titles[name])
            if self._current in shown:
                self.bar.setCurrentIndex(shown.index(self._current))
        self._offer_in_menu([name for name in self._offered if name not in shown])

    def _offer_in_menu(self, names: list[str]) -> None:
        menu = self.more.menu()
        for action in menu.actions():
            menu.removeAction(action)
            action.deleteLater()  # it may be the one whose choice is being handled
        for name in names:
            menu.addAction(self._titles[name], partial(self.chosen.emit, name))
        self.more.setVisible(bool(names))
