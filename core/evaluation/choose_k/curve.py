"""The scores of one set of points at several k."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Final

from core.arrays import Floats
from core.evaluation.choose_k.fitting.fits import Fit, Fitter
from core.evaluation.scores.indices import indices
from core.evaluation.scores.silhouette import EXACT_POINTS, silhouettes
from core.numeric.norms import TIE

STRONG_PREDICTION = 0.8


@dataclass(frozen=True)
class SweepRow:
    k: int
    sse: float
    cost: float
    silhouette: float | None = None
    estimated: bool = False  # the silhouette is an estimate
    explained: float | None = None
    calinski_harabasz: float | None = None
    davies_bouldin: float | None = None
    gap: float | None = None
    gap_error: float | None = None
    prediction_strength: float | None = None
    centroids: Floats | None = field(default=None, compare=False, repr=False)


class Curve[Source: Fitter]:
    def __init__(self, fitter: Source) -> None:
        self.fitter: Final = fitter
        self._scored: dict[int, Fit] = {}
        self._rows: dict[int, SweepRow] = {}

    @property
    def rows(self) -> tuple[SweepRow, ...]:
        return tuple(self._rows[k] for k in sorted(self._rows))

    def amend(self, k: int, **figures: float | bool | None) -> None:
        self._rows[k] = replace(self._rows[k], **figures)  # type: ignore[arg-type]

    def keep(self, ks: Collection[int]) -> None:
        for k in self._rows.keys() - set(ks):
            del self._rows[k], self._scored[k], self.fitter.fits[k]

    def extend(self, ks: Iterable[int]) -> None:
        for _ in self.growing(ks):
            pass

    def growing(self, ks: Iterable[int]) -> Iterator[None]:
        """Add the possible ones of these k, pausing after each new fit and after the silhouettes."""
        for _ in self.fitter.extend(ks):
            if changed := [k for k, fit in self.fitter.fits.items() if fit is not self._scored.get(k)]:
                for k in changed:
                    self._score(k)
                yield
        points, waiting = self.fitter.points, [row.k for row in self.rows if row.silhouette is None]
        found = silhouettes(points, [self.fitter.fits[k].labels for k in waiting], self.fitter.distance)
        for k, widths in zip(waiting, found, strict=True):
            if widths is not None:
                self.amend(k, silhouette=widths.mean, estimated=widths.estimated)
            if k == waiting[-1] or len(points) > EXACT_POINTS:
                yield

    def _score(self, k: int) -> None:
        fit = self._scored[k] = self.fitter.fits[k]
        figures = vars(indices(self.fitter.prepared, fit.labels, fit.sse))
        self._rows[k] = SweepRow(k, fit.sse, fit.cost, **figures, centroids=fit.centroids)


def votes(rows: Sequence[SweepRow]) -> dict[str, int]:
    """Each score's own choice of k. The smaller k wins a tie."""
    scored = [row for row in rows if row.silhouette is not None]
    merits = {
        "silhouette": {row.k: row.silhouette or 0 for row in scored},
        # Beside a silhouette, Calinski-Harabasz is missing only where it is infinite.
        "calinski_harabasz": {row.k: row.calinski_harabasz or math.inf for row in scored},
        "davies_bouldin": {row.k: -row.davies_bouldin for row in rows if row.davies_bouldin is not None},
    }
    chosen = {score: _peak(values) for score, values in merits.items() if values}
    if gaps := {row.k: (row.gap, row.gap_error or 0) for row in rows if row.gap is not None}:
        # The first k within an error of the highest gap (Dudoit and Fridlyand, 2002).
        top, error = max(gaps.values())
        chosen["gap"] = next(k for k, (gap, _) in gaps.items() if gap >= top - error)
    if strong := [row.k for row in rows if (row.prediction_strength or 0) >= STRONG_PREDICTION]:
        chosen["prediction_strength"] = strong[-1]
    return chosen


def _peak(values: dict[int, float]) -> int:
    top = max(values.values())
    return next(k for k, value in values.items() if math.isclose(value, top, rel_tol=TIE))
