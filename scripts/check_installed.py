"""The second half of check-wheel, which runs it in the folder and environment that it prepared."""

import json
import math
import sys
import time
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QTimer

from kmeans_gui.app import create_application
from kmeans_gui.cli import main
from kmeans_gui.main_window import MainWindow

SSE = 1.5  # of the three pairs in points.tsv
PATIENCE = 60  # seconds
TEST_ONLY = {"openpyxl", "pandas", "scipy", "sklearn"}  # within reach here, but not for users


def check_files(checkout: Path) -> None:
    for package in ("core", "kmeans_gui", "resources"):
        installed = Path(str(files(package)))
        assert installed.is_relative_to(sys.prefix), f"{package} was imported from {installed}"
        for source in (checkout / package).rglob("[!.]*"):
            if source.is_file() and source.suffix != ".pyc":
                assert (installed / source.relative_to(checkout / package)).is_file(), f"{source} is missing"


def sse_in_the_window() -> float | None:
    application = create_application()
    deadline = time.monotonic() + PATIENCE
    found: list[float] = []

    def look() -> None:
        (window,) = (widget for widget in application.topLevelWidgets() if isinstance(widget, MainWindow))
        bench = window.bench
        if bench.frame is not None and bench.frame.final and bench.scoring.current and bench.scoring.scores:
            found.append(bench.scoring.scores.sse)
        elif len(bench.document.dataset):
            bench.runner.run_to_end()
        # The application shows an unexpected exception in a dialog and carries on.
        failed = any(widget.isVisible() for widget in application.topLevelWidgets() if widget is not window)
        if failed or found or time.monotonic() > deadline:
            timer.stop()
            window.close_without_asking()
            application.exit(int(failed))

    timer = QTimer(application, interval=200)
    timer.timeout.connect(look)
    timer.start()
    assert main(["points.tsv"]) == 0, "the window reported an error"
    return found[0] if found else None


if __name__ == "__main__":
    check_files(Path(sys.argv[1]))
    for sse in (json.loads(Path("fit.json").read_text())["sse"], sse_in_the_window()):
        assert sse is not None and math.isclose(sse, SSE), f"the SSE is {sse}, not {SSE}"
    assert not TEST_ONLY & sys.modules.keys(), f"undeclared dependencies: {TEST_ONLY & sys.modules.keys()}"
