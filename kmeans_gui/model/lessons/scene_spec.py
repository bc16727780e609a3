"""From a scene's keys to the table and settings that they stand for."""

from dataclasses import replace

import numpy as np

from core.clustering.spec import ClusteringSpec, Start
from core.data.dataset import Dataset, Role
from core.data.preparation.choices import Preparation, RowKeys
from core.data.preparation.encoding import feature_count
from core.data.reading import with_role
from core.data.row_names import find_rows
from core.errors import InputError
from kmeans_gui.model.files.samples import samples
from kmeans_gui.model.lessons.lesson import Setup
from kmeans_gui.model.lessons.mistakes import at_key
from kmeans_gui.model.lessons.values import check_choice
from kmeans_gui.ui.translation import tr


def dataset_of(setup: Setup) -> Dataset:
    if setup.table is None:
        sample = samples()[setup.sample]
        _check_columns(setup, sample.headings)
        dataset, names = sample.dataset(setup.features), list(sample.headings)
    else:
        dataset = setup.table.dataset
        names = [column.name for column in dataset.columns]
        _check_columns(setup, names)
    wanted = set(setup.features)
    for at, (name, column) in enumerate(zip(names, dataset.columns, strict=True)):
        if name == setup.classes:
            dataset = with_role(dataset, at, Role.CLASS)
        elif name in wanted:
            with at_key("features"):
                dataset = with_role(dataset, at, Role.FEATURE)
        elif (column.role is Role.FEATURE and wanted) or (column.role is Role.CLASS and setup.classes == ""):
            dataset = with_role(dataset, at, Role.IGNORED)
    return dataset


def _check_columns(setup: Setup, names: list[str]) -> None:
    known = dict.fromkeys(names)
    for key, given in (("features", setup.features), ("classes", [setup.classes]), ("log", setup.log)):
        with at_key(key):
            for name in filter(None, given):
                check_choice(name, known)


def check_rows(rows: tuple[int, ...], dataset: Dataset) -> None:
    if wrong := [row for row in rows if not 1 <= row <= len(dataset)]:
        raise InputError(
            "lesson-row", "There is no row {row}: the table has {rows}.", row=wrong[0], rows=len(dataset)
        )


def spec_of(setup: Setup, dataset: Dataset) -> ClusteringSpec:
    with at_key("labelled"):
        dataset = _partly_labelled(dataset, setup.labelled)
    with at_key("exclude_rows"):
        check_rows(setup.exclude_rows, dataset)
    with at_key("start"):
        start = _start(setup, dataset)
    excluded = RowKeys.of(dataset.keys[[row - 1 for row in setup.exclude_rows]])
    logged = setup.log if setup.table else map(tr, setup.log)
    preparation = Preparation(setup.scale, fill_gaps=setup.fill_gaps, excluded=excluded)
    spec = ClusteringSpec(dataset, setup.settings, start, preparation.transforming(logged, "log"))
    return spec.with_features_of(dataset)


def _partly_labelled(dataset: Dataset, rows: tuple[int, ...]) -> Dataset:
    if not rows:
        return dataset
    check_rows(rows, dataset)
    column = dataset.class_column
    if column is None or column.cells is None:
        raise InputError("lesson-classes", "This needs a table with classes.")
    cells = column.cells.copy()
    cells[~np.isin(np.arange(len(dataset)) + 1, rows)] = ""
    return dataset.with_column(dataset.columns.index(column), replace(column, cells=cells))


def _start(setup: Setup, dataset: Dataset) -> Start | None:
    if not setup.start:
        return None
    if isinstance(setup.start, str):
        return Start(class_means=True)
    if len(setup.start) != setup.settings.k:
        raise InputError("lesson-start", "Give one for each of the {k} clusters.", k=setup.settings.k)
    if rows := tuple(_row_number(dataset, row) for row in setup.start if not isinstance(row, tuple)):
        check_rows(rows, dataset)
        return Start(rows=tuple(row - 1 for row in rows))
    if any(len(each) != feature_count(dataset.features) for each in setup.start if isinstance(each, tuple)):
        raise InputError("lesson-start", "Give each centroid one number per feature.")
    return Start(centroids=np.array(setup.start))


def _row_number(dataset: Dataset, given: int | str) -> int:
    if isinstance(given, int):
        return given
    rows = find_rows(dataset, given)
    if len(rows) != 1:
        raise InputError("lesson-start", "“{text}” is not the name of one row.", text=given[:80])
    return rows[0] + 1
