"""Lloyd's algorithm: assign, update, and again until nothing changes."""

from collections.abc import Generator

from core.arrays import Ints
from core.clustering.film import Film
from core.clustering.partition import Partition
from core.clustering.settings import Settings
from core.clustering.step import Assign, Done, Step, Stop


def lloyd(
    partition: Partition, settings: Settings, film: Film, enough: float = 0.0
) -> Generator[Step, None, Stop | None]:
    """Play a new partition's iterations and return why they stopped.

    Returns None, after an assignment, if an iteration gained less than the share `enough` of the cost.
    """
    rows: Ints = film.differing(partition.labels)
    before = float("inf")
    for iteration in range(settings.max_iter):
        film.iteration += 1
        if iteration:
            rows = partition.assign()
        cost = partition.cost
        yield film.step(Assign(len(rows)), partition.centroids, cost, partition.labels, rows)
        if not len(rows):
            return Stop.STABLE
        if enough and before - cost < enough * cost:
            return None
        before = cost
        update = partition.update()
        yield film.step(update, partition.centroids, partition.cost)
        if settings.tol is not None and update.largest_move <= settings.tol and not update.refilled:
            return Stop.TOLERANCE
    return Stop.ITERATION_LIMIT


def done(partition: Partition, stop: Stop, film: Film) -> Step:
    if stop is Stop.STABLE:
        partition.polish()
    else:
        partition.conclude()
    return film.step(Done(stop), partition.centroids, partition.cost, partition.labels)
