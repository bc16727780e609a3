"""Times the scores and the sweep, beside scikit-learn where it does the same work."""

import math
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.metrics import silhouette_samples, silhouette_score

from core import fit, silhouette_values, sweep_k
from core.arrays import Floats
from core.clustering.distances import Distance
from core.clustering.settings import Settings
from core.evaluation.silhouette import silhouette
from core.evaluation.sweep import sweep

Row = tuple[str, str, float, float, str]
KS = range(2, 11)
REST = 0.2  # seconds for the threads of the work before to stop spinning


def rows(reference: Path | None) -> Iterator[Row]:
    """(work, case, our seconds, the peer's seconds or NaN, remark)."""
    usual = dict(_cases(5_000))
    if reference is not None:
        usual["s1, 5,000 × 2"] = np.loadtxt(reference / "benchmark" / "s1.tsv")
    for case, points in [*usual.items(), *_cases(20_000)]:
        yield _exact_silhouette(case, points)
    for case, points in usual.items():
        yield _sweep_with_silhouettes(case, points)
    yield from _other_silhouettes()
    for count in (300, 3_000, 30_000, 300_000):
        yield from _stages_of_sweep(count)


def _blobs(count: int, features: int, spread: float = 1.0) -> Floats:
    return make_blobs(count, features, centers=8, cluster_std=spread, random_state=0)[0]


def _cases(count: int) -> Iterator[tuple[str, Floats]]:
    yield f"separated, {count:,} × 2", _blobs(count, 2, 0.4)
    yield f"overlapping, {count:,} × 10", _blobs(count, 10, 5)
    yield f"separated, {count:,} × 50", _blobs(count, 50)


def _seconds(work: Callable[[], object]) -> float:
    """The best of up to five calls, fewer when they are slow."""
    time.sleep(REST)
    times: list[float] = []
    while len(times) < 5 and sum(times) < 1:
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def _exact_silhouette(case: str, points: Floats) -> Row:
    labels = fit(points, 8).labels
    ours = partial(silhouette_values, points, labels)
    tracemalloc.start()
    ours()
    extra = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    peer = partial(silhouette_samples, points, labels)
    return "Exact silhouette", case, _seconds(ours), _seconds(peer), f"{extra / 1e6:.0f} MB extra"


def _sweep_with_silhouettes(case: str, points: Floats) -> Row:
    def peer() -> None:
        for k in KS:
            silhouette_score(points, KMeans(k, n_init=10, random_state=0).fit_predict(points))

    return (
        "Sweep of k=2..10 with silhouettes",
        case,
        _seconds(lambda: sweep_k(points, KS)),
        _seconds(peer),
        "",
    )


def _other_silhouettes() -> Iterator[Row]:
    for name, count in [
        *((name, count) for name in ("manhattan", "minkowski:3", "cosine") for count in (2_000, 20_000)),
        ("euclidean", 200_000),
        ("euclidean", 2_000_000),
    ]:
        points = _blobs(count, 2)
        work = partial(silhouette, points, fit(points, 8).labels, Distance.parse(name))
        found = work()
        remark = "estimated" if found is not None and found.estimated else "exact"
        yield f"Silhouette, {name}", f"{count:,} × 2", _seconds(work), math.nan, remark


def _stages_of_sweep(count: int) -> Iterator[Row]:
    """The time from each of the sweep's stages to the next."""
    points = _blobs(count, 2, 0.4)
    spent = dict.fromkeys(("Curves and suggested k", "Gap statistic", "Prediction strength"), 0.0)
    stages = list(spent)
    decided, last = False, time.perf_counter()
    for snapshot in sweep(points, Settings()):
        validating = any(row.prediction_strength is not None for row in snapshot.rows)
        now = time.perf_counter()
        spent[stages[decided + validating]] += now - last
        decided, last = snapshot.suggestion is not None, now
    for stage, seconds in spent.items():
        yield stage, f"{count:,} × 2", seconds, math.nan, f"{len(snapshot.rows)} values of k"
