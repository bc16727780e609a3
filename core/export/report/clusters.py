"""The sections of a report that describe the clusters."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from core.arrays import Floats
from core.evaluation.describe.other_columns import ColumnProfile
from core.export.printout.blocks import Block, PrintedTable, SectionHeading
from core.export.report.cells import count, fixed, number_cells, share, tinted
from core.export.report.section import (
    PAPER_CLUSTERS,
    PAPER_FEATURES,
    ReportSource,
    Row,
    joined,
    paragraph,
    shortened,
)
from core.numeric.arithmetic import cluster_means
from core.numeric.centres import mean

RARE_LEVEL = 0.01  # of the rows


def profiles(source: ReportSource) -> Iterator[Block]:
    found, tr = source.found, source.tr
    yield SectionHeading(tr("What the clusters are like"))
    yield from _centres(source)
    if source.figures.profiles is not None:
        yield source.figures.profiles
    if source.figures.distributions is not None:
        yield source.figures.distributions
    if source.complete:
        offsets = found.contrasts.offsets
        rows: list[Row] = [
            (source.feature_name(at), *(tinted(fixed(z, 2), z) for z in offsets[:, at]))
            for at in source.features
        ]
        yield source.by_cluster(tr("Profiles"), tr("Feature"), rows, tr("Standard deviations from the mean"))
    if others := found.besides_classes:
        yield _other_columns(source, others)


def _centres(source: ReportSource) -> Iterator[PrintedTable]:
    """Where the centres are not plain means, as under a logarithm or for medians, the means follow them."""
    clustering, tr = source.found.clustering, source.tr
    values, centres = clustering.matrix.values, clustering.centroid_values
    means, overall = cluster_means(values, clustering.labels, source.found.k), mean(values)
    legend = tr("In the data's own units. Orange is above the overall mean, blue is below.")
    same = np.allclose(centres - overall, means - overall, rtol=1e-6, atol=np.abs(means).max(axis=0) * 1e-12)
    tables = [(tr("Final cluster centres"), centres, same), (tr("Plain means of the clusters"), means, True)]
    for caption, table, with_overall in tables[: 2 - same]:
        rows = [
            _centre_row(source, at, table[:, at], overall[at] if with_overall else None)
            for at in source.features
        ]
        yield source.by_cluster(
            caption, tr("Feature"), rows, legend, source.feature_note(), overall=with_overall
        )


def _centre_row(source: ReportSource, feature: int, centres: Floats, overall: float | None) -> Row:
    numbers = [*centres.tolist(), *([] if overall is None else [overall])]
    is_level = source.found.clustering.matrix.pipeline.encoding.indicators[feature]
    cells = list(map(share, numbers)) if is_level else number_cells(numbers, apart=True)
    return source.feature_name(feature), *map(
        tinted, cells, [*source.found.contrasts.offsets[:, feature], 0], strict=False
    )


def _other_columns(source: ReportSource, every: list[ColumnProfile]) -> PrintedTable:
    tr = source.tr
    room = len(every) if source.complete else PAPER_FEATURES // (4 if source.many_clusters else 1)
    common = (
        every
        if source.complete
        else [each for each in every if each.level is None or each.overall >= RARE_LEVEL]
    )
    best = sorted(common, key=lambda profile: -profile.eta_squared)[:room]
    rows: list[Row] = []
    for profile in (each for each in every if each in best):
        numbers = np.append(profile.by_cluster, profile.overall)
        cells = list(map(share, numbers)) if profile.is_share else number_cells(numbers, apart=True)
        rows.append(
            (
                shortened(profile.title),
                *map(tinted, cells, (numbers - profile.overall) / profile.deviation, strict=True),
            )
        )
    notes = [tr("Means, or shares of the cluster. Gaps do not count.")]
    if len(best) < len(every):
        notes.append(
            tr("These are the {shown} of {every:,} that differ most.", shown=len(best), every=len(every))
        )
    return source.by_cluster(tr("Columns that were not clustered"), tr("Column"), rows, *notes, overall=True)


def separation(source: ReportSource) -> Iterator[Block]:
    tr = source.tr
    if source.found.k > 1:
        yield SectionHeading(tr("What separates the clusters"))
        yield _anova(source)
        yield _distances(source)


def _anova(source: ReportSource) -> PrintedTable:
    table, tr = source.found.anova, source.tr
    order = table.ranking[: len(source.features)].tolist()
    rows = [
        (
            source.feature_name(at),
            *_mean_square(table.between_mean_square[at]),
            count(table.between_df),
            *_mean_square(table.within_mean_square[at]),
            count(table.within_df),
            fixed(table.f[at], 2),
            fixed(table.eta_squared[at], 3),
        )
        for at in order
    ]
    note = tr(
        "On the data as clustered. η² is the share of a feature’s variance that lies between the clusters. "
        "F only describes: the clusters were chosen to differ, so no p-value would be valid."
    )
    headings = (
        tr("Feature"),
        tr("Cluster mean square"),
        tr("df"),
        tr("Error mean square"),
        tr("df"),
        "F",
        "η²",
    )
    return PrintedTable(
        tr("Analysis of variance (ANOVA)"), headings, rows, joined((note, source.feature_note()))
    )


def _mean_square(value: float) -> Row:
    return [fixed(value, 3)] if 0.01 <= value < 1e9 else number_cells([value], 4)


def _distances(source: ReportSource) -> PrintedTable:
    clustering, titles, tr = source.found.clustering, source.cluster_titles, source.tr
    table = clustering.distance.between(clustering.centroids, clustering.centroids)
    np.fill_diagonal(table, np.nan)
    caption, note, k = tr("Distances between the centres"), tr("On the data as clustered."), len(table)
    if source.many_clusters:
        nearest = [titles[at] for at in np.nanargmin(table, axis=1)]
        rows = list(zip(titles, nearest, number_cells(np.nanmin(table, axis=1), 4), strict=True))
        return PrintedTable(caption, (tr("Cluster"), tr("Nearest cluster"), tr("Distance")), rows, note)
    cells = number_cells(table.ravel(), 4)
    return source.by_cluster(
        caption, "", [(titles[at], *cells[at * k : (at + 1) * k]) for at in range(k)], note
    )


def classes(source: ReportSource) -> Iterator[Block]:
    matched, column, tr = source.found.agreement, source.found.clustering.spec.dataset.class_column, source.tr
    if matched is None or column is None:
        return
    yield SectionHeading(tr("Clusters against classes"))
    said = tr(
        "Of the {labelled:,} clustered rows that have a class in {column}, {purity:.1%} are in the "
        "commonest class "
        "of their cluster. The adjusted Rand index is {index}.",
        labelled=matched.labelled,
        column=shortened(column.name),
        purity=matched.purity,
        index=fixed(matched.adjusted_rand, 3).text,
    )
    yield paragraph([said])
    totals = matched.table.sum(axis=0)
    room = None if source.complete else PAPER_CLUSTERS if source.many_clusters else PAPER_FEATURES
    shown = np.sort(np.argsort(-totals, kind="stable")[:room]).tolist()
    rows: list[Row] = []
    for at in shown:
        name = matched.classes[at]
        cells = [
            replace(count(n), marked=best == name)
            for n, best in zip(matched.table[:, at], matched.majority, strict=True)
        ]
        rows.append((shortened(name), *cells, count(totals[at])))
    notes = [tr("Each cluster’s commonest class is marked.")]
    if len(shown) < len(totals):
        notes.append(
            tr("These are the {shown} largest of {every:,} classes.", shown=len(shown), every=len(totals))
        )
    yield source.by_cluster(
        tr("Rows by class and cluster"), shortened(column.name), rows, *notes, overall=True
    )
