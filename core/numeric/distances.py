"""The distances, each with its own objective and, unless another is chosen, the centre that minimises it."""

import math
from dataclasses import dataclass, field, replace
from enum import StrEnum

import numpy as np

from core.arrays import LABEL, Floats, Ints
from core.errors import InputError
from core.numeric import centres
from core.numeric.blocks import blocks, row_sums
from core.numeric.nearest_search import NearestSearch
from core.numeric.norms import first_least, length_table, power_table, powers

NAMED_POWERS = {"euclidean": 2.0, "manhattan": 1.0, "cosine": 2.0}


class Centre(StrEnum):
    AUTO = "auto"  # whichever minimises the distance's cost
    MEAN = "mean"
    MEDIAN = "median"
    MEDOID = "medoid"


@dataclass(frozen=True)
class Distance:
    """A point costs its distance to the power p; under cosine, 1 - cos, which is half its squared chord.

    To a medoid it costs the plain distance, as in k-medoids.
    Every method but `prepare` takes prepared points.
    """

    name: str = "euclidean"
    p: float = 2.0
    chosen_centre: Centre | None = None  # only if it is not the one that fits
    originals: Floats | None = field(default=None, compare=False, repr=False)  # see `among`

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

    def with_centre(self, centre: Centre) -> Distance:
        fitting = Distance(self.name, self.p)
        return (
            fitting
            if centre in (Centre.AUTO, fitting.centre_kind)
            else replace(fitting, chosen_centre=centre)
        )

    def among(self, points: Floats) -> Distance:
        """For a run on these unprepared points, whose lengths a mean or median needs under cosine."""
        needed = self.spherical and self.chosen_centre in (Centre.MEAN, Centre.MEDIAN)
        return replace(self, originals=points) if needed else self

    def within(self, rows: Ints) -> Distance:
        """For a run on only these of the points."""
        return self if self.originals is None else self.among(self.originals[rows])

    @property
    def centre_kind(self) -> Centre:
        """AUTO where the centre is none of the named ones."""
        fitting = (
            Centre.AUTO if self.spherical else {1.0: Centre.MEDIAN, 2.0: Centre.MEAN}.get(self.p, Centre.AUTO)
        )
        return self.chosen_centre or fitting

    @property
    def medoids(self) -> bool:
        return self.chosen_centre == Centre.MEDOID

    @property
    def spherical(self) -> bool:
        return self.name == "cosine"

    @property
    def euclidean(self) -> bool:
        """Whether this is k-means proper, with SSE and the mean."""
        return self.p == 2 and not self.spherical and not self.chosen_centre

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
        return self._as_costs(row_sums(powers(np.subtract(points, centres, dtype=np.float64), self.p)))

    def costs_to(self, points: Floats, centre: Floats) -> Floats:
        return self._as_costs(power_table(centre[None], points, self.p)[0])

    def _as_costs(self, powered: Floats) -> Floats:
        return powered ** (1 / self.p) if self.medoids and not self.spherical else self.weight * powered

    def labelled_costs(self, points: Floats, centroids: Floats, labels: Ints) -> Floats:
        costs = np.empty(len(points))
        for block in blocks(*points.shape):
            costs[block] = self.costs(points[block], centroids.take(labels[block], axis=0))
        return costs

    def plain_centre(self, points: Floats) -> Floats:
        """The chosen centre of unprepared points."""
        if not self.medoids:
            return centres.median(points) if self.centre_kind == Centre.MEDIAN else centres.mean(points)
        prepared, parts = self.prepare(points), blocks(len(points), len(points), least=1)
        totals = np.concatenate([self.between(prepared[part], prepared).sum(axis=1) for part in parts])
        return points[first_least(totals)]

    def centre(self, points: Floats, rows: Ints | None = None) -> Floats:
        """`rows` says which of the run's points these are."""
        if self.chosen_centre:
            centre = self.plain_centre(
                points if rows is None or self.originals is None else self.originals[rows]
            )
            if self.medoids or not self.spherical:
                return centre
            return self.prepare(centre[None])[0] if centre.any() else points[0]
        if self.p == 1:
            return centres.median(points)
        if self.p != 2:
            return centres.power_centres(points, np.array([len(points)]), self.p)[0]
        mean = centres.mean(points)
        return centres.directions(mean, points[0]) if self.spherical else mean

    def nearest(self, points: Floats, centroids: Floats) -> Ints:
        """Each point's nearest centroid. A tie goes to the lower number."""
        return NearestSearch(points, self.p).nearest(centroids)[0].astype(LABEL)
