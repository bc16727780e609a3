"""Times `kmeans-gui sweep` as a process, imports included, beside a scikit-learn script."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from sklearn.datasets import load_breast_cancer, load_digits, load_iris, load_wine

from benchmarks.clustering import Row
from benchmarks.verdict import prepared_points, scaled
from core.arrays import Floats

MAIN = Path(__file__).parent.parent / "main.py"
REPEATS = 2  # the quickest counts
# An installed program has its bytecode compiled, so the first run may write it.
CACHING = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
TABLES = (
    "textbook/USArrests.csv",
    "real/wholesale.csv",
    "records/pima.tsv",
    "real/bfi.csv",
    "records/page.tsv",
    "real/credit_cards.csv",
)
PEER = """
import sys
import numpy as np
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score
points = np.loadtxt(sys.argv[1])
for k in range(2, 11):
    print(k, silhouette_score(points, KMeans(k, n_init=10, random_state=0).fit_predict(points)))
"""


def rows(reference: Path | None) -> Iterator[Row]:
    """(work, case, our seconds, the peer's seconds, remark)."""
    loaders = {
        "iris": load_iris,
        "wine": load_wine,
        "breast cancer": load_breast_cancer,
        "digits": load_digits,
    }
    tables = {name: scaled(load().data) for name, load in loaders.items()}
    tables |= {Path(name).stem: prepared_points(reference / name) for name in TABLES} if reference else {}
    with TemporaryDirectory() as folder:
        path = Path(folder, "points.tsv")
        for name, points in sorted(tables.items(), key=lambda table: len(table[1])):
            ours, peer = _sweep_seconds(path, points), _seconds("-c", PEER, path)
            yield (
                "`kmeans-gui sweep` as a process",
                f"{name}, {len(points):,} × {points.shape[1]}",
                ours,
                peer,
                "",
            )
        rng = np.random.default_rng(0)
        points = rng.normal(size=(5, 20))[rng.integers(5, size=2_000)] + rng.normal(size=(2_000, 20))
        euclidean = _sweep_seconds(path, points)
        for distance in ("manhattan", "cosine", "minkowski:1.5", "minkowski:3", "minkowski:2.5"):
            ours = _sweep_seconds(path, points, "--distance", distance)
            remark = f"{ours / euclidean:.1f} times as long"
            yield "Other distances beside the Euclidean sweep, 2,000 × 20", distance, ours, euclidean, remark


def _sweep_seconds(path: Path, points: Floats, *options: str) -> float:
    np.savetxt(path, points, "%.6f", "\t")
    return _seconds(MAIN, "sweep", path, "--scale", "none", "--json", *options)


def _seconds(*arguments: str | Path) -> float:
    times = []
    for _ in range(REPEATS):
        began = time.perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True, env=CACHING)
        times.append(time.perf_counter() - began)
    return min(times)
