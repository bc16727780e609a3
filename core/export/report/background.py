"""The sections of a report that say what was clustered, why into this many clusters, and how."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from core.data.dataset import Role
from core.data.preparation.scaling import deviation
from core.data.preparation.wording import preparation_sentences
from core.evaluation.choose_k.wording import SCORE_NAMES, headline, reasons
from core.export.printout.blocks import Block, PrintedCell, PrintedTable, SectionHeading
from core.export.report.cells import fixed, number_cells, plain, share
from core.export.report.section import ReportSource, Row, joined, paragraph, shortened
from core.number_text import digits_apart, figure
from core.numeric.centres import mean
from core.progress import checkpoint
from core.wording import listed


def data_section(source: ReportSource) -> Iterator[Block]:
    tr, clustering = source.tr, source.found.clustering
    yield SectionHeading(tr("The data and their preparation"))
    yield paragraph(_about_the_table(source))
    yield paragraph(
        preparation_sentences(clustering.spec.dataset, clustering.spec.preparation, clustering.matrix, tr)
    )
    yield PrintedTable(
        tr("The features before preparation"),
        (tr("Feature"), tr("Mean"), tr("Standard deviation"), tr("Minimum"), tr("Median"), tr("Maximum")),
        [_feature_row(source, at) for at in source.features],
        joined((tr("Over the clustered rows. The standard deviation divides by n."), source.feature_note())),
    )


def _about_the_table(source: ReportSource) -> Iterator[str]:
    tr, dataset, origin = source.tr, source.found.clustering.spec.dataset, source.provenance
    name = (
        origin.name
        if origin.sheet is None
        else tr("{name}, sheet “{sheet}”", name=origin.name, sheet=origin.sheet)
    )
    yield tr(
        "The data are {name} (rows: {rows:,}; columns: {columns:,}).",
        name=name,
        rows=len(dataset),
        columns=len(dataset.columns),
    )
    yield from origin.notes
    if aside := [shortened(column.name) for column in dataset.columns if column.role is not Role.FEATURE]:
        yield tr("Not clustered: {columns}.", columns=listed(aside, tr, 25))


def _feature_row(source: ReportSource, feature: int) -> Row:
    checkpoint()
    values = source.found.clustering.matrix.values[:, feature]
    middle, ends = (mean(values[:, None])[0], np.median(values)), (values.min(), values.max())
    digits = digits_apart((middle[0], *ends))
    centre, median = number_cells(middle, digits)
    least, most = (PrintedCell(figure(end, digits + 2), float(end)) for end in ends)
    return source.feature_name(feature), centre, *number_cells([deviation(values)], 4), least, median, most


def choice_of_k(source: ReportSource) -> Iterator[Block]:
    found, tr = source.found, source.tr
    if (verdict := found.sweep.verdict) is None:
        return
    yield SectionHeading(tr("Why k = {k}", k=found.k))
    if verdict.best_k in (None, found.k):
        chosen = tr("This report uses k = {k}.", k=found.k)
    elif verdict.runner_up == found.k:
        chosen = tr("This report uses the runner-up, k = {k}.", k=found.k)
    else:
        chosen = tr(
            "This report uses k = {k}, which is its author’s choice and not that of the scores.", k=found.k
        )
    quoted = tr("The program’s verdict on the data: “{verdict}”", verdict=headline(verdict, tr))
    votes = [f"{tr(SCORE_NAMES[score])} {k}" for score, k in verdict.votes.items()]
    voted = tr("The k that each score prefers: {votes}.", votes=listed(votes, tr)) if votes else ""
    yield paragraph((quoted, *reasons(verdict, found.clustering.matrix.rows, tr), voted, chosen))
    if source.figures.choice_of_k is not None:
        yield source.figures.choice_of_k
    rows = found.sweep.rows
    columns = {
        "k": [plain(row.k) for row in rows],
        tr("SSE"): number_cells((row.sse for row in rows), 5),
        tr("Variance explained"): [share(row.explained) for row in rows],
        tr("Silhouette"): [fixed(row.silhouette, 3) for row in rows],
        tr("Calinski-Harabasz"): number_cells((row.calinski_harabasz for row in rows), 4),
        tr("Davies-Bouldin"): [fixed(row.davies_bouldin, 3) for row in rows],
    }
    lines: list[list[PrintedCell]] = [
        [replace(cell, marked=row.k == found.k) for cell in cells]
        for row, *cells in zip(rows, *columns.values(), strict=True)
        if source.complete or row.k <= 10 or min(abs(row.k - k) for k in (found.k, verdict.best_k or 0)) < 3
    ]
    note = tr(
        "Each k was fitted afresh, so the marked row may differ a little from this report’s run. "
        "Higher is better for the silhouette and Calinski-Harabasz, lower for Davies-Bouldin."
    )
    yield PrintedTable(tr("Scores for each k"), list(columns), lines, note)
