"""How long the window goes without answering, and how soon work stops when it is cancelled."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from math import nan
from pathlib import Path
from statistics import median

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from benchmarks.driver import EXPORTS, Row, blobs, export, idle, longest_stall, open_window, wait
from kmeans_gui.main_window import MainWindow
from kmeans_gui.model.analysis.row_list import PointFigure
from kmeans_gui.model.document.settings_changes import change_settings
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.run.playback import FULL_SPEED

ROWS = 100_000
LEFT = Qt.MouseButton.LeftButton
CANCEL_AFTER = (0.005, 0.07, 0.15, 0.3)


def rows(reference: Path | None) -> Iterator[Row]:
    with open_window() as (window, folder):
        table = folder / "table.tsv"
        np.savetxt(table, blobs(ROWS), "%.6f", "\t")
        for case, stall in _stalls(window, table):
            yield f"Longest stall at {ROWS:,} rows", case, stall, nan, ""
        for case, delays in _cancellations(window, table):
            yield f"Cancelling at {ROWS:,} rows", case, max(delays), nan, f"slowest of {len(delays)}"
    for count in (2_000, 20_000, ROWS):
        with open_window(blobs(count)) as (window, _):
            window.bench.runner.set_live(True)
            wait(partial(idle, window))
            stall, step = _spray(window)
            yield (
                "Longest stall while spraying, live",
                f"{count:,} points",
                stall,
                nan,
                f"{step:.0f} ms a move",
            )


def _stalls(window: MainWindow, table: Path) -> Iterator[tuple[str, float]]:
    bench, done = window.bench, partial(idle, window)

    def run() -> None:
        change_settings(bench.document, k=8)
        bench.playback.set_speed(FULL_SPEED)
        bench.runner.play_or_pause()

    def rename_and_autosave() -> None:
        bench.naming.name_cluster(0, "first")
        bench.recovery.update()

    yield "loading, with the first sweep", longest_stall(partial(bench.storage.open_path, table), done)
    yield "running, with silhouettes", longest_stall(run, done)
    yield "sweeping", longest_stall(bench.sweeping.restart, done)
    yield "autosaving", longest_stall(rename_and_autosave, done)
    yield "opening the table", longest_stall(partial(window.workspace.page, "table"), done)
    for case, heading in (("sorting by a feature", "x"), ("sorting by silhouette", PointFigure.S)):
        yield case, longest_stall(partial(bench.row_list.sort, heading), done)
    yield "the Minima page", longest_stall(partial(window.workspace.page, "minima"), done)
    for case, command, name in EXPORTS:
        yield (
            f"exporting {case}",
            longest_stall(partial(export, window, command, table.with_name(name)), done),
        )


def _cancellations(window: MainWindow, table: Path) -> Iterator[tuple[str, list[float]]]:
    bench = window.bench

    def run() -> None:
        bench.runner.stop()
        change_settings(bench.document, k=100)
        bench.runner.run_to_end()

    def exporting(command: str, name: str) -> Callable[[], None]:
        return partial(export, window, command, table.with_name(name))

    works: tuple[tuple[str, JobRunner, Callable[[], object]], ...] = (
        ("loading", bench.storage.reading, partial(bench.storage.open_path, table)),
        ("sweeping", bench.sweeping.jobs, bench.sweeping.restart),
        ("the Minima page", bench.minima_search.jobs, bench.minima_search.search),
        ("exporting rows as xlsx", bench.storage.writing, exporting("export-rows", "rows.xlsx")),
        ("exporting run as GIF", bench.storage.writing, exporting("export-animation", "run.gif")),
        ("running", bench.runner.jobs, run),
    )
    for case, jobs, begin in works:
        delays = (
            _time_to_stop(jobs, begin, after) for after in CANCEL_AFTER[: 1 if case == "loading" else None]
        )
        yield case, [delay for delay in delays if delay is not None]


def _time_to_stop(jobs: JobRunner, begin: Callable[[], object], after: float) -> float | None:
    """A new job cancels the old one, and starts only once the worker has left that."""
    begin()
    due = time.perf_counter() + after
    wait(lambda: time.perf_counter() > due)
    if not jobs.busy:
        return None
    started: list[float] = []
    asked = time.perf_counter()
    jobs.call(time.perf_counter, started.append)
    wait(lambda: bool(started))
    return started[0] - asked


def _spray(window: MainWindow) -> tuple[float, float]:
    """The longest stall, pen-up included, and the usual time from one move to the next in milliseconds."""
    window.bench.display.choose_tool("spray")
    viewport = window.workspace.canvas.viewport()
    spots = [QPoint(120 + 4 * at, 260 + round(90 * np.sin(at / 12))) for at in range(100)]
    moved: list[float] = []

    def move() -> None:
        if len(moved) < len(spots):
            QTest.mouseMove(viewport, spots[len(moved)])
            moved.append(time.perf_counter())
            if len(moved) == len(spots):
                QTest.mouseRelease(viewport, LEFT, pos=spots[-1])

    press = partial(QTest.mousePress, viewport, LEFT, pos=spots[0])
    stall = longest_stall(press, lambda: len(moved) == len(spots) and idle(window), move)
    return stall, 1000 * median(np.diff(moved))
