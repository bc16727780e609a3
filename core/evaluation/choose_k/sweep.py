"""Scores over a range of k, filled in from the cheapest to the dearest."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.settings import Settings
from core.evaluation.choose_k.choice import Evidence, Suggestion
from core.evaluation.choose_k.curve import Curve, SweepRow
from core.evaluation.choose_k.gap import gaps
from core.evaluation.choose_k.null_models import NullModels
from core.evaluation.choose_k.null_test import NullTest
from core.evaluation.choose_k.probing import USUAL_KS, probe
from core.evaluation.choose_k.strength import prediction_strength
from core.numeric.distances import Distance

__all__ = ["Suggestion", "Sweep", "SweepFit", "SweepRow", "sweep", "sweep_k"]

SAMPLE_POINTS = (300, 4_000)  # for the widest and the narrowest tables
SAMPLE_CELLS = 200_000


@dataclass(frozen=True)
class Sweep:
    rows: tuple[SweepRow, ...]  # by k
    elbow: int | None = None  # counts only once there is a suggestion
    suggestion: Suggestion | None = None  # None until it is decided
    complete: bool = False


@dataclass(frozen=True, eq=False)
class SweepFit:
    k: int
    sse: float
    silhouette: float | None
    labels: Ints
    centroids: Floats


def sweep_k(points: Floats, ks: Iterable[int], *, seed: int = 0) -> list[SweepFit]:
    """The default fit and its mean silhouette at each possible k."""
    points = np.asarray(points, np.float64)
    curve = Curve(points.reshape(len(points), -1), Settings(seed=seed))
    curve.extend(ks)
    fits = curve.fits
    return [SweepFit(r.k, r.sse, r.silhouette, fits[r.k].labels, fits[r.k].centroids) for r in curve.rows]


def sweep(points: Floats, settings: Settings, ks: Sequence[int] | None = None) -> Iterator[Sweep]:
    """Snapshots as the figures come in. Without `ks`: 1 to 10, and larger k where probing finds clusters."""
    curve = Curve(points, settings)
    for _ in curve.growing(USUAL_KS if ks is None else ks):
        yield Sweep(curve.rows)
    if not curve.rows:
        yield Sweep((), None, Evidence(()).suggest(bool), complete=True)
        return
    sample, clouds = _sample_of(curve)
    stands_out = NullTest(sample, clouds).stands_out
    if ks is None:
        for _ in curve.growing(probe(sample, stands_out)):
            yield Sweep(curve.rows)
    evidence = Evidence(curve.rows)
    suggestion = evidence.suggest(stands_out)
    decided = Sweep(curve.rows, evidence.elbow(suggestion.k), suggestion)
    yield decided
    for k, gap, error in gaps(sample, clouds, sorted(curve.fits)):
        curve.amend(k, gap=gap, gap_error=error)
        yield replace(decided, rows=curve.rows)
    for k in sorted(curve.fits):
        curve.amend(
            k, prediction_strength=prediction_strength(sample.prepared, replace(sample.settings, k=k))
        )
        yield replace(decided, rows=curve.rows)
    yield replace(decided, rows=curve.rows, complete=True)


def hasty_sweep(points: Floats, settings: Settings, ks: Sequence[int] | None = None) -> Iterator[Sweep]:
    """Only the cheap curves, from one start for each k: for points that are still being drawn."""
    curve = Curve(points, replace(settings, restarts=1))
    curve.extend(USUAL_KS if ks is None else ks)
    yield Sweep(curve.rows)


def _sample_of(curve: Curve) -> tuple[Curve, NullModels]:
    """What the many extra fits work on. They ask about the data, so they use the default algorithm."""
    points, chosen = curve.points, curve.settings
    rng = np.random.default_rng(chosen.seed)
    size = int(np.clip(SAMPLE_CELLS // points.shape[1], *SAMPLE_POINTS))
    if len(points) > size:
        points = points[rng.choice(len(points), size, replace=False)]
    if curve.distance == Distance() and points.shape[1] > len(points):
        # Turned into the few dimensions that they span, the points keep their distances.
        points = np.array(np.linalg.qr((points - points[0]).T, mode="r")).T.copy()
    sample = Curve(points, Settings(distance=chosen.distance, seed=chosen.seed, restarts=1))
    return sample, NullModels(sample.prepared, rng)
