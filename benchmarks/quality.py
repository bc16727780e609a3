"""How often the default settings reach the right answer. Times are the mean of one run."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris

from benchmarks.clustering import Clustering, Row
from benchmarks.draws import scattered_centres
from core import fit
from core.arrays import Floats, Ints
from core.numeric.distances import Distance

Labelled = tuple[str, Floats, Ints]

FIRST_SEED = 1_000  # the engine was tuned on lower ones
SEEDS = range(FIRST_SEED, FIRST_SEED + 100)
SMALL_KS = range(2, 11)
PEER_STARTS = 300
PUBLIC_SETS = ("r15", "dim032", "a1", "s1", "s3", "unbalance", "a3", "birch1")
IRIS_BEST = (
    152.347952,
    78.851441,
    57.228473,
    46.446182,
    39.039987,
    34.29823,
    29.988944,
    27.786092,
    25.834055,
)
# Each file's feature columns, and whether to z-score them.
TEXTBOOK = {
    "testSet.txt": (slice(2), False),
    "testSet2.txt": (slice(2), False),
    "faithful.csv": (slice(1, 3), True),
    "wine.csv": (slice(1, None), True),
    "Mall_Customers.csv": (slice(3, 5), False),
    "iris.csv": (slice(1, 5), False),
    "penguins.csv": (slice(2, 6), True),
}
# Each cluster's size and deviation, the features, and the least gap between centres.
LOOKALIKES = {
    "r15": ([40] * 15, [1] * 15, 2, 5.5),
    "dim032": ([64] * 16, [1] * 16, 32, 30),
    "s3": ([333] * 15, [0.8, 1, 1.2] * 5, 2, 3.5),
    "unbalance": ([2_000] * 3 + [100] * 5, [1] * 3 + [2.5] * 5, 2, 15),
    "a3": ([150] * 50, [1] * 50, 2, 4.5),
    "birch1": ([200] * 100, [1] * 100, 2, 4.5),
}


def rows(reference: Path | None) -> Iterator[Row]:
    """(work, case, our seconds, NaN, how many runs were right)."""
    yield from true_clusters(reference)
    yield from least_sse(reference)


def true_clusters(reference: Path | None) -> Iterator[Row]:
    work = "Centroid index 0"
    for case in _public_sets(reference):
        yield _tally(work, case[0], _finds_every_cluster, [(case, seed) for seed in SEEDS])
    for name in LOOKALIKES:
        runs = [(_lookalike(name, seed), seed) for seed in SEEDS]
        yield _tally(work, f"a new set like {name} for each seed", _finds_every_cluster, runs)


def least_sse(reference: Path | None) -> Iterator[Row]:
    yield _reaching_best("iris", load_iris().data, SEEDS, IRIS_BEST)
    rng = np.random.default_rng(FIRST_SEED)
    tables = (
        {name: _textbook(reference, name) for name in TEXTBOOK if name != "iris.csv"} if reference else {}
    )
    tables["5 blobs"] = rng.normal(0, 3, (5, 3)).repeat(80, axis=0) + rng.normal(size=(400, 3))
    tables["uniform"] = rng.random((300, 2))
    tables["one Gaussian"] = rng.normal(size=(300, 5))
    for name, points in tables.items():
        yield _reaching_best(name, points, SEEDS[:10])


def _each(
    work: Callable[..., Clustering], runs: Iterable[tuple[object, int]]
) -> tuple[float, list[Clustering]]:
    began = time.perf_counter()
    clusterings = [work(*run) for run in runs]
    return (time.perf_counter() - began) / len(clusterings), clusterings


def _tally(work: str, case: str, right: Callable[..., bool], runs: Iterable[tuple[object, int]]) -> Row:
    seconds, clusterings = _each(right, runs)
    return work, case, seconds, math.nan, f"{sum(clusterings)} of {len(clusterings)}"


def _finds_every_cluster(case: Labelled, seed: int) -> bool:
    _, points, labels = case
    truth = pd.DataFrame(points).groupby(labels).mean().to_numpy()
    table = Distance().between(fit(points, len(truth), seed=seed).centroids, truth)
    return len(set(table.argmin(axis=0))) == len(set(table.argmin(axis=1))) == len(truth)


def _reaching_best(name: str, points: Floats, seeds: range, known: Iterable[float] = ()) -> Row:
    """Without `known` values, the best is the least of these runs and many of scikit-learn's."""
    seconds, found = _each(lambda k, seed: fit(points, k, seed=seed).sse, product(SMALL_KS, seeds))
    errors = np.reshape(found, (len(SMALL_KS), len(seeds)))
    rivals = known or [KMeans(k, n_init=PEER_STARTS, random_state=0).fit(points).inertia_ for k in SMALL_KS]
    excess = errors / np.minimum(errors.min(axis=1), np.array(rivals))[:, None] - 1
    reached = excess < 1e-7
    remark = (
        f"{reached.sum()} of {reached.size}; {reached.mean(axis=1).min():.0%} at the hardest k; "
        f"at most {excess.max():.2%} above"
    )
    return "Best-known SSE, k=2..10", f"{name}, {len(points)} × {points.shape[1]}", seconds, math.nan, remark


def _public_sets(reference: Path | None) -> Iterator[Labelled]:
    if reference is not None:
        for name in PUBLIC_SETS:
            path = reference / "benchmark" / name
            yield name, np.loadtxt(f"{path}.tsv"), np.loadtxt(f"{path}.labels", np.intp)


def _textbook(reference: Path, name: str) -> Floats:
    columns, zscore = TEXTBOOK[name]
    path = reference / "textbook" / name
    table = pd.read_csv(path, sep="\t", header=None) if path.suffix == ".txt" else pd.read_csv(path)
    points: Floats = table.iloc[:, columns].dropna().to_numpy(float)
    return points / points.std(axis=0) if zscore else points


def _lookalike(name: str, seed: int) -> Labelled:
    sizes, deviations, features, gap = LOOKALIKES[name]
    rng = np.random.default_rng(seed)
    centres = scattered_centres(len(sizes), features, gap, rng)
    labels = rng.permutation(np.arange(len(sizes)).repeat(sizes))
    noise = rng.standard_normal((len(labels), features)) * np.take(deviations, labels)[:, None]
    return f"like {name}", centres[labels] + noise, labels
