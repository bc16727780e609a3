"""The column of plots beside the centre."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from kmeans_gui.panels.plots.plot_panel import PlotPanel
from kmeans_gui.ui.widgets import column, splitter


class SidePlots(QWidget):
    def __init__(self, panels: Mapping[str, PlotPanel]) -> None:
        super().__init__()
        self._panels = panels
        self._lent = ""
        self._sizes: list[int] = []
        self.splitter = splitter(Qt.Orientation.Vertical, *panels.values())
        layout = column(self.splitter)
        layout.setStretchFactor(self.splitter, 1)
        layout.addStretch(0)  # takes the room when all are folded
        self.setLayout(layout)

    def offer_folding(self, offered: bool) -> None:
        """A folded plot can always be unfolded."""
        for name, panel in self._panels.items():
            panel.fold.setVisible(name != self._lent and (offered or panel.fold.isChecked()))

    def lend(self, name: str) -> None:
        """The centre is to show this page: a plot of that name leaves, and any other comes back."""
        if name == self._lent:
            return
        if self._lent:
            panel = self._panels[self._lent]
            self.splitter.insertWidget(list(self._panels).index(self._lent), panel)
            self.splitter.setSizes(self._sizes)
            panel.fold.show()
            panel.show()
        self._lent = name if name in self._panels else ""
        if self._lent:
            self._sizes = self.splitter.sizes()
            self._panels[name].fold.setChecked(False)
            self._panels[name].fold.hide()
