"""The verdict on k and the scores over a range of k, filled in from the most wanted to the least."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from core.arrays import LABEL, UNASSIGNED, Floats, Ints
from core.clustering.checks import checked_points
from core.clustering.settings import Settings
from core.evaluation.choose_k.curve import Curve, SweepRow, votes
from core.evaluation.choose_k.elbow import elbow
from core.evaluation.choose_k.evidence.null_models import gaps
from core.evaluation.choose_k.evidence.strength import prediction_strengths
from core.evaluation.choose_k.fitting.fits import (
    MOST_PASSES,
    ROUGH_PASSES,
    BestFitter,
    Fitter,
    SettingsFitter,
)
from core.evaluation.choose_k.fitting.sample import principal_coordinates, sample_rows
from core.evaluation.choose_k.judging import Judge
from core.evaluation.choose_k.outliers import far_rows
from core.evaluation.choose_k.probing import USUAL_KS
from core.evaluation.choose_k.verdict import Structure, VerdictOnK
from core.numeric.distances import Distance

__all__ = ["Sweep", "SweepFit", "SweepRow", "judged", "quick_sweep", "sweep", "sweep_k"]

JUDGED_CELLS = 24_000
JUDGED_ROWS = (2_000, 8_000)  # for wide and for narrow tables
WIDE_CELLS = 1_000_000  # fewer rows still, where they would hold more cells


@dataclass(frozen=True)
class Sweep:
    rows: tuple[SweepRow, ...]  # by k
    elbow: int | None = None
    verdict: VerdictOnK | None = None  # None only from `quick_sweep`
    complete: bool = False


@dataclass(frozen=True, eq=False)
class SweepFit:
    k: int
    sse: float
    silhouette: float | None
    labels: Ints
    centroids: Floats


def sweep_k(points: Floats, ks: Iterable[int], *, seed: int = 0) -> list[SweepFit]:
    """The best fit found and its mean silhouette at each possible k."""
    points, ks = np.asarray(points, np.float64), list(ks)
    curve = Curve(BestFitter(points.reshape(len(points), -1), Distance(), max(ks, default=1), seed))
    curve.extend(ks)
    fits = curve.fitter.fits
    return [SweepFit(r.k, r.sse, r.silhouette, fits[r.k].labels, fits[r.k].centroids) for r in curve.rows]


def sweep(
    points: Floats,
    distance: str = "euclidean",
    ks: Sequence[int] | None = None,
    *,
    seed: int = 0,
    settings: Settings | None = None,
    validate: bool = True,
) -> Iterator[Sweep]:
    """Snapshots as the figures come in. Without `ks`: 1 to 10, and larger k where probing finds clusters.

    The rows are the best fits found from `seed`, or runs with `settings`. Neither bears on the verdict.
    `validate` adds the gap statistic and prediction strength, which come last.
    """
    if not len(points):
        yield Sweep((), None, VerdictOnK(Structure.TOO_FEW, None), complete=True)
        return
    measure = Distance.parse(distance)
    verdict, curve = _judge(points, measure, ks)
    wanted = sorted({*(USUAL_KS if ks is None else ks), *(row.k for row in curve.rows)})
    if settings is not None:
        curve = Curve(SettingsFitter(points, settings))
    elif seed or len(curve.fitter.points) < len(points):
        curve = Curve(BestFitter(points, measure, max(wanted, default=1), seed))
    else:
        wanted = []
        yield _snapshot(curve.rows, verdict)
    for _ in curve.growing(wanted):
        yield _snapshot(curve.rows, verdict)
    if validate:
        for _ in _validating(curve, seed):
            yield _snapshot(curve.rows, verdict)
    yield replace(_snapshot(curve.rows, verdict), complete=True)


def judged(points: Floats, distance: str = "euclidean") -> Sweep:
    """The verdict and the scores, without the two that validate."""
    return deque(sweep(points, distance, validate=False), maxlen=1).pop()


def quick_sweep(points: Floats, distance: str, ks: Sequence[int] | None = None) -> Iterator[Sweep]:
    """Only the scores, from one batch of starts for each k: for points that are still being drawn."""
    ks = USUAL_KS if ks is None else ks
    curve = Curve(BestFitter(points, Distance.parse(distance), max(ks), passes=1))
    curve.extend(ks)
    yield Sweep(curve.rows)


def _judge(points: Floats, distance: Distance, ks: Sequence[int] | None) -> tuple[VerdictOnK, Curve[Fitter]]:
    """The verdict, and the curve behind it: of a sample if the rows are many, and without the outliers."""
    prepared = checked_points(points, 1, distance)
    outliers = far_rows(prepared)
    rows: Ints = np.arange(len(points))
    if len(outliers) or len(points) > 2 * _judged_rows(points):
        rows = sample_rows(prepared, _judged_rows(points) + len(outliers))
        rows = rows[~np.isin(rows, outliers)]
    basis = points if len(rows) == len(points) else points[rows]
    curve = Curve(
        BestFitter(
            basis,
            distance,
            max(USUAL_KS[-1], *(ks or USUAL_KS)),
            passes=MOST_PASSES if basis is points else ROUGH_PASSES,
        )
    )
    verdict = replace(Judge(curve).verdict(ks), outliers=tuple(outliers.tolist()))
    if verdict.groups is not None and basis is not points:
        groups = np.full(len(points), UNASSIGNED, LABEL)
        groups[rows] = verdict.groups
        verdict = replace(verdict, groups=groups)
    return verdict, curve


def _judged_rows(points: Floats) -> int:
    features = points.shape[1]
    return min(int(np.clip(JUDGED_CELLS // features, *JUDGED_ROWS)), WIDE_CELLS // features)


def _validating(curve: Curve[Fitter], seed: int) -> Iterator[None]:
    points, rng = curve.fitter.prepared, np.random.default_rng(seed)
    coordinates = principal_coordinates(points[sample_rows(points, _judged_rows(points))])
    ks = [row.k for row in curve.rows]
    for k, gap, error in gaps(coordinates, [row.k for row in curve.rows if row.cost > 0], rng):
        curve.amend(k, gap=gap, gap_error=error)
    yield
    for k, strength in prediction_strengths(coordinates, ks, rng):
        curve.amend(k, prediction_strength=strength)
    yield


def _snapshot(rows: tuple[SweepRow, ...], verdict: VerdictOnK) -> Sweep:
    # Without round clusters there is no elbow to speak of: even a uniform square bends at 4.
    bent = None
    if verdict.structure not in (Structure.NONE, Structure.SHAPES):
        bent = elbow([row.k for row in rows], [row.cost for row in rows], backed=verdict.best_k)
    return Sweep(rows, bent, replace(verdict, votes=({"elbow": bent} if bent else {}) | votes(rows)))
