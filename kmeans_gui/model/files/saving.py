"""Saving the open work as a project, on request and as a recovery copy."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject

from core.clustering.spec import Identity
from core.clustering.step import Done
from core.evaluation.describe.identity import identities_of
from core.limits import MAX_CELLS
from core.project import Project, StoredResult, save_project
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.document.state import State
from kmeans_gui.model.files.recovery import Recovery
from kmeans_gui.model.files.storage import Storage
from kmeans_gui.model.run.pins import Pin, Pins
from kmeans_gui.model.run.playback import Playback
from kmeans_gui.model.run.run_controller import RunController
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.model.view.display import Display, View

# A run pinned before an edit needs its own copy of the table, and the file must stay within its limits.
EARLIER_TABLE_CELLS = MAX_CELLS // 20


class Saving(QObject):
    def __init__(
        self,
        document: Document,
        display: Display,
        playback: Playback,
        runner: RunController,
        pins: Pins,
        storage: Storage,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._document, self._display, self._playback = document, display, playback
        self._runner, self._pins, self._storage = runner, pins, storage
        self.recovery = Recovery(self._unsaved, self._project, self)

    def save(self, path: Path, then: Callable[[], object]) -> None:
        document, project = self._document, self._project()
        state, extras, opened = document.state, document.extras, document.generation

        def saved() -> None:
            if opened == document.generation:
                document.mark_saved(state, extras, path)
                self.recovery.update()
            then()

        self._storage.write(path, lambda: save_project(path, project()), saved)

    def _project(self) -> Callable[[], Project]:
        """Takes what is needed now, and leaves the slow part to the worker."""
        state, pins = self._document.state, self._pins.pins
        parts = state, self._runner.finished_timeline, self._playback.named, self._display.view
        return lambda: replace(project_of(*parts), pins=_pinned(pins, state))

    def _unsaved(self) -> object:
        document = self._document
        return (
            (document.state, document.extras, self._runner.finished_timeline) if document.modified else None
        )


def _pinned(pins: tuple[Pin, ...], now: State) -> frozendict[int, Project]:
    saved = {}
    for pin in pins:
        dataset = now.spec.dataset if pin.is_of(now) else pin.state.spec.dataset
        if dataset is now.spec.dataset or len(dataset) * len(dataset.columns) <= EARLIER_TABLE_CELLS:
            state = replace(pin.state, spec=replace(pin.state.spec, dataset=dataset), named=())
            saved[pin.slot] = project_of(state, pin.timeline, {}, View())
    return frozendict(saved)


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
        timeline.step_costs,
    )
    identities += [known for known in state.named if known not in names.values()]
    stored_view = view.to_json() | {"live_start": timeline.warm_start is not None}
    return Project(state.spec, result, tuple(identities), stored_view)
