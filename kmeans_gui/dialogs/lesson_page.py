"""Asks for the words of a lesson's new page, and which file it goes into."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QLineEdit, QPlainTextEdit, QWidget

from core.errors import InputError
from kmeans_gui.dialogs.checked_form import CheckedForm
from kmeans_gui.model.files.storage import LESSON_SUFFIX
from kmeans_gui.model.lessons.figures import check_quotes
from kmeans_gui.ui import preferences, theme
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import ElidedLabel, label, link, row


class LessonPageDialog(CheckedForm):
    def __init__(self, path: Path | None, title: str, text: str, parent: QWidget) -> None:
        super().__init__(tr("Add this view as a page"), parent)
        self.path = path
        self.title, self.text = QLineEdit(title, maxLength=200), QPlainTextEdit(text, tabChangesFocus=True)
        self._file = ElidedLabel()
        self.choose = link(
            tr("Choose…"), self._choose, tr("A lesson file to add to, or the name of a new one")
        )
        file = row(self._file, self.choose)
        file.setStretchFactor(self._file, 1)
        self.add(tr("Title"), self.title)
        self.add(tr("Page text"), self.text)
        hint = tr("Figures such as {sse}, {centroid_1} and {members_1} are filled in from the step shown.")
        self.form.addRow("", label(hint, "muted", wrap=True))
        self.form.addRow(tr("Lesson file"), file)
        self.resize(theme.px(480), theme.px(330))
        self._show_path()
        self.title.setFocus()

    def read(self) -> tuple[Path, str, str]:
        title, text = self.title.text().strip(), self.text.toPlainText().strip()
        if not title:
            raise InputError("lesson-title", "Give the page a title.")
        check_quotes([text], is_answer=False)
        if self.path is None:
            self._choose()
        if self.path is None:
            raise InputError("lesson-file", "Choose a lesson file.")
        return self.path, title, text

    def _choose(self) -> None:
        """Choosing an existing file replaces nothing, so it is not confirmed."""
        dialog = QFileDialog(
            self, tr("Lesson file"), preferences.folder(), f"{tr('Lesson')} (*{LESSON_SUFFIX})"
        )
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.setDefaultSuffix(LESSON_SUFFIX)
        if dialog.exec():
            path = Path(dialog.selectedFiles()[0])
            self.path = (
                path if path.suffix.lower() == LESSON_SUFFIX else path.with_name(path.name + LESSON_SUFFIX)
            )
            preferences.set_folder(path.parent)
            self._show_path()
        dialog.deleteLater()

    def _show_path(self) -> None:
        self._file.setText(self.path.name if self.path else tr("Not chosen yet"))
