"""Deciding whether pasted cells are more rows for the open table, or a table of their own."""

from dataclasses import replace

import numpy as np

from core.data.dataset import Dataset, Role
from core.data.reading import Reading


def as_more_rows(dataset: Dataset, reading: Reading) -> Dataset | None:
    """The pasted rows under the dataset's own column names, or None if some column has no place there."""
    pasted, roles = reading.dataset, {column.name: column.role for column in dataset.columns}
    axes = [column.name for column in dataset.features]
    if reading.options.transpose and not reading.options.header and len(pasted) == len(axes):
        # One line of values reads as one feature, but beside this table it is one row.
        values = np.column_stack([column.numbers for column in pasted.columns if column.numbers is not None])
        if values.shape[1] == len(pasted.columns) == 1:
            return Dataset.from_points(values.T, tuple(axes))
    classes = pasted.class_column
    numeric = {column.name for column in pasted.columns if column.numbers is not None}
    texts = {c.name for c in dataset.features if c.numbers is None} & {c.name for c in pasted.columns}
    if reading.options.header and numeric | texts >= set(axes):
        if any(column.name not in roles and column is not classes for column in pasted.columns):
            return None
        order = {name: at for at, name in enumerate(roles)}
        columns = sorted(pasted.columns, key=lambda column: order.get(column.name, len(order)))
        return Dataset.of(tuple(replace(c, role=roles.get(c.name, Role.CLASS)) for c in columns))
    # Under other headings they are other quantities, which only a drawing does not mind.
    if reading.options.header and not dataset.drawn:
        return None
    if len(pasted.features) != len(axes) or len(pasted.columns) > len(axes) + (classes is not None):
        return None
    renamed = [replace(column, name=name) for column, name in zip(pasted.features, axes, strict=True)]
    return Dataset.of((*renamed, *([] if classes is None else [replace(classes, name="")])))
