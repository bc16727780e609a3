"""The window's three columns: side tabs, centre and plots. Any page or plot can move to the centre."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from kmeans_gui.panels.layout.centre import CANVAS, CentreArea
from kmeans_gui.panels.layout.pages import Pages
from kmeans_gui.panels.layout.side_plots import SidePlots
from kmeans_gui.panels.plots.plot_panel import PlotPanel
from kmeans_gui.ui import preferences, theme
from kmeans_gui.ui.widgets import column, holding

FIRST_SIDE_PAGE = "clusters"


@dataclass(frozen=True)
class Tab:
    title: str
    build: Callable[[], QWidget]
    fills: bool = True  # in the centre, it hides the canvas until the user asks for both


class Panes(QSplitter):
    changed = Signal()

    def __init__(
        self,
        setup: QWidget,
        side: Mapping[str, Tab],
        centre: Mapping[str, Tab],
        plots: Mapping[str, PlotPanel],
        settings_group: str,
    ) -> None:
        super().__init__(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=1)
        self._plots, self._group = plots, settings_group
        self._tabs = {
            **centre,
            **side,
            **{n: Tab(p.plot.accessibleName(), QWidget) for n, p in plots.items()},
        }
        self._built: dict[str, QWidget] = dict(plots)
        self._centre_names, self._offered = list(centre), list(self._tabs)
        self.side_pages = Pages(
            {name: tab.title for name, tab in side.items()}, self.widget_of, FIRST_SIDE_PAGE
        )
        self.centre = CentreArea({name: tab.title for name, tab in self._tabs.items()}, self.widget_of)
        self.side_plots = SidePlots(plots)
        self.left, self.middle = holding(left := column(setup, spacing=0)), column(self.centre, spacing=0)
        left.addWidget(self.side_pages, 1)
        self.left.setMinimumWidth(round(250 * (1 + theme.current.scale) / 2))
        self.middle.setStretchFactor(self.centre, 1)
        for part in (self.left, holding(self.middle), self.side_plots):
            self.addWidget(part)
        self.setStretchFactor(1, 1)
        self.side_pages.changed.connect(self.changed)
        self.side_pages.tabs.double_clicked.connect(self.toggle_in_centre)
        self.centre.turning.connect(self.side_plots.lend)
        self.centre.changed.connect(self._centre_turned)
        self.centre.tabs.double_clicked.connect(self._send_home)
        for name, panel in plots.items():
            panel.double_clicked.connect(partial(self.toggle_in_centre, name))

    def widget_of(self, name: str) -> QWidget:
        if name not in self._built:
            self._built[name] = widget = self._tabs[name].build()
            widget.setParent(self.side_pages)  # hidden, until a tab takes it
        return self._built[name]

    def offer(self, names: Collection[str]) -> None:
        """These pages apply to the data; the others have no tab."""
        self._offered = [name for name in self._tabs if name in names]
        self.centre.offer([name for name in self._offered if name in self._centre_names])
        lent = self.centre.current_name
        self.side_pages.offer([name for name in self._offered if name in self.side_pages and name != lent])

    def show_page(self, name: str) -> QWidget:
        if name in self.side_pages and not self.shows(name):
            self.left.show()
            self.side_pages.turn_to(name)
        elif not self.shows(name):
            self.centre.turn_to(name)
        return self.widget_of(name)

    def shows(self, name: str) -> bool:
        if name == CANVAS:
            return self.centre.shows_canvas
        at_side = self.side_pages.current_name == name and not self.left.isHidden()
        return at_side or self.centre.current_name == name

    def toggle_page(self, name: str) -> None:
        if name in self._centre_names:
            self.toggle_in_centre(name)
        else:
            self.show_page(name).setFocus()

    def toggle_in_centre(self, name: str) -> None:
        self.centre.choose(CANVAS if name == self.centre.current_name else name)

    def show_beside_canvas(self, name: str) -> None:
        """No name leaves the canvas alone."""
        if name in self.side_pages:
            self.show_page(name)
        self.centre.turn_to(name if name in self._centre_names else CANVAS, sharing=True)

    def take_focus(self) -> None:
        self.widget_of(CANVAS if self.centre.shows_canvas else self.centre.current_name).setFocus()

    def save(self) -> None:
        def remember(key: str, names: Collection[str]) -> None:
            preferences.remember(key, " ".join(names) or "-")

        self.side_plots.lend("")  # or its place in the column would not be kept
        for name, splitter in self._splitters.items():
            preferences.remember(f"{self._group}/{name}", splitter.saveState())
        folded = [name for name, panel in self._plots.items() if panel.fold.isChecked()]
        remember(f"{self._group}/folded", folded + [n for n, side in self._sides.items() if side.isHidden()])
        remember("layout/shared", self.centre.shared)
        remember("layout/side", [self.side_pages.current_name])
        remember("layout/centre", [self.centre.current_name])
        self.centre.turn_to(self.centre.current_name, self.centre.sharing)

    def restore(self) -> None:
        def remembered(key: str, default: str) -> str:
            return name if (name := preferences.text(key)) in (*self._offered, *self._plots) else default

        self.centre.turn_to(CANVAS)
        folded = preferences.text(f"{self._group}/folded").split()
        for name, panel in self._plots.items():
            panel.fold.setChecked(name in folded)
        for name, side in self._sides.items():
            side.setHidden(name in folded)
        widened = (1 + theme.current.scale) / 2
        plots = min(round(330 * widened), self.screen().availableSize().width() * 27 // 100)
        self.setSizes([round(272 * widened), 300, plots])
        self.side_plots.splitter.setSizes([270, 390, 340])
        self.centre.split_evenly()
        for name, splitter in self._splitters.items():
            splitter.restoreState(preferences.blob(f"{self._group}/{name}"))
        usual = (name for name in self._centre_names if not self._tabs[name].fills)
        self.centre.shared = set(preferences.text("layout/shared", " ".join(usual)).split())
        side_page = remembered("layout/side", FIRST_SIDE_PAGE)
        self.side_pages.turn_to(side_page if side_page in self.side_pages else FIRST_SIDE_PAGE)
        self.centre.turn_to(remembered("layout/centre", CANVAS))

    @property
    def _splitters(self) -> dict[str, QSplitter]:
        return {"columns": self, "centre": self.centre.splitter, "plots": self.side_plots.splitter}

    @property
    def _sides(self) -> dict[str, QWidget]:
        return {"left": self.left, "right": self.side_plots}

    def _centre_turned(self) -> None:
        self.offer(self._offered)
        self.changed.emit()

    def _send_home(self, name: str) -> None:
        if name not in self._centre_names:
            self.centre.choose(CANVAS)
