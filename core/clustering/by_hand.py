"""Splitting and merging the clusters that the user picks. Points are prepared."""

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.checks import too_many_clusters
from core.clustering.distances import Distance
from core.clustering.halving import Halver
from core.clustering.reshaping import split_centroids
from core.clustering.settings import Settings
from core.errors import Problem
from core.limits import MAX_K


def split_cluster(
    points: Floats, labels: Ints, centroids: Floats, cluster: int, distance: Distance
) -> Floats:
    """The centroids after 2-means on one cluster. The new one comes last."""
    if len(centroids) >= MAX_K:
        raise too_many_clusters()
    members = points.compress(labels == cluster, axis=0)
    halves = None
    if len(members):
        halver = Halver(members, distance, Settings.max_iter, np.random.default_rng(0))
        halves = halver.halve(halver.whole())
    if halves is None:
        raise Problem(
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
        raise Problem("bad_merge", "Choose two different clusters to merge.")
    members = points.compress((labels == first) | (labels == second), axis=0)
    merged = np.delete(centroids, second, axis=0)
    merged[first] = distance.centre(members if len(members) else centroids[[first, second]])
    return merged
