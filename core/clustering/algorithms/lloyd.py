"""Lloyd's algorithm: assign, update, and again until nothing changes."""

from collections.abc import Generator
from itertools import chain, islice

from core.clustering.engine.lloyd_state import LloydState
from core.clustering.settings import Settings
from core.clustering.step import Assign, Done, Step, Stop, Update
from core.clustering.step_recorder import StepRecorder


def lloyd(
    state: LloydState, settings: Settings, recorder: StepRecorder, min_gain: float = 0.0
) -> Generator[Step, None, Stop | None]:
    """Play a new state's iterations and return why they stopped.

    Returns None, after an assignment, if an iteration gained less than the share `min_gain` of the cost.
    """
    moves = chain([recorder.differing(state.labels)], state.iterate(settings.max_iter))
    before = float("inf")
    for move in islice(moves, 2 * settings.max_iter):
        if isinstance(move, Update):
            yield recorder.step(move, state.centroids, state.cost)
            if settings.tol is not None and move.largest_move <= settings.tol and not move.refilled:
                return Stop.TOLERANCE
            continue
        recorder.iteration += 1
        cost = state.cost
        yield recorder.step(Assign(len(move)), state.centroids, cost, state.labels, move)
        if not len(move):
            return Stop.STABLE
        if min_gain and before - cost < min_gain * cost:
            return None
        before = cost
    return Stop.ITERATION_LIMIT


def done(state: LloydState, stop: Stop, recorder: StepRecorder) -> Step:
    if stop is Stop.STABLE:
        state.recompute_centres()
    else:
        state.reassign_and_refill()
    return recorder.step(Done(stop), state.centroids, state.cost, state.labels)
