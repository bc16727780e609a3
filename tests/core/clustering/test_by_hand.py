import numpy as np
import pytest

from core.clustering.by_hand import merge_clusters, split_cluster
from core.errors import InputError
from core.numeric.distances import Distance

POINTS = np.array([[0.0], [1], [5], [20], [22], [50], [50]])
LABELS = np.array([0, 0, 0, 0, 0, 1, 1], np.int16)
CENTROIDS = np.array([[9.0], [50], [99]])


@pytest.mark.parametrize(("name", "larger"), [("euclidean", 2), ("manhattan", 1)])
def test_a_split_appends_the_smaller_half(name, larger):
    assert split_cluster(POINTS, LABELS, CENTROIDS, 0, Distance.parse(name)).ravel().tolist() == [
        larger,
        50,
        99,
        21,
    ]


@pytest.mark.parametrize("cluster", [1, 2])
def test_identical_points_and_empty_clusters_cannot_be_split(cluster):
    with pytest.raises(InputError, match=f"Cluster {cluster + 1} cannot be split"):
        split_cluster(POINTS, LABELS, CENTROIDS, cluster, Distance())


def test_a_split_cannot_pass_the_most_clusters():
    with pytest.raises(InputError, match="256"):
        split_cluster(POINTS, LABELS, np.zeros((256, 1)), 0, Distance())


@pytest.mark.parametrize(("name", "centre"), [("euclidean", 148 / 7), ("manhattan", 20)])
def test_a_merge_takes_the_centre_of_both(name, centre):
    merged = merge_clusters(POINTS, LABELS, CENTROIDS, 0, 1, Distance.parse(name))
    assert merged.ravel() == pytest.approx([centre, 99])


def test_a_cluster_cannot_merge_with_itself():
    with pytest.raises(InputError):
        merge_clusters(POINTS, LABELS, CENTROIDS, 1, 1, Distance())
