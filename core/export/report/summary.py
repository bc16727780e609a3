"""The first page of a report: the result in sentences, the clusters and their picture."""

from collections.abc import Iterator

import numpy as np

from core.errors import sentence
from core.evaluation.choose_k.verdict import Structure
from core.evaluation.describe.descriptions import descriptions
from core.evaluation.describe.stability import STABLE, stability_grade
from core.export.printout.blocks import Block, PrintedTable, SectionHeading
from core.export.report.cells import count, fixed, share
from core.export.report.section import ReportSource, Row, paragraph, shortened
from core.number_text import figure
from core.wording import listed

LEADING_FEATURES = 3
CLEARLY_LESS = 0.99
LARGE_EFFECT = 0.14  # of eta squared (Cohen 1988)
STRUCTURES = frozendict(
    {
        Structure.CLEAR: sentence("The data hold {k} clear clusters."),
        Structure.SHAPES: sentence(
            "The data hold {k} groups that are not round, so k-means cuts across them."
        ),
        Structure.WEAK: sentence(
            "The structure in the data is weak, so the clusters are segments rather than natural groups."
        ),
        Structure.NONE: sentence(
            "The data show no natural groups, so the clusters are only a convenient division."
        ),
        Structure.TOO_FEW: sentence("The rows are too few to judge whether the clusters are natural groups."),
    }
)


def summary(source: ReportSource) -> Iterator[Block]:
    tr = source.tr
    yield SectionHeading(tr("Summary"))
    yield paragraph(_what_was_found(source))
    yield paragraph(_how_far_to_trust_it(source))
    yield _cluster_table(source)
    if source.figures.clusters is not None:
        yield source.figures.clusters


def _what_was_found(source: ReportSource) -> Iterator[str]:
    found, tr = source.found, source.tr
    matrix, rows = found.clustering.matrix, len(found.clustering.spec.dataset)
    features = listed(list(map(shortened, matrix.features)), tr, 6)
    if len(matrix) == rows:
        yield tr("All {rows:,} rows were clustered by {features}.", rows=rows, features=features)
    else:
        yield tr(
            "{used:,} of the {rows:,} rows were clustered by {features}.",
            used=len(matrix),
            rows=rows,
            features=features,
        )
    if found.k == 1:
        yield tr("With k = 1 they form a single cluster.")
        return
    smallest, largest = found.scores.sizes.min(), found.scores.sizes.max()
    if smallest == largest:
        yield tr("They form {k} clusters of {size:,} each.", k=found.k, size=largest)
    else:
        yield tr(
            "They form {k} clusters of {least:,} to {most:,} rows.", k=found.k, least=smallest, most=largest
        )
    if found.scores.explained is not None:
        yield tr("The clusters account for {share:.1%} of the variance.", share=found.scores.explained)
    if len(matrix.features) > LEADING_FEATURES:
        leading = [source.feature_name(at) for at in found.anova.ranking[:LEADING_FEATURES]]
        yield tr("They differ most in {features}.", features=listed(leading, tr))
    classes = found.clustering.spec.dataset.class_column
    others = sorted(found.besides_classes, key=lambda profile: -profile.eta_squared)
    telling = dict.fromkeys(shortened(each.column) for each in others if each.eta_squared >= LARGE_EFFECT)
    if names := list(telling)[:LEADING_FEATURES]:
        yield tr(
            "Among the columns that were not clustered, they also differ in {columns}.",
            columns=listed(names, tr),
        )
    if classes is not None and (matched := found.agreement) and matched.adjusted_rand is not None:
        yield tr(
            "Their agreement with {column} is {index:z.2f} (adjusted Rand index: 1 is perfect, 0 is chance).",
            column=shortened(classes.name),
            index=matched.adjusted_rand,
        )


def _how_far_to_trust_it(source: ReportSource) -> Iterator[str]:
    found, tr = source.found, source.tr
    if (verdict := found.sweep.verdict) is not None:
        yield tr(STRUCTURES[verdict.structure], k=verdict.best_k)
    if found.k > 1:
        shaky = np.flatnonzero(~(found.stability.jaccard.round(2) >= STABLE)) + 1
        if not len(shaky):
            yield tr("The division is steady: every cluster comes back when the rows are resampled.")
        elif len(shaky) == found.k:
            yield tr(
                "No cluster comes back reliably when the rows are resampled, so another sample would be "
                "divided otherwise."
            )
        elif len(shaky) == 1:
            yield tr(
                "Cluster {number} does not come back reliably when the rows are resampled; the rest do.",
                number=shaky[0],
            )
        else:
            yield tr(
                "Clusters {numbers} do not come back reliably when the rows are resampled; the rest do.",
                numbers=listed(shaky.tolist(), tr),
            )
    best = next((row for row in found.sweep.rows if row.k == found.k), None)
    if (
        best is not None
        and found.clustering.distance.euclidean
        and best.sse < found.scores.sse * CLEARLY_LESS
    ):
        yield tr(
            "A closer fit with this k exists: its SSE is {best}, against this run’s {sse}.",
            best=figure(best.sse),
            sse=figure(found.scores.sse),
        )
    if found.history is not None and not found.history.stop.converged:
        yield tr("The run stopped before it had converged.")


def _cluster_table(source: ReportSource) -> PrintedTable:
    found, tr = source.found, source.tr
    scores, jaccard = found.scores, found.stability.jaccard
    rows: list[Row] = [
        (
            source.title(at, named=found.clustering.names[at] != description),
            description,
            count(scores.sizes[at]),
            share(scores.sizes[at] / scores.sizes.sum()),
            fixed(scores.cluster_silhouettes[at], 2),
            fixed(jaccard[at], 2),
            tr(stability_grade(jaccard[at])),
        )
        for at, description in enumerate(descriptions(found.clustering, tr))
    ]
    overall = fixed(None if scores.silhouette is None else scores.silhouette.mean, 2)
    rows.append((tr("All rows"), "", count(scores.sizes.sum()), share(1), overall, "", ""))
    silhouette = tr("Silhouette") + " ≈" * (scores.silhouette is not None and scores.silhouette.estimated)
    return PrintedTable(
        tr("The clusters and their sizes"),
        (
            tr("Cluster"),
            tr("Description"),
            tr("Size"),
            tr("Share"),
            silhouette,
            tr("Jaccard"),
            tr("Stability"),
        ),
        rows,
        tr(
            "A silhouette near 1 means well apart from the other clusters, and near 0 touching them. "
            "The Jaccard similarity says how much of a cluster comes back in resampled data; from 0.75 it "
            "is stable."
        ),
    )
