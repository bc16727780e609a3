"""A column at a glance: its gaps, and how its values are spread."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from core.arrays import Ints, Mask
from core.data.classes import UNLABELLED, class_codes
from core.data.dataset import Column
from core.data.preparation.encoding import plainly_many_levels
from core.data.preparation.transforms import TRANSFORMS
from core.limits import MAX_LEVELS

BINS = 16


@dataclass(frozen=True, eq=False)
class ColumnOverview:
    gaps: int
    counts: Ints  # a histogram, or rows per level; empty where there is nothing to show
    levels: tuple[str, ...] = ()  # of a text column that has few enough to be a feature
    span: tuple[float, float] | None = None  # of a numeric one

    @classmethod
    def of(cls, column: Column, included: Mask, transform: str | None = None) -> Self:
        gaps, nothing = column.gaps[included], np.empty(0, int)
        missing = int(np.count_nonzero(gaps))
        if column.numbers is None:
            assert column.cells is not None
            if plainly_many_levels(column):
                return cls(missing, nothing)
            levels, codes = class_codes(column.cells)
            if len(levels) > MAX_LEVELS:
                return cls(missing, nothing)
            return cls(
                missing, np.bincount(codes[included & (codes != UNLABELLED)], minlength=len(levels)), levels
            )
        values = column.numbers[included][~gaps]
        values = values[np.isfinite(values)]
        if not len(values):
            return cls(missing, nothing)
        low, high = span = float(values.min()), float(values.max())
        bins = BINS
        if transform is not None:
            values = TRANSFORMS[transform].fit(values).apply(values)
            low, high = float(values.min()), float(values.max())
        elif high - low < 2 * BINS and (values == values.round()).all():
            bins = int(high - low) + 1  # a bar per whole number, or the bars would alternate in height
        places = (values / 2 - low / 2) / (high / 2 - low / 2 or 1)
        return cls(
            missing, np.bincount(np.minimum(places * bins, bins - 1).astype(int), minlength=bins), (), span
        )
