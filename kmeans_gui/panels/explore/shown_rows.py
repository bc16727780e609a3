"""The table of rows with its figures, as a dataset that can be copied."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from core.data.dataset import Column, Dataset
from core.data.result_columns import cluster_columns, number_column, spread
from kmeans_gui.model.analysis.cluster_summary import ClusterSummary
from kmeans_gui.model.analysis.row_list import Heading, PointFigure

FIGURE_DIGITS = 6


def as_shown(
    titles: dict[Heading | None, str], summary: ClusterSummary | None, name_title: str, dataset: Dataset
) -> Dataset:
    by_name = {column.name: column for column in dataset.columns}
    columns: list[Column] = []
    for heading, title in titles.items():
        if heading is None:
            columns.append(number_column(title, np.arange(len(dataset)) + 1))
        elif not isinstance(heading, PointFigure):
            columns.append(by_name[heading])
        elif summary is not None:
            columns += _figure_columns(heading, title, summary, name_title)
    return replace(dataset, columns=tuple(columns))


def _figure_columns(
    heading: PointFigure, title: str, summary: ClusterSummary, name_title: str
) -> Iterator[Column]:
    clustering = summary.frame.clustering
    if heading is PointFigure.CLUSTER:
        numbers, names = cluster_columns(clustering.row_labels, clustering.names)
        yield replace(numbers, name=title)
        if any(clustering.names):
            yield replace(names, name=name_title)
    elif (figures := heading.of(summary)) is not None:
        decimals = FIGURE_DIGITS - int(np.log10(np.abs(figures).max() or 1))
        rounded = np.round(figures, decimals) if abs(decimals) < 20 else figures
        yield number_column(
            title, spread(rounded.astype(float), clustering.matrix.rows, len(clustering.row_labels))
        )
