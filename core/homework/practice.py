"""Lloyd's algorithm done by a student, with each answer checked against the real run."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from core.arrays import UNASSIGNED, Floats, Ints
from core.clustering.algorithms.registry import as_lloyd
from core.clustering.settings import Settings
from core.clustering.spec import ClusteringSpec
from core.clustering.step import Done, Stop
from core.clustering.wording import distance_title
from core.data.preparation.feature_matrix import FeatureMatrix
from core.errors import InputError
from core.homework.arithmetic import Arithmetic, replayed
from core.homework.iterations import Iteration, lloyd_iterations
from core.homework.notation import Notation
from core.homework.sizes import PRACTICE
from core.table_clustering import run_spec, start_points
from core.wording import Translate, english

# Shares of a feature's range by which an answer may be off.
ROUNDED, PLACED = 0.01, 0.025
NUMBER = re.compile(r"[-+]?(?:\d{1,18}\.?(\d{0,18})|\.(\d{1,18}))(/0*[1-9]\d{0,8})?")


@dataclass(frozen=True, eq=False)
class CentreAnswer:
    values: Floats
    slack: Floats  # per feature


@dataclass(frozen=True)
class Mistake:
    about: int  # the point or the cluster
    text: str
    working: tuple[str, ...]


class Practice:
    """Asks in turn for an iteration's assignment and its new centroids."""

    def __init__(self, spec: ClusteringSpec, matrix: FeatureMatrix, tr: Translate = english) -> None:
        PRACTICE.check(spec, matrix)
        plain = as_lloyd(spec.settings).with_values(restarts=None, tol=None, max_iter=Settings.max_iter)
        spec = replace(spec, settings=plain)
        run = list(replayed(run_spec(spec, matrix), len(matrix)))
        self.maths = Arithmetic(spec, matrix, Notation(), tr)
        self._iterations = lloyd_iterations(self.maths, run, start_points(spec, matrix))
        self.converged, self.cost = run[-1][0].event == Done(Stop.STABLE), run[-1][0].cost or 0.0
        self._ranges = np.ptp(matrix.points, axis=0)
        self._ranges[self._ranges == 0] = self._ranges.max() or 1
        self._turn = self.mistakes = 0
        self.helped = False  # an answer was shown
        self._scaled = not np.array_equal(matrix.points, matrix.values)
        self._turns = sum(1 + (each.new_centroids is not None) for each in self._iterations)

    @property
    def conditions(self) -> str:
        tr = self.maths.tr
        distance = tr("{name} distance", name=distance_title(self.maths.distance, tr))
        return tr(", ").join([distance, *[tr("on the scaled values")] * self._scaled])

    @property
    def finished(self) -> bool:
        return self._turn == self._turns

    @property
    def assigning(self) -> bool:
        return not self.finished and not self._turn % 2

    @property
    def iteration(self) -> Iteration:
        return self._iterations[min(self._turn, self._turns - 1) // 2]

    def advance(self) -> None:
        self._turn += 1

    def check_labels(self, labels: Ints) -> list[Mistake]:
        """Unanswered points are passed over. Of centroids that tie, any is right."""
        wrong = (labels != UNASSIGNED) & ~self.iteration.nearest[np.arange(len(labels)), labels]
        self.mistakes += int(wrong.sum())
        return [self.why_assigned(point) for point in np.flatnonzero(wrong).tolist()]

    def check_centres(self, answers: Sequence[CentreAnswer | None]) -> list[Mistake]:
        wrong = [
            at for at, answer in enumerate(answers) if answer is not None and not self._agrees(answer, at)
        ]
        self.mistakes += len(wrong)
        return [self.why_centred(cluster) for cluster in wrong]

    def why_assigned(self, point: int) -> Mistake:
        maths, now = self.maths, self.iteration
        cluster, tr = int(now.labels[point]), maths.tr
        text = tr(
            "The centroid nearest to {point} is {centroid}, so it joins cluster {number}.",
            point=maths.reference(point),
            centroid=maths.symbol(cluster),
            number=cluster + 1,
        )
        lines = (maths.distance_line(point, at, centroid) for at, centroid in enumerate(now.centroids))
        return Mistake(point, text, tuple(lines))

    def why_centred(self, cluster: int) -> Mistake:
        maths, now = self.maths, self.iteration
        assert now.new_centroids is not None
        members = now.members(cluster)
        lines = maths.centre_lines(cluster, members, now.new_centroids[cluster])
        return Mistake(cluster, maths.cluster_line(cluster, members), tuple(lines))

    def placed(self, values: Floats) -> CentreAnswer:
        return CentreAnswer(values, PLACED * np.full(len(values), self._ranges.max()))

    def typed(self, text: str) -> CentreAnswer:
        """Decimals may be rounded or cut off, though not to a coarse guess. Fractions are exact."""
        words = re.findall(
            r"[^\s,;、()\[\]]+",
            re.sub(r"\s*/\s*", "/", unicodedata.normalize("NFKC", text).replace("−", "-")),
        )
        numbers = [found for word in words if (found := NUMBER.fullmatch(word))]
        if not len(numbers) == len(words) == len(self._ranges):
            example = ", ".join((["2.5", "11/3"] * PRACTICE.features)[: len(self._ranges)])
            raise InputError(
                "practice-answer", "Type one number for each feature, such as {example}.", example=example
            )
        values = [Fraction(found[0].partition("/")[0]) / int((found[3] or "/1")[1:]) for found in numbers]
        units = [0 if found[3] else 0.99 * 0.1 ** len(found[1] or found[2] or "") for found in numbers]
        return CentreAnswer(
            np.array(values, float), np.minimum(units, ROUNDED * self._ranges) + 1e-9 * self._ranges
        )

    def _agrees(self, answer: CentreAnswer, cluster: int) -> bool:
        maths, distance, now = self.maths, self.maths.distance, self.iteration
        if now.new_centroids is None or cluster in now.refilled:
            return True
        rights, members = now.new_centroids[None, cluster], now.members(cluster)
        if distance.medoids:  # any of the members that tie
            totals = distance.between(maths.prepared[members], maths.prepared[members]).sum(axis=1)
            rights = maths.points[members[np.isclose(totals, totals.min())]]
        elif distance.spherical and not distance.chosen_centre:  # a direction has any length
            rights = rights * np.linalg.norm(answer.values) if answer.values.any() else rights
        return bool((np.abs(rights - answer.values) <= answer.slack).all(axis=1).any())
