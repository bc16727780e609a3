"""k-medoids by PAM (Kaufman and Rousseeuw 1990): build greedily, then swap for as long as that helps."""

from collections.abc import Iterator

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.algorithms.record import AlgorithmRecord, CodeLine, RunContext
from core.clustering.checks import indistinct
from core.clustering.settings import Algorithm, Settings
from core.clustering.step import Assign, Done, Seed, Stage, Step, Stop, Swap
from core.clustering.step_recorder import StepRecorder
from core.errors import Phrase, Points, sentence
from core.numeric.blocks import blocks
from core.numeric.distances import Centre, Distance
from core.numeric.norms import first_least, improves
from core.progress import checkpoint


def distance_table(points: Floats, distance: Distance) -> Floats:
    table = np.empty((len(points), len(points)))
    for block in blocks(len(points), len(points), least=1):
        table[block] = distance.between(points[block], points)
    return table


def addition_costs(table: Floats, medoids: list[int]) -> Floats:
    """The total distance with each point as one more medoid."""
    nearest = table[medoids].min(axis=0, initial=np.inf)
    parts = blocks(len(table), len(table), least=1)
    return np.concatenate([np.minimum(table[block], nearest).sum(axis=1) for block in parts])


def swap_costs(table: Floats, medoids: list[int]) -> Floats:
    """(medoids, points): the total distance with that point in that medoid's place.

    All k swaps of a point take one pass (FastPAM1; Schubert and Rousseeuw 2019): members of the medoid that
    leaves choose between the newcomer and their second nearest, and all others between it and their own.
    """
    to_medoids = np.vstack([table[medoids], np.full(len(table), np.inf)])
    members = np.equal.outer(to_medoids.argmin(axis=0), np.arange(len(medoids))).astype(float)
    nearest, second = np.partition(to_medoids, 1, axis=0)[:2]
    costs = np.empty((len(table), len(medoids)))
    for block in blocks(len(table), len(table), least=1):
        staying, leaving = np.minimum(table[block], nearest), np.minimum(table[block], second)
        leaving -= staying
        costs[block] = staying.sum(axis=1, keepdims=True) + leaving @ members
    return costs.T


def _steps(run: RunContext) -> Iterator[Step]:
    points, k = run.search.points, run.settings.k
    table, recorder = distance_table(points, run.distance), StepRecorder(len(points), Stage.SWAPPING)
    medoids: list[int] = []
    for cluster in range(k):
        if run.start is None:
            costs = addition_costs(table, medoids)
        else:
            costs = run.distance.between(run.start[cluster, None], points)[0]
        costs[(table[medoids] == 0).any(axis=0)] = np.inf
        if np.isinf(costs).all():
            raise indistinct(k)
        medoids.append(int(first_least(costs)))
        if run.start is None:
            yield recorder.step(Seed((medoids[-1],), total=float(costs.min())), points[medoids], None)
    if run.start is not None:
        yield recorder.step(Seed(tuple(medoids)), points[medoids], None)

    labels, cost = _assigned(table, medoids)
    recorder.iteration, stop = 1, Stop.ITERATION_LIMIT
    yield recorder.step(Assign(len(points)), points[medoids], cost, labels)
    for iteration in range(1, run.settings.max_iter + 1):
        checkpoint()
        recorder.iteration, costs = iteration, swap_costs(table, medoids)
        cluster, new = divmod(int(first_least(costs.ravel())), len(points))
        if not improves(float(costs[cluster, new]), cost):
            stop = Stop.STABLE
            break
        swap, medoids[cluster] = Swap(cluster, medoids[cluster], new), new
        labels, cost = _assigned(table, medoids)
        yield recorder.step(swap, points[medoids], cost, labels)
    yield recorder.step(Done(stop), points[medoids], cost)


def _assigned(table: Floats, medoids: list[int]) -> tuple[Ints, float]:
    return first_least(table[medoids]), float(table[medoids].min(axis=0).sum())


def _pseudocode(settings: Settings, start: CodeLine) -> list[CodeLine]:
    return [
        start,
        CodeLine("Assign points to the nearest medoid", 0, "assign"),
        CodeLine("Repeat:"),
        CodeLine("try each point in each medoid's place", 1, "swap"),
        CodeLine("make the swap that saves most", 1, "swap"),
        CodeLine("Until no swap lowers the total distance", 0, "end"),
    ]


def _narrate(step: Step, settings: Settings) -> Phrase | None:
    match step.event:
        case Seed(rows, total=None):
            return Phrase("the medoids are {points}.", points=Points(rows))
        case Seed(rows, total=total):
            return Phrase(
                "{point} becomes medoid {number}, as it leaves the least total distance, {total}.",
                point=Points(rows),
                number=len(step.centroids),
                total=total,
            )
        case Assign():
            return Phrase("every point joined its nearest medoid.")
        case Swap(cluster, old, new):
            return Phrase(
                "the best of all swaps makes {new} medoid {number} in place of {old}.",
                new=Points((new,)),
                old=Points((old,)),
                number=cluster + 1,
            )
        case Done(Stop.STABLE):
            return Phrase(
                "Converged in iteration {number}: no swap lowers the total distance.", number=step.iteration
            )
    return None


PAM = AlgorithmRecord(
    Algorithm.PAM,
    sentence("k-medoids (PAM)"),
    _steps,
    ("max_iter",),
    _pseudocode,
    _narrate,
    Stage.SWAPPING,
    own_start=sentence("Greedy (BUILD)"),
    centre=Centre.MEDOID,
)
