"""Exercises to do by hand: small whole numbers, no ties, and done in two to four iterations."""

from dataclasses import dataclass
from itertools import count
from string import ascii_uppercase

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.clustering.settings import Algorithm, Settings
from core.clustering.spec import ClusteringSpec, Start
from core.data.dataset import TEXT, Column, Dataset, Role
from core.errors import InputError
from core.numeric.distances import Centre, Distance
from core.progress import checkpoint

MAX_CLUSTERS, MAX_POINTS, MAX_COUNT = 6, 30, 500
DISTANCES = ("euclidean", "manhattan")
MOST_ITERATIONS = 4  # counting the last, which changes nothing
CLEAR_LEAD = 0.05  # of the nearest centroid, so that working to two decimals cannot change a winner
CHOOSY_TRIES = 200  # until then an exercise is only taken if some point switches cluster


@dataclass(frozen=True)
class ExercisePlan:
    k: int = 2
    points: int = 7
    count: int = 1
    seed: int = 0
    distance: str = "euclidean"  # the centre is the mean under either

    def check(self) -> None:
        if not (2 <= self.k <= MAX_CLUSTERS and self.k < self.points <= MAX_POINTS):
            raise InputError(
                "exercise-size",
                "An exercise has 2 to {clusters} clusters, and more points than clusters, up to {points}.",
                clusters=MAX_CLUSTERS,
                points=MAX_POINTS,
            )
        if not 1 <= self.count <= MAX_COUNT:
            raise InputError(
                "exercise-count", "The number of exercises must be from 1 to {limit}.", limit=MAX_COUNT
            )
        Settings().with_values(seed=self.seed)


def exercises(plan: ExercisePlan) -> list[ClusteringSpec]:
    """All different. Asking for more of them leaves the first ones as they were."""
    plan.check()
    found: dict[frozenset[tuple[float, ...]], ClusteringSpec] = {}
    for draw in count():
        checkpoint(len(found) / plan.count)
        points, start = _drawn(plan, np.random.default_rng([plan.seed, draw]))
        found.setdefault(frozenset(map(tuple, points.tolist())), _spec(plan, points, start))
        if len(found) == plan.count:
            break
    return list(found.values())


def _drawn(plan: ExercisePlan, rng: np.random.Generator) -> tuple[Floats, Ints]:
    side, distance = 10 if plan.points <= 16 else 15, Distance.parse(plan.distance)
    for attempt in count():
        homes = rng.uniform(side / 4, side * 5 / 6, (plan.k, 2))[rng.permutation(plan.points) % plan.k]
        start = np.sort(rng.choice(plan.points, plan.k, replace=False))
        points, faulty = np.empty(homes.shape), np.ones(plan.points, bool)
        for _ in range(plan.points):  # only the points at fault are drawn again
            points[faulty] = rng.normal(homes[faulty], side / 7).round().clip(1, side)
            iterations, faulty = _tried(points, start, distance)
            if not faulty.any():
                break
        if not faulty.any() and (3 if attempt < CHOOSY_TRIES else 2) <= iterations <= MOST_ITERATIONS:
            break
    return points, start


def _tried(points: Floats, start: Ints, distance: Distance) -> tuple[int, Mask]:
    """The iterations that it takes, or 0 if it will not do; and the points that repeat or nearly tie."""
    faulty = np.tril((points[:, None] == points).all(axis=2), -1).any(axis=1)
    centroids, before = points[start], np.empty(0, bool)
    for iteration in range(1, MOST_ITERATIONS + 1):
        table = distance.between(points, centroids)
        nearest, second = np.sort(table)[:, :2].T
        faulty |= second - nearest < CLEAR_LEAD
        members = np.equal.outer(np.arange(len(start)), table.argmin(axis=1))
        if faulty.any() or not members.any(axis=1).all():
            break
        if np.array_equal(members, before):
            return iteration, faulty
        centroids, before = members @ points / members.sum(axis=1, keepdims=True), members
    return 0, faulty


def _spec(plan: ExercisePlan, points: Floats, start: Ints) -> ClusteringSpec:
    lettered = len(points) <= len(ascii_uppercase)
    names = [ascii_uppercase[at] if lettered else f"P{at + 1}" for at in range(len(points))]
    columns = (Column("point", Role.ID, cells=np.array(names, TEXT)), *Dataset.from_points(points).columns)
    centre = Centre.AUTO if plan.distance == "euclidean" else Centre.MEAN
    settings = Settings(plan.k, Algorithm.LLOYD, distance=plan.distance, centre=centre)
    return ClusteringSpec(Dataset.of(columns, drawn=True), settings, Start(rows=tuple(start.tolist())))
