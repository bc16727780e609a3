"""Decides what to run: on request, after a change of settings, under the pen and after hand edits."""

from collections.abc import Callable
from dataclasses import replace
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from core.arrays import Floats
from core.clustering.algorithms.registry import ALGORITHMS
from core.clustering.result import Result, solve
from core.clustering.spec import ClusteringSpec, Identity, Start
from core.errors import InputError
from core.evaluation.describe.identity import follow_colours, identities_of
from core.table_clustering import Clustering, run_spec, start_points
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.document.settings_changes import with_start
from kmeans_gui.model.document.state import State
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.notices import Notices
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.playback import Playback
from kmeans_gui.model.run.reaction import Reaction, reaction
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.model.updates import announce, one_change
from kmeans_gui.ui.translation import explain, tr

KEPT_RUN_BYTES = 80_000_000
FIRST_ASSIGNMENT = 1  # a run from given centroids seeds in one step


def started_from(spec: ClusteringSpec, centroids: Floats | None) -> ClusteringSpec:
    """The same algorithm, from the last centroids. Bisecting has no use for them."""
    if centroids is None or len(centroids) != spec.settings.k or not ALGORITHMS[spec.algorithm].takes_start:
        return spec
    settings = replace(spec.settings, algorithm=spec.algorithm)
    return replace(spec, settings=settings, start=Start(centroids=centroids))


class RunController(QObject):
    changed = Signal()  # live or problem

    def __init__(self, document: Document, playback: Playback, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._playback, self._notices = document, playback, notices
        self.jobs = JobRunner(self)
        self.live = False
        self.problem: InputError | None = None  # why there is no run
        self._state = document.state
        self._wanted = False  # the user has run, so a change of settings runs again
        self._following = False
        self._last_centroids: Floats | None = None  # in the data's units
        self._last_colours: tuple[int, ...] = ()
        self._seen: tuple[Identity, ...] = ()
        self._by_hand: tuple[Start, Callable[[int], Timeline]] | None = None
        # Undo brings back the run that went with a state.
        self._runs: WeakKeyDictionary[State, tuple[Timeline, int]] = WeakKeyDictionary()

    @property
    def spec_behind_run(self) -> ClusteringSpec:
        timeline = self._playback.timeline
        return started_from(self._document.spec, None if timeline is None else timeline.warm_start)

    @property
    def finished_timeline(self) -> Timeline | None:
        timeline = self._playback.timeline
        whole = timeline is not None and timeline.finished and (timeline.stored or not self.jobs.busy)
        return timeline if whole else None

    def set_live(self, live: bool) -> None:
        self.live = live
        if live and self._playback.timeline is None:
            self._rush(self._new_timeline())
        announce(self.changed)

    def play_or_pause(self) -> None:
        playback = self._playback
        if playback.playing:
            playback.pause()
            return
        if playback.at_end and playback.timeline is not None and playback.timeline.saved is not None:
            self.go_to(0, then=playback.play)
            return
        if playback.timeline is None or playback.at_end:
            self._start(self._new_timeline(), asked=True)
        playback.play()

    def step(self) -> None:
        playback = self._playback
        if playback.at_end and playback.timeline is not None and playback.timeline.saved is None:
            self._start(self._new_timeline(), asked=True)
        self.go_to(0 if playback.at_end else playback.cursor + 1)

    def step_back(self) -> None:
        timeline = self._playback.timeline
        self.go_to(-2 if timeline is not None and timeline.stored else max(self._playback.cursor - 1, 0))

    def go_to(self, index: int, then: Callable[[], object] = lambda: None) -> None:
        """A project keeps only its result, so looking at earlier steps makes the run again."""
        timeline = self._playback.timeline
        if timeline is not None and timeline.stored:
            self._replay(timeline, lambda: self.go_to(index, then))
            return
        if timeline is None:
            self._start(self._new_timeline(), asked=True)
        self._playback.seek(index)
        then()

    def _replay(self, stored: Timeline, then: Callable[[], object]) -> None:
        """The stored result stays until a replay has ended in it, and for good if none does."""
        spec, matrix = self.spec_behind_run, self._state.matrix

        @one_change()
        def replayed(whole: Timeline) -> None:
            self.adopt(whole)
            then()

        def run_anew() -> None:
            if self._playback.timeline is stored:
                self._rush(self._new_timeline())

        def differs(problem: InputError) -> None:
            self._notices.notify(explain(problem), tr("Run anew"), run_anew)

        self.jobs.call(lambda: stored.replayed(spec, matrix), replayed, differs, tr("Clustering"))

    def run_to_end(self) -> None:
        if self._playback.timeline is None:
            self._start(self._new_timeline(), asked=True)
        self._playback.rush()

    def stop(self) -> None:
        """Stopping a replay keeps the stored result."""
        if self.jobs.busy and self.finished_timeline is not None:
            self.jobs.cancel()
        else:
            self.clear()

    def clear(self) -> None:
        self._wanted = False
        self._clear()

    def adopt(self, timeline: Timeline) -> None:
        """Show a finished run of the current state."""
        self.jobs.cancel()
        self._wanted = True
        self._set_problem(None)
        self._playback.load(timeline, None)
        self._remember(timeline)
        self._playback.finish()

    def sketch(self, values: Floats, colours: tuple[int, ...]) -> None:
        """Show where these centroids, in the data's units, would put the points."""
        self._playback.pause()
        self._playback.show(self._sketch(values, colours))

    def place_centroids(self, text: str, values: Floats, colours: tuple[int, ...]) -> None:
        """Go on from centroids that the user set, as one undo step. None left: choose them anew."""
        start = Start(centroids=values) if len(values) else None
        if start is not None:
            self._by_hand = start, lambda size: Timeline(size, colours)
        self._wanted = False
        self._document.change(text, lambda spec: with_start(spec, start, len(values) or spec.settings.k))

    def start_over(self) -> None:
        self._state = self._document.state
        self._seen, self._last_colours, self._last_centroids, self._following = (), (), None, False
        self.clear()
        if self.live:
            self._rush(self._new_timeline())

    def follow_edit(self) -> None:
        playback, old, state = self._playback, self._state, self._document.state
        if playback.timeline is not None and playback.timeline.finished and playback.cursor >= 0:
            self._keep_for_undo(old, playback.timeline)
        self._state = state
        pen_down, following = self._document.drafting, self._following
        self._following = following and pen_down
        if self._by_hand is not None and self._by_hand[0] is state.spec.start:
            self._continue_by_hand(self._by_hand[1](len(state.matrix)))
            return
        facts = {"ran_before": state in self._runs, "wanted": self._wanted, "live": self.live}
        match reaction(old, state, pen_down=pen_down, following=following, **facts):
            case Reaction.KEEP:
                playback.refresh()
            case Reaction.RESTORE:
                timeline, cursor = self._runs[state]
                self.adopt(timeline)
                playback.seek(cursor)
            case Reaction.RERUN:
                # The old picture bridges the wait, as long as its figures are still true of it.
                true = old.spec.points_key == state.spec.points_key and old.distance == state.distance
                self._last_centroids = None
                self._rush(self._new_timeline(), playback.frame if true else None)
            case Reaction.CLEAR:
                self._last_centroids = None
                self.clear()
            case Reaction.FOLLOW_PEN:
                self._follow_pen()
            case Reaction.REFIT:
                self._rush(self._new_timeline(self._last_centroids), self._sketch_of_last())

    def _keep_for_undo(self, state: State, timeline: Timeline) -> None:
        """The oldest go when they hold too much, but never a stored result: no run may bring it back."""
        self._runs[state] = timeline, self._playback.cursor
        size = sum(each.size for each in {each for each, _ in self._runs.values()})
        for old, (each, _) in list(self._runs.items()) if size > KEPT_RUN_BYTES else ():
            if size > KEPT_RUN_BYTES and each.saved is None and each is not timeline:
                size -= each.size
                del self._runs[old]

    def _continue_by_hand(self, timeline: Timeline) -> None:
        start = self._state.spec.start
        assert start is not None and start.centroids is not None
        self._by_hand, self._last_colours = None, timeline.colours
        self._start(timeline, self._sketch(start.centroids, timeline.colours), keep_colours=True)
        self._playback.seek(FIRST_ASSIGNMENT)

    def _follow_pen(self) -> None:
        """The points are sorted to the last centroids at once, while the worker improves those."""
        if not self._following:
            self.jobs.cancel()
        self._following = True
        self._playback.load(None, self._sketch_of_last())
        if self.jobs.busy:
            return
        state = self._state
        spec = started_from(state.spec, self._last_centroids)

        def caught_up(result: Result) -> None:
            self._set_problem(None)
            self._last_colours = follow_colours(self._seen, state.keys, result.labels, spec.settings.k)
            self._see(Clustering(spec, state.matrix, result.centroids, result.labels, ()), state)
            if self._state is state:
                self._playback.show(self._sketch_of_last())
            else:
                self._follow_pen()

        def improve() -> Result:
            return solve(
                state.matrix.points, replace(spec.settings, restarts=1), start_points(spec, state.matrix)
            )

        self.jobs.call(improve, caught_up, self._set_problem)

    def _new_timeline(self, warm_start: Floats | None = None) -> Timeline:
        return Timeline(len(self._state.matrix), self._last_colours, warm_start)

    def _rush(self, timeline: Timeline, shown: Frame | None = None) -> None:
        self._start(timeline, shown)
        self._playback.rush()

    @one_change()
    def _start(
        self, timeline: Timeline, shown: Frame | None = None, asked: bool = False, keep_colours: bool = False
    ) -> None:
        state = self._state
        spec = started_from(state.spec, timeline.warm_start)
        self._wanted, self._following = True, False
        self._set_problem(None)
        self._playback.load(timeline, shown or self._idle_frame())

        def finished() -> None:
            if not keep_colours:
                labels, k = timeline.latest_labels, spec.settings.k
                timeline.colours = follow_colours(self._seen, state.keys, labels, k)
            self._remember(timeline)
            self._playback.finish()

        self.jobs.stream(
            lambda: run_spec(spec, state.matrix),
            self._playback.append,
            finished,
            self._failure_handler(asked),
            tr("Clustering"),
        )

    def _failure_handler(self, asked: bool) -> Callable[[InputError], None]:
        def failed(problem: InputError) -> None:
            self._clear()
            self._set_problem(problem)
            if asked and not self._state.points_wanted:
                self._notices.report(problem)

        return failed

    def _remember(self, timeline: Timeline) -> None:
        state, centroids = self._state, timeline.steps[-1].centroids
        self._last_colours = timeline.colours
        self._see(Clustering(state.spec, state.matrix, centroids, timeline.latest_labels, ()), state)

    def _see(self, clustering: Clustering, state: State) -> None:
        self._last_centroids = clustering.centroid_values
        self._seen = identities_of(state.keys, clustering.labels, self._last_colours)

    def _clear(self) -> None:
        self.jobs.cancel()
        self._set_problem(None)
        self._playback.load(None, self._idle_frame())

    def _idle_frame(self) -> Frame | None:
        start = self._state.spec.start
        if start is None or start.centroids is None:
            return None
        return Frame.placed(self._state, start.centroids, self._last_colours)

    def _sketch_of_last(self) -> Frame | None:
        if self._last_centroids is None or len(self._state.matrix) < len(self._last_centroids):
            return None
        return self._sketch(self._last_centroids, self._last_colours)

    def _sketch(self, values: Floats, colours: tuple[int, ...]) -> Frame:
        try:
            if len(self._state.matrix):
                return Frame.sketch(self._state, values, colours)
        except InputError as problem:
            self._set_problem(problem)
        return Frame.placed(self._state, values, colours)

    def _set_problem(self, problem: InputError | None) -> None:
        if problem is not self.problem:
            self.problem = problem
            announce(self.changed)
