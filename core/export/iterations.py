"""Lloyd's iterations written out number by number, for checking homework."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from core.arrays import LABEL, UNASSIGNED, Floats, Ints
from core.clustering.spec import ClusteringSpec
from core.clustering.step import Assign, Step, Update
from core.data.dataset import Column, Dataset, Role
from core.data.preparation.feature_matrix import FeatureMatrix
from core.data.result_columns import distinctly_named, number_column, text_column
from core.data.row_names import has_names, row_names
from core.errors import InputError
from core.progress import checkpoint
from core.table_clustering import Clustering

MAX_POINTS = 5_000  # a cluster's list of members still fits in a spreadsheet cell
MAX_TABLE_CELLS = 2_000_000


@dataclass(frozen=True, eq=False)
class Section:
    """Some lines of the table: the rows being assigned, or the centroids."""

    iteration: int
    action: str
    values: Floats  # (lines, features) in the data's own units
    clusters: Ints
    rows: Ints | None = None
    distances: Floats | None = None  # (lines, clusters) in the space being clustered
    members: list[str] | None = None

    def __len__(self) -> int:
        return len(self.values)


def iteration_table(spec: ClusteringSpec, matrix: FeatureMatrix, steps: Iterable[Step]) -> Dataset:
    """Per iteration, each row's distances and winner, then each cluster's members and new centre."""
    sections: list[Section] = []
    lines = 0
    for section in _sections(spec, matrix, steps):
        sections.append(section)
        lines += len(section)
        check_table_size(spec, matrix, lines)
        checkpoint()
    if not sections:
        raise InputError("no-iterations", "This run has no Lloyd iterations to list.")
    return _table(sections, matrix.features, spec.dataset)


def check_table_size(spec: ClusteringSpec, matrix: FeatureMatrix, lines: int) -> None:
    width = len(matrix.features) + spec.settings.k + 5
    if len(matrix) > MAX_POINTS or lines * width > MAX_TABLE_CELLS:
        raise InputError(
            "iterations-too-large",
            "The table of iterations is limited to {rows} rows of data and {cells} cells.",
            rows=f"{MAX_POINTS:,}",
            cells=f"{MAX_TABLE_CELLS:,}",
        )


def _sections(spec: ClusteringSpec, matrix: FeatureMatrix, steps: Iterable[Step]) -> Iterator[Section]:
    labels = np.full(len(matrix), UNASSIGNED, LABEL)
    listed: Floats | None = None
    for step in steps:
        step.relabel(labels)
        if step.trial or not isinstance(step.event, Assign | Update):
            continue
        clustering = Clustering(spec, matrix, step.centroids, labels.copy())
        numbers = np.arange(len(step.centroids))
        if isinstance(step.event, Update):
            members = [" ".join(map(str, (matrix.rows[labels == at] + 1).tolist())) for at in numbers]
            yield Section(step.iteration, "update", clustering.centroid_values, numbers, members=members)
        else:
            if listed is None or not np.array_equal(listed, step.centroids):
                yield Section(step.iteration, "start", clustering.centroid_values, numbers)
            distances = clustering.distance.between(
                clustering.distance.prepare(matrix.points), step.centroids
            )
            yield Section(step.iteration, "assign", matrix.values, clustering.labels, matrix.rows, distances)
        listed = step.centroids


def _table(sections: list[Section], names: tuple[str, ...], dataset: Dataset) -> Dataset:
    values = np.concatenate([section.values for section in sections])
    k = max(section.distances.shape[1] for section in sections if section.distances is not None)
    rows, distances = np.full(len(values), np.nan), np.full((len(values), k), np.nan)
    first = 0
    for section in sections:
        lines = slice(first, first + len(section))
        if section.rows is not None and section.distances is not None:
            rows[lines] = section.rows + 1
            distances[lines, : section.distances.shape[1]] = section.distances
        first = lines.stop
    lengths = [len(section) for section in sections]
    features = [Column(name, Role.FEATURE, values[:, at].copy()) for at, name in enumerate(names)]
    before = (
        number_column("iteration", np.repeat([section.iteration for section in sections], lengths)),
        text_column("step", [section.action for section in sections for _ in range(len(section))]),
        number_column("row", rows),
        *([text_column("name", _names(sections, dataset))] if has_names(dataset) else []),
    )
    after = (
        *(number_column(f"distance to {at + 1}", distances[:, at]) for at in range(k)),
        number_column("cluster", np.concatenate([section.clusters for section in sections]) + 1),
        text_column("members", [cell for each in sections for cell in each.members or [""] * len(each)]),
    )
    return Dataset.of((*distinctly_named(before, features), *features, *distinctly_named(after, features)))


def _names(sections: list[Section], dataset: Dataset) -> list[str]:
    named = ([""] * len(each) if each.rows is None else row_names(dataset, each.rows) for each in sections)
    return [name for part in named for name in part]
