"""A small modal form with OK and Cancel."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from kmeans_gui.ui.widgets import column


class FormDialog(QDialog):
    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.form = QFormLayout()
        kinds = QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.setLayout(column(self.form, self.buttons, margins=(16, 16, 16, 12), spacing=14))

    def add(self, name: str, field: QWidget) -> None:
        field.setAccessibleName(name)
        self.form.addRow(name, field)

    def ask(self) -> bool:
        """The fields can be read until control returns to the event loop."""
        accepted = bool(self.exec())
        self.deleteLater()
        return accepted
