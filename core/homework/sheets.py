"""Question sheets, one page for each student, and the teacher's answers."""

from collections.abc import Iterator, Sequence

import numpy as np

from core.clustering.spec import ClusteringSpec
from core.clustering.wording import cost_name
from core.export.printout.blocks import (
    Block,
    PageBreak,
    Paragraph,
    PrintedCell,
    PrintedTable,
    Printout,
    SectionHeading,
)
from core.homework.arithmetic import Arithmetic, replayed
from core.homework.grid import grid_figure
from core.homework.notation import Notation
from core.homework.solution import blocks_of, solution_parts
from core.homework.working import Rows
from core.progress import checkpoint
from core.table_clustering import run_spec
from core.wording import Translate, english

NOTATION = Notation(decimals=2)


def question_sheets(specs: Sequence[ClusteringSpec], tr: Translate = english) -> Printout:
    blocks = [
        block for number, spec in enumerate(specs, 1) for block in (PageBreak(), *_question(number, spec, tr))
    ]
    return Printout(tr("k-means by hand"), blocks[1:], language=tr("en"), title_shown=False)


def answer_sheets(specs: Sequence[ClusteringSpec], seed: int, tr: Translate = english) -> Printout:
    """A key to mark by, and then each worked solution."""
    key: Rows = []
    solutions: list[Block] = []
    for number, spec in enumerate(specs, 1):
        checkpoint(number / len(specs))
        matrix = spec.matrix()
        maths, steps = Arithmetic(spec, matrix, NOTATION, tr), list(run_spec(spec, matrix))
        *_, (last, labels) = replayed(steps, len(matrix))
        key.append(
            [
                PrintedCell(str(number), number),
                PrintedCell(str(last.iteration), last.iteration),
                "\n".join(maths.members(np.flatnonzero(labels == at)) for at in range(spec.settings.k)),
                "\n".join(map(maths.place, last.centroids)),
                PrintedCell(maths.fixed(last.cost or 0), last.cost),
            ]
        )
        parts = solution_parts(spec, matrix, steps, NOTATION, tr)
        solutions += [
            PageBreak(),
            SectionHeading(tr("Exercise {number}", number=number)),
            *blocks_of(parts, 2),
        ]
    headings = (
        tr("Exercise"),
        tr("Iterations taken"),
        tr("Clusters"),
        tr("Centroids"),
        cost_name(maths.distance, tr),
    )
    note = tr("The last iteration, which changes nothing, is counted.")
    blocks = [PrintedTable("", headings, key, note), *solutions]
    return Printout(tr("k-means by hand: answers"), blocks, tr("Seed {seed}", seed=seed), tr("en"))


def _question(number: int, spec: ClusteringSpec, tr: Translate) -> Iterator[Block]:
    maths = Arithmetic(spec, spec.matrix(), NOTATION, tr)
    assert spec.start is not None and spec.start.rows is not None
    start = tr(", ").join(
        f"{maths.symbol(at)} = {maths.names[row]}" for at, row in enumerate(spec.start.rows)
    )
    yield SectionHeading(tr("k-means by hand: exercise {number}", number=number))
    yield Paragraph(tr("Name: {blank}    Date: {blank}", blank="_" * 28))
    yield Paragraph(
        tr(
            "Cluster these points by k-means with k = {k} and Manhattan distance, from {start}."
            if spec.settings.distance == "manhattan"
            else "Cluster these points by k-means with k = {k} and Euclidean distance, from {start}.",
            k=spec.settings.k,
            start=start,
        )
    )
    rows: Rows = [
        [name, *(PrintedCell(maths.datum(value), value) for value in column.tolist())]
        for name, column in zip(maths.features, maths.points.T, strict=True)
    ]
    yield PrintedTable("", ("", *maths.names), rows)
    tasks = (
        tr("(a) Work out each point's distance to each centroid, and assign it to the nearest."),
        tr("(b) Move each centroid to the mean of its points."),
        tr("(c) Repeat (a) and (b) until no point switches cluster."),
        tr(
            "(d) Give the final clusters, their centroids and the {name}, and mark them on the grid.",
            name=cost_name(maths.distance, tr),
        ),
    )
    yield Paragraph("\n".join(tasks))
    yield from grid_figure(maths, side=320)
