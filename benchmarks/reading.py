"""Reading a million rows, beside np.loadtxt."""

import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from core.data.reading import read_file

ROWS = 1_000_000
REPEATS = 3
SPELLINGS = {"6 decimals": "%.6f", "full precision": "%.17g"}


def best_seconds(read: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        read()
        times.append(time.perf_counter() - start)
    return min(times)


def rows(reference: Path | None) -> Iterator[tuple[str, str, float, float, str]]:
    points = np.random.default_rng(0).normal(size=(ROWS, 2))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "points.tsv")
        for spelling, number_format in SPELLINGS.items():
            np.savetxt(path, points, number_format, "\t")
            ours = np.column_stack([column.numbers for column in read_file(path).dataset.features])
            remark = "same numbers" if np.array_equal(ours, np.loadtxt(path)) else "DIFFERENT numbers"
            seconds = best_seconds(partial(read_file, path)), best_seconds(partial(np.loadtxt, path))
            yield "Reading a TSV", f"{ROWS:,} × 2, {spelling}", *seconds, remark
