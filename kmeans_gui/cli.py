"""The entry point: the window, or a subcommand. Each imports only what it needs, to start quickly."""

import sys
from collections.abc import Sequence
from pathlib import Path

lazy from kmeans_gui.app import launch
lazy from kmeans_gui.commands.dispatch import dispatch

COMMANDS = ("inspect", "fit", "sweep")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if len(arguments) > 1 or any(word in COMMANDS or word.startswith("-") for word in arguments):
        return dispatch(arguments)
    return launch(Path(arguments[0]) if arguments else None)


def window() -> int:
    """For a launcher without a console, where a subcommand could print nothing."""
    return launch(Path(sys.argv[1]) if len(sys.argv) > 1 else None)
