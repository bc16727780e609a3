"""Lloyd and bisecting beside scikit-learn, and the other distances beside the Euclidean."""

import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.cluster import BisectingKMeans, KMeans

from benchmarks.clustering import Row, blobs, fit_cases, over_seeds, timed
from core import fit
from core.arrays import Floats

LLOYD_SHAPES = [
    (1_000, 2, 5, True),
    (10_000, 2, 20, False),
    (10_000, 50, 10, True),
    (100_000, 2, 50, True),
    (100_000, 10, 20, False),
    (100_000, 30, 10, True),
    (1_000_000, 2, 10, True),
]


def lloyd(name: str, points: Floats, k: int) -> Row:
    start = points[np.random.default_rng(0).choice(len(points), k, replace=False)]
    ours, result = timed(partial(fit, points, k, init=start, max_iter=10_000))
    peers = [KMeans(k, init=start, tol=0, max_iter=10_000, algorithm=each) for each in ("lloyd", "elkan")]
    theirs, peer = min((timed(partial(each.fit, points)) for each in peers), key=lambda pair: pair[0])
    differing = np.count_nonzero(result.labels != peer.labels_)
    labels = f"{differing} labels differ" if differing else "same labels"
    remark = f"{labels}, {result.iterations} iterations"
    return "Lloyd from the same start", name, ours, theirs, remark


def bisecting(name: str, points: Floats, k: int) -> Row:
    ours, sse = over_seeds(
        lambda seed: fit(points, k, algorithm="bisecting", split_rule="largest-sse", seed=seed).sse
    )
    theirs, peer_sse = over_seeds(lambda seed: BisectingKMeans(k, random_state=seed).fit(points).inertia_)
    return "Bisecting by largest SSE", name, ours, theirs, f"SSE × {sse / peer_sse:.3f}"


def other_distances(name: str, points: Floats, k: int) -> Iterator[Row]:
    """No peer offers these, so each stands beside our own Euclidean fit."""
    euclidean, _ = timed(partial(fit, points, k))
    for distance in ("manhattan", "cosine", "minkowski:3"):
        seconds, _ = timed(partial(fit, points, k, distance=distance))
        remark = f"{seconds / euclidean:.1f} times the Euclidean fit"
        yield "Default fit with other distances", f"{distance}, {name}", seconds, math.nan, remark


def rows(reference: Path | None) -> Iterator[Row]:
    yield from (lloyd(*blobs(*shape)) for shape in LLOYD_SHAPES)
    yield from (bisecting(*case) for case in fit_cases(reference))
    for count in (10_000, 100_000):
        yield from other_distances(*blobs(count, 4, 8, True))
