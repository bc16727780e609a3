"""What in a table distorts its clusters, and which columns or rows are to blame."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.spec import ClusteringSpec
from core.data.preparation.feature_matrix import FeatureMatrix
from core.data.preparation.transforms import Logarithm
from core.evaluation.choose_k.outliers import far_rows
from core.evaluation.describe.projection import too_vast_to_sum
from core.numeric.blocks import blocks, group_sums
from core.progress import checkpoint

SAMPLE_CELLS, FEWEST_SAMPLED = 1_000_000, 500
FEWEST_ROWS = 20  # below this a tail or a small cluster is only a few examples
# The usual bounds of severe and of marked skewness.
SEVERE_SKEW, MARKED_SKEW = 2.0, 1.0
RARE = 0.1  # of the rows
PURE = 0.9  # of a cluster
TINY = 0.1  # of the mean cluster size
MOST_OF_FEW = 50
MANY_GAPS = 0.03  # of the rows


@dataclass(frozen=True)
class LongTails:
    columns: tuple[str, ...]


@dataclass(frozen=True)
class RareFlag:
    column: str
    count: int  # of rows with the rare value
    cluster: int


@dataclass(frozen=True)
class FarRows:
    rows: tuple[int, ...]
    clusters: tuple[int, ...] = ()  # those that they make by themselves


@dataclass(frozen=True)
class Gaps:
    column: str  # that costs the most rows
    count: int  # of rows left out
    in_column: int  # of those, with a gap in the column
    regained: int  # of those, with a gap nowhere else


Distortion = LongTails | RareFlag | FarRows | Gaps


def distortions(spec: ClusteringSpec, matrix: FeatureMatrix, labels: Ints | None = None) -> list[Distortion]:
    """Without a result's `labels`, only what the table itself shows."""
    found: list[Distortion] = [*_gaps(spec, matrix)]
    if len(matrix) < FEWEST_ROWS:
        return found
    found += _long_tails(matrix)
    flags = [] if labels is None else _rare_flags(spec, matrix, labels)
    return [*found, *flags, *_far_rows(matrix, labels, {flag.cluster for flag in flags})]


def _gaps(spec: ClusteringSpec, matrix: FeatureMatrix) -> Iterator[Gaps]:
    dataset = spec.dataset
    rows = matrix.rows_with_gaps(dataset)
    if len(dataset.features) and len(rows) >= max(MANY_GAPS * len(dataset), 2):
        gaps = np.array([column.gaps[rows] for column in dataset.features])
        worst = int(gaps.sum(axis=1).argmax())
        alone = np.count_nonzero(gaps[worst] & (gaps.sum(axis=0) == 1))
        yield Gaps(dataset.features[worst].name, len(rows), int(gaps[worst].sum()), int(alone))


def _long_tails(matrix: FeatureMatrix) -> Iterator[LongTails]:
    """One severe tail raises the matter. Marked ones are cured with it, so that like is treated alike."""
    size = max(SAMPLE_CELLS // len(matrix.features), FEWEST_SAMPLED)
    values = matrix.values
    if len(values) > size:
        values = values[np.random.default_rng(0).choice(len(values), size, replace=False)]
    tails = {}
    for at, column in enumerate(values.T):
        if at in matrix.pipeline.transforms or column.min() < 0 or (skew := _skewness(column)) < MARKED_SKEW:
            continue
        # A mere outlier goes with the top percent, and a logarithm does nothing for a flag or a far group.
        body = np.minimum(column, np.quantile(column, 0.99, method="lower"))
        kept, logged = _skewness(body), _skewness(Logarithm.fit(body).apply(body))
        if kept >= MARKED_SKEW and logged < kept / 2:
            tails[matrix.features[at]] = skew
        checkpoint()
    if max(tails.values(), default=0) >= SEVERE_SKEW:
        yield LongTails(tuple(tails))


def _skewness(column: Floats) -> float:
    offsets = column / (np.abs(column).max() or 1)
    offsets -= offsets.mean()
    squares = offsets * offsets
    return float((squares * offsets).mean() / squares.mean() ** 1.5) if np.ptp(offsets) else 0.0


def _rare_flags(spec: ClusteringSpec, matrix: FeatureMatrix, labels: Ints) -> list[RareFlag]:
    """Two-valued features whose rare value fills a cluster, and is mostly found there."""
    values, sizes = matrix.values, np.bincount(labels)
    low, high = values.min(axis=0), values.max(axis=0)
    highs, two_valued = np.zeros((len(sizes), len(low))), low < high
    for rows in blocks(*values.shape):
        is_high = values[rows] == high
        two_valued &= (is_high | (values[rows] == low)).all(axis=0)
        highs += group_sums(is_high.astype(float), labels[rows], len(sizes))
    rare = np.where(highs.sum(axis=0) < len(labels) / 2, highs, sizes[:, None] - highs)
    totals, homes, most = rare.sum(axis=0), rare.argmax(axis=0), rare.max(axis=0)
    guilty = two_valued & (totals < RARE * len(labels)) & (most >= PURE * sizes[homes]) & (2 * most > totals)
    columns, origins = spec.dataset.features, matrix.pipeline.encoding.origins
    flags = [
        RareFlag(columns[origins[at]].name, int(totals[at]), int(homes[at])) for at in np.flatnonzero(guilty)
    ]
    return list({flag.cluster: flag for flag in reversed(flags)}.values())[::-1] if len(columns) > 1 else []


def outliers_of(matrix: FeatureMatrix) -> Ints:
    """By the rule of the verdict on k."""
    measurable = matrix.points.size and not too_vast_to_sum(matrix.points)
    return far_rows(matrix.points) if measurable else np.empty(0, int)


def _far_rows(matrix: FeatureMatrix, labels: Ints | None, explained: set[int]) -> Iterator[FarRows]:
    outliers = outliers_of(matrix)
    if labels is not None:
        sizes = np.bincount(labels)
        few = (sizes > 0) & (sizes <= min(TINY * len(labels) / len(sizes), MOST_OF_FEW))
        few |= (sizes > 0) & (np.bincount(labels[outliers], minlength=len(sizes)) == sizes)
        few[list(explained)] = False
        if few.any():
            yield FarRows(tuple(matrix.rows[few[labels]].tolist()), tuple(np.flatnonzero(few).tolist()))
        outliers = outliers[~few[labels[outliers]] & ~np.isin(labels[outliers], list(explained))]
    if len(outliers):
        yield FarRows(tuple(matrix.rows[outliers].tolist()))
