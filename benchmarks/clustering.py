"""The clustering engine beside scikit-learn and bkmeans, on public and freshly generated data."""

import math
import time
import tracemalloc
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np
from bkmeans import BKMeans
from sklearn.cluster import BisectingKMeans, KMeans

from core import fit
from core.arrays import Floats
from core.clustering.run import run
from core.clustering.settings import Algorithm, Settings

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
LLOYD_SHAPES = [
    (1_000, 2, 5, True),
    (10_000, 2, 20, False),
    (10_000, 50, 10, True),
    (100_000, 2, 50, True),
    (100_000, 10, 20, False),
    (100_000, 30, 10, True),
    (1_000_000, 2, 10, True),
]
SEEDS = range(3)
REPEATS = 7
LONG_SECONDS = 0.5
# Idle OpenMP and BLAS threads spin for a while, which would slow whoever is timed next.
REST_SECONDS = 0.15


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


def over_seeds(sse_of: Callable[[int], float]) -> tuple[float, float]:
    """Mean seconds and mean SSE."""
    sse_of(0)
    time.sleep(REST_SECONDS)
    began = time.perf_counter()
    errors = [sse_of(seed) for seed in SEEDS]
    return (time.perf_counter() - began) / len(SEEDS), float(np.mean(errors))


def default_fit(work: str, name: str, points: Floats, k: int) -> Row:
    ours, sse = over_seeds(lambda seed: fit(points, k, seed=seed).sse)
    restarted = over_seeds(lambda seed: KMeans(k, n_init=10, random_state=seed).fit(points).inertia_)
    breathing = over_seeds(lambda seed: BKMeans(n_clusters=k, random_state=seed).fit(points).inertia_)
    peer = "scikit-learn" if restarted < breathing else "bkmeans"
    remark = f"beside {peer}; SSE × {sse / min(restarted[1], breathing[1]):.4f} of the better peer's"
    return work, name, ours, min(restarted[0], breathing[0]), remark


def lloyd(name: str, points: Floats, k: int) -> Row:
    start = points[np.random.default_rng(0).choice(len(points), k, replace=False)]
    ours, result = timed(partial(fit, points, k, init=start, max_iter=10_000))
    peers = [KMeans(k, init=start, tol=0, max_iter=10_000, algorithm=each) for each in ("lloyd", "elkan")]
    theirs, peer = min((timed(partial(each.fit, points)) for each in peers), key=lambda pair: pair[0])
    differing = np.count_nonzero(result.labels != peer.labels_)
    labels = f"{differing} labels differ" if differing else "same labels"
    remark = f"{labels}, {result.iterations} iterations"
    return "Lloyd from the same start (target: 1.5×, same labels)", name, ours, theirs, remark


def bisecting(name: str, points: Floats, k: int) -> Row:
    ours, sse = over_seeds(
        lambda seed: fit(points, k, algorithm="bisecting", split_rule="largest-sse", seed=seed).sse
    )
    theirs, peer_sse = over_seeds(lambda seed: BisectingKMeans(k, random_state=seed).fit(points).inertia_)
    return "Bisecting by largest SSE (target: 2×)", name, ours, theirs, f"SSE × {sse / peer_sse:.3f}"


def other_distances(name: str, points: Floats, k: int) -> Iterator[Row]:
    """No peer offers these, so each stands beside our own Euclidean fit."""
    euclidean, _ = timed(partial(fit, points, k))
    for distance in ("manhattan", "cosine", "minkowski:3"):
        seconds, _ = timed(partial(fit, points, k, distance=distance))
        remark = f"{seconds / euclidean:.1f} times the Euclidean fit"
        yield "Default fit with other distances", f"{distance}, {name}", seconds, math.nan, remark


def timeline_memory() -> Row:
    points = np.random.default_rng(0).random((1_000_000, 2))
    settings = Settings(50, Algorithm.LLOYD)
    tracemalloc.start()
    began = time.perf_counter()
    steps = list(run(points, settings))
    ours = time.perf_counter() - began
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    remark = f"{steps[-1].iteration} iterations held in {held / 1e6:.0f} MB, peak {peak / 1e6:.0f} MB"
    return "Timeline of a Lloyd run", "1,000,000 × 2, k=50, uniform", ours, math.nan, remark


def rows(reference: Path | None) -> Iterator[Row]:
    """(work, case, our seconds, the peer's seconds, remark)"""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        cases = list(fit_cases(reference))
        work = "Default fit (target: 3×, no case under 1.2×, SSE × 1.001 at most)"
        yield from (default_fit(work, *case) for case in cases)
        for name, points, k in cases[::2]:
            for wrong in (k // 2, 2 * k):
                yield default_fit("Default fit with the wrong k", f"{name}, into {wrong}", points, wrong)
        yield from (lloyd(*blobs(*shape)) for shape in LLOYD_SHAPES)
        yield from (bisecting(*case) for case in cases)
        for count in (10_000, 100_000):
            yield from other_distances(*blobs(count, 4, 8, True))
        yield timeline_memory()
