"""A whole run, as the steps that the window, the command line and the sweeps all consume."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from core.arrays import Floats
from core.clustering.bisecting import bisecting
from core.clustering.checks import check_settings, checked_points, checked_start
from core.clustering.distances import Distance
from core.clustering.film import Film
from core.clustering.lloyd import done, lloyd
from core.clustering.norms import improves
from core.clustering.partition import Partition
from core.clustering.screen import Screen
from core.clustering.seeding import seeding
from core.clustering.settings import Algorithm, Settings
from core.clustering.split_merge import split_merge
from core.clustering.step import Seed, Stage, Step
from core.progress import checkpoint


class Runner:
    """Checked points and settings, ready for any number of starts."""

    def __init__(self, points: Floats, settings: Settings) -> None:
        check_settings(settings)
        self.settings = settings
        self.distance = Distance.parse(settings.distance)
        self.points = checked_points(points, settings.k, self.distance)
        self._screen = Screen(self.points, self.distance.p)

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
        settings, screen, distance = self.settings, self._screen, self.distance
        algorithm = settings.algorithm_for(start is not None)
        rng = np.random.default_rng([seed, index])
        if algorithm == Algorithm.BISECTING:
            yield from bisecting(screen, distance, settings, rng, Seed(start=index + 1, starts=starts))
            return
        film = Film(len(self.points), Stage.LLOYD)
        placements = (
            seeding(screen, distance, settings.k, settings.init, rng) if start is None else [(Seed(), start)]
        )
        for event, centroids in placements:
            yield film.step(
                event if starts == 1 else replace(event, start=index + 1, starts=starts), centroids, None
            )
        partition = Partition(screen, distance, centroids)
        if algorithm == Algorithm.SPLIT_MERGE:
            yield from split_merge(partition, settings, film, rng)
        else:
            stop = yield from lloyd(partition, settings, film)
            assert stop is not None
            yield done(partition, stop, film)


def run(points: Floats, settings: Settings, start: Floats | None = None) -> Iterator[Step]:
    """Cluster scaled, unprepared points. `start` overrides `settings.init`. Bad input raises Problem."""
    yield from Runner(points, settings).steps(start)
