"""The sections of a report that list the members and the run's iterations."""

from collections.abc import Iterator
from itertools import zip_longest

import numpy as np

from core.arrays import Ints
from core.clustering.wording import cost_name
from core.data.row_names import has_names, name_column, row_names
from core.export.printout.blocks import Block, PrintedTable, SectionHeading
from core.export.report.cells import count, number_cells, plain
from core.export.report.section import ReportSource, Row, joined, shortened
from core.progress import checkpoint

TABLED_ROWS, WORKBOOK_ROWS = 60, 50_000  # the most rows that get a line each
NAMED_MEMBERS, TYPICAL_MEMBERS = (
    400,
    10,
)  # all are named up to the first; beyond it, this many of each cluster
PAPER_ITERATIONS, ROWS_IN_ONE_COLUMN = 16, 12


def members(source: ReportSource) -> Iterator[Block]:
    found, tr = source.found, source.tr
    dataset, rows = found.clustering.spec.dataset, found.clustering.matrix.rows
    every = len(rows) <= (NAMED_MEMBERS if has_names(dataset) else TABLED_ROWS)
    yield SectionHeading(tr("Members"))
    note = (
        tr("Each cluster’s members, beginning with the nearest to its centre.")
        if every
        else tr("The members nearest to each centre. The export of rows with their clusters lists them all.")
    )
    column = name_column(dataset)
    lines: list[Row] = []
    for cluster, title in enumerate(source.cluster_titles):
        checkpoint()
        points = np.flatnonzero(found.clustering.labels == cluster)
        nearest = _nearest(source, points, len(points) if every else TYPICAL_MEMBERS)
        names = list(map(shortened, row_names(dataset, rows[nearest])))
        lines.append((title, count(len(points)), tr(", ").join(names + ["…"] * (len(names) < len(points)))))
    heading = (
        tr("Row numbers")
        if column is None
        else tr("Members")
        if has_names(dataset)
        else shortened(column.name)
    )
    yield PrintedTable(tr("Members"), (tr("Cluster"), tr("Size"), heading), lines, note)
    if len(rows) <= (WORKBOOK_ROWS if source.complete else TABLED_ROWS):
        yield _membership(source)


def _nearest(source: ReportSource, points: Ints, most: int) -> Ints:
    distances = source.found.scores.distances
    if len(points) > most:
        points = points[distances[points] <= np.partition(distances[points], most - 1)[most - 1]]
    return points[np.argsort(distances[points], kind="stable")[:most]]


def _membership(source: ReportSource) -> PrintedTable:
    clustering, scores, tr = source.found.clustering, source.found.scores, source.tr
    dataset, rows = clustering.spec.dataset, clustering.matrix.rows
    columns: list[tuple[str, Row]] = [(tr("Row"), [plain(row + 1) for row in rows.tolist()])]
    if (column := name_column(dataset)) is not None:
        columns.append((shortened(column.name), list(map(shortened, column.text(rows)))))
    columns.append((tr("Cluster"), [plain(label + 1) for label in clustering.labels.tolist()]))
    if any(clustering.names) and source.complete:
        columns.append(
            (tr("Name"), [shortened(clustering.names[label]) for label in clustering.labels.tolist()])
        )
    columns.append((tr("Distance"), number_cells(scores.distances, 4)))
    headings, cells = zip(*columns, strict=True)
    note = tr("The distance is to the row’s own centre, on the data as clustered.")
    lines: list[Row] = list(zip(*cells, strict=True))
    if len(lines) > ROWS_IN_ONE_COLUMN and not source.complete:
        half, blank = -(-len(lines) // 2), ("",) * len(headings)
        lines = [(*left, *right) for left, right in zip_longest(lines[:half], lines[half:], fillvalue=blank)]
        headings *= 2
    return PrintedTable(tr("Cluster membership"), headings, lines, note, key_columns=int(source.complete))


def run_tables(source: ReportSource) -> Iterator[Block]:
    found, tr = source.found, source.tr
    if (history := found.history) is None or source.many_clusters or found.k == 1:
        return
    yield SectionHeading(tr("Appendix: the run"))
    if history.start is not None:
        start = found.clustering.matrix.pipeline.restore(history.start)
        rows: list[Row] = [
            (source.feature_name(at), *number_cells(start[:, at], apart=True)) for at in source.features
        ]
        note = tr("In the data’s own units.")
        yield source.by_cluster(
            tr("Initial cluster centres"), tr("Feature"), rows, note, source.feature_note()
        )
    shown, notes = history.iterations, [tr("How far each centre moved, on the data as clustered.")]
    if any(each.moves is None for each in shown):
        notes.append(
            tr(
                "A row without moves is a step of another kind, such as a split and a merge, which may "
                "renumber the clusters."
            )
        )
    if len(shown) > PAPER_ITERATIONS and not source.complete:
        notes.append(tr("{count:,} rows from the middle are left out.", count=len(shown) - PAPER_ITERATIONS))
        shown = shown[: PAPER_ITERATIONS - 4] + shown[-4:]
    moves = number_cells(
        (x for each in shown for x in ([None] * found.k if each.moves is None else each.moves)), 4
    )
    costs = number_cells((each.cost for each in shown), 6)
    lines = [
        (plain(each.number), *moves[at * found.k : (at + 1) * found.k], costs[at])
        for at, each in enumerate(shown)
    ]
    if lines:
        cost = cost_name(found.clustering.distance, tr)
        yield PrintedTable(
            tr("Iteration history"), (tr("Iteration"), *source.cluster_titles, cost), lines, joined(notes)
        )
