"""Work that has been read and prepared in the worker, ready to replace what is open."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from core.clustering.algorithms.registry import ALGORITHMS
from core.clustering.spec import ClusteringSpec, Identity
from core.clustering.step import Done, Step
from core.evaluation.describe.identity import identities_of
from core.project import Project, StoredResult, load_project
from kmeans_gui.model.document.source import Source
from kmeans_gui.model.document.state import State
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
        return cls(state, path.name, None, path, timeline, View.from_json(project.view))


def _stored_timeline(project: Project, state: State) -> Timeline | None:
    result = project.result
    if result is None:
        return None
    colours = tuple(project.identities[at].colour for at in result.cluster_identities)
    timeline = Timeline(len(state.matrix), colours or tuple(range(len(result.centroids))))
    timeline.stored, timeline.first_centroids = True, result.start_centroids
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


def project_of(state: State, timeline: Timeline | None, names: dict[int, Identity], view: View) -> Project:
    """What to save. `timeline` is finished or None, and `names` holds its clusters' names."""
    if timeline is None:
        return Project(state.spec, None, state.named, view.to_json())
    last, labels = timeline.steps[-1], timeline.latest_labels
    assert isinstance(last.event, Done) and last.cost is not None
    # Named clusters keep the rows that they were named for; names without a cluster wait at the end.
    identities = [
        replace(names[cluster], colour=known.colour) if cluster in names else known
        for cluster, known in enumerate(identities_of(state.keys, labels, timeline.colours))
    ]
    result = StoredResult(
        last.centroids,
        labels,
        last.cost,
        last.iteration,
        last.event.stop,
        last.nearest,
        timeline.first_centroids,
        tuple(range(len(identities))),
    )
    identities += [known for known in state.named if known not in names.values()]
    stored_view = view.to_json() | {"live_start": timeline.warm_start is not None}
    return Project(state.spec, result, tuple(identities), stored_view)
