"""Exports of a whole run, shown in the Export menu."""

from kmeans_gui.actions.spec import Command

COMMANDS: tuple[Command, ...] = ()
