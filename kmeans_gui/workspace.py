"""Everything inside the window. It holds no state of its own, so it can be built again at any time."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QMenu, QToolBar, QToolButton, QWidget

from kmeans_gui.actions import clusters, draw, edit, file, learn, run, view
from kmeans_gui.actions.board import ActionBoard
from kmeans_gui.actions.pages import CENTRE_PAGES, SIDE_PAGES, Page
from kmeans_gui.canvas.tools import TOOLS
from kmeans_gui.canvas.view import Canvas
from kmeans_gui.dialogs.file_controller import FileController
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.canvas_strip import CanvasStrip
from kmeans_gui.panels.layout.centre import CANVAS
from kmeans_gui.panels.layout.panes import Panes, Tab
from kmeans_gui.panels.notice_bar import NoticeBar
from kmeans_gui.panels.pacing import PacedRefresh
from kmeans_gui.panels.plots.elbow import ElbowPanel
from kmeans_gui.panels.plots.history import HistoryPanel
from kmeans_gui.panels.plots.plot_panel import PlotPanel
from kmeans_gui.panels.plots.silhouette import SilhouettePanel
from kmeans_gui.panels.setup import SetupPanel
from kmeans_gui.panels.status import StatusLine
from kmeans_gui.panels.transport import Transport
from kmeans_gui.panels.welcome import Welcome
from kmeans_gui.ui import theme
from kmeans_gui.ui.appearance import appearance
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import column, holding, rule

MENUS = tuple(module.MENU for module in (file, edit, draw, run, clusters, view, learn))
TOOLBAR = ("open", "save", "export", None, "undo", "redo", None, *(f"tool-{name}" for name in TOOLS), None)
TOOLBAR += ("generate", "fit", None, "page-table", "lessons")
TRANSPORT_WIDTH = 450
LABELLED = ("export", "page-table", "lessons")


class Workspace(QWidget):
    def __init__(self, bench: Workbench, files: FileController, open_window: Callable[[], object]) -> None:
        super().__init__()
        self.bench, self.files, self.open_window = bench, files, open_window
        self.canvas = Canvas(bench)
        self.history, self.elbow = HistoryPanel(bench), ElbowPanel(bench)
        self.silhouette = SilhouettePanel(bench)
        self.plots: Mapping[str, PlotPanel] = {
            name: getattr(self, name) for name in ("history", "elbow", "silhouette")
        }
        self.setup = SetupPanel(bench)
        self.panes = self._panes()
        self.board = ActionBoard(self, MENUS, self)
        self.commands: Mapping[str, QAction] = self.board.actions
        self.menus: Sequence[QMenu] = self.board.menus
        self.strip = CanvasStrip(self.canvas, self.commands)
        self.welcome = Welcome(self.canvas, self.commands)
        self.transport = Transport(bench, self.commands)
        self.status = StatusLine(bench, self.files.preview)
        self.toolbar = self._toolbar()
        self._arrange()
        self.notices = NoticeBar(bench, self, self.status.pointed)
        self._refresh()
        self.panes.restore()
        self._follow_model()
        self._refresh()
        bench.document.opened.connect(self._opened)

    def page(self, name: str) -> QWidget:
        """Bring a tab into sight and return its panel."""
        return self.panes.show_page(name)

    def shows_page(self, name: str) -> bool:
        return self.panes.shows(name)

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

    def _panes(self) -> Panes:
        def tabs(pages: Iterable[Page]) -> dict[str, Tab]:
            return {page.name: Tab(tr(page.title), partial(page.build, self), page.fills) for page in pages}

        self._above_canvas = column(self.canvas, spacing=0)
        canvas = holding(self._above_canvas)
        canvas.setFocusProxy(self.canvas)
        centre = {CANVAS: Tab(tr("Canvas"), lambda: canvas)} | tabs(CENTRE_PAGES)
        group = "layout/presenting" if appearance().presenting else "layout/working"
        return Panes(self.setup, tabs(SIDE_PAGES), centre, self.plots, group)

    def _arrange(self) -> None:
        self._above_canvas.insertLayout(0, column(self.strip, rule(), spacing=0))
        self._below_centre = holding(column(rule(), self.transport, spacing=0))
        self.panes.middle.addWidget(self._below_centre)
        self.transport.setMinimumWidth(theme.px(TRANSPORT_WIDTH))  # without its speed slider, which gives way
        self.commands["reset-layout"].triggered.connect(partial(self.setup.more.setChecked, False))
        self._savers = {
            page.name: self.panes.centre.add_button(self.commands[f"save-{page.name}"])
            for page in CENTRE_PAGES
            if page.has_figure
        }
        self._share = self.panes.centre.add_button(self.commands["share-centre"])
        self.panes.centre.add_button(self.commands["side-plots"]).setProperty("kind", "quiet")
        for name, panel in self.plots.items():
            panel.menu.addActions([self.commands[f"{verb}-{name}"] for verb in ("centre", "save", "copy")])
        self.elbow.menu.addSeparator()
        self.elbow.menu.addActions([self.commands["sweep-range"], self.commands["export-sweep"]])
        layout = column(self.toolbar, rule(), self.panes, rule(), self.status, spacing=0)
        layout.setStretchFactor(self.panes, 1)
        self.setLayout(layout)
        if appearance().presenting:
            for chrome in (self.toolbar, self.setup, self.strip, self.status):
                chrome.hide()

    def _follow_model(self) -> None:
        """Not the frames: during playback a refresh for each is waste."""
        bench = self.bench
        document, display, runner = bench.document, bench.display, bench.runner
        parts = (
            document,
            document.jobs,
            display,
            bench.selection,
            runner,
            runner.jobs,
            bench.sweeping,
            self.panes,
        )
        others = display.tool_changed, bench.playback.transport_changed
        PacedRefresh(self, document, self._refresh, *others, *(part.changed for part in parts))

    def _refresh(self) -> None:
        centre = self.panes.centre
        centre.canvas_wanted = not len(self.bench.document.dataset)  # it then says how to begin
        self.panes.offer(
            [CANVAS, *(page.name for page in (*SIDE_PAGES, *CENTRE_PAGES) if page.applies(self))]
        )
        for name, saver in self._savers.items():
            saver.setVisible(name == centre.current_name)
        self._share.setVisible(centre.current_name != CANVAS)
        # A student who practises does the run, and needs the room.
        self._below_centre.setVisible(centre.current_name != "practice" or centre.sharing)
        blank = centre.canvas_wanted and centre.current_name == CANVAS and not appearance().presenting
        self._show_tabs(not blank)
        self.panes.side_plots.offer_folding(not blank)
        self.board.refresh()

    def _show_tabs(self, wanted: bool) -> None:
        """Without them the strip takes their room, so that the canvas holds still under the first stroke."""
        header = self.panes.centre.header
        if wanted:  # in this order, the canvas is not resized in between
            self.strip.grow_by(0)
            header.show()
        else:
            header.hide()
            self.strip.grow_by(header.sizeHint().height())

    def _opened(self) -> None:
        if self.bench.document.dataset.bitmap is not None:
            self._refresh()  # which gives it its tab
            self.panes.show_beside_canvas("picture")
            self.panes.centre.splitter.setSizes([4500, 5500])
        elif not (len(self.bench.document.dataset) or self.panes.shows(CANVAS)):
            self.page(CANVAS)
