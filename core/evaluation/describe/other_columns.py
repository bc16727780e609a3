"""Profiles of the columns that were not clustered."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints
from core.data.classes import UNLABELLED, class_codes
from core.data.dataset import TEXT, Column, Dataset, Role
from core.data.preparation.scaling import deviation
from core.evaluation.describe.anova import anova
from core.numeric.arithmetic import cluster_means
from core.numeric.centres import mean
from core.progress import checkpoint

MOST_LEVELS = 12  # text with more names rows or dates rather than groups
CODES = (1, 2, 3, 4, 5)
ROWS_SAMPLED = 2_000


@dataclass(frozen=True, eq=False)
class ColumnProfile:
    """A column's mean per cluster, or the share of one of its levels. Gaps do not count."""

    column: str
    level: str | None
    is_share: bool  # also for a column of only 0 and 1
    by_cluster: Floats  # NaN where the cluster has only gaps
    overall: float
    deviation: float  # over all clustered rows
    eta_squared: float

    @property
    def title(self) -> str:
        return self.column if self.level is None else f"{self.column}: {self.level}"


def other_column_profiles(dataset: Dataset, rows: Ints, labels: Ints, k: int) -> list[ColumnProfile]:
    """In the table's order, without identifiers, free text and constants. `rows` are the clustered ones."""
    profiles: list[ColumnProfile] = []
    for column in dataset.columns:
        checkpoint()
        if column.role in (Role.FEATURE, Role.ID):
            continue
        if column.numbers is None or column.role is Role.CLASS or _holds_codes(column.numbers):
            profiles += _shares(column, rows, labels, k)
            continue
        numbers = column.numbers[rows]
        known = np.isfinite(numbers)
        profiles += _profile(column.name, None, numbers[known], labels[known], k)
    return profiles


def _holds_codes(numbers: Floats) -> bool:
    """Categories are numbered from 1, and their mean says nothing. Counts begin at 0."""
    return all((np.isin(part, CODES) | np.isnan(part)).all() for part in (numbers[:ROWS_SAMPLED], numbers))


def _shares(column: Column, rows: Ints, labels: Ints, k: int) -> Iterator[ColumnProfile]:
    if len(class_codes(np.array(column.text(rows[:ROWS_SAMPLED]), TEXT))[0]) > MOST_LEVELS:
        return
    levels, codes = class_codes(np.array(column.text(rows), TEXT))
    known = codes != UNLABELLED
    if len(levels) <= MOST_LEVELS and len(levels) < known.sum():
        for code, level in enumerate(levels):
            yield from _profile(column.name, level, (codes[known] == code).astype(float), labels[known], k)


def _profile(name: str, level: str | None, numbers: Floats, labels: Ints, k: int) -> Iterator[ColumnProfile]:
    if not len(numbers) or numbers.min() == numbers.max():
        return
    sizes, values = np.bincount(labels, minlength=k), numbers[:, None]
    yield ColumnProfile(
        name,
        level,
        bool(((numbers == 0) | (numbers == 1)).all()),
        np.where(sizes > 0, cluster_means(values, labels, k)[:, 0], np.nan),
        float(mean(values)[0]),
        deviation(numbers),
        float(anova(values, labels, k).eta_squared[0]),
    )
