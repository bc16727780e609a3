"""How the table was read and prepared, in one line."""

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
