"""The steps behind a stored result. Random streams and algorithms change, so a replay must prove itself."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from core.arrays import LABEL, UNASSIGNED
from core.clustering.run import Clusterer
from core.clustering.spec import ClusteringSpec
from core.clustering.step import Step
from core.data.preparation.feature_matrix import FeatureMatrix
from core.errors import InputError
from core.project.contents import StoredResult
from core.table_clustering import run_spec

ROUNDING = 1e-7  # relative; iterated centres are no more exact


def replayed_steps(spec: ClusteringSpec, matrix: FeatureMatrix, stored: StoredResult) -> list[Step]:
    """Those of a run that ends in the stored result, in as many iterations if there is such a run."""
    found: list[Step] = []
    for steps in _runs(spec, matrix, stored):
        if _ends_in(steps, stored):
            if steps[-1].iteration == stored.iterations:
                return steps
            found = found or steps
    if not found:
        raise InputError(
            "replay-differs",
            "The saved result is kept, but its steps are unknown: its settings now give another result.",
        )
    return found


def _runs(spec: ClusteringSpec, matrix: FeatureMatrix, stored: StoredResult) -> Iterator[list[Step]]:
    with suppress(InputError):
        yield list(run_spec(spec, matrix))
    if stored.start_centroids is not None:  # these need no random numbers, and live mode began from them
        with suppress(InputError):
            clusterer = Clusterer(matrix.points, replace(spec.settings, algorithm=spec.algorithm))
            yield list(clusterer.steps(stored.start_centroids))


def _ends_in(steps: list[Step], stored: StoredResult) -> bool:
    labels, centroids = np.full(len(stored.labels), UNASSIGNED, LABEL), steps[-1].centroids
    for step in steps:
        step.relabel(labels)
    if centroids.shape != stored.centroids.shape or not np.array_equal(labels, stored.labels):
        return False
    spread = np.ptp(stored.centroids, axis=0).max() or np.abs(stored.centroids).max()
    return bool(np.allclose(centroids, stored.centroids, rtol=1e-13, atol=ROUNDING * spread))
