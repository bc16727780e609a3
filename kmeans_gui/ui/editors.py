"""Committing what has been typed but not yet entered."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QGuiApplication
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

TEXT_EDITORS = (QLineEdit, QAbstractSpinBox, QPlainTextEdit, QComboBox)


def commit_editor(window: QWidget) -> None:
    _commit_focused(window)
    # While the window is not active, the focus can move on and leave a cell's editor open.
    for view in window.findChildren(QAbstractItemView):
        if view.state() == QAbstractItemView.State.EditingState:
            for editor in view.viewport().findChildren(QLineEdit):
                if not editor.isHidden() or editor is view.indexWidget(view.currentIndex()):
                    view.commitData(editor)
                    view.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)


def _commit_focused(window: QWidget) -> None:
    """An editor commits when it loses the focus, so the one that has it is made to."""
    editor = window.focusWidget()
    if not isinstance(editor, TEXT_EDITORS):
        return
    QGuiApplication.inputMethod().commit()  # Chinese that is still being composed
    had_focus = editor.hasFocus()
    editor.clearFocus()
    if not had_focus:  # in a window that is not active, Qt sends nothing
        QApplication.sendEvent(editor, QFocusEvent(QEvent.Type.FocusOut, Qt.FocusReason.OtherFocusReason))
    if not editor.isVisibleTo(window):
        return
    editor.setFocus()
    if isinstance(editor, QLineEdit) and editor.isModified():  # a new row or centroid waits for Enter
        editor.setModified(False)
        editor.returnPressed.emit()
