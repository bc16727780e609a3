"""From the scores, the valleys and the connected groups to one verdict."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from core.arrays import LABEL, UNASSIGNED, Ints
from core.evaluation.choose_k.candidates import MARKED_BEND, Candidates
from core.evaluation.choose_k.curve import Curve, votes
from core.evaluation.choose_k.elbow import SHARP_BEND
from core.evaluation.choose_k.fits import BestFitter
from core.evaluation.choose_k.null_models import leads
from core.evaluation.choose_k.outliers import few
from core.evaluation.choose_k.probing import USUAL_KS, probed_k, rungs
from core.evaluation.choose_k.sample import dithered, independent_rows, principal_coordinates
from core.evaluation.choose_k.shapes import connected_groups
from core.evaluation.choose_k.valleys import Valleys, valleys
from core.evaluation.choose_k.verdict import Structure, Verdict

ENOUGH_ROWS = 25  # to say that there are no clear clusters
ROWS_PER_CLUSTER = 6  # on average; with fewer, every score drifts towards one cluster for each row
ALWAYS_TRIED_K = 4  # if that leaves two rows a cluster
SHAPE_CELLS = (2_000, 12_000)  # the most rows, and rows × features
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

    def verdict(self, ks: Sequence[int] | None) -> Verdict:
        """Leaves the curve with `ks`. Without them: 1 to 10, and larger k if that many clusters are clear."""
        self._curve.extend(USUAL_KS if ks is None else ks)
        if all(row.k == 1 for row in self._curve.rows):
            return Verdict(Structure.TOO_FEW, None)
        if ks is None:
            self._probe()
        verdict = self._decide(open_range=ks is None)
        best, fitted = verdict.best_k or 0, [row.k for row in self._curve.rows]
        if ks is not None:
            self._curve.keep(ks)
            last = self._curve.rows[-1]
            return replace(verdict, ends_range=best == last.k and last.cost > 0)
        if verdict.structure is Structure.CLEAR and best >= USUAL_KS[-1]:
            self._curve.extend([*rungs(best), best - 1, best + 1])
        else:
            self._curve.keep(USUAL_KS)
        return (
            verdict
            if verdict.runner_up in fitted[: len(self._curve.rows)]
            else replace(verdict, runner_up=None)
        )

    def _probe(self) -> None:
        peak = probed_k(self._fitter.search.pieces)
        if peak is None:
            return
        self._curve.extend(range(peak - 2, peak + 3))
        for _ in range(CLIMBS):
            peak = votes(self._curve.rows)["calinski_harabasz"]
            self._curve.extend(range(peak - 1, peak + 2))
        if not self._valleys(peak).clear:
            self._curve.keep(USUAL_KS)

    def _decide(self, open_range: bool) -> Verdict:
        candidates = Candidates(self._curve.rows, self._eligible())
        clear = [k for k in candidates.by_score if self._is_clear(k, candidates.bends.get(k, 0))]
        # Two overlapping groups of unequal shape can be the peak of no score.
        if not clear and 2 in self._eligible() and self._is_clear(2, 0):
            clear = [2]
        rows = int(np.clip(SHAPE_CELLS[1] // self._coordinates.shape[1], SHAPE_CELLS[0] // 2, SHAPE_CELLS[0]))
        groups = connected_groups(self._coordinates[:rows])
        if (count := int(groups.max()) + 1) > 1:
            in_range = open_range or count in self._fitter.fits
            self._curve.extend([count])
            # Pieces of a ring or a moon also score well, but the curve does not bend for them.
            finer = [
                k
                for k in candidates.by_score
                if k > count and candidates.bends.get(k, 0) >= (MARKED_BEND if k in clear else SHARP_BEND)
            ]
            fitting = [k for k in [*finer, count] if self._keeps_groups_apart(k, groups)]
            if not fitting:
                by_point = np.full(len(self._fitter.points), UNASSIGNED, LABEL)
                by_point[self._rows[:rows]] = groups
                return Verdict(Structure.SHAPES, count, groups=by_point)
            clear = [k for k in fitting if k != count or in_range] + clear
        if clear:
            return Verdict(Structure.CLEAR, clear[0], next((k for k in clear if k != clear[0]), None))
        if len(self._rows) < ENOUGH_ROWS:
            return Verdict(Structure.TOO_FEW, candidates.by_score[0])
        best, *others = ranked = candidates.by_economy
        signs = np.maximum([[self._valleys(k).evidence for k in ranked], leads(self._points, ranked)], 0)
        if signs.sum(axis=0).max() >= WEAK_SIGNS:
            return Verdict(Structure.WEAK, best, others[0] if others else self._next_best(best))
        return Verdict(Structure.NONE, best)

    def _eligible(self) -> list[int]:
        """The k whose clusters are all more than a few rows. Failing those, the smallest above 1."""
        count, fits = len(self._fitter.points), self._fitter.fits
        largest = max(count // ROWS_PER_CLUSTER, min(count // 2, ALWAYS_TRIED_K))
        ks = sorted(fits.keys() - {1})
        return [k for k in ks if k <= largest and np.bincount(fits[k].labels).min() > few(count)] or ks[:1]

    def _next_best(self, best: int) -> int | None:
        others = [k for k in self._eligible() if k != best] or sorted(self._fitter.fits.keys() - {1, best})
        return Candidates(self._curve.rows, others).by_economy[0] if others else None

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

    def _keeps_groups_apart(self, k: int, groups: Ints) -> bool:
        """Whether each of the k clusters lies within one group, and each group has a cluster."""
        if k not in self._fitter.fits:
            return False
        labels = self._fitter.fits[k].labels[self._rows[: len(groups)]]
        table = np.zeros((k, groups.max() + 1))
        np.add.at(table, (labels[groups != UNASSIGNED], groups[groups != UNASSIGNED]), 1)
        covered = len(set(table.argmax(axis=1).tolist())) == table.shape[1]
        return covered and bool(table.max(axis=1).sum() >= AGREEMENT * table.sum())
