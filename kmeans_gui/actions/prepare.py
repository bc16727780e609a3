"""Commands that change which rows are clustered. They are in the Edit menu and on the Columns page."""

import numpy as np

from core.arrays import Ints
from kmeans_gui.actions.spec import Command, Context, has_rows
from kmeans_gui.model.document import preparing
from kmeans_gui.ui.translation import tr, tr_noop


def _excluded(w: Context) -> Ints:
    return w.bench.document.state.matrix.excluded_rows


def _selected_excluded(w: Context) -> Ints:
    rows = w.bench.selection.rows
    return (
        np.intersect1d(rows, _excluded(w), assume_unique=True).astype(int) if len(_excluded(w)) else rows[:0]
    )


def _exclude(w: Context) -> None:
    rows = np.setdiff1d(w.bench.selection.rows, _excluded(w), assume_unique=True).astype(int)
    w.bench.selection.clear()
    preparing.exclude_rows(w.bench.document, rows)


def _include(w: Context) -> None:
    rows = _selected_excluded(w)
    preparing.include_rows(w.bench.document, rows if len(rows) else _excluded(w))


def _fills(w: Context) -> bool:
    return w.bench.document.spec.preparation.fill_gaps


COMMANDS = (
    Command(
        "exclude-rows",
        tr_noop("Exclude the selected rows"),
        tr_noop("Cluster without them. They stay in the table, on the canvas and in exports."),
        _exclude,
        ("Shift+E",),
        enabled=lambda w: len(w.bench.selection) > len(_selected_excluded(w)),
    ),
    Command(
        "exclude-outliers",
        tr_noop("Exclude the outliers"),
        tr_noop("Cluster without the few rows that lie far from all others"),
        lambda w: w.bench.column_review.exclude_outliers(),
        enabled=lambda w: w.bench.document.state.matrix.points.size > 0,
    ),
    Command(
        "include-rows",
        lambda w: tr("Include the selected rows" if len(_selected_excluded(w)) else "Include all rows"),
        tr_noop("Cluster excluded rows again"),
        _include,
        ("Shift+I",),
        enabled=lambda w: len(_excluded(w)) > 0,
    ),
    Command(
        "fill-gaps",
        tr_noop("Fill the gaps"),
        tr_noop("Use a column's median, or its commonest level, instead of leaving the row out"),
        lambda w: preparing.fill_gaps(w.bench.document, not _fills(w)),
        enabled=has_rows,
        checked=_fills,
    ),
)
