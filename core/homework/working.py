"""The working for one iteration, split or swap, as blocks of a printout."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.algorithms.pam import addition_costs, distance_table, swap_costs
from core.clustering.settings import SplitRule
from core.clustering.step import Split, Step, Swap
from core.clustering.wording import cost_name
from core.export.printout.blocks import Block, Paragraph, PrintedCell, PrintedTable
from core.homework.arithmetic import Arithmetic, subscript
from core.homework.iterations import Iteration
from core.numeric.norms import improves

type Rows = list[list[PrintedCell | str]]

FEW_FEATURES = 4  # more make coordinates and formulas too long to follow
FEW_POINTS = 12  # for a table of all against all


class Working:
    def __init__(self, maths: Arithmetic) -> None:
        self._maths, self._tr = maths, maths.tr
        self.cost_name = cost_name(maths.distance, maths.tr)

    def iteration(self, iteration: Iteration) -> Iterator[Block]:
        maths, tr = self._maths, self._tr
        notes = []
        if iteration.number == 1 and len(maths.features) <= FEW_FEATURES:
            point = int((iteration.distances.min(axis=1) > 0).argmax())
            notes.append(
                tr("For example, {formula}.", formula=maths.distance_line(point, 0, iteration.centroids[0]))
            )
        if (iteration.nearest.sum(axis=1) > 1).any():
            notes.append(tr("A point that is equally near two centroids joins the lower number."))
        symbols = [maths.symbol(cluster) for cluster in range(len(iteration.centroids))]
        yield self._assignment(
            self.centroids(iteration.centroids), symbols, iteration.distances, iteration.labels
        )
        yield from map(Paragraph, notes)
        if iteration.number > 1:
            switched = iteration.switched
            yield Paragraph(
                tr("Switched cluster: {points}.", points=maths.members(switched)[1:-1])
                if len(switched)
                else tr("No point switched cluster, so the centroids stay where they are.")
            )
        if iteration.new_centroids is not None:
            yield from self.clusters(iteration.labels, iteration.new_centroids)
            yield self._total(iteration.labels, iteration.new_centroids, iteration.cost)

    def centroids(self, centroids: Floats) -> str:
        maths = self._maths
        return ",   ".join(f"{maths.symbol(at)} = {maths.place(place)}" for at, place in enumerate(centroids))

    def clusters(self, labels: Ints, centroids: Floats, only: Sequence[int] = ()) -> Iterator[Block]:
        """Each cluster's members, its centre as a sum, and its cost."""
        maths, costs = self._maths, self._costs(labels, centroids)
        for cluster in only or range(len(centroids)):
            members = np.flatnonzero(labels == cluster)
            lines = maths.centre_lines(cluster, members, centroids[cluster])
            if len(members):
                cost = maths.sum(map(maths.number, costs[members].tolist()), costs[members].sum())
                lines.append(f"{subscript(self.cost_name, cluster)} = {cost}")
            yield Paragraph("\n".join(lines), maths.cluster_line(cluster, members))

    def split(self, step: Step, labels: Ints, rule: str) -> Iterator[Block]:
        maths, tr, split, name = self._maths, self._tr, step.event, self.cost_name
        assert isinstance(split, Split)
        chosen, new = split.pairs[0]
        before, by_size = np.where(labels == new, chosen, labels), rule == SplitRule.LARGEST_SSE
        rows: Rows = []
        for each in split.candidates:
            won, halves = each.cluster == chosen, each.cost_split
            rows.append(
                [
                    str(each.cluster + 1),
                    maths.members(np.flatnonzero(before == each.cluster)),
                    self._cell(each.cost, won and by_size),
                    self._cell(halves),
                    self._cell(each.cost_rest),
                    self._cell(None if halves is None else halves + each.cost_rest, won and not by_size),
                ]
            )
        headings = (tr("Cluster"), tr("Members"), tr("Before"), tr("Halves"), tr("Rest"), tr("Total"))
        note = tr(
            "{name} of the cluster as it is, of its two halves by 2-means, of all other clusters, "
            "and of everything after that split.",
            name=name,
        )
        yield PrintedTable("", headings, rows, note)
        yield Paragraph(
            tr("Cluster {cluster} is split into {cluster} and {new}.", cluster=chosen + 1, new=new + 1)
        )
        centroids = maths.shown_centroids(step.centroids, labels)
        yield from self.clusters(labels, centroids, only=(chosen, new))
        yield self._total(labels, centroids)

    def all_distances(self) -> Iterator[Block]:
        maths, tr = self._maths, self._tr
        if len(maths.points) <= FEW_POINTS:
            rows = self._numbers(distance_table(maths.prepared, maths.distance))
            named: Rows = [[name, *row] for name, row in zip(maths.names, rows, strict=True)]
            yield PrintedTable(tr("Distances between the points"), ("", *maths.names), named)

    def build(self, medoids: list[int]) -> Iterator[Block]:
        maths, tr = self._maths, self._tr
        table = distance_table(maths.prepared, maths.distance)
        costs = np.array([addition_costs(table, medoids[:at]) for at in range(len(medoids))])
        for at, medoid in enumerate(medoids):
            costs[at + 1 :, medoid] = np.nan
        rows = self._numbers(costs.T, {(medoid, at) for at, medoid in enumerate(medoids)})
        yield PrintedTable(
            tr("Total distance with each point as the next medoid"),
            (tr("Point"), *(tr("as {medoid}", medoid=maths.symbol(at)) for at in range(len(medoids)))),
            [[name, *row] for name, row in zip(maths.names, rows, strict=True)],
        )

    def swap(self, medoids: list[int], labels: Ints, swap: Swap | None) -> Iterator[Block]:
        """`medoids` and `labels` are those before the swap. Without one, none helps."""
        maths, tr = self._maths, self._tr
        table, names = distance_table(maths.prepared, maths.distance), [maths.names[at] for at in medoids]
        caption = ",   ".join(
            f"{maths.symbol(at)} = {maths.reference(point)}" for at, point in enumerate(medoids)
        )
        yield self._assignment(caption, names, table[medoids].T, labels)
        own = table[medoids].min(axis=0)
        yield Paragraph(f"{self.cost_name} = {maths.sum(map(maths.number, own.tolist()), own.sum())}")
        others = [point for point in range(len(table)) if point not in medoids]
        costs = swap_costs(table, medoids).T[others]
        best = {(others.index(swap.new), swap.cluster)} if swap else set()
        rows = zip(
            others, self._numbers(costs, best), self._numbers(costs - own.sum(), sign=True), strict=True
        )
        if others:
            yield PrintedTable(
                tr("Total distance after each swap, with its change"),
                (tr("Point"), *(tr("replaces {medoid}", medoid=name) for name in names)),
                [
                    [maths.names[point], *map(_with_change, totals, changes, strict=True)]
                    for point, totals, changes in rows
                ],
            )
        if swap is not None:
            values = {"new": maths.names[swap.new], "old": maths.names[swap.old]}
            yield Paragraph(tr("The best swap makes {new} a medoid in place of {old}.", **values))

    def _assignment(self, caption: str, centres: list[str], distances: Floats, labels: Ints) -> PrintedTable:
        maths, tr = self._maths, self._tr
        placed = len(maths.features) <= FEW_FEATURES
        cells = self._numbers(distances, set(enumerate(labels.tolist())))
        if maths.may_add_decimals:
            cells = [self._told_apart(row) for row in cells]
        rows: Rows = [
            [
                name,
                *[maths.coordinates(point)] * placed,
                *cells[point],
                PrintedCell(str(label + 1), label + 1),
            ]
            for point, (name, label) in enumerate(zip(maths.names, labels.tolist(), strict=True))
        ]
        shape = "d²(·, {})" if maths.squared else "d(·, {})"
        where = [
            ", ".join(maths.features) if len(", ".join(maths.features)) < 30 else tr("Coordinates")
        ] * placed
        return PrintedTable(caption, (tr("Point"), *where, *map(shape.format, centres), tr("Cluster")), rows)

    def _told_apart(self, distances: list[PrintedCell]) -> list[PrintedCell]:
        """With more decimals, if the winner would otherwise seem to tie."""
        values, fixed = [cell.value or 0.0 for cell in distances], self._maths.fixed
        nearest, second = sorted([*values, 2 * max(values) + 1])[:2]
        more = next((more for more in range(4) if fixed(nearest, more) != fixed(second, more)), 0)
        return [replace(cell, text=fixed(cell.value or 0, more)) for cell in distances] if more else distances

    def _total(self, labels: Ints, centroids: Floats, before: float | None = None) -> Paragraph:
        maths, tr = self._maths, self._tr
        costs = np.bincount(labels, self._costs(labels, centroids), len(centroids))
        text = f"{self.cost_name} = {maths.sum(map(maths.number, costs.tolist()), costs.sum())}"
        if before is None:
            return Paragraph(text)
        text += "\n" + tr("Before the centroids moved it was {cost}.", cost=maths.number(before))
        if improves(before, float(costs.sum())):
            text = tr(
                "{first} {second}",
                first=text,
                second=tr("It can rise, because this centre does not minimise it."),
            )
        return Paragraph(text)

    def _costs(self, labels: Ints, centroids: Floats) -> Floats:
        distance = self._maths.distance
        return distance.labelled_costs(self._maths.prepared, distance.prepare(centroids), labels)

    def _numbers(
        self, table: Floats, marked: set[tuple[int, int]] | None = None, sign: bool = False
    ) -> list[list[PrintedCell]]:
        """Decimals line up, unless all the numbers are whole."""
        whole = np.allclose(
            table, table.round(), rtol=0, atol=1e-9 * 0.1**self._maths.decimals + 1e-11, equal_nan=True
        )
        spell = self._maths.number if whole else self._maths.fixed
        return [
            [
                PrintedCell()
                if value != value
                else PrintedCell(
                    "+" * (sign and value > 1e-11) + spell(value), value, (row, at) in (marked or ())
                )
                for at, value in enumerate(values)
            ]
            for row, values in enumerate(table.tolist())
        ]

    def _cell(self, value: float | None, marked: bool = False) -> PrintedCell:
        return PrintedCell("–") if value is None else PrintedCell(self._maths.fixed(value), value, marked)


def _with_change(total: PrintedCell, change: PrintedCell) -> PrintedCell:
    return PrintedCell(f"{total.text} ({change.text})", total.value, total.marked)
