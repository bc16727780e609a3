"""Times the product beside its peers in one run: python -m benchmarks [PART ...]

Prints Markdown tables. KMEANS_REFERENCE_DATA names the folder of public benchmark sets, if there is one.
"""

import argparse
import os
from importlib import import_module
from itertools import groupby
from math import isnan
from pathlib import Path
from statistics import geometric_mean

PARTS = (
    "clustering",
    "real",
    "records",
    "algorithms",
    "limits",
    "evaluation",
    "reading",
    "window",
    "responsiveness",
    "growth",
    "quality",
    "verdict",
    "sweep",
)


def duration(seconds: float) -> str:
    if isnan(seconds):
        return ""
    return f"{seconds * 1000:.3g} ms" if seconds < 1 else f"{seconds:.3g} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    folder = os.environ.get("KMEANS_REFERENCE_DATA")
    for part in parser.parse_args().parts or PARTS:
        rows = import_module(f"benchmarks.{part}").rows(Path(folder) if folder else None)
        for work, cases in groupby(rows, key=lambda row: row[0]):
            print(f"\n### {work}\n\n| Case | Ours | Peer | Speed-up | Remark |\n|---|--:|--:|--:|---|")
            ratios = []
            for _, case, ours, peer, remark in cases:
                ratios += [] if isnan(peer) else [peer / ours]
                ratio = "" if isnan(peer) else f"{peer / ours:.2f}×"
                print(f"| {case} | {duration(ours)} | {duration(peer)} | {ratio} | {remark} |", flush=True)
            if len(ratios) > 2:
                mean = geometric_mean(ratios)
                print(f"| **Geometric mean** | | | **{mean:.2f}×** | least {min(ratios):.2f}× |")


main()
