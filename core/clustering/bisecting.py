"""Bisecting k-means: begin with one cluster and split one at a time."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, count
from operator import add

import numpy as np

from core.clustering.checks import indistinct
from core.clustering.distances import Distance
from core.clustering.film import Film
from core.clustering.halving import Cluster, Halver
from core.clustering.lloyd import done, lloyd
from core.clustering.norms import TIE
from core.clustering.partition import Partition
from core.clustering.reshaping import split_centroids
from core.clustering.screen import Screen
from core.clustering.settings import Settings, SplitRule
from core.clustering.step import LABEL, Candidate, Done, Seed, Split, Stage, Step, Stop


def bisecting(
    screen: Screen, distance: Distance, settings: Settings, rng: np.random.Generator, seed: Seed
) -> Iterator[Step]:
    film = Film(len(screen.points), Stage.BISECTING)
    film.nearest = False
    halver = Halver(screen.points, distance, settings.max_iter, rng)
    labels = np.zeros(len(screen.points), LABEL)
    leaves = [halver.whole()]
    centroids, cost = leaves[0].centre[None], leaves[0].cost
    yield film.step(seed, centroids, cost, labels)

    halves: dict[int, tuple[Cluster, Cluster] | None] = {}
    chosen = 0
    for new in range(1, settings.k):
        for cluster in sorted({chosen, new - 1}):
            halves[cluster] = halver.halve(leaves[cluster])
        candidates = _candidates(leaves, halves.values())
        chosen = _choose(candidates, settings)
        pair = halves[chosen]
        assert pair is not None
        kept, moved = pair
        leaves[chosen] = kept
        leaves.append(moved)
        labels[moved.rows] = new
        centroids = split_centroids(centroids, [chosen], np.array([[kept.centre, moved.centre]]))
        cost = candidates[chosen].cost_rest + kept.cost + moved.cost
        film.iteration += 1
        event = Split(((chosen, new),), candidates)
        yield film.step(event, centroids, cost, labels, moved.rows, origins=(*range(new), chosen))

    if not settings.final_pass:
        yield film.step(Done(Stop.REACHED_K), centroids, cost)
        return
    film.stage, film.nearest = Stage.LLOYD, True
    partition = Partition(screen, distance, centroids)
    stop = yield from lloyd(partition, settings, film)
    assert stop is not None
    yield done(partition, stop, film)


def _candidates(
    leaves: list[Cluster], halves: Iterable[tuple[Cluster, Cluster] | None]
) -> tuple[Candidate, ...]:
    costs = [leaf.cost for leaf in leaves]
    # Taking one cost from the total would lose the rest when that one dwarfs it.
    later = [*accumulate(costs[:0:-1], initial=0.0)][::-1]
    rests = map(add, accumulate(costs, initial=0.0), later, strict=False)
    split_costs = [pair[0].cost + pair[1].cost if pair else None for pair in halves]
    return tuple(map(Candidate, count(), [len(leaf.rows) for leaf in leaves], costs, split_costs, rests))


def _choose(candidates: tuple[Candidate, ...], settings: Settings) -> int:
    by_reduction = settings.split_rule == SplitRule.REDUCTION
    merits = {
        each.cluster: each.cost - each.cost_split if by_reduction else each.cost
        for each in candidates
        if each.cost_split is not None
    }
    if not merits:
        raise indistinct(settings.k)
    bar = max(merits.values())
    return next(cluster for cluster, merit in merits.items() if merit >= bar - abs(bar) * TIE)
