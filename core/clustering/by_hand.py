"""Splitting and merging the clusters that the user picks. Points are prepared."""

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.checks import too_many_clusters
from core.clustering.engine.two_means import TwoMeans, split_centroids
from core.clustering.settings import Settings
from core.errors import InputError
from core.limits import MAX_K
from core.numeric.distances import Distance


def split_cluster(
    points: Floats, labels: Ints, centroids: Floats, cluster: int, distance: Distance
) -> Floats:
    """The centroids after 2-means on one cluster. The new one comes last."""
    if len(centroids) >= MAX_K:
        raise too_many_clusters()
    members = points.compress(labels == cluster, axis=0)
    halves = None
    if len(members):
        two_means = TwoMeans(members, distance, Settings.max_iter, np.random.default_rng(0))
        halves = two_means.split(two_means.whole())
    if halves is None:
        raise InputError(
            "unsplittable",
            "Cluster {cluster} cannot be split: it has fewer than two distinct points.",
            cluster=cluster + 1,
        )
    return split_centroids(centroids, [cluster], np.array([[half.centre for half in halves]]))


def merge_clusters(
    points: Floats, labels: Ints, centroids: Floats, first: int, second: int, distance: Distance
) -> Floats:
    """The centroids with `first` at the centre of both clusters, and `second` removed."""
    if not 0 <= first < second < len(centroids):
        raise InputError("bad_merge", "Choose two different clusters to merge.")
    members = points.compress((labels == first) | (labels == second), axis=0)
    merged = np.delete(centroids, second, axis=0)
    merged[first] = distance.centre(members if len(members) else centroids[[first, second]])
    return merged
