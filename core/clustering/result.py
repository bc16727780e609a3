"""What a finished run comes to."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from core.arrays import LABEL, UNASSIGNED, Floats, Ints
from core.clustering.run import Clusterer
from core.clustering.settings import Settings
from core.clustering.step import Done, Step, Stop
from core.numeric.distances import Distance


@dataclass(frozen=True, eq=False)
class Result:
    centroids: Floats
    labels: Ints
    sse: float  # squared Euclidean error of the prepared points, whatever the distance
    cost: float  # the distance's own objective
    iterations: int
    converged: bool
    stop: Stop
    history: tuple[float, ...]  # the accepted cost at the end of each iteration


def solve(points: Floats, settings: Settings, start: Floats | None = None) -> Result:
    runner = Clusterer(points, settings)
    return result_of(runner.steps(start), runner.points, runner.distance)


def result_of(steps: Iterable[Step], points: Floats, distance: Distance) -> Result:
    """The result of a whole run's steps on these prepared points."""
    labels = np.full(len(points), UNASSIGNED, LABEL)
    history: dict[int, float] = {}
    for step in steps:
        step.relabel(labels)
        if step.iteration and step.cost is not None and not step.trial:
            history[step.iteration] = step.cost
    assert isinstance(step.event, Done) and step.cost is not None
    centroids = step.centroids.copy()
    if distance.p == 2 and not distance.medoids:
        sse = step.cost / distance.weight
    else:
        sse = float(Distance().labelled_costs(points, centroids, labels).sum())
    centroids.flags.writeable = labels.flags.writeable = False
    stop = step.event
    return Result(
        centroids, labels, sse, step.cost, step.iteration, stop.converged, stop.stop, tuple(history.values())
    )
