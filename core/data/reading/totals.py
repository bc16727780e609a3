"""Finding first and last rows that only sum up the others."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.arrays import Floats
from core.data.dataset import Column
from core.data.reading.cells import tidy
from core.progress import checkpoint

# A row is left out if an ordinary one would match as well with at most this probability.
CHANCE_OF_SUMS = 0.02
CHANCE_OF_MEANS = 1e-3
UNLABELLED_ODDS = 0.05  # a row of bare numbers needs that much more evidence
COMMON = 0.1  # a mean that this share of the rows has, as on a rating scale, shows nothing
MOST_SUMMARIES = 6  # rows at the end
ROUGHLY = 0.02  # how far off a row may be whose label says what it is

TOTAL = re.compile(r"(sub)?tota(l|ls|le|al)|sum|summe|suma|gesamt|toplam|razem")
MEAN = re.compile(
    r"mean|average|avg|平均[值値数數分]?|均值|평균|mittelwert|durchschnitt|moyenne|promedio|среднее"
)
# Names for the whole that no member has. Its figure may be a weighted mean.
WHOLE = re.compile(
    r"all|overall|world|national|nationwide|grandtotal|insgesamt|ensemble|nacional|ogółem|итого|всего"
    r"|[合总總総小共][计計]|[总總][和体體]|[汇匯][总總]|総数|全[国國省市体體球]|世界|전국|전체|합계|총계"
)


@dataclass(frozen=True, eq=False)
class SummaryFigure:
    """One cell of the row in question, beside the rest of its column."""

    value: float
    unit: float  # of its last printed digit
    column: Floats

    @cached_property
    def others(self) -> Floats:
        gaps = np.isnan(self.column)
        return self.column[~gaps] if gaps.any() else self.column

    @cached_property
    def total(self) -> float:
        return float(self.others.sum())

    @property
    def mean(self) -> float:
        return self.total / len(self.others)

    @cached_property
    def is_within(self) -> bool:
        return bool(self.others.min() <= self.value <= self.others.max())

    @cached_property
    def is_sum(self) -> bool:
        """The rounding of the terms adds up, but among the other rows that much room would let any pass."""
        return self._equals(self.total) or (
            self._equals(self.total, math.sqrt(len(self.others))) and not self.is_within
        )

    @property
    def is_mean(self) -> bool:
        return self._equals(self.mean)

    def chance(self) -> float:
        """That an ordinary row of this column would come as near."""
        target = self.total if self.is_sum else self.mean
        window = max(self.unit, 2 * abs(self.value - target), self._grain())
        size = float(np.abs(self.others).max()) or 1  # squares may overflow
        spread = max(2.5 * size * float((self.others / size).std()), abs(target - self.mean))
        if spread == 0 or self._equals((self.others.min() + self.others.max()) / 2):
            return 1  # a constant, or the centre of a symmetric design
        chance = max(window / spread, float(np.mean(np.abs(self.others - target) <= window / 2)))
        return 1 if chance > (COMMON if self.is_within else 1) else chance

    def is_statistic(self) -> bool:
        others = self.others
        spreads = (spread(others, ddof=lost) for spread in (np.std, np.var) for lost in (0, 1))
        known = self.total, self.mean, others.min(), others.max(), np.median(others), len(others), *spreads
        return any(self._equals(float(target), units=2) or self.is_roughly(float(target)) for target in known)

    def is_roughly(self, target: float) -> bool:
        return abs(self.value - target) <= ROUGHLY * abs(target)

    def _grain(self) -> float:
        """Round numbers add up to one another far more easily than their digits suggest."""
        steps = np.append(self.others[:1000], self.value) / self.unit
        return self.unit * int(np.gcd.reduce(np.rint(steps).astype(int))) if np.abs(steps).max() < 1e15 else 0

    def _equals(self, target: float, units: float = 1) -> bool:
        return abs(self.value - target) <= max(units * self.unit / 2 * (1 + 1e-9), 1e-12 * abs(target))


def rows_between_totals(columns: Sequence[Column]) -> range:
    """The rows that are data. At the end, other statistics may follow a row of sums or means."""
    count = stop = len(columns[0])
    with np.errstate(all="ignore"):
        for row in range(max(2, count - MOST_SUMMARIES), count):
            below = (_figures(columns, later, slice(row))[0] for later in range(row + 1, count))
            if _sums_up(columns, row, slice(row)) and all(map(_are_statistics, below)):
                stop = row
                break
        # Of two summaries at the top, or one at each end, each would spoil the other's sums.
        for start, end in ((2, stop), (1, stop), (1, stop - 1)):
            outside = (*range(start), *range(end, stop))
            if end - start >= 2 and all(_sums_up(columns, row, slice(start, end)) for row in outside):
                return range(start, end)
        return range(stop)


def _figures(columns: Sequence[Column], row: int, others: slice) -> tuple[list[SummaryFigure], list[str]]:
    """The row's numbers, and its other cells that the rows above do not have."""
    figures, labels = [], []
    for column in columns:
        checkpoint()
        assert column.cells is not None
        cell = column.cells[row]
        if column.numbers is not None and not math.isnan(value := float(column.numbers[row])):
            figure = SummaryFigure(value, _last_place(cell, value), column.numbers[others])
            figures += [figure] * (len(figure.others) > 1)
        elif not (column.cells[others][:1000] == cell).any():
            labels.append(re.sub(r"[\s:]", "", tidy(cell)).casefold())
    return figures, labels


def _sums_up(columns: Sequence[Column], row: int, others: slice) -> bool:
    figures, labels = _figures(columns, row, others)
    return bool(figures) and (_adds_up(figures, bool(labels)) or any(_is_named(figures, w) for w in labels))


def _are_statistics(figures: list[SummaryFigure]) -> bool:
    return 2 * sum(figure.is_statistic() for figure in figures) >= len(figures)


def _adds_up(figures: list[SummaryFigure], stands_out: bool) -> bool:
    """Sums may stand beside rates, which match nothing. Means must all match, but for a running number."""
    matched = [figure for figure in figures if figure.is_sum or figure.is_mean]
    sums = sum(figure.is_sum and not figure.is_within for figure in matched)
    if 2 * sums >= len(figures):
        limit = CHANCE_OF_SUMS
    elif matched and all(figure.is_sum or figure.is_mean for figure in figures[len(figures) > 2 :]):
        limit = CHANCE_OF_MEANS
    else:
        return False
    chance = sum(math.log(max(figure.chance(), 1e-300)) for figure in matched)
    ways = math.log(math.comb(len(figures), len(matched)))
    return chance + ways <= math.log(limit * (1 if stands_out else UNLABELLED_ODDS))


def _is_named(figures: list[SummaryFigure], label: str) -> bool:
    """Whether the label names a summary, and the figures allow it."""

    def most(holds: list[bool]) -> bool:
        return 2 * sum(holds) > len(holds)

    if not (WHOLE.fullmatch(label) or TOTAL.fullmatch(label) or MEAN.fullmatch(label)):
        return False
    means = [figure.is_roughly(figure.mean) for figure in figures]
    if MEAN.fullmatch(label) or most(means):
        return most(means)
    # The table may list only the largest parts of a sum.
    sums = [f.is_roughly(f.total) or (0 < f.total < f.value and not f.is_within) for f in figures]
    plausible = [is_sum or figure.is_within for is_sum, figure in zip(sums, figures, strict=True)]
    if WHOLE.fullmatch(label) or most(sums):
        return most(plausible)
    central = len(figures) > 2 and all(abs(f.value - f.mean) < f.others.std() / 2 for f in figures)
    return central or (all(plausible) and any(figure.is_roughly(figure.total) for figure in figures))


def _last_place(cell: str, value: float) -> float:
    """From the digits, whatever marks and units stand among them."""
    digits = re.sub(r"\D", "", re.split("[eE]", tidy(cell))[0]).lstrip("0")
    return abs(value) / float(digits) if digits and value else 1.0
