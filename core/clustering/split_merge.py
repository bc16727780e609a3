"""Split and merge: leaves a local minimum by moving spare centroids to where they are short."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.film import Film
from core.clustering.hartigan import transfer_points
from core.clustering.lloyd import done, lloyd
from core.clustering.norms import improves
from core.clustering.partition import Partition
from core.clustering.reshaping import cheapest_pairs, merged_centroids, split_centroids, survey
from core.clustering.settings import Settings, SplitRule
from core.clustering.step import LABEL, Event, Merge, Settle, Split, Stage, Step, Stop, Transfer, Verdict

SMALL = 2_000
ENOUGH = 2e-3
FAILURES = 3


@dataclass(frozen=True, eq=False)
class Frame:
    event: Event
    centroids: Floats
    cost: float
    labels: Ints
    origins: tuple[int, ...] | None


def _frame(event: Event, partition: Partition, origins: tuple[int, ...] | None = None) -> Frame:
    return Frame(event, partition.centroids, partition.cost, partition.labels.astype(LABEL), origins)


def split_merge(
    partition: Partition, settings: Settings, film: Film, rng: np.random.Generator
) -> Iterator[Step]:
    small = len(partition.labels) <= SMALL
    stop = yield from lloyd(partition, settings, film, 0 if small else 1e-2)
    if stop is Stop.ITERATION_LIMIT or settings.k == 1:
        yield done(partition, stop or Stop.STABLE, film)
        return
    partition.conclude()
    film.stage = Stage.IMPROVING
    failures = 0
    while failures < FAILURES and partition.cost > 0 and film.iteration < settings.max_iter - 1:
        count = max(min(FAILURES - failures, settings.k - 1), 1)
        tried, frames = _trial(partition, count, settings, rng)
        before = partition.cost
        kept = len(tried.centroids) == settings.k and improves(tried.cost, before)
        failures += not (kept and tried.cost < before * (1 - 1e-3))
        film.iteration += 1
        for frame in frames:
            yield film.step(
                frame.event, frame.centroids, frame.cost, frame.labels, trial=True, origins=frame.origins
            )
        partition = tried if kept else partition
        yield film.step(
            Verdict(kept, before, tried.cost), partition.centroids, partition.cost, partition.labels
        )
    film.iteration += 1
    iterations, stable = partition.settle(10 * settings.max_iter)
    rows = film.differing(partition.labels)
    yield film.step(
        Settle(iterations, len(rows)), partition.centroids, partition.cost, partition.labels, rows
    )
    if small and stable and partition.distance.p == 2 and not partition.distance.spherical:
        transfer_points(partition)
        rows = film.differing(partition.labels)
        if len(rows):
            yield film.step(Transfer(len(rows)), partition.centroids, partition.cost, partition.labels, rows)
    yield done(partition, Stop.STABLE if stable else Stop.ITERATION_LIMIT, film)


def _trial(
    partition: Partition, count: int, settings: Settings, rng: np.random.Generator
) -> tuple[Partition, list[Frame]]:
    k = settings.k
    costs, gains, halves = survey(partition, rng)
    merits = gains if settings.split_rule == SplitRule.REDUCTION else costs
    clusters = np.argsort(-merits, kind="stable")[:count].tolist()
    pairs = tuple(zip(clusters, range(k, k + count), strict=True))
    grown = partition.around(split_centroids(partition.centroids, clusters, halves[clusters]))
    frames = [_frame(Split(pairs), grown, (*range(k), *clusters))]
    frames.append(_settled(grown, 2))
    pairs = cheapest_pairs(grown, count, settings.merge_rule, ())
    centroids, origins = merged_centroids(grown, pairs)
    tried = partition.around(centroids)
    frames.append(_frame(Merge(pairs), tried, origins))
    frames.append(_settled(tried, 20))
    return tried, frames


def _settled(partition: Partition, limit: int) -> Frame:
    before = partition.labels.copy()
    iterations, _ = partition.settle(limit, ENOUGH)
    if not partition.ledger.sizes.all():
        partition.conclude()
    return _frame(Settle(iterations, int(np.count_nonzero(before != partition.labels))), partition)
