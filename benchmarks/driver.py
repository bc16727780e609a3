"""A real window for timing, with settings and recovery files of its own."""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QSettings, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.arrays import Floats
from core.clustering.spec import ClusteringSpec
from core.data.dataset import Dataset
from kmeans_gui import app
from kmeans_gui.dialogs import questions
from kmeans_gui.dialogs.figure import FigureDialog
from kmeans_gui.main_window import MainWindow
from kmeans_gui.model.document.settings_changes import change_settings
from kmeans_gui.model.document.state import State
from kmeans_gui.model.files import recovery
from kmeans_gui.model.files.loaded_document import LoadedDocument

Row = tuple[str, str, float, float, str]  # work, case, our seconds, the peer's or NaN, remark
EXPORTS = (
    ("rows as TSV", "export-rows", "rows.tsv"),
    ("rows as xlsx", "export-rows", "rows.xlsx"),
    ("canvas as PNG", "save-canvas", "canvas.png"),
    ("canvas as SVG", "save-canvas", "canvas.svg"),
    ("canvas as PDF", "save-canvas", "canvas.pdf"),
    ("silhouettes as PDF", "save-silhouette", "silhouettes.pdf"),
    ("run as GIF", "export-animation", "run.gif"),
    ("report as PDF", "export-report", "report.pdf"),
    ("project", "save-as", "work.kmeans"),
)


def blobs(count: int, features: int = 2, k: int = 8, spread: float = 1.0) -> Floats:
    rng = np.random.default_rng(count + features)
    return rng.uniform(0, 12, (k, features))[rng.integers(k, size=count)] + rng.normal(
        0, spread, (count, features)
    )


@contextmanager
def open_window(points: Floats | None = None) -> Iterator[tuple[MainWindow, Path]]:
    """Gives the window and a scratch folder."""
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        recovery.folder = lambda: Path(folder)
        application = QApplication.instance() or app.create_application()
        sys.excepthook = _abort
        window = MainWindow()
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(1280, 720)
        window.show()
        QTest.qWaitForWindowExposed(window)
        if points is not None:
            names = tuple(f"x{at + 1}" for at in range(points.shape[1]))
            window.bench.open(LoadedDocument(State.of(ClusteringSpec.of(Dataset.from_points(points, names)))))
        yield window, Path(folder)
        window.close_without_asking()
        application.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _abort(*error: Any) -> None:
    """Qt would go on after an error in a slot, and the time of work that failed would be reported."""
    sys.__excepthook__(*error)
    os._exit(1)


def idle(window: MainWindow) -> bool:
    bench = window.bench
    return not (
        bench.playback.playing or bench.sweeping.working or any(jobs.busy for jobs in bench.job_runners)
    )


def longest_stall(
    begin: Callable[[], object], done: Callable[[], bool], tick: Callable[[], object] = bool
) -> float:
    """The longest that the event loop goes without a turn, from `begin` until `done`."""
    loop, heart = QEventLoop(), QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    beats = [time.perf_counter()]

    def beat() -> None:
        beats.append(time.perf_counter())
        if done():
            heart.stop()
            loop.quit()
        else:
            tick()

    heart.timeout.connect(beat)
    begin()
    heart.start()
    loop.exec()
    return float(np.diff(beats).max())


def wait(done: Callable[[], bool]) -> None:
    longest_stall(bool, done)


def run_to_result(window: MainWindow, **settings: object) -> None:
    change_settings(window.bench.document, **settings)
    window.bench.runner.run_to_end()
    wait(lambda: idle(window))


def export(window: MainWindow, command: str, path: Path) -> None:
    """Choose an export in the menu, and answer its file dialog with `path`."""
    with patch.object(questions, "ask_save_path", return_value=path), patch.object(FigureDialog, "exec"):
        window.workspace.board.refresh()
        window.workspace.commands[command].trigger()
