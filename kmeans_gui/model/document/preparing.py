"""Changes to which columns and rows are clustered, and how. Each is one undo step."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

import numpy as np

from core.arrays import Ints
from core.clustering.spec import ClusteringSpec
from core.data.dataset import Column, Role
from core.data.preparation.choices import RowKeys
from core.data.preparation.encoding import check_feature
from core.data.preparation.transforms import TRANSFORMS
from core.errors import InputError
from kmeans_gui.model.document.document import Document
from kmeans_gui.ui.translation import tr, trn
lazy from core.data.reading import with_role


def choose_features(document: Document, taken: Collection[str] = (), dropped: Collection[str] = ()) -> None:
    def chosen(column: Column) -> Column:
        if column.name in taken and column.role is not Role.FEATURE:
            check_feature(column)
            return replace(column, role=Role.FEATURE)
        if column.name in dropped and column.role is Role.FEATURE:
            return replace(column, role=Role.TEXT if column.numbers is None else Role.IGNORED)
        return column

    def change(spec: ClusteringSpec) -> ClusteringSpec:
        return spec.with_features_of(replace(spec.dataset, columns=tuple(map(chosen, spec.dataset.columns))))

    taken, dropped = set(taken), set(dropped)
    _change(document, tr("Choose features"), change)


def give_role(document: Document, names: Collection[str], role: Role) -> None:
    def change(spec: ClusteringSpec) -> ClusteringSpec:
        dataset = spec.dataset
        for at, column in enumerate(dataset.columns):
            dataset = with_role(dataset, at, role) if column.name in wanted else dataset
        same = dataset.features == spec.dataset.features
        return replace(spec, dataset=dataset) if same else spec.with_features_of(dataset)

    wanted = set(names)
    _change(document, tr("Change the role"), change)


def transform_columns(document: Document, names: Collection[str], transform: str | None) -> None:
    def change(spec: ClusteringSpec) -> ClusteringSpec:
        changed = replace(spec, preparation=spec.preparation.transforming(names, transform))
        return changed.with_features_of(spec.dataset)

    _change(document, tr(TRANSFORMS[transform].title) if transform else tr("Use the plain values"), change)


def fill_gaps(document: Document, fill: bool = True) -> None:
    text = tr("Fill the gaps") if fill else tr("Leave out rows with gaps")
    _change(document, text, lambda spec: spec.prepared(fill_gaps=fill))


def exclude_rows(document: Document, rows: Ints | Sequence[int]) -> None:
    keys = document.dataset.keys[np.asarray(rows, int)]

    def change(spec: ClusteringSpec) -> ClusteringSpec:
        excluded = spec.preparation.excluded.mask(spec.dataset) | np.isin(spec.dataset.keys, keys)
        if excluded.all():
            raise InputError("all-excluded", "That would exclude every row, and leave nothing to cluster.")
        return spec.prepared(excluded=RowKeys.of(spec.dataset.keys[excluded]))

    _change(document, trn(len(keys), "Exclude {n} row", "Exclude {n} rows"), change)


def include_rows(document: Document, rows: Ints) -> None:
    keys = document.dataset.keys[rows]

    def change(spec: ClusteringSpec) -> ClusteringSpec:
        return spec.prepared(
            excluded=RowKeys.of(np.setdiff1d(spec.preparation.excluded.keys, keys).astype(int))
        )

    _change(document, trn(len(keys), "Include {n} row", "Include {n} rows"), change)


def _change(document: Document, text: str, change: Callable[[ClusteringSpec], ClusteringSpec]) -> None:
    document.change(text, lambda spec: _with_valid_start(spec, change(spec)))


def _with_valid_start(before: ClusteringSpec, after: ClusteringSpec) -> ClusteringSpec:
    """A given start goes with the rows, features or classes that it refers to."""
    start, old, new = after.start, before.dataset, after.dataset
    if start is None:
        return after
    if start.rows is not None:
        valid = bool(np.isin(start.rows, np.flatnonzero(after.preparation.kept_rows(new))).all())
    else:
        valid = old.class_column is new.class_column if start.class_means else old.features == new.features
    return after if valid else replace(after, start=None)
