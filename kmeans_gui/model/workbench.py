"""The whole model of one window. Views read its parts and call them; it knows no widgets."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from core.data.project import Project, save_project
from core.data.study import Identity
from core.errors import Problem
from core.outcome import Outcome
from kmeans_gui.i18n import explain
from kmeans_gui.model.display import Display
from kmeans_gui.model.document import Document
from kmeans_gui.model.frame import Frame
from kmeans_gui.model.jobs import Lane
from kmeans_gui.model.notice import Notice
from kmeans_gui.model.opening import Opening, project_of
from kmeans_gui.model.playback import Playback
from kmeans_gui.model.recovery import Recovery
from kmeans_gui.model.runner import Runner
from kmeans_gui.model.scoring import Scoring
from kmeans_gui.model.selection import Selection
from kmeans_gui.model.storage import Storage
from kmeans_gui.model.sweeping import Sweeping
from kmeans_gui.model.timeline import Timeline


class Workbench(QObject):
    noticed = Signal(object)  # a Notice

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.document = Document(self)
        self.selection = Selection(self.document, self)
        self.playback = Playback(self.document, self)
        self.runner = Runner(self.document, self.playback, self)
        self.scoring = Scoring(self.playback, self)
        self.sweeping = Sweeping(self.document, self)
        self.display = Display(self)
        self.storage = Storage(self)
        self.recovery = Recovery(self._unsaved, self._project, self)
        self.runner.refused.connect(self._refused)
        for lane in self.lanes:
            lane.failed.connect(self.report)

    @property
    def lanes(self) -> list[Lane]:
        return list(self.findChildren(Lane))

    @property
    def frame(self) -> Frame | None:
        """None also in the moment between a change of data and the runner hearing of it."""
        frame = self.playback.frame
        return frame if frame and frame.state.space.points is self.document.state.space.points else None

    @property
    def finished_timeline(self) -> Timeline | None:
        timeline = self.playback.timeline
        return timeline if timeline is not None and timeline.finished and not self.runner.lane.busy else None

    def result(self) -> Outcome:
        """The finished run's result. The window moves to it, so that an export matches what is shown."""
        self.playback.seek(-1)
        assert self.frame is not None and self.frame.final
        return self.frame.outcome

    def part[Part: QObject](self, kind: type[Part]) -> Part:
        """The one `kind(workbench)`, made on first use. It outlives the views, which get rebuilt."""
        part = self.findChild(kind)
        if part is None:
            part = kind(self)
            for lane in part.findChildren(Lane):
                lane.failed.connect(self.report)
        return part

    def notify(self, text: str) -> None:
        self.noticed.emit(Notice(text))

    def complain(self, text: str) -> None:
        self.noticed.emit(Notice(text, error=True))

    def report(self, problem: Problem) -> None:
        self.complain(explain(problem))

    def open(self, opening: Opening) -> None:
        """Replace the open work without asking."""
        self.storage.reading.cancel()
        self.display.view = opening.view
        self.document.open(
            opening.state, opening.title, opening.source, opening.project_path, opening.unsaved
        )
        self.display.show(opening.view)
        # A click to look at a table must never add a row to it.
        self.display.choose_tool("select" if len(self.document.dataset) else "point")
        if opening.timeline is not None:
            self.runner.adopt(opening.timeline)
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
        for lane in self.lanes:
            lane.close()

    def _refused(self, problem: Problem) -> None:
        if not self.document.state.points_wanted:
            self.report(problem)

    def _project(self) -> Callable[[], Project]:
        """Takes what is needed now, and leaves the slow part to the worker."""
        parts = self.document.state, self.finished_timeline, self.playback.named, self.display.view
        return lambda: project_of(*parts)

    def _unsaved(self) -> object:
        return (self.document.state, self.finished_timeline) if self.document.modified else None
