"""What the user chooses about a run. The values are the command line's names."""

# ruff: noqa: RUF009  # Setting.field is dataclasses.field

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from numbers import Integral, Real
from typing import Any, Self

from core.errors import InputError, sentence
from core.limits import MAX_K
from core.numeric.distances import Centre


class Algorithm(StrEnum):
    """Those that other code asks for by name. algorithms/registry.py has them all."""

    SPLIT_MERGE = "split-merge"
    LLOYD = "lloyd"
    BISECTING = "bisecting"
    PAM = "pam"


class Init(StrEnum):
    PLUS_PLUS = "k-means++"
    ROWS = "rows"
    BOX = "box"
    FARTHEST = "farthest"
    PARTITION = "partition"


class SplitRule(StrEnum):
    REDUCTION = "reduction"
    LARGEST_SSE = "largest-sse"


class MergeRule(StrEnum):
    LEAST_SSE = "least-sse"
    NEAREST = "nearest"


ALGORITHM_TITLES: dict[str, str] = {}  # filled by algorithms.registry.register
INIT_TITLES: Mapping[str, str] = frozendict(
    {
        Init.PLUS_PLUS: sentence("k-means++"),
        Init.ROWS: sentence("Random rows"),
        Init.BOX: sentence("Random in the box"),
        Init.FARTHEST: sentence("Farthest first"),
        Init.PARTITION: sentence("Random partition"),
    }
)


@dataclass(frozen=True)
class Setting:
    """All that the command line, the form, validation and project files know about one setting."""

    default: Any
    label: str
    tip: str
    kind: type = str
    choices: Mapping[str, str] | None = None  # value: title
    least: int = 0
    most: float = math.inf
    error: str = sentence("{value} is outside the range of this setting.")
    unset: str = ""  # what the form shows for None
    rare: bool = True  # the form has it under "More"

    def field(self) -> Any:
        return field(default=self.default, metadata={"setting": self})

    def checked(self, name: str, value: Any) -> Any:
        """The value, spelled as its choice is."""
        if value is None and self.default is None:
            return None
        if self.choices is not None:
            if value not in self.choices:
                choices = ", ".join(self.choices)
                raise InputError(
                    "bad_choice", "“{value}” is not one of {choices}.", value=value, choices=choices
                )
            return next(choice for choice in self.choices if choice == value)
        number: Any = {int: Integral, float: Real}.get(self.kind)
        if number and not (
            isinstance(value, number) and self.least <= value <= self.most and value < math.inf
        ):
            raise InputError(f"bad_{name}", self.error, value=value, limit=self.most)
        return value


@dataclass(frozen=True)
class Settings:
    k: int = Setting(
        3,
        "Clusters k",
        "How many clusters to look for",
        int,
        least=1,
        most=MAX_K,
        rare=False,
        error=sentence("k must be a whole number from 1 to {limit}, not {value}."),
    ).field()
    algorithm: str | None = Setting(
        None,
        "Algorithm",
        "Split and merge runs Lloyd, then repairs its local minimum",
        choices=ALGORITHM_TITLES,
        rare=False,
    ).field()  # None: see `algorithm_for`
    init: Init = Setting(
        Init.PLUS_PLUS, "Start", "Where the centroids begin", choices=INIT_TITLES, rare=False
    ).field()
    distance: str = Setting("euclidean", "Distance", "How the gap between two points is measured").field()
    seed: int = Setting(
        0,
        "Seed",
        "The same seed gives the same run",
        int,
        error=sentence("The seed must be a whole number of 0 or more, not {value}."),
    ).field()
    restarts: int | None = Setting(
        None,
        "Restarts",
        "How many starts to try; the best is kept",
        int,
        least=1,
        error=sentence("The number of starts must be at least 1, not {value}."),
        unset=sentence("Auto"),
    ).field()
    max_iter: int = Setting(
        300,
        "Iterations",
        "The most iterations to make",
        int,
        least=1,
        error=sentence("The iteration limit must be at least 1, not {value}."),
    ).field()
    tol: float | None = Setting(
        None,
        "Tolerance",
        "Stop when no centroid moves farther than this",
        float,
        error=sentence("The tolerance must be a finite number of 0 or more, not {value}."),
        unset=sentence("until stable"),
    ).field()
    split_rule: SplitRule = Setting(
        SplitRule.REDUCTION,
        "Split",
        "Which cluster is split next",
        choices={
            SplitRule.REDUCTION: sentence("Largest gain"),
            SplitRule.LARGEST_SSE: sentence("Largest SSE"),
        },
    ).field()
    merge_rule: MergeRule = Setting(
        MergeRule.LEAST_SSE,
        "Merge",
        "Which two clusters are merged",
        choices={
            MergeRule.LEAST_SSE: sentence("Least SSE rise"),
            MergeRule.NEAREST: sentence("Nearest centroids"),
        },
    ).field()
    final_pass: bool = Setting(
        False, "Finish with Lloyd", "Afterwards, let every point join its nearest centroid", bool, rare=False
    ).field()
    centre: Centre = Setting(
        Centre.AUTO,
        "Centre",
        "Where a centroid moves; auto takes the centre that fits the distance",
        choices={
            Centre.AUTO: sentence("Auto"),
            Centre.MEAN: sentence("Mean"),
            Centre.MEDIAN: sentence("Median"),
            Centre.MEDOID: sentence("Medoid"),
        },
    ).field()
    batched_search: bool = True  # for the program's own quick fits; users turn it off with one restart
    extras: frozendict[str, Any] = (
        frozendict()
    )  # settings registered with an algorithm, unless at their default

    @property
    def searches_in_batches(self) -> bool:
        return self.batched_search and self.restarts != 1

    def value(self, name: str) -> Any:
        return getattr(self, name) if hasattr(self, name) else self.extras.get(name, SETTINGS[name].default)

    def with_values(self, **values: Any) -> Self:
        """Like `replace`, but checked, and also for settings that were registered with an algorithm."""
        values |= {name: SETTINGS[name].checked(name, values[name]) for name in SETTINGS if name in values}
        extras = {name: values.pop(name, self.value(name)) for name in SETTINGS if not hasattr(self, name)}
        changed = frozendict(
            {name: value for name, value in extras.items() if value != SETTINGS[name].default}
        )
        values.setdefault("extras", changed)
        return replace(self, **values)

    def algorithm_for(self, given_start: bool) -> str:
        """Given centroids default to plain Lloyd, so that homework comes out as in the book."""
        return self.algorithm or (Algorithm.LLOYD if given_start else Algorithm.SPLIT_MERGE)


SETTINGS: dict[str, Setting] = {
    each.name: each.metadata["setting"] for each in fields(Settings) if each.metadata
}
