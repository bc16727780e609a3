"""The whole model of one window. It puts the parts together and says in which order they catch up."""

from PySide6.QtCore import QObject

from core.table_clustering import Clustering
from kmeans_gui.model.analysis.class_match import ClassMatch
from kmeans_gui.model.analysis.cluster_summary import ClusterSummaries
from kmeans_gui.model.analysis.column_review import ColumnReview
from kmeans_gui.model.analysis.naming import Naming
from kmeans_gui.model.analysis.profiling import Profiling
from kmeans_gui.model.analysis.row_list import RowList
from kmeans_gui.model.analysis.scoring import Scoring
from kmeans_gui.model.analysis.sweeping import Sweeping
from kmeans_gui.model.document.brush import Brush
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.document.selection import Selection
from kmeans_gui.model.editing.editing import Editing
from kmeans_gui.model.editing.generating import Generating
from kmeans_gui.model.files.loaded_document import LoadedDocument
from kmeans_gui.model.files.saving import Saving
from kmeans_gui.model.files.storage import Storage
from kmeans_gui.model.homework.practising import Practising
from kmeans_gui.model.homework.worked import WorkedSolution
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.lessons.controller import LessonController
from kmeans_gui.model.notices import Notices
from kmeans_gui.model.run.centroid_edits import CentroidEdits
from kmeans_gui.model.run.cluster_selection import ClusterSelection
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.minima_search import MinimaSearch
from kmeans_gui.model.run.pins import Pins
from kmeans_gui.model.run.playback import Playback
from kmeans_gui.model.run.run_controller import RunController
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.model.updates import on_change, one_change
from kmeans_gui.model.view.display import Display


class Workbench(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.notices = notices = Notices(self)
        self.notify, self.complain, self.report = notices.notify, notices.complain, notices.report
        self.document = document = Document(self)
        self.selection = selection = Selection(document, self)
        self.brush = Brush(document, self)
        self.display = display = Display(self)
        self.playback = playback = Playback(document, self)
        self.runner = runner = RunController(document, playback, notices, self)
        self.cluster_selection = ClusterSelection(selection, playback, self)
        self.centroid_edits = CentroidEdits(playback, runner, notices, self)
        self.minima_search = MinimaSearch(document, playback, runner, self)
        self.pins = Pins(document, playback, runner, notices, self)
        self.scoring = Scoring(playback, self)
        self.summaries = ClusterSummaries(self.scoring, self)
        self.profiling = Profiling(self.summaries, self)
        self.class_match = ClassMatch(self.summaries, self)
        self.row_list = RowList(document, selection, self.summaries, self)
        self.column_review = ColumnReview(document, runner, notices, self)
        self.sweeping = Sweeping(document, self)
        self.naming = Naming(document, playback, runner, notices)
        self.worked = WorkedSolution(document, runner, display, self)
        self.practising = Practising(document, notices, self)
        self.storage = Storage(self)
        self.saving = Saving(document, display, playback, runner, self.pins, self.storage, self)
        self.recovery = self.saving.recovery
        self.editing = Editing(document, selection, display, notices, self)
        self.generating = Generating(document, display, self.editing, self)
        self.lesson_controller = LessonController(
            document, selection, display, playback, runner, self.storage, self.open, self
        )
        document.replaced.connect(self._follow_state)
        playback.frame_replaced.connect(self._follow_frame)
        self.scoring.scored.connect(self.summaries.follow_scores)
        on_change(self, self._note_extras, display.changed, self.pins.changed)
        self._note_extras(as_opened=True)
        for jobs in self.job_runners:
            jobs.failed.connect(notices.report)

    def _follow_state(self, other_work: bool) -> None:
        if other_work:
            self.selection.clear()
            self.brush.choose_class("")
            self.runner.start_over()
            self.practising.leave()
            self.row_list.start_over()
            self.sweeping.start_over()
            self.editing.forget()
            self.lesson_controller.work_replaced()
        self.selection.follow_edit()
        self.runner.follow_edit()
        self.minima_search.follow_edit()
        self.sweeping.follow_edit()
        self.practising.follow_edit()
        self.editing.select_arrivals()

    def _follow_frame(self) -> None:
        self.centroid_edits.jobs.cancel()
        self.cluster_selection.follow_frame()
        self.summaries.stop_waiting()
        self.scoring.follow_frame()

    def _note_extras(self, as_opened: bool = False) -> None:
        self.document.set_extras((self.display.view.fixed_box, self.pins.pins), as_opened)

    @property
    def job_runners(self) -> list[JobRunner]:
        return list(self.findChildren(JobRunner))

    @property
    def frame(self) -> Frame | None:
        return self.playback.frame

    @property
    def finished_timeline(self) -> Timeline | None:
        return self.runner.finished_timeline

    def result(self) -> Clustering:
        """The finished run's result. The window moves to it, so that an export matches what is shown."""
        self.playback.seek(-1)
        assert self.frame is not None and self.frame.final
        return self.frame.clustering

    @one_change()
    def open(self, loaded: LoadedDocument) -> None:
        """Replace the open work without asking."""
        self.storage.note_opened(loaded)
        self.document.open(loaded.state, loaded.title, loaded.source, loaded.project_path, loaded.unsaved)
        self.display.show(loaded.view)
        self.pins.restore(loaded.pins)
        self._note_extras(as_opened=True)
        # A click to look at a table must never add a row to it.
        self.display.choose_tool("select" if len(self.document.dataset) else "point")
        if loaded.timeline is not None:
            self.runner.adopt(loaded.timeline)
            self.playback.seek(-1)

    def close(self) -> None:
        self.playback.pause()
        self.document.history.blockSignals(True)  # it would signal from its destructor
        self.recovery.close()
        for jobs in self.job_runners:
            jobs.close()
