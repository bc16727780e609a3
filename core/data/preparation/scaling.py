"""Putting features on a common scale, and deciding when that is needed."""

import re
import sys
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import frexp, ldexp
from typing import Self

import numpy as np

from core.arrays import Floats, Mask
from core.data.dataset import Dataset
from core.progress import checkpoint

VAST = 1e300
SQUARABLE = 1e125  # beyond this or its inverse, sums of squares run out of room
NEGLIGIBLE = 1e-100  # of a column's largest value
SPREAD_RATIO = 5
SPREAD_RATIO_OF_COORDINATES = 50  # a long, thin map is still a map
# The names that unnamed columns get, and those of axes: x, Y2, pos_x, V1, longitude, 纬度.
COORDINATE = re.compile(
    r"(.*[\W_])?[xyz]\d*([\W_].*)?|[xyz](coord|pos).*|(v|pc|dim|t-?sne|umap)?[ _.]?\d\d?"
    r"|[xyz横橫纵縱] ?[坐座][标標]"
    r"|(.*[\W_])?(lat|lon|long|lng)([\W_].*)?|.*(latitud|longitud|easting|northing|[经經経纬緯]度|[위경]도).*",
    re.IGNORECASE,
)


class Scale(StrEnum):
    AUTO = "auto"
    NONE = "none"
    ZSCORE = "zscore"
    RANGE = "range"
    ROBUST = "robust"


@dataclass(frozen=True, eq=False)
class Scaler:
    offset: Floats  # (features,)
    unit: Floats  # (features,)

    @classmethod
    def identity(cls, features: int) -> Self:
        return cls(np.zeros(features), np.ones(features))

    @classmethod
    def fit(cls, values: Floats, scale: Scale, wanted: Mask) -> Self:
        """Features that are not `wanted` stay as they are."""
        scaler = cls.identity(values.shape[1])
        for at in np.flatnonzero(wanted) if len(values) else ():
            scaler.offset[at], scaler.unit[at] = _centre_and_spread(values[:, at], scale)
            checkpoint()
        return scaler

    def apply(self, values: Floats) -> Floats:
        if self._vast:
            return (values / 2 - self.offset / 2) / self.unit * 2
        return (values - self.offset) / self.unit

    def restore(self, points: Floats) -> Floats:
        if self._vast:
            return (points / 2 * self.unit + self.offset / 2) * 2
        return points * self.unit + self.offset

    @cached_property
    def _vast(self) -> bool:
        """Whether a difference of two values may overflow. Halving them first is exact."""
        return bool(self.unit.max(initial=0) > VAST)


def _centre_and_spread(column: Floats, scale: Scale) -> tuple[float, float]:
    low, high = float(column.min()), float(column.max())
    if low == high:  # its computed deviation would be rounding noise, not zero
        return low, 1.0
    size = _size(max(-low, high))
    if scale is Scale.RANGE:
        centre, spread = low / size, high / size - low / size
    elif scale is Scale.ROBUST:
        column = column / size
        lower, centre, upper = np.quantile(column, (0.25, 0.5, 0.75)).tolist()
        # The middle half may all be one value, or so narrow that the rest would overflow in its units.
        spread = upper - lower if upper - lower > NEGLIGIBLE else float(column.std())
    else:
        column = column / size
        centre, spread = float(column.mean()), float(column.std())
    return centre * size, min(spread * size or high - low, sys.float_info.max)


def _size(largest: float) -> float:
    """A power of two: dividing by it is exact, and keeps sums and squares from overflowing or vanishing."""
    return ldexp(1.0, frexp(largest)[1] - 1)


def deviation(column: Floats) -> float:
    """The standard deviation, also where squares would overflow or vanish."""
    size = _size(np.abs(column).max())
    return float((column / size).std() * size)


def automatic_scale(dataset: Dataset) -> Scale:
    if dataset.drawn:
        return Scale.NONE
    present = {c.name: c.numbers[~np.isnan(c.numbers)] for c in dataset.features if c.numbers is not None}
    varied = {
        name: column for name, column in present.items() if len(column) and column.min() != column.max()
    }
    spreads = list(map(deviation, varied.values()))
    largest = max((float(np.abs(column).max(initial=0)) for column in present.values()), default=0)
    if largest > SQUARABLE or max(spreads, default=1) < 1 / SQUARABLE:
        return Scale.ZSCORE
    are_coordinates = len(varied) == 2 and all(COORDINATE.fullmatch(name[:200]) for name in varied)
    ratio = SPREAD_RATIO_OF_COORDINATES if are_coordinates else SPREAD_RATIO
    return Scale.ZSCORE if spreads and max(spreads) > ratio * min(spreads) else Scale.NONE
