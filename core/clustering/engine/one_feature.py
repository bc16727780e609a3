"""The least SSE for points on a line, by dynamic programming (Bellman, 1973).

Clusters are then runs of the sorted values, and a *cut* is the number of distinct values below a border.
The programme is first solved on a coarse grid of cuts, to rule out most places for each, and then on finer
grids. Nothing is ruled out that could be best, so the answer is exact.
"""

from itertools import pairwise

import numpy as np

from core.arrays import Floats, Ints
from core.numeric import tuning
from core.progress import checkpoint

ROUNDING = 1e-14  # of the sum of squares, in the running sums
STRIDE = 4  # how much finer each pass over a row of the programme is, and each grid


def optimal_centroids(column: Floats, k: int, known_sse: float) -> Floats:
    """(k, 1), ascending. `known_sse` is that of any k clusters, and must be above zero."""
    values, counts = np.unique(column, return_counts=True)
    checkpoint()
    firsts = _SortedValues(values, counts, known_sse).optimal_cuts(k)[:-1]
    offsets = values - values[firsts].repeat(np.diff(firsts, append=len(values)))
    return (values[firsts] + np.add.reduceat(offsets * counts, firsts) / np.add.reduceat(counts, firsts))[
        :, None
    ]


class _SortedValues:
    def __init__(self, values: Floats, counts: Ints, known_sse: float) -> None:
        # In these units a cluster across a gap of 2 costs more than is known to suffice. Narrowing
        # the wider gaps to that changes no answer, and keeps far-apart groups precise.
        gaps = np.minimum(np.diff(values, prepend=values[0]) / np.sqrt(known_sse), 2)
        self._certain_cuts = np.r_[0, np.flatnonzero(gaps == 2), len(values)]
        self._span = float(gaps[gaps < 2].sum())
        self._places = gaps.cumsum()
        self._places -= np.average(self._places, weights=counts)
        self._sizes = np.r_[0.0, counts.cumsum()]
        self._sums = np.r_[0.0, (self._places * counts).cumsum()]
        self._rounding = ROUNDING * float(np.square(self._places) @ counts)

    def optimal_cuts(self, k: int) -> Ints:
        """k + 1 of them, from 0 to the number of values.

        A best border lies midway between two centroids. Moving it to the better end of its grid cell raises
        SSE by at most their distance times half the cell's coarseness, and those distances add up to less
        than the span. So a best cut lies beside a grid cut that comes within that of the grid's best.
        """
        count = len(self._places)
        lows, highs = np.r_[np.zeros(k, np.intp), count], np.r_[0, np.full(k, count)]
        grid = self._certain_cuts
        coarseness = self._span * self._sizes[-1] / (tuning.FIRST_CUTS_PER_CLUSTER * k) ** 2
        while (highs - lows).max() > tuning.FEW_CUTS + STRIDE * k:
            grid, coarsest = self._refined(grid, lows, highs, coarseness)
            firsts, lasts = grid.searchsorted(lows), grid.searchsorted(highs)
            candidates = [grid[first : last + 1] for first, last in zip(firsts, lasts, strict=True)]
            below, chosen = _programme(candidates, self._sizes, self._sums)
            if not coarsest:
                return chosen
            above, _ = _programme(
                [count - each[::-1] for each in candidates[::-1]], -self._sizes[::-1], -self._sums[::-1]
            )
            enough = below[-1][0] + self._span * coarsest / 2 + k * self._rounding
            for cut, (before, after) in enumerate(zip(below, above[::-1], strict=True)):
                possible = np.flatnonzero(before + after[::-1] <= enough)
                lows[cut], highs[cut] = candidates[cut].take([possible[0] - 1, possible[-1] + 1], mode="clip")
            lows, highs = np.maximum.accumulate(lows), np.minimum.accumulate(highs[::-1])[::-1]
            coarseness = coarsest / STRIDE**2
        candidates = [np.arange(low, high + 1) for low, high in zip(lows, highs, strict=True)]
        return _programme(candidates, self._sizes, self._sums)[1]

    def _refined(self, grid: Ints, lows: Ints, highs: Ints, coarseness: float) -> tuple[Ints, float]:
        """Halve the cells that may hold a cut until none has a size × width above `coarseness`."""
        while True:
            checkpoint()
            firsts, ends = grid[:-1], grid[1:]
            open_to_cuts = highs[lows.searchsorted(firsts, "right") - 1] >= ends
            measures = (
                np.diff(self._sizes[grid]) * (self._places[ends - 1] - self._places[firsts]) * open_to_cuts
            )
            coarse = np.flatnonzero(measures > coarseness)
            if not len(coarse):
                return grid, float(measures.max())
            grid = np.insert(grid, coarse + 1, (firsts[coarse] + ends[coarse]) // 2)


def _programme(candidates: list[Ints], sizes: Floats, sums: Floats) -> tuple[list[Floats], Ints]:
    """For each candidate of each cut, the least SSE below it, less the squares; and the best cuts."""
    costs, choices = [np.zeros(1)], []
    for lower, upper in pairwise(candidates):
        least, choice = _next_cut(costs[-1], lower, upper, sizes, sums)
        costs.append(least)
        choices.append(choice)
    places = [0]
    for choice in reversed(choices):
        places.append(choice[places[-1]])
    return costs, np.array([each[place] for each, place in zip(candidates, reversed(places), strict=True)])


def _next_cut(costs: Floats, lower: Ints, upper: Ints, sizes: Floats, sums: Floats) -> tuple[Floats, Ints]:
    """For each upper cut, the least cost with one more cluster, and the place in `lower` where that begins.

    That place never falls as the upper cut rises, so each pass searches only between those already found.
    """
    count, latest = len(upper), lower.searchsorted(upper, "right") - 1
    lower_sizes, lower_sums, upper_sizes, upper_sums = sizes[lower], sums[lower], sizes[upper], sums[upper]
    least, choices = np.empty(count), np.empty(count + 1, np.intp)
    choices[-1] = len(lower) - 1
    stride, known = 1, 0
    while count // stride * len(lower) > tuning.FEW_CELLS and stride * STRIDE < count:
        stride *= STRIDE
    while stride:
        checkpoint()
        rows = np.arange(0, count, stride)
        firsts, lasts = np.zeros_like(rows), latest[rows]
        if known:
            before = rows // known * known
            firsts = choices[before]
            lasts = np.clip(choices[np.minimum(before + known, count)], firsts, lasts)
        lengths = lasts - firsts + 1
        starts = lengths.cumsum() - lengths
        places = np.arange(lengths.sum()) + (firsts - starts).repeat(lengths)
        explained = np.square(upper_sums[rows].repeat(lengths) - lower_sums.take(places))
        explained /= np.maximum(upper_sizes[rows].repeat(lengths) - lower_sizes.take(places), 1)
        totals = costs.take(places) - explained
        least[rows] = smallest = np.minimum.reduceat(totals, starts)
        found = np.flatnonzero(totals == smallest.repeat(lengths))
        choices[rows] = places[found[found.searchsorted(starts)]]
        known, stride = stride, stride // STRIDE
    return least, choices
