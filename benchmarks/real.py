"""The default fit on tables that people segment, read and scaled as the product does by default."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.clustering import SMALL_ROWS, Row, default_fit
from core.clustering.spec import ClusteringSpec
from core.data.reading.reader import read_file

KS = (2, 3, 5, 8, 10)


def size_class(count: int) -> str:
    return f"{'up to' if count <= SMALL_ROWS else 'above'} {SMALL_ROWS:,} rows"


def rows(reference: Path | None) -> Iterator[Row]:
    paths = [] if reference is None else (reference / "real").iterdir()
    tables = {path.name: ClusteringSpec.of(read_file(path).dataset).matrix().points for path in paths}
    for name, points in sorted(tables.items(), key=lambda table: len(table[1])):
        for k in KS:
            case = f"{name}, {len(points):,} × {points.shape[1]}, k={k}"
            yield default_fit(f"Default fit on real tables {size_class(len(points))}", case, points, k)
