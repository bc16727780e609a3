"""Works a lesson's scene out, in the worker: its document, its run and the figures for its text."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from core.clustering.spec import ClusteringSpec, Start
from core.data.classes import class_codes
from core.data.dataset import Dataset, Texts
from core.evaluation.describe.identity import follow_colours, identities_of
from core.table_clustering import run_spec
from kmeans_gui.model.document.state import State
from kmeans_gui.model.files.samples import samples
from kmeans_gui.model.lessons.figures import Figures, quoted
from kmeans_gui.model.lessons.lesson import LessonPage, Passage, Scene, Setup
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.ui.translation import tr

BEFORE = "before_"  # in a reveal, a figure of the scene in which the question was asked


@dataclass(frozen=True, eq=False)
class BuiltScene:
    scene: Scene
    state: State
    timeline: Timeline | None
    figures: dict[str, Any]


def stage(page: LessonPage, passage: Passage, last: BuiltScene | None) -> BuiltScene:
    """The last document is kept where it fits, so that the elbow panel need not start again."""
    scene = passage.scene
    state, timeline, figures = _work_out(scene, last)
    names = quoted(passage.text)
    found = {name: figures[name] for name in names if not name.startswith(BEFORE)}
    if earlier := names - found.keys():
        *_, figures = _work_out(page.lead.scene, last)
        found |= {name: figures[name.removeprefix(BEFORE)] for name in earlier}
    return BuiltScene(scene, state, timeline, found)


def step_index(timeline: Timeline, step: str) -> int:
    """`step` is an event's name and, for any but the first of its kind, a number."""
    kind, _, number = step.partition(" ")
    found = [at for at, each in enumerate(timeline.steps) if type(each.event).__name__.lower() == kind]
    return found[int(number or 1) - 1]


def _work_out(scene: Scene, last: BuiltScene | None) -> tuple[State, Timeline | None, Figures]:
    setup = scene.setup
    dataset = samples()[setup.sample].dataset(setup.features)
    classes = None if dataset.class_column is None else dataset.class_column.cells
    kept = last.state if last is not None and last.scene.setup == setup else None
    state = kept or State.of(_spec(setup, dataset))
    if not scene.step:
        return state, None, Figures(state, None, classes, scene.select)
    timeline = _run(state, classes)
    if setup.names and not state.named:
        state = _with_names(state, timeline, setup.names)
    frame = _frame_at(state, timeline, step_index(timeline, scene.step))
    return state, timeline, Figures(state, frame, classes, scene.select)


def _spec(setup: Setup, dataset: Dataset) -> ClusteringSpec:
    if setup.labelled:
        column = dataset.class_column
        assert column is not None and column.cells is not None
        cells = column.cells.copy()
        cells[~np.isin(dataset.keys + 1, setup.labelled)] = ""
        dataset = dataset.with_column(dataset.columns.index(column), replace(column, cells=cells))
    if isinstance(setup.start, str):
        start: Start | None = Start(class_means=True)
    else:
        start = Start(rows=tuple(row - 1 for row in setup.start)) if setup.start else None
    return (
        ClusteringSpec(dataset, setup.settings, start).with_features_of(dataset).prepared(scale=setup.scale)
    )


def _run(state: State, classes: Texts | None) -> Timeline:
    """Clusters take the colours of the classes that they resemble, so that scenes can be compared."""
    k = state.spec.settings.k
    timeline = Timeline(len(state.matrix), tuple(range(k)))
    for step in run_spec(state.spec, state.matrix):
        timeline.append(step)
    if classes is not None:
        names, codes = class_codes(classes)
        known = identities_of(state.keys, codes, range(len(names)))
        timeline.colours = follow_colours(known, state.keys, timeline.latest_labels, k)
    return timeline


def _with_names(state: State, timeline: Timeline, names: tuple[str, ...]) -> State:
    clusters = identities_of(state.keys, timeline.latest_labels, timeline.colours)
    left_to_right = timeline.steps[-1].centroids[:, 0].argsort()
    named = (replace(clusters[at], name=tr(name)) for at, name in zip(left_to_right, names, strict=True))
    return replace(state, named=tuple(named))


def _frame_at(state: State, timeline: Timeline, index: int) -> Frame:
    step, labels = timeline.steps[index], timeline.labels_at(index)
    switched = np.flatnonzero(labels != timeline.labels_at(max(index - 1, 0)))
    return Frame(state, step.centroids, labels, step.cost, step=step, switched=switched)
