"""What can be done to a column before scaling. The Columns tab, options and project files follow this."""

from dataclasses import dataclass
from math import floor, inf, log, log10
from typing import ClassVar, Protocol, Self

import numpy as np

from core.arrays import Floats
from core.errors import sentence

LARGEST = float(np.finfo(float).max)
SMALLEST = float(np.finfo(float).smallest_subnormal)
ASYMPTOTIC = 40.0  # above this, exp(y) - 1 is exp(y) to the last digit


class Transform(Protocol):
    """Rising and defined for every finite number, so that any row or centroid has a place and a way back."""

    title: ClassVar[str]
    tip: ClassVar[str]
    counted: ClassVar[str]  # takes {count}
    axis_title: ClassVar[str]  # takes {feature}

    @classmethod
    def fit(cls, column: Floats) -> Self: ...

    @property
    def formula(self) -> str:
        """In terms of x."""

    @property
    def lowest(self) -> float:
        """The least value worth marking on an axis."""

    def apply(self, values: Floats) -> Floats: ...

    def restore(self, transformed: Floats) -> Floats: ...


@dataclass(frozen=True)
class Logarithm:
    """ln(x) for a positive column. With zeros it is ln(1 + x/unit), mirrored for negative values."""

    title: ClassVar[str] = sentence("Logarithm")
    tip: ClassVar[str] = sentence("Compare by ratios rather than by differences, which shortens a long tail.")
    counted: ClassVar[str] = sentence("{count:,} logged")
    axis_title: ClassVar[str] = sentence("{feature} (log scale)")

    unit: float | None  # None for a positive column
    least: float = 1.0  # below this a plain logarithm goes on as its tangent, so a new zero has a place
    signed: bool = False

    @classmethod
    def fit(cls, column: Floats) -> Self:
        lowest = float(column.min()) if len(column) else 1.0
        if lowest > 0:
            return cls(None, max(lowest / 10, SMALLEST))
        sizes = np.abs(column[column != 0])
        # Adding the usual 1 would leave a column of small fractions as skewed as it was.
        typical = min(float(np.quantile(sizes, 0.5, method="higher")), 1) if len(sizes) else 1
        return cls(max(float(f"1e{floor(log10(typical))}"), SMALLEST), signed=lowest < 0)

    @property
    def formula(self) -> str:
        if self.unit is None:
            return "ln(x)"
        per = "" if self.unit == 1 else f"/{self.unit:g}"
        return f"sign(x)·ln(1 + |x|{per})" if self.signed else f"ln(1 + x{per})"

    @property
    def lowest(self) -> float:
        return self.least if self.unit is None else -inf if self.signed else 0.0

    @np.errstate(over="ignore", divide="ignore")
    def apply(self, values: Floats) -> Floats:
        if self.unit is None:
            return np.log(np.maximum(values, self.least)) + np.minimum(values / self.least - 1, 0)
        ratios = np.abs(values) / self.unit
        sizes = np.where(np.isinf(ratios), np.log(np.abs(values)) - log(self.unit), np.log1p(ratios))
        return np.copysign(sizes, values)

    @np.errstate(over="ignore")
    def restore(self, transformed: Floats) -> Floats:
        if self.unit is None:
            below = transformed - log(self.least)
            values = np.where(below < 0, (below + 1) * self.least, np.exp(transformed))
        else:
            sizes = np.abs(transformed)
            values = np.where(sizes > ASYMPTOTIC, np.exp(sizes + log(self.unit)), np.expm1(sizes) * self.unit)
            values = np.copysign(values, transformed)
        return values.clip(-LARGEST, LARGEST)


TRANSFORMS: frozendict[str, type[Transform]] = frozendict(log=Logarithm)
