"""Asks what kind of exercise to make."""

from random import randrange

from PySide6.QtWidgets import QSpinBox, QWidget

from core.clustering.wording import DISTANCES
from core.homework import exercises
from core.homework.exercises import ExercisePlan
from kmeans_gui.dialogs.form import FormDialog
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import choice

USUAL_CLASS = 30


class ExerciseDialog(FormDialog):
    """For a class's sheets, or for one exercise to open: that is then the last of `plan.count`."""

    def __init__(self, sheets: bool, parent: QWidget) -> None:
        super().__init__(tr("Exercise sheets") if sheets else tr("New exercise"), parent)
        self.k = QSpinBox(minimum=2, maximum=exercises.MAX_CLUSTERS, value=ExercisePlan.k)
        self.points = QSpinBox(
            minimum=ExercisePlan.k + 1, maximum=exercises.MAX_POINTS, value=ExercisePlan.points
        )
        self.k.valueChanged.connect(self._fit_points)
        self.distance = choice(
            tr("Distance"), ((name, tr(DISTANCES[name])) for name in exercises.DISTANCES), 14
        )
        self.count = QSpinBox(minimum=1, maximum=exercises.MAX_COUNT, value=USUAL_CLASS if sheets else 1)
        self.seed = QSpinBox(maximum=2**31 - 1, value=randrange(1, 10_000))
        self.seed.setToolTip(tr("The same seed gives the same exercises, on paper and in the window"))
        self.add(tr("Clusters k"), self.k)
        self.add(tr("Points"), self.points)
        self.add(tr("Distance"), self.distance)
        self.add(tr("Students") if sheets else tr("Exercise"), self.count)
        self.add(tr("Seed"), self.seed)

    def ask_plan(self) -> ExercisePlan | None:
        if not self.ask():
            return None
        numbers = self.k.value(), self.points.value(), self.count.value(), self.seed.value()
        return ExercisePlan(*numbers, distance=self.distance.currentData())

    def _fit_points(self, k: int) -> None:
        self.points.setMinimum(k + 1)
