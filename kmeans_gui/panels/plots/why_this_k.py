"""The reasons for the verdict on k, in a popup beside the elbow panel."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QWidget

from core.evaluation.choose_k.wording import SCORE_NAMES, headline, reasons
from kmeans_gui.model.document.preparing import exclude_rows
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import STRETCH, column, label, link, row, unbroken

LEAST_WIDTH = 300
FOOTER_HEIGHT = 46


class WhyThisK(QFrame):
    """While it is open, the canvas outlines the groups and rings the outliers."""

    def __init__(self, bench: Workbench, panel: QWidget) -> None:
        super().__init__(panel, Qt.WindowType.Popup)
        self._bench, self._panel = bench, panel
        self.setProperty("kind", "popup")
        self.setAccessibleName(tr("Why this k?"))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # or a click on the link would reopen it
        self.heading, self.reasons = label("", "heading", wrap=True), label("", wrap=True)
        self.exclude = link("", self._exclude_outliers)
        self.votes: dict[str, QLabel] = {}
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        grid.addWidget(label(tr("Score"), "muted"), 0, 0)
        grid.addWidget(label(tr("Votes for"), "muted"), 0, 1)
        for line, (score, name) in enumerate(SCORE_NAMES.items(), 1):
            self.votes[score] = label()
            grid.addWidget(label(tr(name)), line, 0)
            grid.addWidget(self.votes[score], line, 1)
        parts = self.heading, self.reasons, row(self.exclude, STRETCH), grid
        self.setLayout(column(*parts, margins=(14, 12, 14, 12), spacing=8))
        bench.sweeping.changed.connect(self._refresh)

    def open(self) -> None:
        if self._bench.sweeping.verdict is not None:
            self._fill()
            self.show()
            self._bench.sweeping.set_explaining(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._bench.sweeping.set_explaining(False)

    def _refresh(self) -> None:
        if self._bench.sweeping.verdict is None:
            self.hide()
        elif self.isVisible():
            self._fill()

    def _fill(self) -> None:
        sweeping = self._bench.sweeping
        verdict = sweeping.verdict
        assert verdict is not None
        self.heading.setText(unbroken(headline(verdict, tr)))
        self.reasons.setText(
            unbroken("\n\n".join(reasons(verdict, self._bench.document.state.matrix.rows, tr)))
        )
        self.exclude.setText(
            tr("Exclude this row") if len(verdict.outliers) == 1 else tr("Exclude these rows")
        )
        self.exclude.setVisible(bool(verdict.outliers))
        for score, shown in self.votes.items():
            k = verdict.votes.get(score)
            shown.setText(f"k = {k}" if k else tr("Working…") if sweeping.working else tr("no choice"))
            shown.setFont(theme.font(bold=k == verdict.best_k))
        self._place()

    def _place(self) -> None:
        """Over the side plots, so that the canvas stays in sight: below the panel if there is room."""
        panel, window, layout = self._panel, self._panel.window(), self.layout()
        assert layout is not None
        width = min(max(panel.width(), theme.px(LEAST_WIDTH)), theme.px(1.4 * LEAST_WIDTH))
        layout.activate()
        self.setFixedSize(width, layout.totalHeightForWidth(width))
        corner = panel.mapTo(window, QPoint(panel.width() - width, panel.height()))
        top = corner.y()
        if top + self.height() > window.height():  # rather than cut through the verdict, cover it
            top = max(min(top - theme.px(FOOTER_HEIGHT), window.height() - self.height()), 0)
        self.move(window.mapToGlobal(QPoint(max(corner.x(), 0), top)))

    def _exclude_outliers(self) -> None:
        document, verdict = self._bench.document, self._bench.sweeping.verdict
        self.hide()
        if verdict is not None:
            exclude_rows(document, document.state.matrix.rows[list(verdict.outliers)])
