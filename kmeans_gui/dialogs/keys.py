"""Every key and gesture, gathered from the window's own commands."""

from collections.abc import Iterable, Iterator
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from kmeans_gui.canvas.tools import TOOLS
from kmeans_gui.dialogs.reading_sheet import ReadingSheet
from kmeans_gui.i18n import later, tr
from kmeans_gui.workspace import SPARE_KEYS, Workspace

Entry = tuple[str, str]  # what to press, and what it does

KEY_STYLE = "white-space:pre; padding-right:18px"
PEN_KEYS = {
    later("Shift+arrows"): later("Move the keyboard pen"),
    later("Ctrl+Shift+arrows"): later("Move the pen by one pixel"),
    later("Enter"): later("Click with the pen, or end its drag"),
    later("Shift+Enter"): later("Begin a drag with the pen"),
    later("Backspace"): later("Right-click with the pen"),
    later("Ctrl+arrows"): later("Pan the view"),
    later("Esc"): later("Cancel a drag, dismiss a notice, clear the selection or leave the presentation"),
}


class KeysDialog(ReadingSheet):
    def __init__(self, workspace: Workspace) -> None:
        spare = _spare_keys(workspace)
        sections = [
            (menu.menuAction().iconText(), [*_keys_in(menu, spare)]) for menu in workspace.board.menus
        ]
        sections += [
            (tr("Keys on the canvas"), [(tr(keys), tr(effect)) for keys, effect in PEN_KEYS.items()]),
            (tr("The mouse, with each tool"), [(tr(tool.title), tr(tool.hint)) for tool in TOOLS.values()]),
        ]
        rows = "".join(_section(title, entries) for title, entries in sections if entries)
        super().__init__(
            workspace.main_window, tr("Keyboard and mouse"), f"<table cellpadding=2>{rows}</table>"
        )


def _spare_keys(workspace: Workspace) -> dict[object, list[QKeySequence]]:
    by_action: dict[object, list[QKeySequence]] = {}
    for key, command in SPARE_KEYS.items():
        by_action.setdefault(workspace.commands[command], []).append(QKeySequence(Qt.Key(key)))
    return by_action


def _keys_in(menu: QMenu, spare: dict[object, list[QKeySequence]]) -> Iterator[Entry]:
    for action in menu.actions():
        if isinstance(inner := action.menu(), QMenu):
            yield from ((keys, f"{action.iconText()} → {effect}") for keys, effect in _keys_in(inner, spare))
        elif keys := [*spare.get(action, ()), *action.shortcuts()]:
            names = (key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys)
            yield "    ".join(names), action.iconText()


def _section(title: str, entries: Iterable[Entry]) -> str:
    rows = (
        f"<tr><td style='{KEY_STYLE}'><b>{escape(keys)}</b></td><td>{escape(effect)}</td></tr>"
        for keys, effect in entries
    )
    return f"<tr><td colspan=2><h3>{escape(title)}</h3></td></tr>{''.join(rows)}<tr><td></td></tr>"
