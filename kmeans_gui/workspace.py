"""Everything inside the window. It holds no state of its own, so it can be built again at any time."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QMenu, QSplitter, QToolBar, QToolButton, QWidget

from kmeans_gui.actions import clusters, draw, edit, file, learn, run, view
from kmeans_gui.actions.board import ActionBoard
from kmeans_gui.actions.pages import CENTRE_PAGES, SIDE_PAGES, Page
from kmeans_gui.canvas.tools import TOOLS
from kmeans_gui.canvas.view import Canvas
from kmeans_gui.dialogs.file_controller import FileController
from kmeans_gui.model.updates import on_change
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.canvas_strip import CanvasStrip
from kmeans_gui.panels.notice_bar import NoticeBar
from kmeans_gui.panels.pages import Pages
from kmeans_gui.panels.plots.elbow import ElbowPanel
from kmeans_gui.panels.plots.history import HistoryPanel
from kmeans_gui.panels.plots.plot_panel import PlotPanel
from kmeans_gui.panels.plots.silhouette import SilhouettePanel
from kmeans_gui.panels.setup import SetupPanel
from kmeans_gui.panels.status import StatusLine
from kmeans_gui.panels.transport import Transport
from kmeans_gui.panels.welcome import Welcome
from kmeans_gui.ui import preferences, theme
from kmeans_gui.ui.appearance import appearance
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import column, holding, icon_button, rule

MENUS = tuple(module.MENU for module in (file, edit, draw, run, clusters, view, learn))
TOOLBAR = ("open", "save", "export", None, "undo", "redo", None, *(f"tool-{name}" for name in TOOLS), None)
TOOLBAR += ("generate", "fit", None, "page-table", "lessons")
LABELLED = ("export", "page-table", "lessons")


class Workspace(QWidget):
    def __init__(self, bench: Workbench, files: FileController, open_window: Callable[[], object]) -> None:
        super().__init__()
        self.bench, self.files, self.open_window = bench, files, open_window
        self._layout_key = "layout/presenting" if appearance().presenting else "layout/working"
        self.canvas = Canvas(bench)
        self.side_pages, self.drawer = self._pages(SIDE_PAGES), self._pages(CENTRE_PAGES)
        self.history, self.elbow = HistoryPanel(bench), ElbowPanel(bench)
        self.silhouette = SilhouettePanel(bench)
        self.plots: Mapping[str, PlotPanel] = {
            name: getattr(self, name) for name in ("history", "elbow", "silhouette")
        }
        self.board = ActionBoard(self, MENUS, self)
        self.commands: Mapping[str, QAction] = self.board.actions
        self.menus: Sequence[QMenu] = self.board.menus
        self.setup = SetupPanel(bench)
        self.strip = CanvasStrip(self.canvas, self.commands)
        self.welcome = Welcome(self.canvas, self.commands)
        self.notices = NoticeBar(bench, self.canvas)
        self.transport = Transport(bench, self.commands)
        self.status = StatusLine(bench, self.files.preview)
        self.toolbar = self._toolbar()
        self._arrange()
        for name, panel in self.plots.items():
            panel.menu.addActions([self.commands[f"save-{name}"], self.commands[f"copy-{name}"]])
        self.elbow.menu.addSeparator()
        self.elbow.menu.addActions([self.commands["sweep-range"], self.commands["export-sweep"]])
        self._follow_model()

    def page(self, name: str) -> QWidget:
        """Bring a tab into sight and return its panel."""
        pages = self.drawer if name in self.drawer else self.side_pages
        pages.turn_to(name)
        if pages.isHidden():
            pages.show()
            total = sum(self._stage.sizes())
            self._stage.setSizes([total * 6 // 10, total * 4 // 10])
        self.board.refresh()
        return pages.page(name)

    def shows_page(self, name: str) -> bool:
        return any(
            not pages.isHidden() and pages.current_name == name for pages in (self.drawer, self.side_pages)
        )

    def toggle_page(self, name: str) -> None:
        if name in self.drawer and self.shows_page(name):
            self._close_drawer()
        else:
            self.page(name).setFocus()

    def show_beside_canvas(self, name: str) -> None:
        """No name leaves the canvas alone."""
        if name:
            self.page(name)
        else:
            self.drawer.hide()
        self.board.refresh()

    def save_layout(self) -> None:
        for name, splitter in self._splitters.items():
            preferences.remember(f"{self._layout_key}/{name}", splitter.saveState())
        preferences.remember("layout/side", self.side_pages.current_name)
        preferences.remember("layout/drawer", "" if self.drawer.isHidden() else self.drawer.current_name)

    def reset_layout(self) -> None:
        preferences.forget("layout")
        self.setup.more.setChecked(False)
        self._restore_layout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in run.SPARE_KEYS and not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            self.commands[run.SPARE_KEYS[key]].trigger()
        elif key != Qt.Key.Key_Escape:
            event.ignore()
        elif self.notices.isVisible():
            self.notices.hide()
        elif len(self.bench.selection):
            self.bench.selection.clear()
        elif appearance().presenting:
            appearance().present(False)

    def _pages(self, pages: Iterable[Page]) -> Pages:
        named = {page.name: page for page in pages}
        return Pages(
            {name: tr(page.title) for name, page in named.items()}, lambda name: named[name].build(self)
        )

    def _toolbar(self) -> QToolBar:
        bar = QToolBar(tr("Tools"), iconSize=QSize(theme.px(18), theme.px(18)))
        for name in TOOLBAR:
            if name is None:
                bar.addSeparator()
            elif name in self.commands:
                bar.addAction(self.commands[name])
                button = bar.widgetForAction(self.commands[name])
                assert isinstance(button, QToolButton)
                button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
                if name in LABELLED:
                    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        return bar

    def _arrange(self) -> None:
        close = icon_button("close", tr("Close this panel"))
        close.clicked.connect(self._close_drawer)
        self.drawer.setCornerWidget(close)
        left = column(self.setup, self.side_pages, spacing=0)
        left.setStretchFactor(self.side_pages, 1)
        stage = holding(column(self.strip, rule(), self.canvas, rule(), self.transport, spacing=0))
        self._stage = _splitter(Qt.Orientation.Vertical, stage, self.drawer)
        self._plots = _splitter(Qt.Orientation.Vertical, self.history, self.elbow, self.silhouette)
        self._columns = _splitter(Qt.Orientation.Horizontal, holding(left), self._stage, self._plots)
        self._columns.setStretchFactor(1, 1)
        self._splitters = {"columns": self._columns, "stage": self._stage, "plots": self._plots}
        layout = column(self.toolbar, rule(), self._columns, rule(), self.status, spacing=0)
        layout.setStretchFactor(self._columns, 1)
        self.setLayout(layout)
        if appearance().presenting:
            for chrome in (self.toolbar, self.setup, self.strip, self.status):
                chrome.hide()
        self._restore_layout()

    def _restore_layout(self) -> None:
        self.side_pages.setCurrentIndex(0)
        self.side_pages.turn_to(preferences.text("layout/side"))
        self.drawer.turn_to(opened := preferences.text("layout/drawer"))
        self.drawer.setVisible(opened in self.drawer)
        side = 1.25 if appearance().presenting else 1
        self._columns.setSizes([round(272 * side), 300, round(330 * side)])
        self._stage.setSizes([600, 400])
        self._plots.setSizes([270, 390, 340])
        for name, splitter in self._splitters.items():
            splitter.restoreState(preferences.blob(f"{self._layout_key}/{name}"))

    def _close_drawer(self) -> None:
        self.drawer.hide()
        self.canvas.setFocus()
        self.board.refresh()

    def _follow_model(self) -> None:
        """Not the frames: during playback a refresh for each is waste."""
        bench, document, runner = self.bench, self.bench.document, self.bench.runner
        parts = document, document.jobs, bench.display, bench.selection, runner, runner.jobs, bench.sweeping
        others = bench.display.tool_changed, bench.playback.transport_changed, self.drawer.currentChanged
        on_change(self, self.board.refresh, *others, *(part.changed for part in parts))
        self.board.refresh()


def _splitter(orientation: Qt.Orientation, *widgets: QWidget) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=1)
    for widget in widgets:
        splitter.addWidget(widget)
    return splitter
