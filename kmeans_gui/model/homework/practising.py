"""A student's answers so far in a practice run, and what was said about them."""

import numpy as np
from PySide6.QtCore import QObject, Signal

from core.arrays import UNASSIGNED, Floats, Ints
from core.errors import InputError
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.document.state import State
from kmeans_gui.model.notices import Notices
from kmeans_gui.model.updates import announce
from kmeans_gui.ui.translation import explain, tr, trn
lazy from core.homework.practice import CentreAnswer, Mistake, Practice


class Practising(QObject):
    changed = Signal()

    def __init__(self, document: Document, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._notices = document, notices
        self._state: State | None = None
        self.practice: Practice | None = None
        self.labels: Ints = np.empty(0, int)
        self.texts: list[str] = []  # the centres as typed
        self.centres: list[CentreAnswer | None] = []
        self.mistakes: list[Mistake] = []
        self.remark = ""
        self.revealed = False  # `mistakes` explain an answer that was filled in

    def start(self) -> bool:
        state = self._state = self._document.state
        try:
            self.practice = Practice(state.spec, state.matrix, tr)
        except InputError as problem:
            self._notices.report(problem)
            self.leave()
            return False
        self.labels = np.full(len(state.matrix), UNASSIGNED)
        self._ask("")
        return True

    def leave(self) -> None:
        self.practice = self._state = None
        announce(self.changed)

    def follow_edit(self) -> None:
        """Other points or another start are another exercise."""
        if self._state is not None and self._state.spec.run_key != self._document.spec.run_key:
            self.start()

    def assign(self, point: int, cluster: int) -> None:
        self.labels[point] = cluster
        announce(self.changed)

    def type_centre(self, cluster: int, text: str) -> None:
        assert self.practice is not None
        self.texts[cluster] = text
        try:
            self.centres[cluster] = self.practice.typed(text)
        except InputError:
            self.centres[cluster] = None
        announce(self.changed)

    def place_centre(self, cluster: int, values: Floats) -> None:
        assert self.practice is not None
        self.centres[cluster] = self.practice.placed(values)
        self.texts[cluster] = self.practice.maths.place(values).strip("()")
        announce(self.changed)

    def check(self) -> None:
        practice = self.practice
        if practice is None or practice.finished:
            return
        self.revealed = False
        if practice.assigning:
            self.mistakes, missing = (
                practice.check_labels(self.labels),
                int((self.labels == UNASSIGNED).sum()),
            )
            waiting = trn(missing, "{n} point has no cluster yet.", "{n} points have no cluster yet.") * bool(
                missing
            )
        else:
            self.mistakes, waiting = practice.check_centres(self.centres), self._unread_centre(practice)
        if self.mistakes or waiting:
            wrong = trn(len(self.mistakes), "{n} answer is not right yet.", "{n} answers are not right yet.")
            self.remark = tr("{first} {second}", first=wrong * bool(self.mistakes), second=waiting).strip()
            announce(self.changed)
            return
        remark = tr("Right.")
        if practice.assigning and (self.labels != practice.iteration.labels).any():
            remark = tr("Right. Of centroids that are equally near, we go on with the lower number.")
        self.labels = practice.iteration.labels.copy()
        practice.advance()
        self._ask(remark)

    def reveal(self) -> None:
        """Fill in the right answers, with the working for those that were wrong or missing."""
        practice = self.practice
        if practice is None or practice.finished:
            return
        now, practice.helped = practice.iteration, True
        if practice.assigning:
            self.mistakes = [
                practice.why_assigned(at) for at in np.flatnonzero(self.labels != now.labels).tolist()
            ]
            self.labels = now.labels.copy()
        elif now.new_centroids is not None:
            self.mistakes = [practice.why_centred(cluster) for cluster in range(len(self.centres))]
            for cluster, centre in enumerate(now.new_centroids):
                self.place_centre(cluster, centre)
        self.revealed, self.remark = True, tr("This is the answer. Press Check to go on.")
        announce(self.changed)

    def _unread_centre(self, practice: Practice) -> str:
        for cluster, text in enumerate(self.texts):
            if self.centres[cluster] is None and cluster not in practice.iteration.refilled:
                if not text.strip():
                    return tr("{centroid} has no new place yet.", centroid=practice.maths.symbol(cluster))
                try:
                    practice.typed(text)
                except InputError as problem:
                    return f"{practice.maths.symbol(cluster)}: {explain(problem)}"
        return ""

    def _ask(self, remark: str) -> None:
        k = self._document.spec.settings.k
        self.texts, self.centres, self.mistakes, self.remark = [""] * k, [None] * k, [], remark
        self.revealed = False
        announce(self.changed)
