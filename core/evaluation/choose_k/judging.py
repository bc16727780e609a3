"""From the scores, the valleys and the connected groups to one verdict."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache, cached_property

import numpy as np

from core.arrays import LABEL, UNASSIGNED, Ints
from core.evaluation.choose_k.candidates import MARKED_BEND, Candidates
from core.evaluation.choose_k.curve import Curve, votes
from core.evaluation.choose_k.elbow import SHARP_BEND
from core.evaluation.choose_k.evidence.null_models import axis_lead, leads
from core.evaluation.choose_k.evidence.shapes import connected_groups
from core.evaluation.choose_k.evidence.valleys import Valleys, valleys
from core.evaluation.choose_k.fitting.fits import BestFitter
from core.evaluation.choose_k.fitting.sample import dithered, independent_rows, principal_coordinates
from core.evaluation.choose_k.outliers import few
from core.evaluation.choose_k.probing import USUAL_KS, probed_k, rungs
from core.evaluation.choose_k.verdict import Structure, VerdictOnK

ENOUGH_ROWS = 25  # to say that there are no clear clusters
ROWS_PER_CLUSTER = 6  # on average; with fewer, every score drifts towards one cluster for each row
ALWAYS_TRIED_K = 4  # if that leaves two rows a cluster
SHAPE_CELLS = 12_000
SHAPE_ROWS = (1_000, 2_000)  # for wide and for narrow tables
AGREEMENT = 0.95  # the share of the points that k-means must put with their own group
CLIMBS = 3  # steps from a probed k towards the peak
STROKE_SLOPE = 1.5  # of log SSE against log k: it is 2 along a thin stroke, and at most 1 in round clusters
# In standard errors.
WEAK_SIGNS = 2.1  # the valleys' evidence and the lead over the null models, added
CLEAR_LEAD = 3.0


class Judge:
    """Examines the points of a curve, which are free of outliers and few enough to be searched whole."""

    def __init__(self, curve: Curve[BestFitter]) -> None:
        self._curve, self._fitter = curve, curve.fitter
        self._rows = self._fitter.rows[independent_rows(self._fitter.points[self._fitter.rows])]
        self._points = self._fitter.distance.prepare(dithered(self._fitter.points[self._rows]))
        self._coordinates = principal_coordinates(self._points)
        self._valleys = cache(self._find_valleys)

    def verdict(self, ks: Sequence[int] | None) -> VerdictOnK:
        """Leaves the curve with `ks`. Without them: 1 to 10, and larger k if that many clusters are clear."""
        curve = self._curve
        curve.extend([*USUAL_KS, *(ks or ())])
        if ks is None:
            self._probe()
        verdict = self._shapes() or self._decide(set(self._fitter.fits))
        best = verdict.best_k or 0
        if ks is not None:
            if verdict.structure is not Structure.SHAPES:
                verdict = verdict if {best, verdict.runner_up or best} <= set(ks) else self._decide(ks)
                verdict = replace(verdict, ends_range=best > max(ks) or best == max(ks) >= USUAL_KS[-1])
            curve.keep(ks)
        elif verdict.structure is Structure.CLEAR and best >= USUAL_KS[-1]:
            curve.extend([*rungs(best), best - 1, best + 1])
        else:
            if verdict.structure is not Structure.SHAPES and max(self._fitter.fits) > USUAL_KS[-1]:
                verdict = self._decide(USUAL_KS)
            curve.keep(USUAL_KS)
        return verdict

    def _probe(self) -> None:
        peak = probed_k(self._fitter.search.pieces)
        if peak is None:
            return
        self._curve.extend(range(peak - 2, peak + 3))
        for _ in range(CLIMBS):
            peak = votes(self._curve.rows).get("calinski_harabasz", peak)
            self._curve.extend(range(peak - 1, peak + 2))
        if peak not in self._fitter.fits or not self._valleys(peak).clear:
            self._curve.keep(USUAL_KS)

    @cached_property
    def _groups(self) -> Ints:
        """Of the first of `_rows`."""
        rows = int(np.clip(SHAPE_CELLS // self._coordinates.shape[1], *SHAPE_ROWS))
        return connected_groups(self._coordinates[:rows])

    def _shapes(self) -> VerdictOnK | None:
        """If there are groups, and k-means finds them at no k."""
        count = int(self._groups.max()) + 1
        if count < 2:
            return None
        self._curve.extend([count])
        if self._fitting_groups(Candidates(self._curve.rows, self._eligible(self._fitter.fits))):
            return None
        groups = np.full(len(self._fitter.points), UNASSIGNED, LABEL)
        groups[self._rows[: len(self._groups)]] = self._groups
        return VerdictOnK(Structure.SHAPES, count, groups=groups)

    def _fitting_groups(self, candidates: Candidates) -> list[int]:
        """The k that find the groups, or round clusters inside them."""
        count, bends = int(self._groups.max()) + 1, candidates.bends
        if count < 2:
            return []
        # Pieces of a ring or a moon also score well, but the curve does not bend for them.
        bent = [k for k in candidates.by_score if k > count and bends.get(k, 0) >= MARKED_BEND]
        finer = [k for k in bent if bends[k] >= SHARP_BEND or self._is_clear(k, bends[k])]
        # One group may be two clusters that touch, if that is where the curve bends most.
        if candidates.by_score[0] == count + 1 and count + 1 in bends:
            finer.append(count + 1)
        return [k for k in [*finer, count] if self._keeps_groups_apart(k)]

    def _decide(self, allowed: Collection[int]) -> VerdictOnK:
        if not (eligible := self._eligible(allowed)):
            return VerdictOnK(Structure.TOO_FEW, None)
        candidates = Candidates(self._curve.rows, eligible)
        clear = [k for k in self._fitting_groups(candidates) if k in allowed]
        clear += [k for k in candidates.by_score if self._is_clear(k, candidates.bends.get(k, 0))]
        # Two overlapping groups of unequal shape can be the peak of no score.
        if not clear and 2 in eligible and self._is_clear(2, 0):
            clear = [2]
        if clear:
            return VerdictOnK(Structure.CLEAR, clear[0], next((k for k in clear if k != clear[0]), None))
        if len(self._rows) < ENOUGH_ROWS:
            return VerdictOnK(Structure.TOO_FEW, candidates.by_score[0])
        best, *others = ranked = candidates.by_economy
        signs = np.maximum([[self._valleys(k).evidence for k in ranked], leads(self._points, ranked)], 0)
        if signs.sum(axis=0).max() < WEAK_SIGNS and axis_lead(self._points) < CLEAR_LEAD:
            return VerdictOnK(Structure.NONE, best)
        if not others and (rest := self._eligible(set(allowed) - {best})):
            others = Candidates(self._curve.rows, rest).by_economy
        return VerdictOnK(Structure.WEAK, best, next(iter(others), None))

    def _eligible(self, allowed: Collection[int]) -> list[int]:
        """The k whose clusters are all more than a few rows. Failing those, the smallest above 1."""
        count, fits = len(self._fitter.points), self._fitter.fits
        largest = max(count // ROWS_PER_CLUSTER, min(count // 2, ALWAYS_TRIED_K))
        ks = sorted(k for k in fits if k > 1 and k in allowed)
        return [k for k in ks if k <= largest and np.bincount(fits[k].labels).min() > few(count)] or ks[:1]

    def _find_valleys(self, k: int) -> Valleys:
        return valleys(self._coordinates, self._fitter.fits[k].labels[self._rows], k)

    def _is_clear(self, k: int, bend: float) -> bool:
        """Small clusters have too few points to prove their valleys: a bend and the null models help."""
        if not bend and self._cuts_a_stroke(k):
            return False
        found = self._valleys(k)
        return found.clear or (
            bend >= MARKED_BEND and found.likely and leads(self._points, [k])[0] >= CLEAR_LEAD
        )

    def _cuts_a_stroke(self, k: int) -> bool:
        """Seen along a straight line, even a ring has valleys."""
        fits = self._fitter.fits
        further = max(each for each in fits if each <= 2 * k)
        steep = fits[further].sse < fits[k].sse * (k / further) ** STROKE_SLOPE
        return steep and self._coordinates.shape[1] > 1

    def _keeps_groups_apart(self, k: int) -> bool:
        """Whether each of the k clusters lies within one group, and each group has a cluster."""
        if k not in self._fitter.fits:
            return False
        groups = self._groups
        labels = self._fitter.fits[k].labels[self._rows[: len(groups)]]
        table = np.zeros((k, groups.max() + 1))
        np.add.at(table, (labels[groups != UNASSIGNED], groups[groups != UNASSIGNED]), 1)
        covered = len(set(table.argmax(axis=1).tolist())) == table.shape[1]
        return covered and bool(table.max(axis=1).sum() >= AGREEMENT * table.sum())
