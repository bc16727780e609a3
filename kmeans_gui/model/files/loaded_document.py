"""Work that has been read and prepared in the worker, ready to replace what is open."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from core.clustering.algorithms.registry import ALGORITHMS
from core.clustering.spec import ClusteringSpec
from core.clustering.step import Done, Step
from core.project import Project, load_project
from kmeans_gui.model.document.source import Source
from kmeans_gui.model.document.state import State
from kmeans_gui.model.run.pins import Pin
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.model.view.display import View


@dataclass(frozen=True, eq=False)
class LoadedDocument:
    state: State
    title: str = ""
    source: Source | None = None
    project_path: Path | None = None
    timeline: Timeline | None = None
    view: View = field(default_factory=View)
    unsaved: bool = False
    pins: tuple[Pin, ...] = ()

    @classmethod
    def of_source(cls, source: Source, title: str) -> Self:
        source = source.read(source.options)
        assert source.reading is not None
        state = State.of(ClusteringSpec.of(source.reading.dataset))
        # Two features and a class are all that a saved drawing holds.
        return cls(state, title, source, view=View(classes_until_run=state.drawable))

    @classmethod
    def of_project(cls, path: Path) -> Self:
        project = load_project(path)
        state = State.of(project.spec, tuple(known for known in project.identities if known.name))
        timeline = _stored_timeline(project, state)
        pins = tuple(_stored_pin(slot, pin, state) for slot, pin in project.pins.items())
        return cls(state, path.name, None, path, timeline, View.from_json(project.view), pins=pins)


def _stored_pin(slot: int, pinned: Project, project_state: State) -> Pin:
    state = project_state.with_spec(pinned.spec)
    timeline = _stored_timeline(pinned, state)
    assert timeline is not None
    return Pin(slot, state, timeline)


def _stored_timeline(project: Project, state: State) -> Timeline | None:
    result = project.result
    if result is None:
        return None
    colours = tuple(project.identities[at].colour for at in result.cluster_identities)
    timeline = Timeline(len(state.matrix), colours or tuple(range(len(result.centroids))))
    timeline.stored, timeline.saved, timeline.first_centroids = True, result, result.start_centroids
    if project.view.get("live_start") is True and result.start_centroids is not None:
        timeline.warm_start = state.matrix.pipeline.restore(result.start_centroids)
    stage = ALGORITHMS[state.spec.algorithm].stage
    done = Done(result.stop)
    timeline.append(
        Step(
            done,
            stage,
            result.iterations,
            result.centroids,
            result.cost,
            result.labels,
            nearest=result.nearest,
        )
    )
    return timeline
