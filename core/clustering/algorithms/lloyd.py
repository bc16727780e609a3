"""Lloyd's algorithm: assign, update, and again until nothing changes."""

from collections.abc import Generator

from core.arrays import Ints
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.settings import Settings
from core.clustering.step import Assign, Done, Step, Stop
from core.clustering.step_recorder import StepRecorder


def lloyd(
    state: LloydState, settings: Settings, recorder: StepRecorder, enough: float = 0.0
) -> Generator[Step, None, Stop | None]:
    """Play a new partition's iterations and return why they stopped.

    Returns None, after an assignment, if an iteration gained less than the share `enough` of the cost.
    """
    rows: Ints = recorder.differing(state.labels)
    before = float("inf")
    for iteration in range(settings.max_iter):
        recorder.iteration += 1
        if iteration:
            rows = state.assign()
        cost = state.cost
        yield recorder.step(Assign(len(rows)), state.centroids, cost, state.labels, rows)
        if not len(rows):
            return Stop.STABLE
        if enough and before - cost < enough * cost:
            return None
        before = cost
        update = state.update()
        yield recorder.step(update, state.centroids, state.cost)
        if settings.tol is not None and update.largest_move <= settings.tol and not update.refilled:
            return Stop.TOLERANCE
    return Stop.ITERATION_LIMIT


def done(state: LloydState, stop: Stop, recorder: StepRecorder) -> Step:
    if stop is Stop.STABLE:
        state.polish()
    else:
        state.conclude()
    return recorder.step(Done(stop), state.centroids, state.cost, state.labels)
