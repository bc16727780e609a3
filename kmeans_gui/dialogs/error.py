"""Shows an unexpected exception instead of letting it pass in silence."""

import traceback

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import column, label, named


class ErrorDialog(QDialog):
    def __init__(self, error: BaseException, window: QWidget | None) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Something went wrong"))
        text = tr(
            "That did not work, through a fault in kmeans-gui. Your work is still here and can be saved."
        )
        details = "".join(traceback.format_exception(error))
        self.details = named(QPlainTextEdit(details, readOnly=True), tr("Details"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.copy = buttons.addButton(tr("Copy details"), QDialogButtonBox.ButtonRole.ActionRole)
        self.copy.clicked.connect(self._copy)
        buttons.rejected.connect(self.close)
        self.setLayout(
            column(label(text, wrap=True), self.details, buttons, margins=(16, 16, 16, 12), spacing=10)
        )
        self.resize(600, 340)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.details.toPlainText())
