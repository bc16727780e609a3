"""Times the scores and the sweep, beside scikit-learn where it does the same work."""

import math
import time
import tracemalloc
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.metrics import silhouette_samples, silhouette_score

from benchmarks.clustering import Row, timed
from core import fit, silhouette_values, sweep_k
from core.arrays import Floats
from core.evaluation.choose_k.sweep import sweep
from core.evaluation.scores.silhouette import silhouette
from core.numeric.distances import Distance

KS = range(2, 11)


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


def _exact_silhouette(case: str, points: Floats) -> Row:
    labels = fit(points, 8).labels
    tracemalloc.start()
    silhouette_values(points, labels)
    extra = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    ours, values = timed(partial(silhouette_values, points, labels))
    theirs, expected = timed(partial(silhouette_samples, points, labels))
    remark = f"{extra / 1e6:.0f} MB extra; values differ by {np.abs(values - expected).max():.0e} at most"
    return "Exact silhouette", case, ours, theirs, remark


def _sweep_with_silhouettes(case: str, points: Floats) -> Row:
    def peer_sse(k: int) -> float:
        model = KMeans(k, n_init=10, random_state=0).fit(points)
        silhouette_score(points, model.labels_)
        return model.inertia_

    ours, fits = timed(partial(sweep_k, points, KS))
    theirs, errors = timed(lambda: [peer_sse(k) for k in KS])
    worst = max(each.sse / error for each, error in zip(fits, errors, strict=True))
    remark = f"SSE × {worst:.4f} at the worst k"
    return "Sweep of k=2..10 with silhouettes", case, ours, theirs, remark


def _other_silhouettes() -> Iterator[Row]:
    for name, count in [
        *((name, count) for name in ("manhattan", "minkowski:3", "cosine") for count in (2_000, 20_000)),
        ("euclidean", 200_000),
        ("euclidean", 2_000_000),
    ]:
        points = _blobs(count, 2)
        seconds, found = timed(partial(silhouette, points, fit(points, 8).labels, Distance.parse(name)))
        remark = "estimated" if found is not None and found.estimated else "exact"
        yield "Other silhouettes", f"{name}, {count:,} × 2", seconds, math.nan, remark


def _stages_of_sweep(count: int) -> Iterator[Row]:
    """The time from the start until each part of the sweep is there."""
    began, times = time.perf_counter(), dict[str, float]()
    for snapshot in sweep(_blobs(count, 2, 0.4)):
        part = "Every score" if snapshot.complete else "The verdict"
        times.setdefault(part, time.perf_counter() - began)
    for part, seconds in times.items():
        yield "The elbow panel's sweep", f"{part}, {count:,} × 2", seconds, math.nan, ""
