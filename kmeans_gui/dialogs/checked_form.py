"""A form that stays open, and says why, until what was typed can be used."""

from collections.abc import Callable
from math import nan

from PySide6.QtWidgets import QLineEdit, QWidget

from core.data.editing.motion import LARGEST
from core.data.reading.cells import excerpt, tidy
from core.errors import InputError
from kmeans_gui.dialogs.form import FormDialog
from kmeans_gui.ui.translation import explain
from kmeans_gui.ui.widgets import label


def number_text(value: float) -> str:
    return repr(value).removesuffix(".0")


def typed_number(text: str) -> float:
    try:
        value = float(tidy(text))
    except ValueError:
        value = nan
    if not abs(value) <= LARGEST:
        raise InputError(
            "not_a_number", "Type a number such as 2.5 in place of “{text}”.", text=excerpt(text)
        )
    return value


class NumberField(QLineEdit):
    """A spin box has a fixed number of decimals, and data comes in any units."""

    def __init__(self, value: float) -> None:
        super().__init__(number_text(value))

    def number(self) -> float:
        try:
            return typed_number(self.text())
        except InputError:
            self.setFocus()
            self.selectAll()
            raise


class CheckedForm(FormDialog):
    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(title, parent)
        self.complaint = label(kind="error", wrap=True)
        self._check: Callable[[], object] = bool

    def ask_for[T](self, read: Callable[[], T]) -> T | None:
        """`read` raises an InputError if the fields will not do. None means cancelled."""
        self._check = read
        self.form.addRow(self.complaint)
        self.form.setRowVisible(self.complaint, False)
        return read() if self.ask() else None

    def accept(self) -> None:
        try:
            self._check()
        except InputError as problem:
            self.complaint.setText(explain(problem))
            self.form.setRowVisible(self.complaint, True)
            self.resize(self.width(), self.heightForWidth(self.width()))
        else:
            super().accept()
