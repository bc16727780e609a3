"""Whether a fit is clearly better than clouds without clusters would give."""

import math
from functools import cached_property
from statistics import fmean

from core.evaluation.choose_k.curve import Curve
from core.evaluation.choose_k.null_models import NullModels

DRAWS = 3
# The lead in silhouette that chance gives about 1 featureless cloud in 100, times the root of its size.
MARGIN = 0.6
LEAST_MARGIN = 0.02
PLANE_SILHOUETTE = 0.33  # in more dimensions silhouettes fall below this, and vary less in proportion


class NullTest:
    def __init__(self, sample: Curve, clouds: NullModels) -> None:
        self._sample, self._clouds = sample, clouds

    @cached_property
    def _boxes(self) -> list[Curve]:
        return [Curve(self._clouds.box(), self._sample.settings) for _ in range(DRAWS)]

    @cached_property
    def _bells(self) -> list[Curve]:
        return [Curve(self._clouds.bell(), self._sample.settings) for _ in range(DRAWS)]

    def stands_out(self, k: int) -> bool:
        width, cost = _averages([self._sample], k)
        box_width, _ = _averages(self._boxes, k)
        if not width > box_width + self._margin(box_width):
            return False
        bell_width, bell_cost = _averages(self._bells, k)
        margin = self._margin(bell_width)
        # Cutting off a heavy tail gives a high silhouette too, but not a low cost.
        return width > bell_width + margin and cost < bell_cost * (1 - margin)

    def _margin(self, width: float) -> float:
        margin = max(MARGIN / math.sqrt(len(self._sample.points)), LEAST_MARGIN)
        return margin * min(width / PLANE_SILHOUETTE, 1)


def _averages(curves: list[Curve], k: int) -> tuple[float, float]:
    """The silhouette and the cost at k. NaN, which passes no comparison, where k is impossible."""
    rows = [row for curve in curves if (row := curve.at(k)) is not None]
    if not rows:
        return math.nan, math.nan
    return fmean(row.silhouette or 0 for row in rows), fmean(row.cost for row in rows)
