"""Frames, start-up and memory of the real window."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from math import nan
from pathlib import Path
from statistics import median

import numpy as np
import pyqtgraph as pg
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.driver import Row, blobs, open_window, run_to_result
from core.clustering.settings import Algorithm, Init
from kmeans_gui.model.run.playback import FULL_SPEED

ROOT = Path(__file__).resolve().parent.parent
K = 8
LEAVE_AFTER_PAINT = """
def paint(self, event, paint=View.paintEvent):
    paint(self, event)
    if type(self).__name__ in ('Canvas', 'PlotWidget'):
        os._exit(0)
View.paintEvent = paint
"""
OUR_START = f"""import os
from kmeans_gui import cli
from pyqtgraph import GraphicsView as View
{LEAVE_AFTER_PAINT}
cli.main([])"""
BARE_START = f"""import os
import pyqtgraph
View = pyqtgraph.PlotWidget
{LEAVE_AFTER_PAINT}
application, view = pyqtgraph.mkQApp(), View()
view.resize(1280, 720)
view.show()
application.exec()"""


def frame_seconds(count: int) -> float:
    """Playback with no pause between frames: each moves the cursor and paints all that changed."""
    with open_window(blobs(count)) as (window, _):
        run_to_result(window, k=K, algorithm=Algorithm.LLOYD, init=Init.ROWS)
        playback = window.bench.playback
        playback.set_speed(FULL_SPEED - 1)
        playback.seek(0)
        playback.play()
        times = []
        while playback.playing and len(times) < 60:
            start = time.perf_counter()
            playback.advance()
            QApplication.processEvents()
            times.append(time.perf_counter() - start)
        return median(times)


def scatter_seconds(count: int) -> float:
    points, rng = blobs(count), np.random.default_rng(0)
    view, brushes = pg.PlotWidget(), np.array([pg.mkBrush(pg.intColor(at)) for at in range(K)])
    scatter = pg.ScatterPlotItem(pos=points, size=3, pen=None)
    view.addItem(scatter)
    view.resize(680, 540)
    view.show()
    QTest.qWaitForWindowExposed(view)
    times = []
    for _ in range(5):
        colours = brushes[rng.integers(K, size=count)]
        start = time.perf_counter()
        scatter.setBrush(colours)
        QApplication.processEvents()
        times.append(time.perf_counter() - start)
    view.close()
    return median(times)


def start_seconds(program: str) -> float:
    times = []
    with tempfile.TemporaryDirectory() as folder:
        # An installed program has its bytecode, which the first of these starts writes.
        environment = os.environ | dict.fromkeys(
            ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "PYTHONPYCACHEPREFIX"), folder
        )
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        for _ in range(8):
            start = time.perf_counter()
            subprocess.run([sys.executable, "-c", program], check=True, cwd=ROOT, env=environment)
            times.append(time.perf_counter() - start)
    return median(times[1:])


def long_timeline() -> None:
    """Run in a process of its own, so that the peak is this job's."""
    with open_window(np.random.default_rng(0).uniform(size=(1_000_000, 2))) as (window, _):
        run_to_result(window, k=50, algorithm=Algorithm.LLOYD)
        # Linux only. getrusage would count the parent process's peak too.
        peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
        iterations = window.bench.frame.step.iteration
        print(f"{peak:.0f} MB after {iterations} iterations, sweep and silhouettes included")


def rows(reference: Path | None) -> Iterator[Row]:
    for count in (100_000, 1_000_000):
        ours = frame_seconds(count)
        yield (
            "Frame during playback",
            f"{count:,} points",
            ours,
            scatter_seconds(count),
            f"{1 / ours:.0f} frames/s",
        )
    ours, bare = start_seconds(OUR_START), start_seconds(BARE_START)
    yield "Start to first paint", "empty window", ours, bare, f"{ours / bare:.2f}× the peer's time"
    command = [sys.executable, "-c", "from benchmarks.window import long_timeline; long_timeline()"]
    peak = subprocess.run(command, check=True, cwd=ROOT, stdout=subprocess.PIPE, text=True).stdout.strip()
    yield "Peak memory", "1,000,000 × 2, k = 50", nan, nan, peak
