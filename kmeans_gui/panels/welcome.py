"""What an empty canvas says."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolButton

from kmeans_gui.canvas.view import Canvas
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import STRETCH, button, holding, label, row

OFFERS = ("open", "samples", "generate", "lessons")


class Welcome(QObject):
    """The offers sit along the bottom, so that the first click anywhere else adds a point."""

    def __init__(self, canvas: Canvas, actions: Mapping[str, QAction]) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self.text = label(tr("Click anywhere to add points,\nor drop a table here."), "muted")
        self.text.setFont(theme.font(1.35))
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.text.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        offers = (button(actions[name], "offer") for name in OFFERS)
        self.offers = holding(row(STRETCH, *offers, STRETCH))
        self.text.setParent(canvas)
        self.offers.setParent(canvas)
        canvas.installEventFilter(self)
        canvas.bench.document.changed.connect(self._refresh)
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            area = self._canvas.rect().adjusted(theme.px(60), 0, -12, -theme.px(56))
            self.text.setGeometry(area)
            self._fit_offers(area.width())
            self.offers.move(
                area.center().x() - self.offers.width() // 2, area.bottom() - self.offers.height()
            )
        return False

    def _fit_offers(self, room: int) -> None:
        """On a narrow canvas the icons give way."""
        for style in (Qt.ToolButtonStyle.ToolButtonTextBesideIcon, Qt.ToolButtonStyle.ToolButtonTextOnly):
            for offer in self.offers.findChildren(QToolButton):
                offer.setToolButtonStyle(style)
            self.offers.adjustSize()
            if self.offers.width() <= room:
                break

    def _refresh(self) -> None:
        for part in (self.text, self.offers):
            part.setVisible(not len(self._canvas.bench.document.dataset))
