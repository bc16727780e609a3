"""Lloyd's algorithm: assign, update, and again until nothing changes."""

from collections.abc import Generator, Iterator
from itertools import chain, islice

from core.arrays import Floats
from core.clustering.algorithms.record import AlgorithmRecord, CodeLine, RunContext
from core.clustering.engine.lloyd_state import LloydState
from core.clustering.settings import Algorithm, Settings
from core.clustering.step import Assign, Assurance, Done, Stage, Step, Stop, Update
from core.clustering.step_recorder import StepRecorder
from core.errors import sentence
from core.numeric.distances import Centre, Distance

UPDATES = frozendict(
    {
        Centre.MEAN: sentence("move each centroid to the mean"),
        Centre.MEDIAN: sentence("move each centroid to the median"),
        Centre.MEDOID: sentence("move each centroid to the medoid"),
        Centre.AUTO: sentence("move each centroid to the least-cost centre"),
    }
)


def lloyd(
    state: LloydState,
    settings: Settings,
    recorder: StepRecorder,
    min_gain: float = 0.0,
    resumed: bool = False,
) -> Generator[Step, None, Stop | None]:
    """Play a new state's iterations and return why they stopped.

    Returns None, after an assignment, if an iteration gained less than the share `min_gain` of the cost.
    It can be `resumed` from there, and then also returns None rather than use up the last iteration.
    """
    if resumed:
        moves, before = state.iterate(settings.max_iter - recorder.iteration - 1), state.cost
    else:
        moves = chain([recorder.differing(state.labels)], state.iterate(settings.max_iter))
        moves, before = islice(moves, 2 * settings.max_iter), float("inf")
    for move in moves:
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
    return Stop.CYCLE if state.cycling else None if resumed else Stop.ITERATION_LIMIT


def done(state: LloydState, stop: Stop, recorder: StepRecorder, assurance: Assurance | None = None) -> Step:
    if stop is Stop.STABLE:
        state.recompute_centres()
    else:
        stop = Stop.CYCLE if state.cycling else stop
        state.reassign_and_refill()
    return recorder.step(Done(stop, assurance), state.centroids, state.cost, state.labels)


def lloyd_to_the_end(run: RunContext, centroids: Floats, recorder: StepRecorder) -> Iterator[Step]:
    state = LloydState(run.search, run.distance, centroids)
    stop = yield from lloyd(state, run.settings, recorder)
    assert stop is not None
    yield done(state, stop, recorder)


def _steps(run: RunContext) -> Iterator[Step]:
    recorder = StepRecorder(len(run.search.points), Stage.LLOYD)
    yield from lloyd_to_the_end(run, (yield from run.seeded(recorder)), recorder)


def lloyd_lines(settings: Settings) -> list[CodeLine]:
    distance, exact = Distance.parse(settings.distance).with_centre(settings.centre), settings.tol is None
    turning = distance.spherical and not distance.chosen_centre
    return [
        CodeLine("Repeat:"),
        CodeLine(
            "assign points by the smallest angle"
            if distance.spherical
            else "assign points to the nearest centroid",
            1,
            "assign",
        ),
        CodeLine(
            "turn each centroid to the mean direction" if turning else UPDATES[distance.centre_kind],
            1,
            "update",
        ),
        CodeLine(
            "Until no point switches cluster" if exact else "Until no centroid moves over {tolerance}",
            0,
            "stable",
        ),
    ]


LLOYD = AlgorithmRecord(
    Algorithm.LLOYD,
    sentence("Lloyd (textbook)"),
    _steps,
    ("init", "centre", "max_iter", "tol"),
    lambda settings, start: [start, *lloyd_lines(settings)],
)
