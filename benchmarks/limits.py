"""Fits at the largest k and the largest tables, each in a process of its own for its peak memory."""

import math
import re
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from core.clustering.run import run
from core.clustering.settings import Algorithm, Settings
from core.limits import MAX_K

CASES = [
    (2_000, 2, Settings(MAX_K)),
    (20_000, 2, Settings(MAX_K)),
    (200_000, 2, Settings(MAX_K)),
    (1_000_000, 2, Settings(MAX_K)),
    (10_000, 2_000, Settings(MAX_K)),
    (1_000_000, 1, Settings(MAX_K)),
    (1_000_000, 2, Settings(50)),
    (1_000_000, 20, Settings(10)),
    (1_000_000, 2, Settings(50, Algorithm.LLOYD)),
]


def _measure(count: int, features: int, settings: Settings) -> tuple[float, str]:
    points = np.random.default_rng(0).random((count, features))
    began = time.perf_counter()
    steps = list(run(points, settings))
    seconds = time.perf_counter() - began
    # Unlike `getrusage`, this does not count what the parent held when it started the process.
    peak = int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) // 1024
    return seconds, f"{steps[-1].iteration} iterations; peak {peak} MB with every step held"


def rows(reference: Path | None) -> Iterator[tuple[str, str, float, float, str]]:
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for count, features, settings in CASES:
            seconds, remark = pool.submit(_measure, count, features, settings).result()
            case = f"{count:,} × {features:,}, k={settings.k}, {settings.algorithm or 'default'}"
            yield "Uniform points at the limits", case, seconds, math.nan, remark
