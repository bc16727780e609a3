"""Bisecting k-means: begin with one cluster and split one at a time."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, count
from operator import add

import numpy as np

from core.arrays import LABEL
from core.clustering.algorithms.lloyd import done, lloyd
from core.clustering.algorithms.split_merge.moves import split_centroids
from core.clustering.checks import indistinct
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.engine.two_means import Cluster, TwoMeans
from core.clustering.settings import Settings, SplitRule
from core.clustering.step import Candidate, Done, Seed, Split, Stage, Step, Stop
from core.clustering.step_recorder import StepRecorder
from core.numeric.distances import Distance
from core.numeric.nearest_search import NearestSearch
from core.numeric.norms import TIE


def bisecting(
    search: NearestSearch, distance: Distance, settings: Settings, rng: np.random.Generator, seed: Seed
) -> Iterator[Step]:
    recorder = StepRecorder(len(search.points), Stage.BISECTING)
    recorder.nearest = False
    two_means = TwoMeans(search.points, distance, settings.max_iter, rng)
    labels = np.zeros(len(search.points), LABEL)
    leaves = [two_means.whole()]
    centroids, cost = leaves[0].centre[None], leaves[0].cost
    yield recorder.step(seed, centroids, cost, labels)

    halves: dict[int, tuple[Cluster, Cluster] | None] = {}
    chosen = 0
    for new in range(1, settings.k):
        for cluster in sorted({chosen, new - 1}):
            halves[cluster] = two_means.split(leaves[cluster])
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
        recorder.iteration += 1
        event = Split(((chosen, new),), candidates)
        yield recorder.step(event, centroids, cost, labels, moved.rows, origins=(*range(new), chosen))

    if not settings.final_pass:
        yield recorder.step(Done(Stop.REACHED_K), centroids, cost)
        return
    recorder.stage, recorder.nearest = Stage.LLOYD, True
    state = LloydState(search, distance, centroids)
    stop = yield from lloyd(state, settings, recorder)
    assert stop is not None
    yield done(state, stop, recorder)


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
