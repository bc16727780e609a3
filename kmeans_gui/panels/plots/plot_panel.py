"""A titled side panel around a plot, which dims while its figures are out of date."""

from PySide6.QtCore import QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QFrame, QMenu, QToolButton, QWidget

from core.arrays import Floats
from kmeans_gui.model.analysis.scoring import GRACE
from kmeans_gui.ui import theme
from kmeans_gui.ui.figure import Figure
from kmeans_gui.ui.plot import Plot
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import ElidedLabel, column, icon_button, label, row

UNLIMITED = 2**24 - 1  # Qt's largest size


class SidePlot(Plot):
    def __init__(self, name: str, left_width: int = 58) -> None:
        super().__init__(name, left_width)
        self.dimmed = False
        self.message = ""  # shown in place of the figures
        self.setMinimumSize(200, 70)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_message(self, text: str) -> None:
        self.message = text
        for axis in (self.left_axis, self.bottom_axis):
            axis.setOpacity(0 if text else 1)
        self.sheet.update()

    def figure(self) -> Figure | None:
        return None if self.message or self.dimmed else super().figure()

    def paint_plot(self, painter: QPainter) -> None:
        if self.message:
            self.paint_message(painter, self.message)
        else:
            painter.setOpacity(0.25 if self.dimmed else 1)
            self.paint_figures(painter)

    def paint_figures(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paint_upright(self, painter: QPainter, x: float, colour: QColor | str, dashed: bool = False) -> None:
        painter.setPen(QPen(QColor(colour), 1, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
        painter.drawLine(QPointF(x, 0), QPointF(x, self.port.height))


def padded_range(values: Floats, share: float = 0.1) -> tuple[float, float]:
    low, high = float(values.min()), float(values.max())
    margin = max((high - low) * share, abs(high) * 1e-6) if high > low else abs(high) * share or 1
    return low - margin, high + margin


class PlotPanel(QFrame):
    double_clicked = Signal()  # on the heading

    def __init__(self, plot: SidePlot, *controls: QWidget, footer: QWidget | None = None) -> None:
        super().__init__()
        self.setProperty("kind", "surface")
        self.plot = plot
        self.heading = label(plot.accessibleName(), "heading")
        self.summary = ElidedLabel("muted", least=theme.px(50))
        self.summary.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.menu = QMenu(self)
        more = icon_button("more", tr("Save or copy this plot"))
        more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        more.setMenu(self.menu)
        self.fold = icon_button("down", tr("Fold or unfold this plot"))
        self.fold.setProperty("kind", "quiet")
        self.fold.setCheckable(True)
        self.fold.toggled.connect(self._set_folded)
        title = row(self.fold, self.heading, spacing=0)
        self.heading.setIndent(4)
        header = row(title, *controls, self.summary, more, margins=(2, 2, 4, 2))
        header.setStretchFactor(self.summary, 1)
        self._folding: list[QWidget] = [plot, *controls, *filter(None, [footer])]
        layout = column(header, plot, *filter(None, [footer]), spacing=0)
        layout.setStretchFactor(plot, 1)
        self.setLayout(layout)
        self._summary = ""
        self._grace = QTimer(self, singleShot=True, interval=GRACE)
        self._grace.timeout.connect(self._dim)

    def figure(self) -> Figure | None:
        return self.plot.figure()

    def report(self, summary: str, current: bool = True, fresh: bool = False) -> None:
        """`fresh` says that figures have just arrived, though newer ones are on their way."""
        self._summary = summary
        if current or fresh:
            self._grace.stop()
            self.set_dimmed(False)
        if not (current or self._grace.isActive() or self.plot.dimmed):
            self._grace.start()

    def set_dimmed(self, dimmed: bool) -> None:
        self.summary.setText(tr("updating…") if dimmed else self._summary)
        if dimmed != self.plot.dimmed:
            self.plot.dimmed = dimmed
            self.plot.sheet.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.position().y() < self.heading.geometry().bottom():
            self.double_clicked.emit()

    def _set_folded(self, folded: bool) -> None:
        self.fold.setIcon(theme.icon("right" if folded else "down", theme.current.muted))
        for part in self._folding:
            part.setVisible(not folded)
        self.setMaximumHeight(self.fold.sizeHint().height() + 4 if folded else UNLIMITED)

    def _dim(self) -> None:
        self.set_dimmed(True)


def dot(
    painter: QPainter, centre: QPointF, radius: float, colour: QColor | str, hollow: bool = False
) -> None:
    painter.setPen(QPen(QColor(colour), 1.2))
    painter.setBrush(QColor(theme.current.surface if hollow else colour))
    painter.drawEllipse(centre, radius * theme.current.scale, radius * theme.current.scale)
