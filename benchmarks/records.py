"""The default fit beside the best-known SSE of tables from the literature."""

import csv
import math
import time
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import numpy as np

from benchmarks.clustering import Row, default_fit
from benchmarks.real import size_class
from core import fit

SEEDS = range(1_000, 1_005)  # the engine was tuned on lower ones
TIMED_KS = (2, 5, 10, 25, 50)


def rows(reference: Path | None) -> Iterator[Row]:
    if reference is None:
        return
    with (reference / "records" / "records.tsv").open() as file:
        records = list(csv.DictReader(file, delimiter="\t"))
    tables = {
        name: np.loadtxt(reference / "records" / f"{name}.tsv")
        for name in {each["instance"] for each in records}
    }
    cases = [(each["instance"], int(each["k"]), float(each["best_known_sse"])) for each in records]
    cases.sort(key=lambda case: len(tables[case[0]]))
    for size, group in groupby(cases, key=lambda case: size_class(len(tables[case[0]]))):
        alike = list(group)
        for name, k, best in alike:
            if k in TIMED_KS:
                yield default_fit(
                    f"Default fit on the records {size}", f"{name}, k={k}", tables[name], k, best
                )
        began = time.perf_counter()
        gaps = [fit(tables[name], k, seed=seed).sse / best - 1 for name, k, best in alike for seed in SEEDS]
        seconds, remark = (
            (time.perf_counter() - began) / len(gaps),
            f"mean {np.mean(gaps):.3%}, at most {max(gaps):.2%}",
        )
        yield (
            f"Gap to the records {size}",
            f"{len(alike)} cases, {len(SEEDS)} seeds",
            seconds,
            math.nan,
            remark,
        )
