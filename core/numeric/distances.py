"""The distances, each with its own objective and the centre that minimises it."""

import math
from dataclasses import dataclass

import numpy as np

from core.arrays import LABEL, Floats, Ints
from core.errors import InputError
from core.numeric import centres
from core.numeric.blocks import blocks, row_sums
from core.numeric.nearest_search import NearestSearch
from core.numeric.norms import length_table, power_table, powers

NAMED_POWERS = {"euclidean": 2.0, "manhattan": 1.0, "cosine": 2.0}


@dataclass(frozen=True)
class Distance:
    """A point costs its distance to the power p; under cosine, 1 - cos, which is half its squared chord.

    Every method but `prepare` takes prepared points.
    """

    name: str = "euclidean"
    p: float = 2.0

    @classmethod
    def parse(cls, text: str) -> Distance:
        name, colon, power = text.strip().lower().partition(":")
        if name in NAMED_POWERS and not colon:
            return cls(name, NAMED_POWERS[name])
        if name != "minkowski":
            raise InputError(
                "unknown_distance",
                "“{text}” is not a distance. Choose euclidean, manhattan, cosine or minkowski:P.",
                text=text,
            )
        try:
            p = float(power)
        except ValueError:
            p = math.nan
        if not 1 <= p < math.inf:
            raise InputError(
                "bad_power",
                "The Minkowski distance needs a finite p of at least 1, as in minkowski:3, not “{text}”.",
                text=text,
            )
        return cls(name, p)

    @property
    def spherical(self) -> bool:
        return self.name == "cosine"

    @property
    def euclidean(self) -> bool:
        return self.p == 2 and not self.spherical

    @property
    def weight(self) -> float:
        """What turns a p-th power of a distance into a cost."""
        return 0.5 if self.spherical else 1.0

    def prepare(self, points: Floats) -> Floats:
        if not self.spherical:
            return points
        units = np.empty(points.shape)
        for block in blocks(*points.shape):
            largest = np.abs(points[block], order="F").max(axis=1)
            if not largest.all():
                raise InputError(
                    "zero_vector",
                    "Row {row} is all zeros, so it has no direction for the cosine distance.",
                    row=block.start + int(largest.argmin()) + 1,
                )
            shrunk = points[block] / largest[:, None]  # so that squaring neither overflows nor vanishes
            units[block] = shrunk / np.sqrt(row_sums(np.square(shrunk)))[:, None]
        return units

    def between(self, a: Floats, b: Floats) -> Floats:
        """(len(a), len(b)) distances."""
        if len(a) > len(b):
            return self.between(b, a).T
        return power_table(a, b, 2) * self.weight if self.spherical else length_table(a, b, self.p)

    def costs(self, points: Floats, centres: Floats) -> Floats:
        """Each point's share of the objective, against the centre in the same row or a single centre."""
        return self.weight * row_sums(powers(np.subtract(points, centres, dtype=np.float64), self.p))

    def costs_to(self, points: Floats, centre: Floats) -> Floats:
        return self.weight * power_table(centre[None], points, self.p)[0]

    def labelled_costs(self, points: Floats, centroids: Floats, labels: Ints) -> Floats:
        costs = np.empty(len(points))
        for block in blocks(*points.shape):
            costs[block] = self.costs(points[block], centroids.take(labels[block], axis=0))
        return costs

    def centre(self, points: Floats) -> Floats:
        if self.p == 1:
            return centres.median(points)
        if self.p != 2:
            return centres.power_centres(points, np.array([len(points)]), self.p)[0]
        mean = centres.mean(points)
        return centres.directions(mean, points[0]) if self.spherical else mean

    def nearest(self, points: Floats, centroids: Floats) -> Ints:
        """Each point's nearest centroid. A tie goes to the lower number."""
        return NearestSearch(points, self.p).nearest(centroids)[0].astype(LABEL)
