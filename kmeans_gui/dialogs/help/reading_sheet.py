"""A window of text to read beside the work."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFrame, QTextBrowser, QWidget

from kmeans_gui.ui import theme
from kmeans_gui.ui.widgets import column, named


class ReadingSheet(QDialog):
    def __init__(self, window: QWidget, title: str, html: str) -> None:
        super().__init__(window)
        self._window = window
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.text = named(QTextBrowser(openExternalLinks=True), title)
        self.text.setFrameShape(QFrame.Shape.NoFrame)
        self.text.document().setDocumentMargin(16)
        self.text.setHtml(html)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.setContentsMargins(12, 0, 12, 10)
        buttons.rejected.connect(self.close)
        self.setLayout(column(self.text, buttons, spacing=10))
        self.resize(theme.px(600), min(theme.px(580), window.height() - 40))

    def present(self) -> None:
        """It replaces an earlier one, which may be in another language."""
        for other in self._window.findChildren(type(self)):
            if other is not self:
                other.close()
        self.show()
