"""Modal questions, which are only for decisions."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from kmeans_gui.ui import preferences
from kmeans_gui.ui.translation import tr

Role = QMessageBox.ButtonRole


def ask(parent: QWidget, question: str, detail: str, yes: str, no: str, cancel: str) -> bool | None:
    """`no` is the answer that loses something. None: cancelled."""
    box = QMessageBox(QMessageBox.Icon.Question, "kmeans-gui", question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setInformativeText(detail)
    accept, refuse = box.addButton(yes, Role.AcceptRole), box.addButton(no, Role.DestructiveRole)
    box.setEscapeButton(box.addButton(cancel, Role.RejectRole))
    box.setDefaultButton(accept)
    box.exec()
    box.deleteLater()
    return True if box.clickedButton() is accept else False if box.clickedButton() is refuse else None


def ask_open_path(parent: QWidget, title: str, filters: Sequence[str]) -> Path | None:
    dialog = QFileDialog(parent, title, preferences.folder())
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters(filters)
    path = _chosen(dialog)
    dialog.deleteLater()
    return path


def ask_save_path(parent: QWidget, title: str, stem: str, kinds: dict[str, str]) -> Path | None:
    """`kinds` names each suffix, the usual one first. The dialog asks before it replaces a file."""
    suffixes = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}
    dialog = QFileDialog(parent, title, preferences.folder())
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    dialog.selectFile(stem + next(iter(kinds)))
    while (path := _chosen(dialog)) is not None and path.suffix.lower() not in kinds:
        # A name such as "survey 2.1" gets no suffix from the dialog.
        path = path.with_name(path.name + suffixes[dialog.selectedNameFilter()])
        if not path.exists():
            break
        dialog.selectFile(path.name)
    dialog.deleteLater()
    return path


def table_kinds(like: str) -> dict[str, str]:
    """The format of this suffix comes first, or else CSV."""
    kinds = {".xlsx": tr("Excel workbook"), ".csv": tr("Comma-separated"), ".tsv": tr("Tab-separated")}
    first = like.lower() if like.lower() in kinds else ".csv"
    return {first: kinds[first]} | kinds


def _chosen(dialog: QFileDialog) -> Path | None:
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    if path is not None:
        preferences.set_folder(path.parent)
    return path
