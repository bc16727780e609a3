"""The middle of the window: one page fills it, or shares it with the canvas."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kmeans_gui.panels.layout.pages import Pages
from kmeans_gui.ui import theme
from kmeans_gui.ui.widgets import small_button, splitter

CANVAS = "canvas"
SIDE_BY_SIDE = 1.6  # this many times wider than high, stacking would leave two strips


class CentreArea(Pages):
    turning = Signal(str)  # before the page is taken from wherever it is

    def __init__(self, titles: Mapping[str, str], widget_of: Callable[[str], QWidget]) -> None:
        super().__init__(titles, widget_of, CANVAS)
        self.shared: set[str] = set()  # the pages that the user sees together with the canvas
        self.sharing = False
        self.canvas_wanted = False  # with whichever page is opened next
        self._canvas = widget_of(CANVAS)
        self._body.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._body.setMinimumSize(theme.px(120), theme.px(120))
        self.splitter = splitter(Qt.Orientation.Vertical, self._canvas, self._body)
        self._layout.addWidget(self.splitter, 1)
        self._canvas.show()
        self._body.hide()

    @property
    def shows_canvas(self) -> bool:
        return self.current_name == CANVAS or self.sharing

    def add_button(self, action: QAction) -> QWidget:
        self._header.addWidget(button := small_button(action))
        return button

    def turn_to(self, name: str, sharing: bool | None = None) -> None:
        if sharing is None:
            sharing = self.canvas_wanted or name in self.shared
        self.sharing = sharing and name != CANVAS
        self.turning.emit(name)
        super().turn_to(name)

    def toggle_sharing(self) -> None:
        (self.shared.discard if self.sharing else self.shared.add)(self.current_name)
        self.turn_to(self.current_name, not self.sharing)

    def turn_by(self, tabs: int) -> None:
        names = self.names
        self.choose(names[(names.index(self.current_name) + tabs) % len(names)])

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= SIDE_BY_SIDE * self.height() and self.width() >= theme.px(720)
        orientation = Qt.Orientation.Horizontal if wide else Qt.Orientation.Vertical
        if orientation != self.splitter.orientation():
            self.splitter.setOrientation(orientation)
            self.split_evenly()

    def split_evenly(self) -> None:
        stacked = self.splitter.orientation() == Qt.Orientation.Vertical
        self.splitter.setSizes([5800, 4200] if stacked else [5000, 5000])

    def _show_current(self) -> None:
        alone = self.current_name == CANVAS
        self._canvas.setVisible(self.shows_canvas)
        self._put_in_body(None if alone else self.widget_of(self.current_name))
        self._body.setVisible(not alone)
