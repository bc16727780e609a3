"""A finished run as a worked solution, from the problem to the answer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from core.arrays import Ints
from core.clustering.algorithms.registry import ALGORITHMS, SETTINGS
from core.clustering.spec import ClusteringSpec
from core.clustering.step import Done, Seed, Split, Stage, Step, Stop, Swap
from core.clustering.wording import distance_title
from core.data.preparation.feature_matrix import FeatureMatrix
from core.data.preparation.wording import preparation_sentences
from core.errors import sentence
from core.export.printout.blocks import Block, Paragraph, PrintedTable, Printout, SectionHeading
from core.homework.arithmetic import Arithmetic, replayed
from core.homework.grid import grid_figure
from core.homework.iterations import lloyd_iterations
from core.homework.notation import Notation
from core.homework.sizes import WORKED
from core.homework.working import Working
from core.progress import checkpoint
from core.table_clustering import start_points
from core.wording import Translate, english

LISTED_CELLS = 100
ENDINGS = frozendict(
    {
        Stop.STABLE: sentence("Nothing changes any more, so the run has converged."),
        Stop.TOLERANCE: sentence(
            "No centroid moved more than the tolerance. Each point then joins its nearest centroid."
        ),
        Stop.ITERATION_LIMIT: sentence(
            "The run stops at the iteration limit, unconverged. Each point then joins its nearest centroid."
        ),
        Stop.REACHED_K: sentence("The number of clusters has reached k."),
        Stop.CYCLE: sentence(
            "These centroids have come up before, so the run would go round for ever. It stops here."
        ),
    }
)


@dataclass(frozen=True, eq=False)
class SolutionPart:
    title: str
    step: int  # the index of the run's first step that it covers
    blocks: Sequence[Block]


def worked_solution(parts: Iterable[SolutionPart], tr: Translate = english) -> Printout:
    return Printout(tr("Worked solution"), list(blocks_of(parts)), language=tr("en"))


def blocks_of(parts: Iterable[SolutionPart], level: int = 1) -> Iterator[Block]:
    for part in parts:
        yield SectionHeading(part.title, level)
        yield from part.blocks


def solution_parts(
    spec: ClusteringSpec,
    matrix: FeatureMatrix,
    steps: Iterable[Step],
    notation: Notation,
    tr: Translate = english,
) -> list[SolutionPart]:
    WORKED.check(spec, matrix)
    run = list(replayed(steps, len(matrix)))
    swapping = run[0][0].stage is Stage.SWAPPING
    maths = Arithmetic(spec, matrix, notation, tr)
    middle = (
        _swaps(maths, run)
        if swapping
        else [*_splits(maths, run, spec), *_iterations(maths, run, spec, matrix)]
    )
    return [_problem(maths, run, spec, matrix), *middle, _result(maths, run)]


def _problem(
    maths: Arithmetic, run: list[tuple[Step, Ints]], spec: ClusteringSpec, matrix: FeatureMatrix
) -> SolutionPart:
    tr = maths.tr
    text = tr(
        "{points} points, k = {k}. Algorithm: {algorithm}. Distance: {distance}.",
        points=len(matrix),
        k=len(run[-1][0].centroids),
        algorithm=tr(ALGORITHMS[spec.algorithm].title),
        distance=distance_title(maths.distance, tr),
    )
    if maths.distance.chosen_centre and run[0][0].stage is not Stage.SWAPPING:
        centre = tr((SETTINGS["centre"].choices or {})[maths.distance.chosen_centre])
        text = tr("{first} {second}", first=text, second=tr("Centre: {centre}.", centre=centre))
    blocks: list[Block] = [Paragraph(text)]
    if len(matrix) < len(spec.dataset) or not np.array_equal(matrix.points, matrix.values):
        prepared = preparation_sentences(spec.dataset, spec.applied_preparation, matrix, tr)
        blocks.append(Paragraph(" ".join([*prepared, tr("All figures below are of the prepared data.")])))
    if matrix.points.size <= LISTED_CELLS:
        blocks.append(Paragraph(",   ".join(map(maths.named_place, range(len(matrix))))))
    first, labels = run[0]
    seeds = [step for step, _ in run if isinstance(step.event, Seed)]
    if first.stage is Stage.BISECTING:
        blocks += Working(maths).clusters(labels, maths.shown_centroids(first.centroids, labels))
    elif first.stage is Stage.SWAPPING:
        blocks += Working(maths).all_distances()
    elif seeds:
        blocks += _start(maths, seeds[-1], run[len(seeds) - 1][1])
    return SolutionPart(tr("Problem"), 0, blocks)


def _start(maths: Arithmetic, step: Step, groups: Ints) -> Iterator[Block]:
    tr = maths.tr
    if groups.min() >= 0:
        yield Paragraph(tr("The start is a random partition."))
        yield from Working(maths).clusters(groups, maths.shown_centroids(step.centroids, groups))
        return
    same = (maths.prepared == step.centroids[:, None]).all(axis=2)
    if same.any(axis=1).all():
        names = maths.members(same.argmax(axis=1))[1:-1]
        yield Paragraph(tr("The first centroids are the points {points}.", points=names))


def _iterations(
    maths: Arithmetic, run: list[tuple[Step, Ints]], spec: ClusteringSpec, matrix: FeatureMatrix
) -> Iterator[SolutionPart]:
    tr, start = maths.tr, start_points(spec, matrix) if maths.distance.spherical else None
    for each in lloyd_iterations(maths, run, start):
        checkpoint()
        title = tr("Iteration {number}", number=each.number)
        yield SolutionPart(title, each.step, list(Working(maths).iteration(each)))
    improving = [at for at, (step, _) in enumerate(run) if step.stage is Stage.IMPROVING]
    lloyd_end = run[improving[0] - 1] if improving else run[-1]
    step, labels = run[-1]
    if improving and not np.array_equal(lloyd_end[1], labels):
        text = tr("Lloyd's algorithm ends here. Splitting and merging clusters then found a better result.")
        blocks = Working(maths).clusters(labels, maths.shown_centroids(step.centroids, labels))
        yield SolutionPart(tr("Split and merge"), improving[0], [Paragraph(text), *blocks])


def _splits(maths: Arithmetic, run: list[tuple[Step, Ints]], spec: ClusteringSpec) -> Iterator[SolutionPart]:
    tr = maths.tr
    for index, (step, labels) in enumerate(run):
        if isinstance(step.event, Split) and step.stage is Stage.BISECTING:
            blocks = list(Working(maths).split(step, labels, spec.settings.split_rule))
            yield SolutionPart(tr("Split {number}", number=step.iteration), index, blocks)


def _swaps(maths: Arithmetic, run: list[tuple[Step, Ints]]) -> list[SolutionPart]:
    tr, working = maths.tr, Working(maths)
    seeds = [step.event for step, _ in run if isinstance(step.event, Seed)]
    medoids = [row for seed in seeds for row in seed.rows]
    parts = [] if seeds[0].total is None else [SolutionPart(tr("Build"), 0, list(working.build(medoids)))]
    for index, (step, _) in enumerate(run):
        swap = step.event if isinstance(step.event, Swap) else None
        if swap or step.event == Done(Stop.STABLE):
            checkpoint()
            blocks = list(working.swap(medoids, run[index - 1][1], swap))
            blocks += [] if swap else [Paragraph(tr("No swap lowers the total distance."))]
            parts.append(SolutionPart(tr("Iteration {number}", number=step.iteration), index, blocks))
        if swap:
            medoids[swap.cluster] = swap.new
    return parts


def _result(maths: Arithmetic, run: list[tuple[Step, Ints]]) -> SolutionPart:
    tr, (step, labels) = maths.tr, run[-1]
    assert isinstance(step.event, Done) and step.cost is not None
    centroids = maths.shown_centroids(step.centroids, labels)
    rows = [
        [str(cluster + 1), maths.members(np.flatnonzero(labels == cluster)), maths.place(centroid)]
        for cluster, centroid in enumerate(centroids)
    ]
    blocks: list[Block] = [
        Paragraph(tr(ENDINGS[step.event.stop])),
        PrintedTable(
            "",
            (tr("Cluster"), tr("Members"), tr("Medoid") if maths.distance.medoids else tr("Centroid")),
            rows,
        ),
        Paragraph(f"{Working(maths).cost_name} = {maths.number(step.cost)}"),
        *grid_figure(maths, labels, centroids),
    ]
    return SolutionPart(tr("Result"), len(run) - 1, blocks)
