"""Modal questions, which are only for decisions."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from core.data.dataset import Dataset
from kmeans_gui.ui import preferences
from kmeans_gui.ui.translation import tr, tr_noop
lazy from core.export.workbook import holds_codes

Role = QMessageBox.ButtonRole

WORKBOOKS = (".xls", ".xlsm", ".xlsb", ".ods")
KIND_NAMES = frozendict(
    {
        ".xlsx": tr_noop("Excel workbook"),
        ".csv": tr_noop("Comma-separated"),
        ".tsv": tr_noop("Tab-separated"),
        ".html": tr_noop("Web page"),
    }
)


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


def file_kinds(suffixes: Iterable[str]) -> dict[str, str]:
    return {
        suffix: tr(KIND_NAMES[suffix]) if suffix in KIND_NAMES else suffix[1:].upper() for suffix in suffixes
    }


def table_kinds(like: str, rows: Dataset | None = None) -> dict[str, str]:
    """First comes a workbook if CSV would spoil codes in `rows`, then this suffix's format, or else CSV."""
    suffixes = ".xlsx", ".csv", ".tsv"
    first = like.lower() if like.lower() in suffixes else ".xlsx" if like.lower() in WORKBOOKS else ".csv"
    return file_kinds((".xlsx" if rows is not None and holds_codes(rows) else first, *suffixes))


def _chosen(dialog: QFileDialog) -> Path | None:
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    if path is not None:
        preferences.set_folder(path.parent)
    return path
