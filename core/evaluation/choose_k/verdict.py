"""What the data say about k."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from core.arrays import Ints


class Structure(StrEnum):
    CLEAR = "clear"
    SHAPES = "shapes"
    WEAK = "weak"
    NONE = "none"
    TOO_FEW = "too-few"


@dataclass(frozen=True, eq=False)
class VerdictOnK:
    structure: Structure
    best_k: int | None  # None only where no k above 1 was fitted. Under SHAPES, the number of groups
    runner_up: int | None = None
    votes: Mapping[str, int] = frozendict()  # each score's own choice, by SweepRow's fields and "elbow"
    groups: Ints | None = None  # under SHAPES, each point's group or UNASSIGNED
    outliers: tuple[int, ...] = ()  # points, from 0, that were set aside
    ends_range: bool = False  # a larger k than was tried may fit better
