"""A small table's distances and centres, written out as a student would write them."""

import math
from collections.abc import Iterable, Iterator
from decimal import ROUND_HALF_UP, Decimal, localcontext
from functools import cached_property

import numpy as np

from core.arrays import LABEL, UNASSIGNED, Floats, Ints
from core.clustering.algorithms.registry import distance_for
from core.clustering.spec import ClusteringSpec
from core.clustering.step import Step
from core.data.preparation.feature_matrix import FeatureMatrix
from core.data.row_names import row_names
from core.homework.notation import MOST_DECIMALS, Notation, can_square
from core.numeric.distances import Centre, Distance
from core.table_clustering import with_lengths
from core.wording import Translate

MOST_TERMS = 30  # a longer sum is given as its total
SHORT_SUM = 6
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def subscript(symbol: str, cluster: int) -> str:
    return symbol + str(cluster + 1).translate(SUBSCRIPTS)


def replayed(steps: Iterable[Step], count: int) -> Iterator[tuple[Step, Ints]]:
    """Each step with all its labels."""
    labels = np.full(count, UNASSIGNED, LABEL)
    for step in steps:
        step.relabel(labels)
        yield step, labels.copy()


class Arithmetic:
    """Figures are in the space being clustered, but under cosine points keep their length."""

    def __init__(
        self, spec: ClusteringSpec, matrix: FeatureMatrix, notation: Notation, tr: Translate
    ) -> None:
        self.points, self.features, self.tr = matrix.points, matrix.features, tr
        self.distance: Distance = distance_for(spec.settings)
        self.names = row_names(spec.dataset, matrix.rows, ids=False)
        self.squared = notation.squared and can_square(self.distance)
        spread = 1 if self.distance.spherical else float(np.ptp(self.points, axis=0).max()) or 1
        usual = min(max(3, 1 - math.floor(math.log10(spread)) + (spread < 0.1)), MOST_DECIMALS)
        self.decimals = usual if notation.decimals is None else notation.decimals
        self.may_add_decimals = notation.decimals is None
        self._exact = np.array_equal(matrix.points, matrix.values)

    @cached_property
    def prepared(self) -> Floats:
        return self.distance.prepare(self.points)

    def symbol(self, cluster: int) -> str:
        return subscript("m" if self.distance.centre_kind in (Centre.MEDIAN, Centre.MEDOID) else "μ", cluster)

    def fixed(self, value: float, more: int = 0) -> str:
        """Halves are rounded up, as they are by hand."""
        with localcontext(rounding=ROUND_HALF_UP):
            return f"{Decimal(f'{value:.15g}'):z.{self.decimals + more}f}".replace("-", "−")

    def number(self, value: float) -> str:
        text = self.fixed(value)
        return text.rstrip("0").rstrip(".") if "." in text else text

    def datum(self, value: float) -> str:
        """A point's coordinate. Unscaled data are shown as they were given."""
        if not self._exact:
            return self.number(value)
        short = float(f"{value:.12g}") == value
        return f"{value:z.12g}".replace("-", "−") if short else self.number(value)

    def place(self, values: Floats) -> str:
        return bracketed(map(self.number, values.tolist()))

    def coordinates(self, point: int) -> str:
        return bracketed(map(self.datum, self.points[point].tolist()))

    def reference(self, point: int) -> str:
        """For after an equals sign, where a bare row number would read as a value."""
        name, tr = self.names[point], self.tr
        return tr("row {rows}", rows=name) if name.isdecimal() else name

    def named_place(self, point: int) -> str:
        """Such as A1 (2, 10), on one line."""
        values = ", ".join(map(self.datum, self.points[point].tolist()))
        return f"{self.names[point]} ({values})".replace(" ", "\u00a0")

    def members(self, points: Ints) -> str:
        return "{" + ", ".join(self.names[point] for point in points.tolist()) + "}"

    def cluster_line(self, cluster: int, members: Ints) -> str:
        tr = self.tr
        return tr("Cluster {number}", number=cluster + 1) + f" = {self.members(members)}"

    def distances(self, centroids: Floats) -> Floats:
        """(points, centroids), plain or squared as the notation has it."""
        table = self.distance.between(self.prepared, self.distance.prepare(centroids))
        return np.square(table) if self.squared else table

    def distance_line(self, point: int, cluster: int, centroid: Floats) -> str:
        own = [self.datum(value) for value in self.points[point].tolist()]
        other = [self.number(value) for value in centroid.tolist()]
        p, value = self.distance.p, self.distances(centroid[None])[point, 0]

        def terms(shape: str, firsts: list[str] = own, seconds: list[str] = other) -> str:
            return " + ".join(map(shape.format, firsts, map(_guarded, seconds), strict=True))

        if self.distance.spherical:
            lengths = f"√({terms('{1}²', own, own)}) × √({terms('{1}²', other)})"
            formula = f"1 − ({terms('{} × {}')}) / ({lengths})"
        elif p == 2:
            formula = terms("({} − {})²") if self.squared else f"√({terms('({} − {})²')})"
        else:
            formula = terms("|{} − {}|") if p == 1 else f"({terms(f'|{{}} − {{}}|^{p:g}')})^(1/{p:g})"
        name = "d²" if self.squared else "d"
        return f"{name}({self.names[point]}, {self.symbol(cluster)}) = {formula} = {self.number(value)}"

    def shown_centroids(self, centroids: Floats, labels: Ints) -> Floats:
        lengths_matter = self.distance.spherical and self.distance.chosen_centre
        return with_lengths(centroids, self.points, labels, self.distance) if lengths_matter else centroids

    def centre_lines(self, cluster: int, members: Ints, centre: Floats) -> list[str]:
        """How `centre` comes from these members."""
        tr, symbol, result = self.tr, self.symbol(cluster), self.place(centre)
        kind = self.distance.centre_kind
        if not len(members):
            return [
                tr("It is empty, so its centroid moves to the worst served point."),
                f"{symbol} = {result}",
            ]
        if kind == Centre.MEDOID:
            totals = self.distance.between(self.prepared[members], self.prepared[members]).sum(axis=1)
            best = self.reference(members[np.abs(self.points[members] - centre).sum(axis=1).argmin()])
            order = np.sort(totals.argsort(kind="stable")[:MOST_TERMS])
            sums = ", ".join(f"{self.names[members[at]]}: {self.number(totals[at])}" for at in order.tolist())
            return [
                tr("Total distance to the other members: {totals}", totals=sums),
                f"{symbol} = {best} = {result}",
            ]
        if kind == Centre.AUTO and not self.distance.spherical:
            return [
                tr("The least-cost centre has no formula and is found numerically."),
                f"{symbol} = {result}",
            ]
        if len(members) == 1 and kind != Centre.AUTO:
            return [f"{symbol} = {self.reference(members[0])} = {result}"]
        units = kind == Centre.AUTO
        columns = (self.prepared if units else self.points)[members].T
        spell = self.number if units else self.datum
        if kind == Centre.MEDIAN:
            formulas = [
                tr("median of {values}", values="{" + self._ordered(column) + "}") for column in columns
            ]
        else:
            formulas = [
                f"{self.sum(map(spell, column.tolist()), column.sum(), True)} / {len(column)}"
                for column in columns
            ]
        if units:
            mean = f"{bracketed(formulas)} = {self.place(columns.mean(axis=1))}"
            return [
                tr("Mean of the unit vectors: {mean}", mean=mean),
                tr("At length 1: {centre}", centre=f"{symbol} = {result}"),
            ]
        if len(columns) == 1 or (len(columns) == 2 and len(members) <= SHORT_SUM):
            return [f"{symbol} = {bracketed(formulas)} = {result}"]
        lines = zip(self.features, formulas, map(self.number, centre.tolist()), strict=True)
        return [*(f"{name}: {formula} = {value}" for name, formula, value in lines), f"{symbol} = {result}"]

    def sum(self, terms: Iterable[str], total: float, closed: bool = False) -> str:
        """The terms added up; or, unless `closed` by brackets for a division, also their total."""
        first, *rest = terms
        if not rest or len(rest) >= MOST_TERMS:
            return self.number(total)
        text = " + ".join([first, *map(_guarded, rest)])
        return f"({text})" if closed else f"{text} = {self.number(total)}"

    def _ordered(self, column: Floats) -> str:
        values = [self.datum(value) for value in np.sort(column).tolist()]
        if len(values) > MOST_TERMS:
            values = ["…", *values[(len(values) - 3) // 2 : len(values) // 2 + 2], "…"]
        return ", ".join(values)


def bracketed(parts: Iterable[str]) -> str:
    first, *rest = parts
    return f"({', '.join([first, *rest])})" if rest else first


def _guarded(number: str) -> str:
    return f"({number})" if number.startswith("−") else number
