"""Bisecting k-means: begin with one cluster and split one at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.arrays import Ints
from core.clustering.checks import indistinct
from core.clustering.distances import Distance
from core.clustering.film import Film
from core.clustering.halving import Halves, halve
from core.clustering.lloyd import done, lloyd
from core.clustering.norms import first_greatest
from core.clustering.partition import Partition
from core.clustering.reshaping import split_centroids
from core.clustering.screen import Screen
from core.clustering.settings import Settings, SplitRule
from core.clustering.step import LABEL, Candidate, Done, Seed, Split, Stage, Step, Stop


@dataclass(frozen=True, eq=False)
class Leaf:
    rows: Ints
    cost: float
    halves: Halves | None


def bisecting(
    screen: Screen, distance: Distance, settings: Settings, rng: np.random.Generator, seed: Seed
) -> Iterator[Step]:
    points = screen.points
    film = Film(len(points), Stage.BISECTING)
    film.nearest = False
    labels = np.zeros(len(points), LABEL)
    centroids = distance.centre(points)[None]
    cost = float(distance.costs_to(points, centroids[0]).sum())
    yield film.step(seed, centroids, cost, labels)

    leaves: dict[int, Leaf] = {}
    unexamined = {0: (np.arange(len(points)), cost)}
    for new in range(1, settings.k):
        for cluster, (rows, own_cost) in unexamined.items():
            leaves[cluster] = Leaf(rows, own_cost, halve(points.take(rows, axis=0), distance, settings, rng))
        candidates = _candidates(list(leaves.values()))
        chosen = _choose(candidates, settings)
        rows, halves = leaves[chosen].rows, leaves[chosen].halves
        assert halves is not None
        kept, moved = rows.compress(~halves.second), rows.compress(halves.second)
        unexamined = {chosen: (kept, halves.costs[0]), new: (moved, halves.costs[1])}
        labels[moved] = new
        centroids = split_centroids(centroids, [chosen], halves.centres[None])
        cost = candidates[chosen].cost_rest + sum(halves.costs)
        film.iteration += 1
        event = Split(((chosen, new),), candidates)
        yield film.step(event, centroids, cost, labels, moved, origins=(*range(new), chosen))

    if not settings.final_pass:
        yield film.step(Done(Stop.REACHED_K), centroids, cost)
        return
    film.stage, film.nearest = Stage.LLOYD, True
    partition = Partition(screen, distance, centroids)
    stop = yield from lloyd(partition, settings, film)
    assert stop is not None
    yield done(partition, stop, film)


def _candidates(leaves: list[Leaf]) -> tuple[Candidate, ...]:
    costs = [leaf.cost for leaf in leaves]
    # Taking one cost from the total would lose the rest when that one dwarfs it.
    rests = np.cumsum([0, *costs[:-1]]) + np.cumsum([0, *costs[:0:-1]])[::-1]
    return tuple(
        Candidate(cluster, len(leaf.rows), leaf.cost, sum(leaf.halves.costs) if leaf.halves else None, rest)
        for cluster, (leaf, rest) in enumerate(zip(leaves, rests.astype(float).tolist(), strict=True))
    )


def _choose(candidates: tuple[Candidate, ...], settings: Settings) -> int:
    by_reduction = settings.split_rule == SplitRule.REDUCTION
    merits = {
        each.cluster: each.cost - each.cost_split if by_reduction else each.cost
        for each in candidates
        if each.cost_split is not None
    }
    if not merits:
        raise indistinct(settings.k)
    return list(merits)[first_greatest(np.array(list(merits.values())))]
