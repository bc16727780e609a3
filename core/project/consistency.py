"""The rules that the parts of a project keep among themselves, checked on saving and on loading.

Work in progress may not be ready to run (no features, a starting row that was deleted), and still saves.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.clustering.algorithms.registry import check_settings
from core.clustering.spec import ClusteringSpec, Start
from core.data.dataset import Dataset, Role
from core.data.preparation.encoding import feature_count
from core.data.preparation.scaling import Scale
from core.data.preparation.transforms import TRANSFORMS
from core.data.reading.size import check_shape
from core.limits import MAX_K
from core.numeric.distances import Distance
from core.progress import checkpoint
from core.project.archive import require
from core.project.contents import MAX_IDENTITIES, MAX_PINS, Project, StoredResult


def check_project(project: Project) -> None:
    _check_dataset(project.spec.dataset)
    check_settings(project.spec.settings)
    Distance.parse(project.spec.settings.distance)
    require(project.spec.preparation.auto_scale is not Scale.AUTO, "auto_scale")
    require(all(kind in [*TRANSFORMS] for kind in project.spec.preparation.transforms.values()), "transforms")
    excluded = project.spec.preparation.excluded
    require(excluded.mask(project.spec.dataset).sum() == len(excluded), "excluded")
    if project.spec.start is not None:
        _check_start(project.spec.start)
    require(len(project.identities) <= MAX_IDENTITIES, "identities")
    for identity in project.identities:
        require(identity.colour >= 0 and (identity.keys >= 0).all(), "identities")
        require(identity.newest_key is None or -1 <= identity.newest_key < 2**63, "identities")
    if project.result is not None:
        _check_result(project.result, project.spec, len(project.identities))
    for slot, pin in project.pins.items():
        require(0 <= slot < MAX_PINS and pin.result is not None and not pin.pins, "pins")
        check_project(pin)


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
        require(column.numbers is None or not np.isinf(column.numbers).any(), "columns")
        checkpoint()


def _check_start(start: Start) -> None:
    if start.rows is not None:
        require(all(row >= 0 for row in start.rows), "start")
    elif start.centroids is not None:
        require(start.centroids.ndim == 2 and np.isfinite(start.centroids).all(), "start")


def _check_result(result: StoredResult, spec: ClusteringSpec, identities: int) -> None:
    clusters, features = len(result.centroids), feature_count(spec.dataset.features)
    require(1 <= clusters <= MAX_K and features, "result")
    for centroids in (result.centroids, result.start_centroids):
        require(centroids is None or _are_centroids(centroids, features), "result")
    require(0 < len(result.labels) == spec.preparation.kept_rows(spec.dataset).sum(), "result")
    require(result.labels.min() >= 0 and result.labels.max() < clusters, "result")
    require(
        np.isfinite([result.cost, *filter(None, result.costs)]).all() and result.iterations >= 0, "result"
    )
    chosen = result.cluster_identities
    require(len(chosen) in (0, clusters) and all(0 <= at < identities for at in chosen), "identities")


def _are_centroids(centroids: NDArray[Any], features: int) -> bool:
    return centroids.shape[1:] == (features,) and bool(np.isfinite(centroids).all())
