"""The open work, its undo history and whether it is saved."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, Signal

from core.clustering.spec import ClusteringSpec, Identity
from core.data.dataset import Dataset
from core.errors import InputError
from kmeans_gui.model.document.history import History
from kmeans_gui.model.document.source import Source
from kmeans_gui.model.document.state import State
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.updates import announce, one_change
from kmeans_gui.ui.translation import tr

INSTANT_CELLS = 160_000  # changes to larger tables are prepared in the worker

Change = Callable[[ClusteringSpec], ClusteringSpec]


def blank_spec() -> ClusteringSpec:
    return ClusteringSpec.of(Dataset.from_points(np.empty((0, 2))))


def with_dataset(spec: ClusteringSpec, dataset: Dataset) -> ClusteringSpec:
    """After an edit. Starting rows are positions, so they follow their rows or go with them."""
    start = spec.start
    if start is not None and start.rows is not None:
        wanted = spec.dataset.keys[list(start.rows)]
        rows = tuple(np.searchsorted(dataset.keys, wanted).tolist())
        if not np.isin(wanted, dataset.keys).all():
            start = None
        elif rows != start.rows:
            start = replace(start, rows=rows)
    preparation = spec.preparation.following(spec.dataset, dataset)
    return replace(spec, dataset=dataset, start=start, preparation=preparation)


class Document(QObject):
    replaced = Signal(bool)  # for the Workbench alone, before views hear: whether by other work
    opened = Signal()  # other work replaced this; `changed` follows
    changed = Signal()
    saved_changed = Signal()  # whether, or where, the work is saved
    interrupted = Signal()  # a gesture under way must end now: its data is about to be replaced

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.history = History(self._show, self)
        self.jobs = JobRunner(self)
        self._waiting: deque[tuple[str, Change]] = deque()
        self._before_draft: State | None = None
        self.state = State.of(blank_spec())
        self.source: Source | None = None
        self.project_path: Path | None = None
        self.title = ""
        self.generation = 0  # counts openings, so that a slow save is not credited to later work
        self.extras: object = None  # work that a project keeps, though undo does not
        self._saved: State | None = self.state
        self._saved_extras: object = None
        self.interrupted.connect(self.abandon_draft)

    @property
    def spec(self) -> ClusteringSpec:
        return self.state.spec

    @property
    def dataset(self) -> Dataset:
        return self.state.spec.dataset

    @property
    def drafting(self) -> bool:
        return self._before_draft is not None

    @property
    def modified(self) -> bool:
        """Trying settings on a table is not work to lose; on a project they are part of the file."""
        saved, now = self._saved, self.state
        if saved is None:
            return True
        other_extras = self.extras != self._saved_extras
        if self.project_path is not None:
            return now is not saved or other_extras
        start = now.spec.start
        placed = start is not None and start is not saved.spec.start and start.centroids is not None
        excluded = now.spec.preparation.excluded != saved.spec.preparation.excluded
        return len(self.dataset) > 0 and (
            now.spec.dataset is not saved.spec.dataset
            or now.named != saved.named
            or placed
            or other_extras
            or excluded
        )

    @one_change()
    def open(
        self,
        state: State,
        title: str = "",
        source: Source | None = None,
        project_path: Path | None = None,
        unsaved: bool = False,
    ) -> None:
        self.interrupted.emit()
        self._waiting.clear()
        self.jobs.cancel()
        self.state, self.title, self.source, self.project_path = state, title, source, project_path
        self._saved = None if unsaved else state
        self.generation += 1
        self.history.forget()
        announce(self.opened)
        self.replaced.emit(True)
        announce(self.changed)

    def set_extras(self, extras: object, as_opened: bool = False) -> None:
        self.extras = extras
        if as_opened:
            self._saved_extras = extras
        announce(self.saved_changed)

    def mark_saved(self, state: State, extras: object, project_path: Path) -> None:
        self._saved_extras = extras
        self._saved, self.project_path, self.title = state, project_path, project_path.name
        announce(self.saved_changed)

    def mark_points_saved(self, dataset: Dataset) -> None:
        """A table holds the rows but no names or centroids, which stay unsaved."""
        if self.project_path is None:
            saved = self._saved or State.of(blank_spec())
            self._saved = replace(saved, spec=replace(saved.spec, dataset=dataset))
            announce(self.saved_changed)

    def change(self, text: str, change: Change) -> None:
        """Make one named undo step. `change` may run in the worker, and may raise an InputError."""
        self.interrupted.emit()
        self._waiting.append((text, change))
        if len(self._waiting) == 1 or not self.jobs.busy:
            self._prepare_next()

    def edit(self, text: str, edit: Callable[[Dataset], Dataset]) -> None:
        self.change(text, lambda spec: with_dataset(spec, edit(spec.dataset)))

    def rename_clusters(self, named: tuple[Identity, ...]) -> None:
        self.interrupted.emit()
        self._push(tr("Name cluster"), self.state, replace(self.state, named=named))

    def draft(self, dataset: Dataset) -> None:
        """Show the data part-way through a gesture. End with `commit_draft` or `abandon_draft`."""
        before = self._before_draft = self._before_draft or self.state
        self._show(before.with_spec(with_dataset(before.spec, dataset)))

    def commit_draft(self, text: str) -> None:
        before, self._before_draft = self._before_draft, None
        if before is not None:
            self._push(text, before, self.state)

    def abandon_draft(self) -> None:
        before, self._before_draft = self._before_draft, None
        if before is not None:
            self._show(before)

    def undo(self) -> None:
        self._step_history(self.history.undo)

    def redo(self) -> None:
        self._step_history(self.history.redo)

    @one_change()
    def _step_history(self, step: Callable[[], None]) -> None:
        """A gesture or change that is still under way is the latest thing done, so it goes first."""
        under_way = self.drafting or self.jobs.busy
        self.interrupted.emit()
        if under_way:
            self.cancel_changes()
        else:
            step()

    @one_change()
    def cancel_changes(self) -> None:
        self._waiting.clear()
        self.jobs.cancel()
        announce(self.changed)

    def _cells(self) -> int:
        return len(self.dataset) * len(self.dataset.columns)

    def _prepare_next(self) -> None:
        if not self._waiting:
            return
        state, change = self.state, self._waiting[0][1]

        def prepare() -> State:
            return state.with_spec(change(state.spec))

        if self._cells() > INSTANT_CELLS:
            self.jobs.call(prepare, self._prepared, self._refused, tr("Preparing the data"))
            return
        try:
            prepared = prepare()
        except InputError as problem:
            self._refused(problem)
        except BaseException:
            self._waiting.clear()
            raise
        else:
            self._prepared(prepared)

    @one_change()
    def _prepared(self, state: State) -> None:
        text, _ = self._waiting.popleft()
        self._push(text, self.state, replace(state, named=self.state.named))
        if not self.jobs.busy:
            self._prepare_next()

    def _refused(self, problem: InputError) -> None:
        self.cancel_changes()
        self.jobs.failed.emit(problem)

    @one_change()
    def _push(self, text: str, before: State, after: State) -> None:
        self.history.record(text, before, after)

    @one_change()
    def _show(self, state: State) -> None:
        self.state = state
        announce(self.changed)
        self.replaced.emit(False)
