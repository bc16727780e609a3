"""The section of a report that lets a reader repeat the analysis."""

from collections.abc import Iterator

from core.clustering.algorithms.registry import record_for, unused_settings
from core.clustering.settings import SETTINGS, Algorithm
from core.clustering.step import Stop
from core.data.row_names import row_names
from core.errors import sentence
from core.export.printout.blocks import Block, Paragraph, SectionHeading
from core.export.report.section import ReportSource, paragraph, shortened
from core.number_text import figure
from core.wording import listed

SAID_IN_WORDS, ALWAYS_SAID = ("k", "algorithm", "distance"), ("init", "seed")
PROCEDURES: frozendict[str, str] = frozendict(
    {
        Algorithm.LLOYD: sentence(
            "It assigns each row to its nearest centroid and moves each centroid to its cluster’s centre, "
            "in turn (Lloyd 1982)."
        ),
        Algorithm.SPLIT_MERGE: sentence(
            "It runs Lloyd’s k-means iterations, then tries splitting some clusters and merging others, and"
            " keeps each change that improves the fit."
        ),
        Algorithm.PAM: sentence(
            "Each centre is one of the rows, and is swapped for another while that lowers the total "
            "distance (Kaufman and Rousseeuw 1990)."
        ),
        Algorithm.BISECTING: sentence("It begins with one cluster and splits one at a time by 2-means."),
    }
)
DISTANCES = frozendict(
    euclidean=sentence("Distances are Euclidean."),
    manhattan=sentence("Distances are Manhattan (city-block)."),
    cosine=sentence("The distance is one minus the cosine of the angle."),
    minkowski=sentence("Distances are Minkowski’s, with p = {p:g}."),
)
ENDINGS = frozendict(
    {
        Stop.STABLE: sentence("The run converged in iteration {number}."),
        Stop.TOLERANCE: sentence("In iteration {number} no centroid moved further than the tolerance."),
        Stop.CYCLE: sentence("The run was stopped in iteration {number}, as it had begun to repeat itself."),
        Stop.ITERATION_LIMIT: sentence(
            "The run was stopped after iteration {number}, before it had converged."
        ),
    }
)


def methods(source: ReportSource) -> Iterator[Block]:
    tr, origin = source.tr, source.provenance
    yield SectionHeading(tr("Methods"))
    yield paragraph(_about_the_run(source))
    yield paragraph(_about_the_figures(source))
    if origin.command:
        yield Paragraph(origin.command, tr("This command reproduces the result:"), code=True)
    elif origin.why_no_command:
        yield paragraph((tr("No command reproduces this result yet."), origin.why_no_command))


def _about_the_run(source: ReportSource) -> Iterator[str]:
    found, tr = source.found, source.tr
    spec, distance = found.clustering.spec, found.clustering.distance
    record = record_for(spec.settings, spec.start is not None)
    yield tr(
        "The rows were clustered with {program}, by the algorithm “{algorithm}” with k = {k}.",
        program=source.provenance.program,
        algorithm=tr(record.title),
        k=found.k,
    )
    if record.name in PROCEDURES:
        yield tr(PROCEDURES[record.name])
    yield tr(DISTANCES[distance.name], p=distance.p)
    if spec.start is not None and spec.start.rows is not None:
        names = list(map(shortened, row_names(spec.dataset, spec.start.rows)))
        yield tr("The initial centroids were the rows {rows}.", rows=listed(names, tr, 20))
    elif spec.start is not None:
        yield tr(
            "The initial centroids were the class means."
            if spec.start.class_means
            else "The initial centroids were given."
        )
    if settings := list(_settings(source)):
        yield tr("Settings: {settings}.", settings=listed(settings, tr, len(settings)))
    if found.history is not None and found.history.stop in ENDINGS:
        yield tr(ENDINGS[found.history.stop], number=found.history.last_iteration)


def _settings(source: ReportSource) -> Iterator[str]:
    spec, tr = source.found.clustering.spec, source.tr
    unused = unused_settings(spec.settings, spec.start is not None)
    for name, setting in SETTINGS.items():
        value = spec.settings.value(name)
        if name in unused or name in SAID_IN_WORDS or (value == setting.default and name not in ALWAYS_SAID):
            continue
        shown = value if setting.choices is None else tr(setting.choices[value])
        yield tr(setting.label) if value is True else f"{tr(setting.label)} = {shown}"


def _about_the_figures(source: ReportSource) -> Iterator[str]:
    found, tr = source.found, source.tr
    yield tr(
        "The within-cluster sum of squares (SSE) is {sse}, on the data as clustered.",
        sse=figure(found.scores.sse, 6),
    )
    if found.clustering.distance.name != "euclidean" or found.clustering.distance.medoids:
        yield tr("The cost by the chosen distance is {cost}.", cost=figure(found.scores.cost, 6))
    if (widths := found.scores.silhouette) is not None:
        yield tr(
            "The mean silhouette (Rousseeuw 1987), estimated from a sample, is {mean:z.3f}."
            if widths.estimated
            else "The mean silhouette (Rousseeuw 1987) is {mean:z.3f}.",
            mean=widths.mean,
        )
    yield tr(
        "A cluster’s stability is its mean Jaccard similarity to the most similar cluster in each of "
        "{samples} bootstrap samples of {rows:,} rows (Hennig 2007).",
        samples=found.stability.samples,
        rows=found.stability.rows,
    )
