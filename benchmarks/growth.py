"""Work that has no peer, at a usual size and at ten times it."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from math import nan
from pathlib import Path

from benchmarks.driver import EXPORTS, Row, blobs, export, idle, open_window, run_to_result, wait
from core.clustering.result import solve
from core.clustering.settings import Settings

USUAL = 10_000
K = 8


def rows(reference: Path | None) -> Iterator[Row]:
    usual, larger = dict(_timings(USUAL)), dict(_timings(10 * USUAL))
    for case, seconds in larger.items():
        remark = f"{seconds / usual[case]:.1f}× its time at {USUAL:,} rows"
        yield f"Growth to {10 * USUAL:,} rows", case, seconds, nan, remark


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def _timings(count: int) -> Iterator[tuple[str, float]]:
    points = blobs(count)
    for distance in ("manhattan", "minkowski:3", "cosine"):
        yield f"default fit, {distance}", _seconds(partial(solve, points, Settings(k=K, distance=distance)))
    with open_window(points) as (window, folder):

        def until_idle(begin: Callable[[], object]) -> float:
            return _seconds(lambda: (begin(), wait(partial(idle, window))))

        run_to_result(window, k=K)
        yield "minima of 100 starts", until_idle(window.bench.minima_search.search)
        for case, command, name in EXPORTS:
            yield f"exporting {case}", until_idle(partial(export, window, command, folder / name))
            assert (folder / name).exists()
