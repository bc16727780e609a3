"""The entry point: the window, or a subcommand. Each imports only what it needs, to start quickly."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

lazy from kmeans_gui.app import start
lazy from kmeans_gui.commands.dispatch import dispatch

COMMANDS = ("inspect", "fit", "sweep", "exercise")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if len(arguments) > 1 or any(word in COMMANDS or word.startswith("-") for word in arguments):
        return dispatch(arguments)
    return launch(Path(arguments[0]) if arguments else None)


def window() -> int:
    """For a launcher without a console, where a subcommand could print nothing."""
    return launch(Path(sys.argv[1]) if len(sys.argv) > 1 else None)


def launch(path: Path | None) -> int:
    import_module("pyqtgraph")  # and with it Qt and NumPy, just as their makers import them
    with _own_imports_deferred():
        application = start(path)
    return application.exec()


@contextmanager
def _own_imports_deferred() -> Iterator[None]:
    """An empty window uses little of the program, so the rest is loaded when it is first needed."""

    def deferred(importer: str | None, name: str, _: object) -> bool:
        # Qt's bindings cannot be imported lazily.
        return (importer or "").startswith(("core.", "kmeans_gui.")) and not name.startswith("PySide6")

    mode = sys.get_lazy_imports()
    sys.set_lazy_imports_filter(deferred)
    sys.set_lazy_imports("all")
    try:
        yield
    finally:
        sys.set_lazy_imports(mode)
        sys.set_lazy_imports_filter(None)
