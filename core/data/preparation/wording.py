"""How a table was prepared, in sentences for a report."""

from collections import defaultdict

import numpy as np

from core.data.dataset import Dataset
from core.data.preparation.choices import Preparation
from core.data.preparation.feature_matrix import FeatureMatrix
from core.data.preparation.omissions import costliest_column
from core.data.preparation.scaling import Scale
from core.errors import sentence
from core.wording import Translate, english, listed

SCALINGS = frozendict(
    {
        Scale.NONE: sentence("The features were not scaled."),
        Scale.ZSCORE: sentence(
            "The features were z-scored. The standard deviation divides by n, not by n − 1 as in R and SPSS, "
            "so the SSE is n/(n − 1) times theirs."
        ),
        Scale.RANGE: sentence("The features were scaled to the range 0 to 1."),
        Scale.ROBUST: sentence(
            "The features were centred on their medians and divided by their interquartile ranges, "
            "or by the standard deviation where that range is zero."
        ),
    }
)


def preparation_sentences(
    dataset: Dataset, preparation: Preparation, matrix: FeatureMatrix, tr: Translate = english
) -> list[str]:
    """One or two for each step that did something, in the order of the steps."""
    return [
        *_about_rows(dataset, preparation, matrix, tr),
        *_about_columns(dataset, matrix, tr),
        *([] if matrix.pipeline.encoding.indicators.all() else [tr(SCALINGS[matrix.scale])]),
    ]


def _about_rows(
    dataset: Dataset, preparation: Preparation, matrix: FeatureMatrix, tr: Translate
) -> list[str]:
    said = []
    if len(rows := matrix.excluded_rows + 1) == 1:
        said.append(tr("Row {row} was excluded.", row=rows[0]))
    elif len(rows):
        said.append(
            tr("{count:,} rows were excluded: {rows}.", count=len(rows), rows=listed(rows.tolist(), tr))
        )
    if (costliest := costliest_column(dataset, rows := matrix.rows_with_gaps(dataset))) is not None:
        worst = costliest.name
        said.append(
            tr("Row {row} was left out for a gap in {column}.", row=rows[0] + 1, column=worst)
            if len(rows) == 1
            else tr(
                "{count:,} rows were left out for gaps, most often in {column}.",
                count=len(rows),
                column=worst,
            )
        )
    filled = [c for c in dataset.features if c.gaps[matrix.rows].any()] if preparation.fill_gaps else []
    if names := [column.name for column in filled if column.numbers is not None]:
        said.append(tr("Gaps in {columns} were filled with the median.", columns=listed(names, tr)))
    if names := [column.name for column in filled if column.numbers is None]:
        said.append(tr("Gaps in {columns} were filled with the commonest level.", columns=listed(names, tr)))
    return said


def _about_columns(dataset: Dataset, matrix: FeatureMatrix, tr: Translate) -> list[str]:
    said, pipeline = [], matrix.pipeline
    if names := [column.name for column in dataset.features if column.numbers is None]:
        said.append(
            tr(
                "The levels of {columns} became {count} unscaled features of 0 or 1 (one-hot).",
                columns=listed(names, tr),
                count=np.count_nonzero(pipeline.encoding.indicators),
            )
        )
    by_formula = defaultdict(list)
    for feature, transform in pipeline.transforms.items():
        by_formula[transform.formula].append(matrix.features[feature])
    said += (
        tr("Each value x of {columns} was replaced by {formula}.", columns=listed(names, tr), formula=formula)
        for formula, names in by_formula.items()
    )
    if by_formula:
        said.append(tr("Centres are turned back into the data's own units, so they differ from plain means."))
    return said
