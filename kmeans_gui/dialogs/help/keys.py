"""Every key and gesture, gathered from the window's own commands."""

from collections.abc import Iterable, Iterator, Mapping
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from kmeans_gui.canvas.tools import TOOLS
from kmeans_gui.dialogs.help.reading_sheet import ReadingSheet
from kmeans_gui.ui.translation import tr, tr_noop

Entry = tuple[str, str]  # what to press, and what it does

KEY_STYLE = "white-space:pre; padding-right:18px"
PEN_KEYS = {
    tr_noop("Shift+arrows"): tr_noop("Move the keyboard pen"),
    tr_noop("Ctrl+Shift+arrows"): tr_noop("Move the pen by one pixel"),
    tr_noop("Enter"): tr_noop("Click with the pen, or end its drag"),
    tr_noop("Shift+Enter"): tr_noop("Begin a drag with the pen"),
    tr_noop("Backspace"): tr_noop("Right-click with the pen, while nothing is selected"),
    tr_noop("Ctrl+arrows"): tr_noop("Pan the view"),
    tr_noop("Esc"): tr_noop("Cancel a drag, dismiss a notice, clear the selection or leave the presentation"),
}


class KeysDialog(ReadingSheet):
    def __init__(
        self,
        window: QWidget,
        menus: Iterable[QMenu],
        commands: Mapping[str, QAction],
        spare_keys: Mapping[Qt.Key, str],
    ) -> None:
        spare: dict[object, list[QKeySequence]] = {}
        for key, command in spare_keys.items():
            spare.setdefault(commands[command], []).append(QKeySequence(key))
        sections = [(menu.menuAction().iconText(), [*_keys_in(menu, spare)]) for menu in menus]
        sections += [
            (tr("Keys on the canvas"), [(tr(keys), tr(effect)) for keys, effect in PEN_KEYS.items()]),
            (tr("The mouse, with each tool"), [(tr(tool.title), tr(tool.hint)) for tool in TOOLS.values()]),
        ]
        rows = "".join(_section(title, entries) for title, entries in sections if entries)
        super().__init__(window, tr("Keyboard and mouse"), f"<table cellpadding=2>{rows}</table>")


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
