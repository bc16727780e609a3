"""The gap statistic of Tibshirani, Walther and Hastie (2001)."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from core.arrays import Floats
from core.clustering.result import solve
from core.clustering.settings import Settings
from core.evaluation.featureless import Boxes

REFERENCES = 5


def gaps(
    points: Floats, costs: dict[int, float], settings: Settings, rng: np.random.Generator
) -> Iterator[tuple[int, float, float]]:
    """(k, gap, error), given prepared points and the cost per point at each k."""
    boxes = Boxes(points, rng)
    references = [boxes.enclosing() for _ in range(REFERENCES)]
    for k, cost in costs.items():
        if cost > 0 and k < len(points):
            logs = np.log([solve(box, replace(settings, k=k)).cost / len(box) for box in references])
            yield k, float(logs.mean() - math.log(cost)), float(logs.std() * math.sqrt(1 + 1 / REFERENCES))
