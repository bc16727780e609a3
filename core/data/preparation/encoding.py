"""From feature columns to numbers: gaps are filled, and a text column becomes one 0/1 feature per level."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.data.classes import UNLABELLED, class_codes
from core.data.dataset import TEXT, Column
from core.errors import InputError
from core.limits import MAX_CELLS, MAX_LEVELS
from core.progress import checkpoint

PROBED_ROWS = 2_000

Levels = tuple[str, ...]


def check_feature(column: Column) -> None:
    if column.numbers is None:
        levels, codes = checked_levels(column)
        if 2 < len(levels) == np.count_nonzero(codes != UNLABELLED):
            raise InputError(
                "names-not-levels",
                "Column “{column}” has another text in every row, so it cannot be a feature.",
                column=column.name,
            )
    elif column.gaps.all():
        raise InputError(
            "not-numeric", "Column “{column}” has no numbers, so it cannot be a feature.", column=column.name
        )


def can_be_feature(column: Column) -> bool:
    if column.numbers is None and plainly_many_levels(column):
        return False
    try:
        check_feature(column)
    except InputError:
        return False
    return True


def plainly_many_levels(column: Column) -> bool:
    """By the first rows, which saves counting a million names."""
    return len(class_codes(np.array(column.text(slice(PROBED_ROWS)), TEXT))[0]) > MAX_LEVELS


def feature_count(columns: Sequence[Column]) -> int:
    return sum(len(checked_levels(column)[0]) if column.numbers is None else 1 for column in columns)


def checked_levels(column: Column) -> tuple[Levels, Ints]:
    """A text column's levels and each row's index among them, if it can be a feature."""
    levels, codes = _levels(column)
    if not levels:
        raise InputError(
            "no-levels", "Column “{column}” is empty, so it cannot be a feature.", column=column.name
        )
    if len(levels) > MAX_LEVELS:
        raise InputError(
            "too-many-levels",
            "Column “{column}” holds {count:,} different texts. A text feature can have at most {most}.",
            column=column.name,
            count=len(levels),
            most=MAX_LEVELS,
        )
    return levels, codes


def _levels(column: Column) -> tuple[Levels, Ints]:
    return class_codes(np.array(column.text(), TEXT) if column.cells is None else column.cells)


@dataclass(frozen=True, eq=False)
class Encoding:
    levels: tuple[Levels, ...]  # per column; empty for a numeric one
    fills: Floats  # per column, what a gap becomes: the median, the commonest level's index, or NaN

    @classmethod
    def fit(cls, columns: Sequence[Column], included: Mask, fill_gaps: bool) -> Self:
        levels: list[Levels] = [()] * len(columns)
        fills = np.full(len(columns), np.nan)
        for at, column in enumerate(columns):
            if column.numbers is None:
                levels[at], codes = checked_levels(column)
                if fill_gaps and len(known := codes[included & (codes != UNLABELLED)]):
                    fills[at] = np.bincount(known).argmax()
            elif fill_gaps and len(present := column.numbers[included & ~column.gaps]):
                fills[at] = np.median(present / 2) * 2 if abs(present).max() > 1e300 else np.median(present)
            checkpoint()
        return cls(tuple(levels), fills)

    @cached_property
    def origins(self) -> Ints:
        """For each feature, the index of its column."""
        return np.arange(len(self.levels)).repeat([len(levels) or 1 for levels in self.levels])

    @cached_property
    def indicators(self) -> Mask:
        """Which features stand for a level."""
        return np.array([bool(levels) for levels in self.levels], bool)[self.origins]

    def names(self, columns: Sequence[Column]) -> tuple[str, ...]:
        return tuple(
            name
            for column, levels in zip(columns, self.levels, strict=True)
            for name in [f"{column.name} = {level}" for level in levels] or [column.name]
        )

    def values(self, columns: Sequence[Column], rows: int) -> Floats:
        """(rows, features), with NaN for a gap that stays. A level that was not fitted is 0 throughout."""
        if rows * len(self.origins) > MAX_CELLS and self.indicators.any():
            raise InputError(
                "too-many-indicators",
                "With a feature for each level of the text columns, the table would pass {most:,} cells.",
                most=MAX_CELLS,
            )
        values, first = np.empty((rows, len(self.origins))), 0
        for column, levels, fill in zip(columns, self.levels, self.fills.tolist(), strict=True):
            if levels:
                found, codes = _levels(column)
                places = {level: at for at, level in enumerate(levels)}
                indexes = np.array([*(places.get(level, len(levels)) for level in found), fill])[codes]
                values[:, first : first + len(levels)] = indexes[:, None] == np.arange(len(levels))
                values[np.isnan(indexes), first : first + len(levels)] = np.nan
            else:
                values[:, first] = column.numbers
                if fill == fill:
                    values[column.gaps, first] = fill
            first += len(levels) or 1
            checkpoint()
        return values
