"""How figures are written in work by hand."""

from dataclasses import dataclass

from core.numeric.distances import Distance

MOST_DECIMALS = 12


@dataclass(frozen=True)
class Notation:
    decimals: int | None = None  # None: three, or more for small values
    squared: bool = False  # Euclidean distances without their root


def can_square(distance: Distance) -> bool:
    return distance.p == 2 and not distance.spherical and not distance.medoids
