"""How often the verdict on k is right, and how steady. Times are the mean of one verdict."""

import json
import math
import time
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.datasets import load_breast_cancer, load_digits, load_iris, load_wine

from benchmarks import draws
from benchmarks.clustering import Row
from core.arrays import Floats
from core.clustering.spec import ClusteringSpec
from core.data.dataset import Dataset
from core.data.reading import read_file
from core.evaluation.choose_k.sweep import sweep
from core.evaluation.choose_k.verdict import Structure, VerdictOnK

type Case = tuple[str, Floats, Collection[int]]  # with the accepted k

FIRST_SEED = 1_000  # the rules were tuned on lower ones
CLOUD_DRAWS, GROUP_DRAWS = 40, 20
BENCHMARK = frozendict(r15=15, dim032=16, a1=20, s1=15, s3=15, unbalance=8, a3=50, birch1=100)
# The k that textbooks use (model-labelled).
BUNDLED = frozendict(
    iris=(load_iris, {2, 3}),
    wine=(load_wine, {3}),
    breast_cancer=(load_breast_cancer, {2}),
    digits=(load_digits, {9, 10}),
)
WELL_KNOWN = frozendict(
    {
        "textbook/penguins.csv": {2, 3},
        "textbook/faithful.csv": {2},
        "textbook/USArrests.csv": {2, 4},
        "textbook/Mall_Customers.csv": {5, 6},
        "textbook/testSet.txt": {4},
        "textbook/testSet2.txt": {3},
        "wild/double_tabs_seeds.txt": {3},
        "wild/comments_mouse.csv": {3},
    }
)


def rows(reference: Path | None) -> Iterator[Row]:
    """(work, case, our seconds, NaN, the counts)."""
    known = [(name, scaled(load().data), ks) for name, (load, ks) in BUNDLED.items()]
    if reference is not None:
        known += [(Path(name).stem, prepared_points(reference / name), ks) for name, ks in WELL_KNOWN.items()]
        accepted = json.loads((reference / "choose-k" / "accepted.json").read_text())
        sets = [
            (Path(name).stem, prepared_points(reference / "choose-k" / name), ks)
            for name, ks in accepted.items()
        ]
        yield _accepted("choose-k", sets)
        yield _accepted(
            "benchmark",
            [(n, np.loadtxt(reference / "benchmark" / f"{n}.tsv"), {k}) for n, k in BENCHMARK.items()],
        )
    yield _accepted("well-known tables", known)
    kinds = {
        "2 to 9 round groups": draws.round_groups,
        "10 to 39 round groups": partial(draws.round_groups, counts=range(10, 40)),
    }
    for number, (kind, draw) in enumerate({**kinds, **draws.SHAPES}.items()):
        drawn = (draw(np.random.default_rng([FIRST_SEED + seed, number])) for seed in range(GROUP_DRAWS))
        yield _accepted(kind, [("", points, {k}) for points, k in drawn])
    for number, kind in enumerate(draws.CLOUDS):
        rngs = (np.random.default_rng([FIRST_SEED + seed, number]) for seed in range(CLOUD_DRAWS))
        seconds, verdicts, steady = _judged([scaled(draws.cloud(kind, rng)) for rng in rngs])
        counts = Counter(verdict.structure for verdict in verdicts)
        remark = ", ".join(f"{structure} {counts[structure]}" for structure in Structure)
        yield "Verdicts on one cloud", kind, seconds, math.nan, f"{remark}; {steady}"


def prepared_points(path: Path) -> Floats:
    """As the product reads and prepares the file by default."""
    return ClusteringSpec.of(read_file(path).dataset).matrix().points


def scaled(values: Floats) -> Floats:
    names = tuple(f"x{number}" for number in range(values.shape[1]))
    return ClusteringSpec.of(replace(Dataset.from_points(values, names), drawn=False)).matrix().points


def _accepted(title: str, cases: list[Case]) -> Row:
    seconds, verdicts, steady = _judged([points for _, points, _ in cases])
    missed = [
        name for (name, _, ks), verdict in zip(cases, verdicts, strict=True) if verdict.best_k not in ks
    ]
    names = f"; missed: {', '.join(missed)}" if any(missed) else ""
    return (
        "Best k accepted",
        title,
        seconds,
        math.nan,
        f"{len(cases) - len(missed)} of {len(cases)}; {steady}{names}",
    )


def _judged(tables: list[Floats]) -> tuple[float, list[VerdictOnK], str]:
    began = time.perf_counter()
    verdicts = [_verdict(points) for points in tables]
    seconds, rng = (time.perf_counter() - began) / len(tables), np.random.default_rng(FIRST_SEED)
    same = sum(
        _verdict(rng.permutation(points)).best_k == verdict.best_k
        for points, verdict in zip(tables, verdicts, strict=True)
    )
    return seconds, verdicts, f"the same k after shuffling on {same}"


def _verdict(points: Floats) -> VerdictOnK:
    verdict = next(sweep(points)).verdict
    assert verdict is not None
    return verdict
