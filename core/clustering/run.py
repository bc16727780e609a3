"""A whole run, as the steps that the window, the command line and the sweeps all consume."""

from collections.abc import Iterator

import numpy as np

from core.arrays import Floats
from core.clustering.algorithms.record import RunContext
from core.clustering.algorithms.registry import check_settings, distance_for, record_for, unused_settings
from core.clustering.checks import checked_points, checked_start
from core.clustering.settings import Settings
from core.clustering.step import Seed, Step
from core.errors import InputError
from core.numeric.nearest_search import NearestSearch
from core.numeric.norms import improves
from core.progress import checkpoint


class Clusterer:
    """Checked points and settings, ready for any number of starts."""

    def __init__(self, points: Floats, settings: Settings) -> None:
        check_settings(settings)
        self.settings = settings
        self.distance = distance_for(settings).among(np.asarray(points, np.float64))
        self.points = checked_points(points, settings.k, self.distance)
        self._search = NearestSearch(self.points, self.distance.p)

    def steps(self, start: Floats | None = None) -> Iterator[Step]:
        """The best of the starts that the settings ask for. Given centroids are one start."""
        unused = unused_settings(self.settings, start is not None)
        starts = 1 if "restarts" in unused else self.settings.restarts or 1
        if start is not None:
            if not record_for(self.settings, given_start=True).takes_start:
                raise InputError(
                    "bisecting_start",
                    "Bisecting begins with one cluster, so it cannot take starting centroids.",
                )
            start = checked_start(start, self.points, self.settings, self.distance)
        if starts == 1:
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
        rng, which = np.random.default_rng([seed, index]), Seed(start=index + 1, starts=starts)
        context = RunContext(self._search, self.distance, self.settings, rng, start, which)
        return record_for(self.settings, start is not None).steps(context)


def run(points: Floats, settings: Settings, start: Floats | None = None) -> Iterator[Step]:
    """Cluster scaled, unprepared points. `start` overrides `settings.init`. Bad input raises InputError."""
    yield from Clusterer(points, settings).steps(start)
