"""The numbers that a lesson's text may quote, worked out from the run that it shows."""

import re
from collections.abc import Iterable
from functools import cached_property
from string import Formatter
from typing import Any

import numpy as np

from core.clustering.minima import Minimum, local_minima
from core.data.classes import class_codes
from core.data.dataset import Texts
from core.evaluation.scores.agreement import agreement
from core.evaluation.scores.silhouette import Silhouette, silhouette
from core.numeric.arithmetic import cluster_means
from kmeans_gui.model.document.state import State
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.minima_search import START_COUNTS, plain_lloyd
from kmeans_gui.ui.terms import COST_DIGITS, figure, listing, score

STARTS = START_COUNTS[1]  # as the Minima tab has it at first


def quoted(texts: Iterable[str]) -> set[str]:
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}


def worded(name: str, value: Any) -> str:
    """Three decimals, as the textbooks give distances and means; SSE as the window's sentences give it."""
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, list):
        return listing(value)
    if isinstance(value, tuple):
        return "(" + ",\N{NO-BREAK SPACE}".join(map(score, value)) + ")"
    return figure(value, COST_DIGITS) if name.endswith("sse") else score(value)


class Figures:
    """Each public method is a figure. `distance_2` in a text is `distance` for the second cluster."""

    def __init__(
        self, state: State, frame: Frame | None, classes: Texts | None, rows: tuple[int, ...]
    ) -> None:
        self._state, self._shown, self._true_classes, self._selected = state, frame, classes, rows

    def __getitem__(self, name: str) -> Any:
        numbered = re.fullmatch(r"(\w+)_(\d+)", name)
        return getattr(self, numbered[1])(int(numbered[2]) - 1) if numbered else getattr(self, name)()

    def rows(self) -> int:
        return len(self._state.matrix)

    def sse(self) -> float | None:
        return self._frame.cost

    def iteration(self) -> int:
        assert self._frame.step is not None
        return self._frame.step.iteration

    def switched(self) -> int:
        return 0 if self._frame.switched is None else len(self._frame.switched)

    def centroid(self, cluster: int) -> tuple[float, ...]:
        return tuple(self._frame.centroid_values[cluster].tolist())

    def members(self, cluster: int) -> list[int]:
        return (np.flatnonzero(self._frame.labels == cluster) + 1).tolist()

    def distance(self, cluster: int) -> float:
        """Euclidean, from the selected row."""
        return float(np.linalg.norm(self._state.matrix.points[self._point] - self._frame.centroids[cluster]))

    def misfit(self) -> float:
        """The mean distance from a point to its centroid."""
        return float(self._frame.clustering.scores().distances.mean())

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
        found = agreement(self._classes, self._frame.labels, self._frame.k)
        assert found is not None
        return int(found.table.max(axis=1).sum())

    def class_sse(self) -> float:
        """What the SSE would be if the true classes were the clusters."""
        points, (names, codes) = self._state.matrix.points, class_codes(self._classes)
        return float(((points - cluster_means(points, codes, len(names))[codes]) ** 2).sum())

    def starts(self) -> int:
        return STARTS

    def minima(self) -> int:
        return len(self._minima)

    def best_starts(self) -> int:
        return self._minima[0].count

    @property
    def _frame(self) -> Frame:
        assert self._shown is not None, "this figure needs a scene with a step"
        return self._shown

    @property
    def _point(self) -> int:
        assert len(self._selected) == 1, "this figure needs a scene with one selected row"
        return self._selected[0] - 1

    @property
    def _classes(self) -> Texts:
        assert self._true_classes is not None, "this figure needs a sample with classes"
        return self._true_classes

    @cached_property
    def _widths(self) -> Silhouette:
        widths = silhouette(self._state.matrix.points, self._frame.labels, self._state.distance)
        assert widths is not None
        return widths

    @cached_property
    def _minima(self) -> tuple[Minimum, ...]:
        *_, found = local_minima(self._state.matrix.points, plain_lloyd(self._state.spec.settings), STARTS)
        return found
