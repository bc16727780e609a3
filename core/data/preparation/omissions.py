"""What of a table takes no part in the clustering."""

import numpy as np

from core.arrays import Ints
from core.data.dataset import Column, Dataset, Role


def columns_set_aside(dataset: Dataset) -> list[Column]:
    """Numeric ones first, as they are the ones to check. Classes that are words go without saying."""
    aside = [
        column
        for column in dataset.columns
        if column.role is not Role.FEATURE and (column.role is not Role.CLASS or column.numbers is not None)
    ]
    return sorted(aside, key=lambda column: column.numbers is None)


def costliest_column(dataset: Dataset, rows_with_gaps: Ints) -> Column | None:
    """The feature that has a gap in the most of these rows."""
    if not len(rows_with_gaps):
        return None
    return max(dataset.features, key=lambda c: np.count_nonzero(c.gaps[rows_with_gaps]), default=None)
