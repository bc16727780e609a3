"""The default fit beside scikit-learn and bkmeans, on public and freshly generated data."""

import time
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np
from bkmeans import BKMeans
from sklearn.cluster import KMeans

from core import fit
from core.arrays import Floats

Row = tuple[str, str, float, float, str]
Case = tuple[str, Floats, int]
Clustering = TypeVar("Outcome")

PUBLIC_SETS = {"a1": 20, "s1": 15, "s3": 15, "unbalance": 8, "a3": 50, "birch1": 100}
# Rows, features, k and whether the clusters overlap.
FIT_SHAPES = [
    (3_000, 10, 8, False),
    (5_000, 5, 12, True),
    (10_000, 50, 10, False),
    (20_000, 20, 20, True),
    (100_000, 2, 10, True),
    (100_000, 10, 25, False),
]
SMALL_ROWS = 2_000
SEEDS = range(3)
REPEATS = 7
LONG_SECONDS = 0.5
# Idle OpenMP and BLAS threads spin for a while, which would slow whoever is timed next.
REST_SECONDS = 0.15


warnings.filterwarnings("ignore", module="sklearn|bkmeans")


def blobs(count: int, features: int, k: int, overlapping: bool) -> Case:
    """Unit Gaussians of unequal sizes, whose nearest neighbours are typically 3 or 10 deviations away."""
    rng = np.random.default_rng([count, features, k])
    centres = rng.random((k, features))
    gaps = np.sort(np.linalg.norm(centres[:, None] - centres, axis=2))[:, 1]
    centres *= (3 if overlapping else 10) / np.median(gaps)
    labels = rng.choice(k, count, p=rng.dirichlet(np.full(k, 8)))
    name = f"{count:,} × {features}, k={k}, {'overlapping' if overlapping else 'separated'}"
    return name, centres[labels] + rng.standard_normal((count, features)), k


def fit_cases(reference: Path | None) -> Iterator[Case]:
    if reference is not None:
        for name, k in PUBLIC_SETS.items():
            yield f"{name}, k={k}", np.loadtxt(reference / "benchmark" / f"{name}.tsv"), k
    for shape in FIT_SHAPES:
        yield blobs(*shape)


def timed[Clustering](work: Callable[[], Clustering]) -> tuple[float, Clustering]:
    """The least of several times, or the first if it is long."""
    time.sleep(REST_SECONDS)
    times: list[float] = []
    while len(times) < REPEATS and sum(times) < LONG_SECONDS:
        began = time.perf_counter()
        clustering = work()
        times.append(time.perf_counter() - began)
    return min(times), clustering


def over_seeds(sse_of: Callable[[int], float], seeds: range = SEEDS) -> tuple[float, float]:
    """Mean seconds and mean SSE."""
    sse_of(0)
    time.sleep(REST_SECONDS)
    began = time.perf_counter()
    errors = [sse_of(seed) for seed in seeds]
    return (time.perf_counter() - began) / len(seeds), float(np.mean(errors))


def default_fit(work: str, name: str, points: Floats, k: int, best_known: float | None = None) -> Row:
    """Small tables are set beside many restarts, and large ones beside the faster of two peers."""
    ours, sse = over_seeds(lambda seed: fit(points, k, seed=seed).sse)
    if len(points) <= SMALL_ROWS:
        peers = {"100 starts": over_seeds(partial(_restarted, points, k, 100), SEEDS[:1])}
    else:
        peers = {
            "10 starts": over_seeds(partial(_restarted, points, k, 10)),
            "bkmeans": over_seeds(lambda seed: BKMeans(n_clusters=k, random_state=seed).fit(points).inertia_),
        }
    faster = min(peers, key=peers.__getitem__)
    remark = (
        f"beside {faster}; SSE × {sse / min(error for _, error in peers.values()):.4f} of the best peer's"
    )
    if best_known:
        remark += f", {sse / best_known - 1:+.2%} from the record"
    return work, name, ours, peers[faster][0], remark


def _restarted(points: Floats, k: int, starts: int, seed: int) -> float:
    return float(KMeans(k, n_init=starts, random_state=seed).fit(points).inertia_)


def rows(reference: Path | None) -> Iterator[Row]:
    """(work, case, our seconds, the peer's seconds, remark)"""
    cases = list(fit_cases(reference))
    yield from (default_fit("Default fit on benchmark sets", *case) for case in cases)
    for name, points, k in cases[::2]:
        for wrong in (k // 2, 2 * k):
            yield default_fit("Default fit with the wrong k", f"{name}, into {wrong}", points, wrong)
