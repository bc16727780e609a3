"""The whole model of one window. Views read its parts and call them; it knows no widgets."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from core.clustering.spec import Identity
from core.errors import InputError
from core.project import Project, save_project
from core.table_clustering import Clustering
from kmeans_gui.model.analysis.scoring import Scoring
from kmeans_gui.model.analysis.sweeping import Sweeping
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.document.selection import Selection
from kmeans_gui.model.files.loaded_document import LoadedDocument, project_of
from kmeans_gui.model.files.recovery import Recovery
from kmeans_gui.model.files.storage import Storage
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.notice import Notice
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.playback import Playback
from kmeans_gui.model.run.run_controller import RunController
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.model.view.display import Display
from kmeans_gui.ui.translation import explain
lazy from kmeans_gui.model.analysis.class_match import ClassMatch
lazy from kmeans_gui.model.analysis.cluster_summary import ClusterSummaries
lazy from kmeans_gui.model.analysis.row_list import RowList
lazy from kmeans_gui.model.document.brush import Brush
lazy from kmeans_gui.model.document.editing import Editing
lazy from kmeans_gui.model.document.generating import Generating
lazy from kmeans_gui.model.lessons.controller import LessonController
lazy from kmeans_gui.model.run.centroid_edits import CentroidEdits
lazy from kmeans_gui.model.run.cluster_selection import ClusterSelection
lazy from kmeans_gui.model.run.minima_search import MinimaSearch
lazy from kmeans_gui.model.run.pins import Pins


class Workbench(QObject):
    noticed = Signal(object)  # a Notice

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.document = Document(self)
        self.selection = Selection(self.document, self)
        self.playback = Playback(self.document, self)
        self.runner = RunController(self.document, self.playback, self)
        self.scoring = Scoring(self.playback, self)
        self.sweeping = Sweeping(self.document, self)
        self.display = Display(self)
        self.storage = Storage(self)
        self.recovery = Recovery(self._unsaved, self._project, self)
        self.runner.refused.connect(self._refused)
        for jobs in self.job_runners:
            jobs.failed.connect(self.report)

    @property
    def job_runners(self) -> list[JobRunner]:
        return list(self.findChildren(JobRunner))

    @property
    def frame(self) -> Frame | None:
        """None also in the moment between a change of data and the runner hearing of it."""
        frame = self.playback.frame
        return frame if frame and frame.state.matrix.points is self.document.state.matrix.points else None

    @property
    def finished_timeline(self) -> Timeline | None:
        timeline = self.playback.timeline
        return timeline if timeline is not None and timeline.finished and not self.runner.jobs.busy else None

    def result(self) -> Clustering:
        """The finished run's result. The window moves to it, so that an export matches what is shown."""
        self.playback.seek(-1)
        assert self.frame is not None and self.frame.final
        return self.frame.clustering

    @cached_property
    def brush(self) -> Brush:
        return self._adopt(Brush(self))

    @cached_property
    def cluster_selection(self) -> ClusterSelection:
        return self._adopt(ClusterSelection(self))

    @cached_property
    def class_match(self) -> ClassMatch:
        return self._adopt(ClassMatch(self))

    @cached_property
    def summaries(self) -> ClusterSummaries:
        return self._adopt(ClusterSummaries(self))

    @cached_property
    def editing(self) -> Editing:
        return self._adopt(Editing(self))

    @cached_property
    def minima_search(self) -> MinimaSearch:
        return self._adopt(MinimaSearch(self))

    @cached_property
    def generating(self) -> Generating:
        return self._adopt(Generating(self))

    @cached_property
    def lesson_controller(self) -> LessonController:
        return self._adopt(LessonController(self))

    @cached_property
    def pins(self) -> Pins:
        return self._adopt(Pins(self))

    @cached_property
    def centroid_edits(self) -> CentroidEdits:
        return self._adopt(CentroidEdits(self))

    @cached_property
    def row_list(self) -> RowList:
        return self._adopt(RowList(self))

    def _adopt[Part: QObject](self, part: Part) -> Part:
        for jobs in part.findChildren(JobRunner):
            jobs.failed.connect(self.report)
        return part

    def notify(self, text: str) -> None:
        self.noticed.emit(Notice(text))

    def complain(self, text: str) -> None:
        self.noticed.emit(Notice(text, error=True))

    def report(self, problem: InputError) -> None:
        self.complain(explain(problem))

    def open(self, loaded: LoadedDocument) -> None:
        """Replace the open work without asking."""
        self.storage.reading.cancel()
        self.display.view = loaded.view
        self.document.open(loaded.state, loaded.title, loaded.source, loaded.project_path, loaded.unsaved)
        self.display.show(loaded.view)
        # A click to look at a table must never add a row to it.
        self.display.choose_tool("select" if len(self.document.dataset) else "point")
        if loaded.timeline is not None:
            self.runner.adopt(loaded.timeline)
            self.playback.seek(-1)

    def name_cluster(self, cluster: int, name: str) -> None:
        timeline, state = self.finished_timeline, self.document.state
        old = self.playback.named.get(cluster)
        if timeline is None or cluster >= len(timeline.colours) or name == (old.name if old else ""):
            return
        named = tuple(known for known in state.named if known is not old)
        if name:
            keys = state.keys[timeline.latest_labels == cluster]
            named = (Identity(timeline.colours[cluster], name, keys, int(state.keys[-1])), *named)
        self.document.rename_clusters(named)

    def save(self, path: Path, then: Callable[[], object]) -> None:
        state, project, opened = self.document.state, self._project(), self.document.generation

        def saved() -> None:
            if opened == self.document.generation:
                self.document.mark_saved(state, path)
                self.recovery.update()
            then()

        self.storage.write(path, lambda: save_project(path, project()), saved)

    def close(self) -> None:
        self.playback.pause()
        self.document.history.blockSignals(True)  # it would signal from its destructor
        self.recovery.close()
        for jobs in self.job_runners:
            jobs.close()

    def _refused(self, problem: InputError) -> None:
        if not self.document.state.points_wanted:
            self.report(problem)

    def _project(self) -> Callable[[], Project]:
        """Takes what is needed now, and leaves the slow part to the worker."""
        parts = self.document.state, self.finished_timeline, self.playback.named, self.display.view
        return lambda: project_of(*parts)

    def _unsaved(self) -> object:
        return (self.document.state, self.finished_timeline) if self.document.modified else None
