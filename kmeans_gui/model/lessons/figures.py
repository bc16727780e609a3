"""The numbers that a lesson's text may quote, worked out from the run that it shows."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any

import numpy as np

from core.arrays import Ints
from core.clustering.minima import Minimum, local_minima
from core.data.classes import class_codes
from core.data.dataset import Texts
from core.data.row_names import has_names, row_names
from core.errors import InputError
from core.evaluation.scores.agreement import agreement
from core.evaluation.scores.silhouette import Silhouette, silhouette
from core.numeric.arithmetic import cluster_means
from core.table_clustering import check_matrix
from kmeans_gui.model.document.state import State
from kmeans_gui.model.lessons.values import check_choice
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.minima_search import START_COUNTS, plain_lloyd
from kmeans_gui.ui.terms import COST_DIGITS, figure, first_few, score

STARTS = START_COUNTS[1]  # as the Minima tab has it at first
BEFORE = "before_"  # in an answer, a figure of the scene in which the question was asked
LISTED_MEMBERS = 100
# A set such as {A1, B1} is no quote, and doubled braces stand for single ones.
QUOTE = re.compile(r"\{\{|\}\}|\{([a-z_][^{}\s,]*)\}")


def quoted(texts: Iterable[str]) -> set[str]:
    return {found[1] for text in texts for found in QUOTE.finditer(text) if found[1]}


def filled_in(text: str, figures: Mapping[str, Any]) -> str:
    """Not by `str.format`, which would look up attributes and items that the text names."""
    return QUOTE.sub(lambda found: worded(found[1], figures[found[1]]) if found[1] else found[0][0], text)


def check_quotes(texts: Iterable[str], is_answer: bool) -> None:
    for name in sorted(quoted(texts)):
        plain = name.removeprefix(BEFORE) if is_answer else name
        check_choice(re.sub(r"_[1-9][0-9]{0,3}$", "_N", plain), FIGURES)
        if plain.endswith("_N"):
            raise InputError("lesson-figure", "In “{name}”, put a cluster’s number for N.", name=name)


def worded(name: str, value: Any) -> str:
    """Three decimals, as the textbooks give distances and means; SSE as the window's sentences give it."""
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, list):
        return first_few(value, LISTED_MEMBERS)
    if isinstance(value, tuple):
        return "(" + ",\N{NO-BREAK SPACE}".join(map(_measure, value)) + ")"
    if name.endswith("sse"):
        return figure(value, COST_DIGITS)
    return score(value) if name.removeprefix(BEFORE) in ("s", "silhouette") else _measure(value)


def _measure(value: float) -> str:
    """In the data's units, where three decimals may show nothing, or far too much."""
    return score(value) if not value or 0.01 <= abs(value) < 1e12 else figure(value)


class Figures:
    """`distance_2` in a text is `distance` for the second cluster."""

    def __init__(
        self, state: State, frame: Frame | None, classes: Texts | None, rows: tuple[int, ...]
    ) -> None:
        self._state, self._shown, self._true_classes, self._selected = state, frame, classes, rows

    def __getitem__(self, name: str) -> Any:
        stem, _, number = name.rpartition("_")
        if not number.isdecimal():
            return FIGURES[name](self)
        work_out = FIGURES[f"{stem}_N"]
        if int(number) > self._frame.k:
            raise InputError("lesson-figure", "This step has no cluster {number}.", number=number)
        return work_out(self, int(number) - 1)

    def rows(self) -> int:
        return len(self._state.matrix)

    def sse(self) -> float | None:
        return self._assigned.cost

    def iteration(self) -> int:
        assert self._frame.step is not None
        return self._frame.step.iteration

    def switched(self) -> int:
        return 0 if self._frame.switched is None else len(self._frame.switched)

    def centroid(self, cluster: int) -> tuple[float, ...]:
        return tuple(self._frame.centroid_values[cluster].tolist())

    def members(self, cluster: int) -> list[int] | list[str]:
        return self._row_names(self._state.matrix.rows[self._assigned.labels == cluster])

    def distance(self, cluster: int) -> float:
        """From the selected row."""
        distance, point = self._state.distance, self._state.matrix.points[[self._point]]
        return float(distance.between(distance.prepare(point), self._frame.centroids[[cluster]])[0, 0])

    def misfit(self) -> float:
        """The mean distance from a point to its centroid."""
        return float(self._assigned.clustering.scores().distances.mean())

    def a(self) -> float:
        return float(self._widths.a[self._point])

    def b(self) -> float:
        return float(self._widths.b[self._point])

    def s(self) -> float:
        return float(self._widths.s[self._point])

    def silhouette(self) -> float:
        return self._widths.mean

    def negative(self) -> int:
        return int((self._widths.s < 0).sum())

    def matched(self) -> int:
        """The rows whose class is the commonest in their cluster."""
        found = agreement(self._classes, self._assigned.labels, self._frame.k)
        if found is None:
            raise _no_classes()
        return int(found.table.max(axis=1).sum())

    def class_sse(self) -> float:
        """What the SSE would be if the true classes were the clusters."""
        points, (names, codes) = self._state.matrix.points, class_codes(self._classes)
        if (codes < 0).any():
            raise _no_classes()
        return float(((points - cluster_means(points, codes, len(names))[codes]) ** 2).sum())

    def starts(self) -> int:
        return STARTS

    def minima(self) -> int:
        return len(self._minima)

    def best_starts(self) -> int:
        return self._minima[0].count

    def _row_names(self, rows: Ints) -> list[int] | list[str]:
        dataset = self._state.spec.dataset
        return row_names(dataset, rows) if has_names(dataset) else (rows + 1).tolist()

    @property
    def _frame(self) -> Frame:
        if self._shown is None:
            raise InputError("lesson-figure", "A figure in it needs a scene with a step.")
        return self._shown

    @property
    def _assigned(self) -> Frame:
        if not self._frame.assigned:
            raise InputError(
                "lesson-figure", "A figure in it needs a step at which the points have clusters."
            )
        return self._frame

    @property
    def _point(self) -> int:
        points = np.flatnonzero(np.isin(self._state.matrix.rows + 1, self._selected))
        if len(points) != 1:
            raise InputError("lesson-figure", "A figure in it needs a scene that selects one clustered row.")
        return int(points[0])

    @property
    def _classes(self) -> Texts:
        if self._true_classes is None:
            raise _no_classes()
        return self._true_classes

    @cached_property
    def _widths(self) -> Silhouette:
        widths = silhouette(self._state.matrix.points, self._assigned.labels, self._state.distance)
        if widths is None:
            raise InputError("lesson-figure", "This step has no silhouette.")
        return widths

    @cached_property
    def _minima(self) -> tuple[Minimum, ...]:
        check_matrix(self._state.spec, self._state.matrix)
        *_, found = local_minima(self._state.matrix.points, plain_lloyd(self._state.spec.settings), STARTS)
        return found


def _no_classes() -> InputError:
    return InputError("lesson-classes", "This needs a table with classes.")


# All that a text can name.
FIGURES: Mapping[str, Callable[..., Any]] = frozendict(
    rows=Figures.rows,
    sse=Figures.sse,
    iteration=Figures.iteration,
    switched=Figures.switched,
    centroid_N=Figures.centroid,
    members_N=Figures.members,
    distance_N=Figures.distance,
    misfit=Figures.misfit,
    a=Figures.a,
    b=Figures.b,
    s=Figures.s,
    silhouette=Figures.silhouette,
    negative=Figures.negative,
    matched=Figures.matched,
    class_sse=Figures.class_sse,
    starts=Figures.starts,
    minima=Figures.minima,
    best_starts=Figures.best_starts,
)
