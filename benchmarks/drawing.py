"""Frames of a spray stroke in the real window."""

import time
from collections.abc import Iterator
from math import cos, nan, sin
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.driver import idle, open_window, wait
from core.data.generators import Recipe
from kmeans_gui.model.brush import Brush
from kmeans_gui.model.generating import Generating

MOVES = 120


def stroke_seconds(count: int, live: bool) -> list[float]:
    """Each move of the pen, with everything that it makes the window paint, and lastly its lifting."""
    with open_window() as (window, _):
        bench, viewport = window.bench, window.workspace.canvas.viewport()
        bench.part(Generating).replace_points(Recipe(count=count))
        bench.part(Brush).choose_class("A")
        bench.display.choose_tool("spray")
        bench.runner.set_live(live)
        wait(lambda: idle(window))
        turns = np.linspace(0, 6, MOVES)
        spots = [viewport.rect().center() + QPoint(int(150 * cos(t)), int(150 * sin(t))) for t in turns]
        QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=spots[0])
        times = []
        for spot in (*spots[1:], None):
            start = time.perf_counter()
            if spot is None:
                QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=spots[-1])
            else:
                QTest.mouseMove(viewport, spot)
            QApplication.processEvents()
            times.append(time.perf_counter() - start)
        return times


def rows(reference: Path | None) -> Iterator[tuple[str, str, float, float, str]]:
    for count in (1_000, 20_000, 100_000):
        for live in (False, True):
            times = stroke_seconds(count, live)
            data = f"{count:,} points with classes{', live' if live else ''}"
            yield (
                "Frame of a spray stroke",
                data,
                float(np.median(times)),
                nan,
                f"longest {max(times) * 1e3:.0f} ms",
            )
