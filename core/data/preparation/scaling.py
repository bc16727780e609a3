"""Putting features on a common scale, and deciding when that is needed."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

import numpy as np

from core.arrays import Floats
from core.data.dataset import Dataset

SPREAD_RATIO = 5
SPREAD_RATIO_OF_PAIR = 50  # two features are often coordinates


class Scale(StrEnum):
    AUTO = "auto"
    NONE = "none"
    ZSCORE = "zscore"
    RANGE = "range"


@dataclass(frozen=True, eq=False)
class Scaler:
    offset: Floats  # (features,)
    unit: Floats  # (features,)

    @classmethod
    def fit(cls, values: Floats, scale: Scale) -> Self:
        offset, unit = np.zeros(values.shape[1]), np.ones(values.shape[1])
        if scale is not Scale.NONE and len(values):
            for at, column in enumerate(values.T):
                low, high = column.min(), column.max()
                # A constant column's computed deviation is rounding noise, not zero.
                if low == high:
                    offset[at] = low
                elif scale is Scale.RANGE:
                    offset[at], unit[at] = low, high - low
                else:
                    offset[at], unit[at] = column.mean(), deviation(column)
        return cls(offset, unit)

    def apply(self, values: Floats) -> Floats:
        return (values - self.offset) / self.unit

    def restore(self, points: Floats) -> Floats:
        return points * self.unit + self.offset


def deviation(column: Floats) -> float:
    """The standard deviation, also where squares would overflow or vanish."""
    size = np.ldexp(1.0, np.frexp(np.abs(column).max())[1] - 1)
    return float((column / size).std() * size)


def automatic_scale(dataset: Dataset) -> Scale:
    if dataset.drawn:
        return Scale.NONE
    present = (c.numbers[~np.isnan(c.numbers)] for c in dataset.features if c.numbers is not None)
    spreads = [deviation(column) for column in present if len(column) and column.min() != column.max()]
    ratio = SPREAD_RATIO_OF_PAIR if len(spreads) == 2 else SPREAD_RATIO
    return Scale.ZSCORE if spreads and max(spreads) > ratio * min(spreads) else Scale.NONE
