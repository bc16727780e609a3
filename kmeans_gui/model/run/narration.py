"""One plain sentence for each step, with its real numbers."""

from collections.abc import Sequence

from core.clustering.algorithms.registry import record_for
from core.clustering.settings import Init
from core.clustering.step import Assign, Done, Seed, Stage, Stop, Update, Verdict
from core.errors import InputError
from kmeans_gui.model.document.state import State
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.playback import Playback
from kmeans_gui.model.run.run_controller import RunController
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.ui.terms import COST_DIGITS, LISTED, cost_name, figure, first_few, percent, say
from kmeans_gui.ui.translation import explain, tr, trn


def narrate(state: State, playback: Playback, runner: RunController) -> str:
    frame, timeline = playback.frame, playback.timeline
    if runner.problem is not None:
        return _hint(state, runner.problem)
    if frame is not None and frame.step is not None and timeline and playback.cursor >= 0:
        return describe(frame, timeline, playback.cursor)
    if frame is not None and frame.step is None and frame.cost is not None:
        name, cost = cost_name(frame.state.distance), figure(frame.cost, COST_DIGITS)
        return tr("With each point at its nearest centroid, {name} is {cost}.", name=name, cost=cost)
    if runner.jobs.busy:
        return tr("Clustering…")
    return _hint(state, None)


def _hint(state: State, problem: InputError | None) -> str:
    if missing := state.points_wanted:
        return trn(
            missing,
            "Add {n} more point to run with k = {k}.",
            "Add {n} more points to run with k = {k}.",
            k=state.spec.settings.k,
        )
    if problem is not None:
        return explain(problem)
    return tr("Press Run to watch k-means, or step through it.")


def describe(frame: Frame, timeline: Timeline, index: int) -> str:
    step, spec = timeline.steps[index], frame.state.spec
    before = timeline.steps[index - 1].cost if index else None
    phrase = record_for(spec.settings, spec.start is not None).narrate(step, spec.settings)
    text = say(phrase, name=cost_name(frame.state.distance)) if phrase else ""
    match step.event:
        case Seed() as seed:
            text = text or _given_start(frame, timeline) or _chosen_start(frame, seed)
            return _seeding(seed, _sentences(text, _cost_change(frame, None)))
        case Done(stop):
            return _sentences(text or _stop(frame, stop, step.iteration), _cost_change(frame, None))
        case Assign(switched):
            text = text or _assignment(switched, first=before is None or step.iteration == 1)
        case Update() as update:
            text = text or _update(frame, update)
    if not isinstance(step.event, Verdict):
        text = _sentences(text, _cost_change(frame, before))
    if step.stage is Stage.BISECTING:
        return text
    if step.stage is Stage.IMPROVING:
        return tr("Improving: {what}", what=text)
    return tr("Iteration {number}: {what}", number=step.iteration, what=text)


def _sentences(first: str, second: str) -> str:
    return tr("{first} {second}", first=first, second=second).strip()


def _some(parts: Sequence[object]) -> str:
    return first_few(parts, LISTED)


def _cost_change(frame: Frame, before: float | None) -> str:
    if frame.cost is None:
        return ""
    name, cost = cost_name(frame.state.distance), figure(frame.cost, COST_DIGITS)
    if not before or abs(frame.cost / before - 1) < 1e-6:
        return tr("{name} is {cost}.", name=name, cost=cost)
    share = percent(abs(frame.cost / before - 1))
    if frame.cost < before:
        return tr("{name} fell {share} to {cost}.", name=name, share=share, cost=cost)
    return tr("{name} rose {share} to {cost}.", name=name, share=share, cost=cost)


def _seeding(seed: Seed, text: str) -> str:
    if seed.starts == 1:
        return tr("Start: {what}", what=text)
    return tr("Start {start}, the best of {starts}: {what}", start=seed.start, starts=seed.starts, what=text)


def _given_start(frame: Frame, timeline: Timeline) -> str:
    start = frame.state.spec.start
    if timeline.warm_start is not None:
        return tr("the centroids stay where the last run left them.")
    if start is None:
        return ""
    if start.rows is not None:
        return tr("the centroids are rows {rows}.", rows=_some([row + 1 for row in start.rows]))
    if start.class_means:
        return tr("each centroid is the mean of the rows labelled with one class.")
    return tr("the centroids are where they were placed.")


def _chosen_start(frame: Frame, seed: Seed) -> str:
    init, number = frame.state.spec.settings.init, frame.k
    rows = [int(frame.state.matrix.rows[point]) + 1 for point in seed.rows]
    if init is Init.BOX:
        return tr("the centroids are placed at random in the box around the data.")
    if init is Init.PARTITION:
        return tr("the points are dealt into random groups, whose centres become the centroids.")
    if len(rows) != 1:
        return tr("rows {rows}, picked at random, become the centroids.", rows=_some(rows))
    if number == 1:
        return tr("row {row}, picked at random, becomes centroid 1.", row=rows[0])
    if init is Init.FARTHEST or seed.chance is None:
        return tr(
            "row {row} is farthest from the centroids so far and becomes centroid {number}.",
            row=rows[0],
            number=number,
        )
    return tr(
        "row {row} (chance {chance}, the best of {draws} draws) becomes centroid {number}. "
        "Far points are likelier to be drawn.",
        row=rows[0],
        chance=percent(seed.chance),
        draws=seed.candidates,
        number=number,
    )


def _assignment(switched: int, first: bool) -> str:
    if first:
        return tr("every point joined its nearest centroid.")
    if not switched:
        return tr("no point switched cluster.")
    return trn(
        switched, "{n} point switched to a nearer centroid.", "{n} points switched to a nearer centroid."
    )


def _update(frame: Frame, update: Update) -> str:
    if update.refilled:
        return trn(
            len(update.refilled),
            "cluster {clusters} was empty, so its centroid jumped to a badly served point.",
            "clusters {clusters} were empty, so their centroids jumped to badly served points.",
            clusters=_some([cluster + 1 for cluster in update.refilled]),
        )
    if not update.largest_move:
        return tr("no centroid moved.")
    move = figure(update.largest_move, 3)
    match frame.state.distance.name:
        case "euclidean":
            return tr("each centroid moved to the mean of its points, by {move} at most.", move=move)
        case "manhattan":
            return tr("each centroid moved to the median of its points, by {move} at most.", move=move)
        case "cosine":
            return tr(
                "each centroid turned to the mean direction of its points, by {move} at most.", move=move
            )
    return tr("each centroid moved to the centre of its points, by {move} at most.", move=move)


def _stop(frame: Frame, stop: Stop, iterations: int) -> str:
    if stop is Stop.ITERATION_LIMIT:
        limit = frame.state.spec.settings.max_iter
        return tr("Not converged: stopped at the iteration limit of {limit}.", limit=limit)
    if stop is Stop.TOLERANCE:
        return tr(
            "Converged in iteration {number}: no centroid moved more than the tolerance.", number=iterations
        )
    return tr("Converged in iteration {number}: no point switched cluster.", number=iterations)
