"""Bisecting k-means: begin with one cluster and split one at a time."""

from collections.abc import Iterable, Iterator, Mapping
from heapq import nlargest
from itertools import accumulate, batched, count
from operator import add

import numpy as np

from core.arrays import LABEL
from core.clustering.algorithms.lloyd import lloyd_lines, lloyd_to_the_end
from core.clustering.algorithms.record import HEADING, AlgorithmRecord, CodeLine, RunContext
from core.clustering.checks import indistinct
from core.clustering.engine.two_means import Cluster, Halves, TwoMeans, split_centroids
from core.clustering.settings import Algorithm, Settings, SplitRule
from core.clustering.step import Candidate, Done, Seed, Split, Stage, Step, Stop
from core.clustering.step_recorder import StepRecorder
from core.errors import Phrase, sentence
from core.numeric.norms import TIE

SPLIT_LINES: Mapping[str, CodeLine] = frozendict(
    {
        SplitRule.REDUCTION: CodeLine("split where {name} falls most", 1, "split"),
        SplitRule.LARGEST_SSE: CodeLine("split where {name} is largest", 1, "split"),
    }
)


def bisecting(run: RunContext) -> Iterator[Step]:
    search, settings = run.search, run.settings
    recorder = StepRecorder(len(search.points), Stage.BISECTING)
    recorder.nearest = False
    two_means = TwoMeans(search.points, run.distance, settings.max_iter, run.rng)
    labels = np.zeros(len(search.points), LABEL)
    leaves = [two_means.whole()]
    centroids, cost = leaves[0].centre[None], leaves[0].cost
    yield recorder.step(run.seed, centroids, cost, labels)

    halves = two_means.split_each(leaves[: settings.k - 1])
    quarters: dict[int, tuple[Halves | None, ...]] = {}  # the splits of a cluster's halves
    for new in range(1, settings.k):
        candidates = _candidates(leaves, halves)
        merits = _merits(candidates, settings)
        chosen = _choose(merits)
        pair = halves[chosen]
        assert pair is not None
        if left := settings.k - 1 - new:
            if chosen not in quarters:
                # Most of those next in line get their turn too, and small splits are quicker together.
                in_line = nlargest(left // 2 + 1, merits, key=merits.__getitem__)
                ahead = [each for each in in_line if each != chosen and each not in quarters]
                ahead = [chosen, *(each for each in ahead if two_means.is_light(leaves[each]))]
                splits = two_means.split_each([half for each in ahead for half in halves[each] or ()])
                quarters.update(zip(ahead, batched(splits, 2, strict=True), strict=True))
            halves[chosen], last = quarters.pop(chosen)
            halves.append(last)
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
    yield from lloyd_to_the_end(run, centroids, recorder)


def _candidates(leaves: list[Cluster], halves: Iterable[Halves | None]) -> tuple[Candidate, ...]:
    costs = [leaf.cost for leaf in leaves]
    # Taking one cost from the total would lose the rest when that one dwarfs it.
    later = [*accumulate(costs[:0:-1], initial=0.0)][::-1]
    rests = map(add, accumulate(costs, initial=0.0), later, strict=False)
    split_costs = [pair[0].cost + pair[1].cost if pair else None for pair in halves]
    return tuple(map(Candidate, count(), [len(leaf.rows) for leaf in leaves], costs, split_costs, rests))


def _merits(candidates: tuple[Candidate, ...], settings: Settings) -> dict[int, float]:
    by_reduction = settings.split_rule == SplitRule.REDUCTION
    merits = {
        each.cluster: each.cost - each.cost_split if by_reduction else each.cost
        for each in candidates
        if each.cost_split is not None
    }
    if not merits:
        raise indistinct(settings.k)
    return merits


def _choose(merits: dict[int, float]) -> int:
    bar = max(merits.values())
    return next(cluster for cluster, merit in merits.items() if merit >= bar - abs(bar) * TIE)


def _pseudocode(settings: Settings, start: CodeLine) -> list[CodeLine]:
    return [
        CodeLine("Put all points in one cluster", 0, "start"),
        CodeLine("Repeat:"),
        CodeLine("try 2-means on each cluster", 1, "split"),
        SPLIT_LINES[settings.split_rule],
        CodeLine("Until k = {k} is reached", 0, "end"),
        *([CodeLine("Then Lloyd", HEADING), *lloyd_lines(settings)] if settings.final_pass else []),
    ]


def _narrate(step: Step, settings: Settings) -> Phrase | None:
    match step.event:
        case Seed():
            return Phrase("all points form one cluster.")
        case Split(((cluster, new),), candidates):
            return Phrase(
                "Cluster {cluster} was split into {cluster} and {new} by 2-means."
                if len(candidates) < 2
                else "Cluster {cluster} had the largest {name}, so it was split into {cluster} and {new}."
                if settings.split_rule == SplitRule.LARGEST_SSE
                else "Splitting cluster {cluster} lowers {name} most, so it became {cluster} and {new}.",
                cluster=cluster + 1,
                new=new + 1,
            )
        case Done(Stop.REACHED_K):
            return Phrase("Finished: the number of clusters has reached k = {k}.", k=len(step.centroids))
    return None


BISECTING = AlgorithmRecord(
    Algorithm.BISECTING,
    sentence("Bisecting"),
    bisecting,
    ("centre", "max_iter", "tol", "split_rule", "final_pass"),
    _pseudocode,
    _narrate,
    Stage.BISECTING,
    needs={"tol": "final_pass"},
)
