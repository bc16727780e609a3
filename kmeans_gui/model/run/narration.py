"""One plain sentence for each step, with its real numbers."""

from collections.abc import Sequence
from functools import partial

from core.clustering.algorithms.registry import record_for
from core.clustering.settings import Init
from core.clustering.step import Assign, Done, Seed, Stage, Stop, Update, Verdict
from core.data.row_names import has_names, row_names
from core.errors import InputError
from core.numeric.distances import Centre
from core.numeric.norms import improves
from kmeans_gui.model.document.state import State
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.playback import Playback
from kmeans_gui.model.run.run_controller import RunController
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.ui.terms import COST_DIGITS, LISTED, cost_name, figure, first_few, percent, say
from kmeans_gui.ui.translation import explain, tr, trn

NAMED_SWITCHES = 4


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
    text = say(phrase, partial(_points, frame), name=cost_name(frame.state.distance)) if phrase else ""
    match step.event:
        case Seed() as seed:
            text = text or _given_start(frame, timeline) or _chosen_start(frame, seed)
            return _seeding(seed, _sentences(text, _cost_change(frame, None)))
        case Done(stop):
            return _sentences(text or _stop(frame, stop, step.iteration), _cost_change(frame, None))
        case Assign(switched):
            text = text or _assignment(frame, switched, first=before is None or step.iteration == 1)
        case Update() as update:
            text = text or _update(frame, update)
    if not isinstance(step.event, Verdict):
        text = _sentences(text, _cost_change(frame, before))
    if before and not step.trial and frame.state.distance.chosen_centre and improves(before, step.cost or 0):
        text = _sentences(text, _why_it_rose(frame))
    if step.stage is Stage.BISECTING:
        return text
    if step.stage is Stage.IMPROVING:
        return tr("Improving: {what}", what=text)
    return tr("Iteration {number}: {what}", number=step.iteration, what=text)


def _sentences(first: str, second: str) -> str:
    return tr("{first} {second}", first=first, second=second).strip()


def _some(parts: Sequence[object]) -> str:
    return first_few(parts, LISTED)


def _points(frame: Frame, points: Sequence[int]) -> str:
    return _rows(frame, frame.state.matrix.rows[list(points[: LISTED + 1])].tolist())


def _rows(frame: Frame, rows: Sequence[int]) -> str:
    dataset = frame.state.spec.dataset
    names = _some(row_names(dataset, rows[: LISTED + 1], ids=False))
    return names if has_names(dataset) else trn(len(rows), "row {rows}", "rows {rows}", rows=names)


def _why_it_rose(frame: Frame) -> str:
    distance = frame.state.distance
    if distance.medoids:
        return tr("It can rise, because a medoid has to be one of the points.")
    if distance.chosen_centre == Centre.MEAN:
        return tr("It can rise, because the mean is not the best centre for this distance.")
    return tr("It can rise, because the median is not the best centre for this distance.")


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
        return tr("the centroids are {points}.", points=_rows(frame, start.rows))
    if start.class_means:
        return tr("each centroid is the mean of the rows labelled with one class.")
    return tr("the centroids are where they were placed.")


def _chosen_start(frame: Frame, seed: Seed) -> str:
    init, number = frame.state.spec.settings.init, frame.k
    picked = _points(frame, seed.rows)
    if init is Init.BOX:
        return tr("the centroids are placed at random in the box around the data.")
    if seed.groups is not None:
        return tr("the points are dealt into random groups.")
    if init is Init.PARTITION:
        return tr("the centres of the random groups become the centroids.")
    if len(seed.rows) != 1:
        return tr("{points}, picked at random, become the centroids.", points=picked)
    if number == 1:
        return tr("{point}, picked at random, becomes centroid 1.", point=picked)
    if init is Init.FARTHEST or seed.chance is None:
        return tr(
            "{point} is farthest from the centroids so far and becomes centroid {number}.",
            point=picked,
            number=number,
        )
    return tr(
        "{point} (chance {chance}, the best of {draws} draws) becomes centroid {number}. "
        "Far points are likelier to be drawn.",
        point=picked,
        chance=percent(seed.chance),
        draws=seed.candidates,
        number=number,
    )


def _assignment(frame: Frame, switched: int, first: bool) -> str:
    if first:
        return tr("every point joined its nearest centroid.")
    if not switched:
        return tr("no point switched cluster.")
    if frame.switched is not None and switched <= NAMED_SWITCHES and has_names(frame.state.spec.dataset):
        return tr("{points} switched to a nearer centroid.", points=_points(frame, frame.switched.tolist()))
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
    match frame.state.distance.centre_kind:
        case Centre.MEDOID:
            return tr("each centroid moved to the medoid of its points, by {move} at most.", move=move)
        case Centre.MEAN:
            return tr("each centroid moved to the mean of its points, by {move} at most.", move=move)
        case Centre.MEDIAN:
            return tr("each centroid moved to the median of its points, by {move} at most.", move=move)
        case Centre.AUTO if frame.state.distance.spherical:
            return tr(
                "each centroid turned to the mean direction of its points, by {move} at most.", move=move
            )
    return tr("each centroid moved to the centre of its points, by {move} at most.", move=move)


def _stop(frame: Frame, stop: Stop, iterations: int) -> str:
    if stop is Stop.ITERATION_LIMIT:
        limit = frame.state.spec.settings.max_iter
        return tr("Not converged: stopped at the iteration limit of {limit}.", limit=limit)
    if stop is Stop.CYCLE:
        return tr("Not converged: these centroids have come up before, so the run would go round for ever.")
    if stop is Stop.TOLERANCE:
        return tr(
            "Converged in iteration {number}: no centroid moved more than the tolerance.", number=iterations
        )
    return tr("Converged in iteration {number}: no point switched cluster.", number=iterations)
