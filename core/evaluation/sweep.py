"""Scores over a range of k, filled in from the cheapest to the dearest."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.settings import Algorithm, Settings
from core.evaluation.arithmetic import subsample
from core.evaluation.choice import Suggestion, suggest
from core.evaluation.curve import Curve, SweepRow
from core.evaluation.elbow import elbow
from core.evaluation.featureless import stands_out
from core.evaluation.gap import gaps
from core.evaluation.probing import USUAL_KS, ladder, probe
from core.evaluation.strength import prediction_strength

__all__ = ["Suggestion", "Sweep", "SweepFit", "SweepRow", "sweep", "sweep_k"]

SAMPLE_POINTS = 4_000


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
    rng = np.random.default_rng(settings.seed)
    sample = Curve(subsample(points, SAMPLE_POINTS, rng), replace(settings, restarts=1))
    is_clear = cache(lambda k: stands_out(sample, k, rng))
    if ks is None:
        best = next(filter(is_clear, probe(sample)), 0)
        if best >= USUAL_KS[-1]:
            below = [k for k in ladder(len(points)) if k < best]
            for _ in curve.growing([*below, *range(best - 2, best + 3)]):
                yield Sweep(curve.rows)
    suggestion = suggest(curve.rows, is_clear)
    bend = elbow([row.k for row in curve.rows], [row.cost for row in curve.rows]) if suggestion.k else None
    yield Sweep(curve.rows, bend, suggestion)
    if curve.rows:
        costs = {row.k: row.cost / len(points) for row in curve.rows}
        quick = replace(sample.settings, algorithm=Algorithm.LLOYD)
        for k, gap, error in gaps(sample.prepared, costs, quick, rng):
            curve.amend(k, gap=gap, gap_error=error)
            yield Sweep(curve.rows, bend, suggestion)
        for k in costs:
            curve.amend(
                k, prediction_strength=prediction_strength(sample.prepared, replace(sample.settings, k=k))
            )
            yield Sweep(curve.rows, bend, suggestion)
    yield Sweep(curve.rows, bend, suggestion, complete=True)
