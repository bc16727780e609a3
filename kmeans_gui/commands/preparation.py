"""The options that say how a table is prepared."""

from argparse import Namespace
from dataclasses import replace

import numpy as np

from core.clustering.spec import ClusteringSpec
from core.data.dataset import Dataset, Role
from core.data.preparation.choices import RowKeys
from core.data.preparation.scaling import Scale
from core.data.preparation.transforms import TRANSFORMS
from kmeans_gui.commands.arguments import ALL, NONE, UsageError
from kmeans_gui.commands.columns import find_columns


def with_preparation(spec: ClusteringSpec, original: Dataset, arguments: Namespace) -> ClusteringSpec:
    """Column numbers refer to `original`, which is in the file's order. Options replace a project's own."""
    preparation = spec.preparation
    for kind in TRANSFORMS:
        if (text := getattr(arguments, kind)) is not None:
            former = [name for name, chosen in preparation.transforms.items() if chosen == kind]
            names = _columns_to_transform(spec.dataset, original, kind, text)
            preparation = preparation.transforming(former, None).transforming(names, kind)
    if preparation.transforms != spec.preparation.transforms:
        preparation = preparation.deciding_scale(spec.dataset)
    given = {
        "scale": arguments.scale and Scale(arguments.scale),
        "fill_gaps": arguments.fill_gaps,
        "excluded": None if arguments.exclude_rows is None else _keys(spec.dataset, arguments.exclude_rows),
    }
    changes = {name: value for name, value in given.items() if value is not None}
    return replace(spec, preparation=preparation).prepared(**changes)


def _columns_to_transform(dataset: Dataset, original: Dataset, kind: str, text: str) -> list[str]:
    columns = {column.name: column for column in dataset.columns}
    if text in (ALL, NONE):
        return [column.name for column in dataset.features if column.numbers is not None and text == ALL]
    names = [original.columns[at].name for at in find_columns(original, text)]
    for name in names:
        if columns[name].numbers is None or columns[name].role is not Role.FEATURE:
            raise UsageError(f"--{kind} takes numeric features, and column '{name}' is not one.")
    return names


def _keys(dataset: Dataset, spans: list[range]) -> RowKeys:
    chosen = np.zeros(len(dataset), bool)
    for span in spans:
        if span[0] < 1 or span[-1] > len(dataset):
            missing = span[-1] if span[0] else 0
            raise UsageError(f"There is no row {missing} to exclude; the rows are 1 to {len(dataset)}.")
        chosen[span.start - 1 : span.stop - 1] = True
    return RowKeys.of(dataset.keys[chosen])
