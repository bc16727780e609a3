"""Works a lesson's scene out, in the worker: its document, its run and the figures for its text."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from core.clustering.spec import Identity
from core.data.classes import class_codes
from core.data.dataset import Texts
from core.errors import InputError
from core.evaluation.describe.identity import follow_colours, identities_of
from core.progress import checkpoint
from core.table_clustering import check_matrix
from kmeans_gui.model.document.state import State
from kmeans_gui.model.lessons.figures import BEFORE, Figures, quoted
from kmeans_gui.model.lessons.lesson import Lesson, LessonPage, Passage, Scene
from kmeans_gui.model.lessons.mistakes import LessonMistake, at_key, on_page
from kmeans_gui.model.lessons.scene_spec import check_rows, dataset_of, spec_of
from kmeans_gui.model.lessons.values import check_choice
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.timeline import Timeline, whole_run
from kmeans_gui.ui.translation import tr


@dataclass(frozen=True, eq=False)
class BuiltScene:
    scene: Scene
    state: State
    timeline: Timeline | None
    classes: Texts | None  # the true class of each point, even where the scene hides it
    figures: Mapping[str, Any] = frozendict()


def build_scene(lesson: Lesson, page: LessonPage, passage: Passage, last: BuiltScene | None) -> BuiltScene:
    """The last document and run are kept where they fit, so that the elbow panel need not start again."""
    with at_key("scene"):
        built = _work_out(lesson, passage.scene, last)
    names = quoted(passage.text)
    now = _figures(built)
    before = _figures(_work_out(lesson, page.lead.scene, built)) if any(BEFORE in n for n in names) else now
    with at_key("text"):
        found = {name: (before if BEFORE in name else now)[name.removeprefix(BEFORE)] for name in names}
    return replace(built, figures=found)


def check_lesson(lesson: Lesson, choices: Mapping[str, Collection[str]]) -> None:
    """Build every scene, so that no mistake waits for the class. `choices`: for keys that name views."""
    built = None
    for number, page in enumerate(lesson.pages, 1):
        with on_page(number):
            built = _checked(lesson, page, page.lead, built, choices)
            if page.question:
                with at_key("question"):
                    built = _checked(lesson, page, page.question.reveal, built, choices)
        checkpoint(number / len(lesson.pages))


def _checked(
    lesson: Lesson,
    page: LessonPage,
    passage: Passage,
    last: BuiltScene | None,
    choices: Mapping[str, Collection[str]],
) -> BuiltScene:
    scene = passage.scene
    for key, value in (
        ("drawer", scene.drawer),
        ("cover", scene.cover),
        ("elbow_curve", scene.view.elbow_curve),
    ):
        if value:
            with at_key(f"scene.{key}"):
                check_choice(value, choices[key])
    return build_scene(lesson, page, passage, last)


def step_names(timeline: Timeline) -> list[str]:
    """Each is its event's name and, for any but the first of its kind, a number."""
    names, counts = [], dict[str, int]()
    for step in timeline.steps:
        kind = type(step.event).__name__.lower()
        counts[kind] = counts.get(kind, 0) + 1
        names.append(kind if counts[kind] == 1 else f"{kind} {counts[kind]}")
    return names


def step_index(timeline: Timeline, step: str) -> int:
    names, wanted = step_names(timeline), step.removesuffix(" 1")
    check_choice(wanted, names)
    return names.index(wanted)


def _work_out(lesson: Lesson, scene: Scene, last: BuiltScene | None) -> BuiltScene:
    setup = scene.setup
    if setup.sample and scene.view.axes:  # the file has a sample's columns in English
        scene = replace(
            scene, view=replace(scene.view, axes=(tr(scene.view.axes[0]), tr(scene.view.axes[1])))
        )
    if last is not None and last.scene.setup == setup:
        state, timeline, classes = last.state, last.timeline, last.classes
    else:
        dataset = dataset_of(setup)
        state, timeline, column = State.of(spec_of(setup, dataset)), None, dataset.class_column
        classes = None if column is None or column.cells is None else column.cells[state.matrix.rows]
    with at_key("select"):
        check_rows(scene.select, state.spec.dataset)
    with at_key("axes"):
        for name in scene.view.axes or ():
            check_choice(name, state.matrix.features)
    if not scene.step:
        if scene.play_from or setup.names:
            raise LessonMistake(InputError("lesson-key-missing", "It is missing."), "step")
        return BuiltScene(scene, state, None, classes)
    timeline = timeline or _run(state, classes)
    for key, step in (("step", scene.step), ("play_from", scene.play_from or scene.step)):
        with at_key(key):
            step_index(timeline, step)
    if setup.names and not state.named:
        with at_key("names"):
            state = replace(state, named=_named(state, timeline, tuple(map(lesson.say, setup.names))))
    return BuiltScene(scene, state, timeline, classes)


def _run(state: State, classes: Texts | None) -> Timeline:
    """Clusters take the colours of the classes that they resemble, so that scenes can be compared."""
    k = state.spec.settings.k
    with at_key("features"):
        check_matrix(state.spec, state.matrix)
    with at_key("k" if state.spec.start is None else "start"):
        timeline = whole_run(state.spec, state, tuple(range(k)))
    if classes is not None:
        names, codes = class_codes(classes)
        if 0 < len(names) <= 2 * k + 10 and codes.min() >= 0:
            known = identities_of(state.keys, codes, range(len(names)))
            timeline.colours = follow_colours(known, state.keys, timeline.latest_labels, k)
    return timeline


def left_to_right(timeline: Timeline) -> list[int]:
    return timeline.steps[-1].centroids[:, 0].argsort(kind="stable").tolist()


def _named(state: State, timeline: Timeline, names: tuple[str, ...]) -> tuple[Identity, ...]:
    clusters = identities_of(state.keys, timeline.latest_labels, timeline.colours)
    if len(names) != len(clusters):
        raise InputError("lesson-names", "Give one name for each of the {k} clusters.", k=len(clusters))
    placed = zip(left_to_right(timeline), names, strict=True)
    return tuple(replace(clusters[at], name=name[:200]) for at, name in placed if name)


def _figures(built: BuiltScene) -> Figures:
    state, timeline, frame = built.state, built.timeline, None
    if timeline is not None:
        index = step_index(timeline, built.scene.step)
        step, labels = timeline.steps[index], timeline.labels_at(index)
        switched = np.flatnonzero(labels != timeline.labels_at(max(index - 1, 0)))
        frame = Frame(state, step.centroids, labels, step.cost, step=step, switched=switched)
    return Figures(state, frame, built.classes, built.scene.select)
