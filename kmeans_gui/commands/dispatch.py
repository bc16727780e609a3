"""Runs a subcommand and turns whatever stops it into one sentence and an exit status."""

import errno
import io
import os
import sys
from contextlib import suppress
from pathlib import Path

from core.errors import InputError
from kmeans_gui.commands.arguments import UsageError, parse
from kmeans_gui.commands.printing import printable
lazy from kmeans_gui.commands.exercise import exercise
lazy from kmeans_gui.commands.fit import fit
lazy from kmeans_gui.commands.inspect import inspect
lazy from kmeans_gui.commands.sweep import sweep

BAD_INPUT = 2
INTERRUPTED = 130
BROKEN_PIPE = 141  # as shells report a program that SIGPIPE ended


def dispatch(words: list[str]) -> int:
    _prepare_streams()
    notes: list[str] = []  # held back until the end, so that a failure is a single sentence
    try:
        with suppress(SystemExit):  # after --help or --version
            arguments = parse(words)
            match arguments.command:  # a table of the commands would import them all
                case "inspect":
                    inspect(arguments, notes)
                case "fit":
                    fit(arguments, notes)
                case "sweep":
                    sweep(arguments, notes)
                case "exercise":
                    exercise(arguments)
        sys.stdout.flush()
    except (InputError, UsageError) as error:
        return _fail(str(error))
    except MemoryError:
        return _fail("There is not enough memory for this table.")
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:  # files raise Problems, so this is a standard stream
        _drop_pending_output()
        # Windows reports a closed pipe as an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            return BROKEN_PIPE
        return _fail(f"Standard input or output failed: {error.strerror}.")
    for note in notes:
        print("note:", printable(note), file=sys.stderr)
    return 0


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed, or started by pythonw
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected output on Windows has a code page that may lack a column's characters.
        sys.stdout.reconfigure(errors="backslashreplace")


def _fail(sentence: str) -> int:
    print("kmeans-gui:", printable(sentence), file=sys.stderr)
    return BAD_INPUT


def _drop_pending_output() -> None:
    """Python would try to flush it once more on exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
