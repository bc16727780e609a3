import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import calinski_harabasz_score, davies_bouldin_score

from core.evaluation.scores.summary import score
from core.numeric.distances import Distance


def scored(values, labels, centroids, name="euclidean"):
    points, centroids = (np.array(rows, float).reshape(len(rows), -1) for rows in (values, centroids))
    return score(points, np.array(labels, np.int16), centroids, Distance.parse(name))


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (1e-9, 0), (1e6, 0), (1, 1e10)])
def test_a_gap_in_the_label_numbers(scale, shift):
    values, centroids = np.array([0, 2, 10, 12]), np.array([1, 50, 11])
    found = scored(values * scale + shift, [0, 0, 2, 2], centroids * scale + shift)
    assert found.silhouette.mean == pytest.approx(0.798, abs=5e-4)
    assert found.calinski_harabasz == pytest.approx(50)
    assert found.davies_bouldin == pytest.approx(0.2)
    assert found.explained == pytest.approx(100 / 104)
    assert found.sizes.tolist() == [2, 0, 2]
    assert found.cluster_sse / scale**2 == pytest.approx([2, 0, 2])
    assert found.cluster_silhouettes[1] is None
    assert found.cluster_silhouettes[0] == pytest.approx(found.silhouette.mean)


@pytest.mark.parametrize("scale", [1, 0.1, 1e-9])
def test_zero_denominators_are_not_available(scale):
    nested = scored(np.array([2, 4, 1, 5]) * scale, [0, 0, 1, 1], [3 * scale] * 2)
    assert nested.davies_bouldin is None
    assert nested.calinski_harabasz == pytest.approx(0)
    assert scored(np.array([-1, 1, -2, 2]) * scale, [0, 0, 1, 1], [0, 0]).davies_bouldin is None
    exact = scored(np.array([0, 0, 5, 5]) * scale, [0, 0, 1, 1], [0, 5 * scale])
    assert exact.calinski_harabasz is None
    assert (exact.davies_bouldin, exact.silhouette.mean, exact.explained) == (0, 1, 1)


def test_one_cluster_explains_nothing_and_has_no_indices():
    found = scored([0.1, 0.2, 0.6], [0, 0, 0], [0.3])
    assert found.explained == 0
    assert (found.silhouette, found.calinski_harabasz, found.davies_bouldin) == (None, None, None)
    assert found.cluster_silhouettes == (None,)


def test_constant_data_have_no_variance_to_explain():
    assert scored([0.1] * 3, [0, 0, 0], [0.1]).explained is None


def test_errors_follow_the_centroids_but_indices_only_the_labels():
    found = scored([0, 2, 10, 12], [0, 0, 1, 1], [0, 10])
    assert found.squared_errors.tolist() == [0, 4, 0, 4]
    assert found.distances.tolist() == [0, 2, 0, 2]
    assert (found.sse, found.calinski_harabasz) == (8, 50)


def test_cost_and_distances_follow_the_distance():
    points = [(3, 4), (0, 0)]
    manhattan = scored(points, [0, 0], [(0, 0)], "manhattan")
    assert (manhattan.sse, manhattan.cost, manhattan.distances[0]) == (25, 7, 7)
    cubic = scored(points, [0, 0], [(0, 0)], "minkowski:3")
    assert (cubic.cost, cubic.distances[0]) == pytest.approx((91, 91 ** (1 / 3)))
    cosine = scored([(100, 0), (0, 1)], [0, 0], [(math.sqrt(0.5),) * 2], "cosine")
    assert cosine.cost == pytest.approx(0.586, abs=5e-4)
    assert cosine.distances == pytest.approx([1 - math.sqrt(0.5)] * 2)


@given(st.integers(0, 999), st.sampled_from([(4, 1), (3, 50), (60, 2), (60, 7)]))
def test_indices_agree_with_scikit_learn(seed, shape):
    rng = np.random.default_rng(seed)
    points = rng.normal(size=shape)
    labels = np.arange(len(points)) % rng.integers(2, min(len(points), 6))
    found = scored(points, labels, [points[labels == at].mean(axis=0) for at in np.unique(labels)])
    assert found.calinski_harabasz == pytest.approx(calinski_harabasz_score(points, labels))
    assert found.davies_bouldin == pytest.approx(davies_bouldin_score(points, labels))
    assert found.explained == pytest.approx(1 - found.sse / (points.var(axis=0).sum() * len(points)))
    assert found.sizes @ found.cluster_silhouettes == pytest.approx(found.silhouette.s.sum())
