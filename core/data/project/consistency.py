"""The rules that the parts of a project keep among themselves, checked on saving and on loading.

Work in progress may not be ready to run (no features, a starting row that was deleted), and still saves.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.clustering.checks import check_settings
from core.clustering.distances import Distance
from core.data.dataset import Dataset, Role
from core.data.project.archive import require
from core.data.project.contents import MAX_IDENTITIES, Project, StoredResult
from core.data.reading.size import check_shape
from core.data.scaling import Scale
from core.data.study import Start, Study
from core.limits import MAX_K
from core.progress import checkpoint


def check_project(project: Project) -> None:
    _check_dataset(project.study.dataset)
    check_settings(project.study.settings)
    Distance.parse(project.study.settings.distance)
    require(project.study.auto_scale is not Scale.AUTO, "auto_scale")
    if project.study.start is not None:
        _check_start(project.study.start)
    require(len(project.identities) <= MAX_IDENTITIES, "identities")
    for identity in project.identities:
        require(identity.colour >= 0 and (identity.keys >= 0).all(), "identities")
        require(identity.newest_key is None or -1 <= identity.newest_key < 2**63, "identities")
    if project.result is not None:
        _check_result(project.result, project.study, len(project.identities))


def _check_dataset(dataset: Dataset) -> None:
    columns = dataset.columns
    check_shape(len(dataset), len(columns))
    require(columns and len({column.name for column in columns}) == len(columns), "columns")
    require(sum(column.role is Role.CLASS for column in columns) <= 1, "columns")
    require((dataset.keys[:1] >= 0).all() and (dataset.keys[1:] > dataset.keys[:-1]).all(), "keys")
    for column in columns:
        parts = [part for part in (column.numbers, column.cells) if part is not None]
        require(parts and all(len(part) == len(dataset) for part in parts), "columns")
    for column in dataset.features:
        require(column.numbers is not None and not np.isinf(column.numbers).any(), "columns")
        checkpoint()


def _check_start(start: Start) -> None:
    if start.rows is not None:
        require(all(row >= 0 for row in start.rows), "start")
    elif start.centroids is not None:
        require(start.centroids.ndim == 2 and np.isfinite(start.centroids).all(), "start")


def _check_result(result: StoredResult, study: Study, identities: int) -> None:
    clusters, features = len(result.centroids), len(study.dataset.features)
    require(1 <= clusters <= MAX_K and features, "result")
    for centroids in (result.centroids, result.start_centroids):
        require(centroids is None or _are_centroids(centroids, features), "result")
    require(0 < len(result.labels) == _count_points(study), "result")
    require(result.labels.min() >= 0 and result.labels.max() < clusters, "result")
    require(np.isfinite(result.cost) and result.iterations >= 0, "result")
    chosen = result.cluster_identities
    require(len(chosen) in (0, clusters) and all(0 <= at < identities for at in chosen), "identities")


def _are_centroids(centroids: NDArray[Any], features: int) -> bool:
    return centroids.shape[1:] == (features,) and bool(np.isfinite(centroids).all())


def _count_points(study: Study) -> int:
    """The length of the study's space, without the cost of building it."""
    left_out = np.zeros(len(study.dataset), bool)
    for column in study.dataset.features:
        assert column.numbers is not None
        gaps = np.isnan(column.numbers)
        if not study.fill_gaps or gaps.all():
            left_out |= gaps
        checkpoint()
    return len(left_out) - int(left_out.sum())
