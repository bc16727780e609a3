"""How each cluster differs from the whole."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, Self

import numpy as np

from core.arrays import Floats, Ints, Mask
from core.data.preparation.feature_matrix import FeatureMatrix
from core.numeric import centres
from core.numeric.arithmetic import cluster_means, unit_of
from core.numeric.blocks import blocks

SAMPLE_CELLS = 400_000
FEWEST_SAMPLED, MOST_SAMPLED = 50, 5_000  # of each cluster


class Clustered(Protocol):
    """What is needed of a `Clustering`, which lies a layer above."""

    @property
    def matrix(self) -> FeatureMatrix: ...
    @property
    def labels(self) -> Ints: ...
    @property
    def centroids(self) -> Floats: ...
    @property
    def centroid_values(self) -> Floats: ...


@dataclass(frozen=True, eq=False)
class Contrasts:
    """How the clusters differ, as (k, features) tables of the points as clustered."""

    clustering: Clustered
    sizes: Ints
    means: Floats  # for a level of a text column, its share
    offsets: Floats  # see `profile`
    dominance: Floats

    @classmethod
    def of(cls, clustering: Clustered) -> Self:
        given = clustering.matrix.points, clustering.labels, len(clustering.centroids)
        sizes = np.bincount(clustering.labels, minlength=len(clustering.centroids))
        return cls(clustering, sizes, cluster_means(*given), profile(*given), dominance(*given))

    @property
    def indicators(self) -> Mask:
        return self.clustering.matrix.pipeline.encoding.indicators

    @cached_property
    def shares(self) -> frozendict[int, Floats]:
        """For each feature of only 0 and 1, the share of ones in each cluster."""
        values, labels = self.clustering.matrix.values, self.clustering.labels
        flags = np.ones(values.shape[1], bool)
        for rows in blocks(*values.shape):
            flags &= ((values[rows] == 0) | (values[rows] == 1)).all(axis=0)
        k, sizes = len(self.sizes), np.maximum(self.sizes, 1)
        return frozendict(
            {at: np.bincount(labels, values[:, at], k) / sizes for at in np.flatnonzero(flags).tolist()}
        )


def profile(values: Floats, labels: Ints, k: int) -> Floats:
    """(k, features): cluster mean minus overall mean, in deviations. Zero where empty or constant."""
    mean, unit = centres.mean(values), unit_of(values)
    varies = unit > 0
    unit[~varies] = 1
    squares = sum((((values[rows] - mean) / unit) ** 2).sum(axis=0) for rows in blocks(*values.shape))
    deviations = np.sqrt(squares / len(values)) * unit
    defined = np.outer(np.bincount(labels, minlength=k) > 0, varies)
    offsets = cluster_means(values, labels, k) - mean
    return np.divide(offsets, deviations, out=np.zeros_like(offsets), where=defined)


def dominance(values: Floats, labels: Ints, k: int) -> Floats:
    """(k, features): how much likelier a member is to lie above a point of another cluster than below it.

    This is Cliff's delta, from -1 to 1. It goes by ranks, so no long tail sways it.
    """
    sizes = np.bincount(labels, minlength=k)
    sample = cluster_sample(labels, k, values.shape[1])
    own = labels[sample]
    counts = np.maximum(np.bincount(own, minlength=k), 1)
    weights = (sizes / counts / len(labels))[own]
    ranks = np.empty((k, values.shape[1]))
    for block in blocks(values.shape[1], len(sample), least=1):
        for at, column in enumerate(values[sample, block].T, block.start):
            _, tie = np.unique(column, return_inverse=True)
            shares = np.bincount(tie, weights)
            ranks[:, at] = np.bincount(own, (shares.cumsum() - shares / 2)[tie], k) / counts
    others = (1 - sizes / len(labels))[:, None]
    defined = (others > 0) & (sizes > 0)[:, None]
    return np.divide(2 * ranks - 1, others, out=np.zeros_like(ranks), where=defined).clip(-1, 1)


def cluster_sample(labels: Ints, k: int, features: int) -> Ints:
    """Every point of a small cluster and a fixed random choice from a large one, cluster by cluster."""
    most = int(np.clip(SAMPLE_CELLS // (features * k), FEWEST_SAMPLED, MOST_SAMPLED))
    groups = np.split(np.argsort(labels, kind="stable"), np.bincount(labels, minlength=k).cumsum()[:-1])
    rng = np.random.default_rng(0)
    return np.concatenate([g if len(g) <= most else rng.choice(g, most, replace=False) for g in groups])
