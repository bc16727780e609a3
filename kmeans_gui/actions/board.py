"""Builds QActions and QMenus from their declarations, and keeps them in step with the model."""

from functools import partial
from itertools import chain

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget
from shiboken6 import isValid

from kmeans_gui.actions.spec import Command, Context, Menu, Text
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr


class ActionBoard(QObject):
    def __init__(self, context: Context, menus: tuple[Menu, ...], parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._widget = context, parent
        self.actions: dict[str, QAction] = {}
        self._commands: list[Command] = []
        self._looks: dict[str, tuple[str, str, str]] = {}
        self._stale = False
        self.menus = [self._menu(menu) for menu in menus]

    def refresh(self) -> None:
        self._stale = False
        for command in self._commands:
            action = self.actions[command.name]
            if command.enabled is not None:
                action.setEnabled(bool(command.enabled(self._context)))
            if command.checked is not None:
                action.setChecked(bool(command.checked(self._context)))
            if callable(command.text) or callable(command.tip):
                self._dress(command, action)

    def _menu(self, declared: Menu, commits: bool = False) -> QMenu:
        commits = commits or declared.commits
        menu = QMenu(tr(declared.text), self._widget, toolTipsVisible=True)
        self.actions[declared.name] = menu.menuAction()
        if declared.icon:
            menu.setIcon(theme.icon(declared.icon))
            menu.menuAction().setIconVisibleInMenu(False)
        for item in declared.items:
            if item is None:
                menu.addSeparator()
            elif isinstance(item, Menu):
                menu.addMenu(self._menu(item, commits))
            else:
                menu.addAction(self._action(item, commits))
        menu.aboutToShow.connect(partial(self._opening, declared, menu))
        return menu

    def _opening(self, declared: Menu, menu: QMenu) -> None:
        self.refresh()
        if declared.fill is not None:
            menu.clear()
            declared.fill(self._context, menu)

    def _action(self, command: Command, commits: bool) -> QAction:
        action = QAction(self, checkable=command.checked is not None, iconVisibleInMenu=False)
        keys = (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            for key in command.keys
        )
        action.setShortcuts(list(dict.fromkeys(chain.from_iterable(keys))))
        action.triggered.connect(partial(self._commit_and_run if commits else self._run, command))
        self._widget.addAction(action)  # shortcuts also work while the menu bar is hidden
        self.actions[command.name] = action
        self._commands.append(command)
        self._dress(command, action)
        return action

    def _commit_and_run(self, command: Command, _checked: bool = False) -> None:
        def possible() -> object:
            return not isValid(self) or command.enabled is None or command.enabled(self._context)

        self._context.files.when_entered(lambda: self._run(command) if isValid(self) else None, possible)

    def _run(self, command: Command, _checked: bool = False) -> None:
        self._stale = True
        command.run(self._context)
        if self._stale:  # a change of the model has refreshed them already
            self.refresh()

    def _dress(self, command: Command, action: QAction) -> None:
        icon = command.icon(self._context) if callable(command.icon) else command.icon
        look = text, tip, _ = self._text(command.text), self._text(command.tip), icon
        if look == self._looks.get(command.name):
            return
        self._looks[command.name] = look
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setText(text)
        action.setToolTip(f"{tip}  ({key})" if key else tip)
        if icon:
            action.setIcon(theme.icon(icon, theme.current.surface if command.name == "run" else ""))

    def _text(self, text: Text) -> str:
        return text(self._context) if callable(text) else tr(text)
