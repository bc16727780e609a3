"""The Practice page: the student does each half of an iteration, and it is checked."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QPushButton

from core.clustering.wording import cost_name
from core.export.printout.blocks import Paragraph
from core.homework.practice import Practice
from core.homework.working import Working
from core.numeric.distances import Centre
from kmeans_gui.model.homework.practising import Practising
from kmeans_gui.model.updates import on_change
from kmeans_gui.panels.homework.practice_answers import CentreFields, ClusterChoices
from kmeans_gui.panels.homework.practice_plot import PracticePlot
from kmeans_gui.panels.homework.sheet_view import SheetView, rich_text
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr, tr_noop, trn
from kmeans_gui.ui.widgets import column, holding, label, link, row, rule

TASKS = frozendict(
    {
        Centre.MEAN: tr_noop("Iteration {number}: move each centroid to the mean of its points"),
        Centre.MEDIAN: tr_noop("Iteration {number}: move each centroid to the median of its points"),
        Centre.MEDOID: tr_noop("Iteration {number}: move each centroid to the medoid of its points"),
        Centre.AUTO: tr_noop("Iteration {number}: move each centroid to the centre of its points"),
    }
)


class PracticePage(QFrame):
    def __init__(self, practising: Practising, commands: Mapping[str, QAction]) -> None:
        super().__init__()
        self._practising = practising
        self._asked: tuple[object, ...] = ()
        self.task, self.given = label(wrap=True), label(wrap=True)
        self.task.setFont(theme.font(1.05, bold=True))
        self.plot, self.feedback = PracticePlot(practising), SheetView(tr("What the check found"))
        self.feedback.document().setDocumentMargin(4)
        self.answers: ClusterChoices | CentreFields | None = None
        self._answer_box = holding(column())
        self.check = QPushButton(tr("Check"))
        self.check.clicked.connect(practising.check)
        self.reveal = link(tr("Show the answer"), practising.reveal)
        self.another = link(tr("Another exercise…"), commands["exercise"].trigger)
        again, leave = link(tr("Start again"), practising.start), link(tr("Leave"), practising.leave)
        work = row(self.plot, self._answer_box, spacing=8)
        work.setStretch(0, 3)
        work.setStretch(1, 2)
        buttons = row(self.check, self.reveal, self.another, None, again, leave)
        layout = column(
            self.task, self.given, work, rule(), self.feedback, buttons, margins=(10, 8, 8, 6), spacing=4
        )
        layout.setStretchFactor(work, 3)
        layout.setStretchFactor(self.feedback, 1)
        self.feedback.setMinimumHeight(4 * self.fontMetrics().height() + 20)
        self.setLayout(layout)
        self.setProperty("kind", "surface")
        on_change(self, self._refresh, practising.changed)
        self._refresh()

    def _refresh(self) -> None:
        practising, practice = self._practising, self._practising.practice
        if practice is None:
            return
        asked = practice, practice.iteration, practice.assigning, practice.finished
        if asked != self._asked:
            self._asked = asked
            self._ask(practice)
        if self.answers is not None:
            self.answers.refresh()
        self.plot.refresh()
        found = [Paragraph("\n".join(each.working), each.text) for each in practising.mistakes]
        remark = [Paragraph("" if found else self._hint(practice), practising.remark)]
        self.feedback.show_text(rich_text(remark + found))

    def _ask(self, practice: Practice) -> None:
        maths, now = practice.maths, practice.iteration
        if practice.finished:
            self.task.setText(
                tr("Finished: no point switched cluster.")
                if practice.converged
                else tr("Finished: this run never settles.")
            )
        elif practice.assigning:
            self.task.setText(
                tr("Iteration {number}: assign each point to its nearest centroid", number=now.number)
            )
        else:
            self.task.setText(tr(TASKS[maths.distance.centre_kind], number=now.number))
        self.given.setText(f"{Working(maths).centroids(now.centroids)}    ·    {practice.conditions}")
        self.plot.setVisible(len(maths.features) <= 2)
        for widget in (self.check, self.reveal):
            widget.setVisible(not practice.finished)
        self.another.setVisible(practice.finished)
        self._answer_box.setVisible(not practice.finished)
        self._show_answers(
            None
            if practice.finished
            else (ClusterChoices if practice.assigning else CentreFields)(self._practising, practice)
        )

    def _show_answers(self, answers: ClusterChoices | CentreFields | None) -> None:
        old, self.answers = self.answers, answers
        if answers is not None and (layout := self._answer_box.layout()) is not None:
            layout.addWidget(answers)
            self.setFocusProxy(answers)
            answers.setFocus()
        if old is not None:
            old.hide()
            old.deleteLater()

    def _hint(self, practice: Practice) -> str:
        maths = practice.maths
        if practice.finished:
            result = tr(
                "{name} is {cost}.", name=cost_name(maths.distance, tr), cost=maths.number(practice.cost)
            )
            mistakes = trn(
                practice.mistakes, "You made {n} mistake on the way.", "You made {n} mistakes on the way."
            )
            tally = mistakes if practice.mistakes else "" if practice.helped else tr("You made no mistake.")
            return tr("{first} {second}", first=result, second=tally)
        if practice.assigning:
            return tr("Click a point or its row, or type its cluster's number. Then press Check.")
        if len(maths.features) > 2:
            return tr("Type each centroid, as decimals or fractions. Then press Check.")
        return tr("Drag each centroid, or type it as decimals or fractions. Then press Check.")
