"""How the table was read and prepared, in one line."""

from core.data.preparation.omissions import columns_set_aside, costliest_column
from core.data.reading.cells import excerpt
from core.wording import listed
from kmeans_gui.model.document.source import Source
from kmeans_gui.model.document.state import State
from kmeans_gui.ui.terms import scaling_words
from kmeans_gui.ui.translation import tr, trn


def reading_summary(state: State) -> str:
    spec, matrix = state.spec, state.matrix
    rows = trn(len(spec.dataset), "{n} row", "{n} rows")
    parts = [
        tr("{rows}, {features}", rows=rows, features=trn(len(matrix.features), "{n} feature", "{n} features"))
    ]
    if excluded := len(matrix.excluded_rows):
        parts.append(trn(excluded, "{n} row excluded", "{n} rows excluded"))
    if matrix.features and (left_out := len(spec.dataset) - len(matrix) - excluded):
        parts.append(trn(left_out, "{n} row with gaps left out", "{n} rows with gaps left out"))
    elif spec.preparation.fill_gaps:
        parts.append(tr("gaps filled with medians"))
    return tr("; ").join([*parts, scaling_words(matrix)])


def reading_details(state: State, source: Source | None) -> str:
    """The sheet, and what takes no part in the clustering."""
    dataset, parts = state.spec.dataset, []
    if source and source.reading and source.reading.options.sheet is not None:
        parts.append(tr("sheet “{sheet}”", sheet=source.reading.options.sheet))
    if (costliest := costliest_column(dataset, state.matrix.rows_with_gaps(dataset))) is not None:
        parts.append(tr("most gaps in {column}", column=excerpt(costliest.name)))
    if not dataset.drawn and (names := [excerpt(column.name) for column in columns_set_aside(dataset)]):
        parts.append(tr("set aside: {columns}", columns=listed(names, tr)))
    return tr("; ").join(parts)
