"""What an algorithm is given, and all that the rest of the program knows about it."""

from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from core.arrays import Floats
from core.clustering.seeding import seeding
from core.clustering.settings import Settings
from core.clustering.step import Seed, Stage, Step
from core.clustering.step_recorder import StepRecorder
from core.errors import Phrase
from core.numeric.distances import Centre, Distance
from core.numeric.nearest_search import NearestSearch

HEADING = -1


class CodeLine(NamedTuple):
    """A line of pseudocode. The text may use {k}, {tolerance} and the cost's {name}."""

    text: str
    depth: int = 0
    key: str = ""  # which steps light it: usually their event's name in lower case


@dataclass(frozen=True, eq=False)
class RunContext:
    """One start of a run."""

    search: NearestSearch
    distance: Distance
    settings: Settings
    rng: np.random.Generator
    start: Floats | None
    seed: Seed  # says which of the restarts this is

    def seeded(self, recorder: StepRecorder) -> Generator[Step, None, Floats]:
        """Play the start, and return its centroids."""
        k, init, start = self.settings.k, self.settings.init, self.start
        placed = (
            seeding(self.search, self.distance, k, init, self.rng) if start is None else [(Seed(), start)]
        )
        for event, centroids in placed:
            numbered = replace(event, start=self.seed.start, starts=self.seed.starts)
            yield recorder.step(numbered, centroids, None, event.groups)
        return centroids


@dataclass(frozen=True, eq=False)
class AlgorithmRecord:
    name: str  # on the command line and in projects
    title: str
    steps: Callable[[RunContext], Iterator[Step]]
    uses: tuple[str, ...]  # the settings that it reads, beside COMMON_SETTINGS
    pseudocode: Callable[[Settings, CodeLine], list[CodeLine]]  # is given the line for the start
    narrate: Callable[[Step, Settings], Phrase | None] = lambda step, settings: None  # None: as for Lloyd
    stage: Stage = Stage.LLOYD  # in which it usually ends
    random: bool = False  # whether it draws random numbers after the start
    needs: Mapping[str, str] = frozendict()  # setting: the switch without which it is not read
    own_start: str = ""  # the title of how it starts when none is given, if it does not use "init"
    centre: Centre = Centre.AUTO  # if it does not use "centre"

    @property
    def takes_start(self) -> bool:
        return "init" in self.uses or bool(self.own_start)
