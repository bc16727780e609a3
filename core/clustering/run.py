"""A whole run, as the steps that the window, the command line and the sweeps all consume."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from core.arrays import Floats
from core.clustering.algorithms.bisecting import bisecting
from core.clustering.algorithms.lloyd import done, lloyd
from core.clustering.algorithms.split_merge.improvement import split_merge
from core.clustering.checks import check_settings, checked_points, checked_start
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.seeding import seeding
from core.clustering.settings import Algorithm, Settings
from core.clustering.step import Seed, Stage, Step
from core.clustering.step_recorder import StepRecorder
from core.numeric.distances import Distance
from core.numeric.nearest_search import NearestSearch
from core.numeric.norms import improves
from core.progress import checkpoint


class Clusterer:
    """Checked points and settings, ready for any number of starts."""

    def __init__(self, points: Floats, settings: Settings) -> None:
        check_settings(settings)
        self.settings = settings
        self.distance = Distance.parse(settings.distance)
        self.points = checked_points(points, settings.k, self.distance)
        self._search = NearestSearch(self.points, self.distance.p)

    def steps(self, start: Floats | None = None) -> Iterator[Step]:
        """The best of the starts that the settings ask for. Given centroids are one start."""
        starts = self.settings.restarts or 1
        if start is not None:
            start = checked_start(start, self.points, self.settings, self.distance)
        if start is not None or starts == 1:
            yield from self.one_start(self.settings.seed, start=start)
            return
        best: list[Step] = []
        for index in range(starts):
            checkpoint(index / starts)
            steps = list(self.one_start(self.settings.seed, index, starts))
            if not best or improves(steps[-1].cost or 0, best[-1].cost or 0):
                best = steps
        yield from best

    def one_start(
        self, seed: int, index: int = 0, starts: int = 1, start: Floats | None = None
    ) -> Iterator[Step]:
        settings, search, distance = self.settings, self._search, self.distance
        algorithm = settings.algorithm_for(start is not None)
        rng = np.random.default_rng([seed, index])
        if algorithm == Algorithm.BISECTING:
            yield from bisecting(search, distance, settings, rng, Seed(start=index + 1, starts=starts))
            return
        recorder = StepRecorder(len(self.points), Stage.LLOYD)
        placements = (
            seeding(search, distance, settings.k, settings.init, rng) if start is None else [(Seed(), start)]
        )
        for event, centroids in placements:
            yield recorder.step(
                event if starts == 1 else replace(event, start=index + 1, starts=starts), centroids, None
            )
        state = LloydState(search, distance, centroids)
        if algorithm == Algorithm.SPLIT_MERGE:
            yield from split_merge(state, settings, recorder, rng)
        else:
            stop = yield from lloyd(state, settings, recorder)
            assert stop is not None
            yield done(state, stop, recorder)


def run(points: Floats, settings: Settings, start: Floats | None = None) -> Iterator[Step]:
    """Cluster scaled, unprepared points. `start` overrides `settings.init`. Bad input raises InputError."""
    yield from Clusterer(points, settings).steps(start)
