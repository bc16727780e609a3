import numpy as np
import pytest

from core.evaluation.choose_k.evidence.strength import prediction_strengths, weakest_share


def strengths(points, ks):
    return dict(prediction_strengths(points, ks, np.random.default_rng(0)))


def test_the_weakest_cluster_counts_and_points_alone_do_not():
    labels, predicted = np.array([0, 0, 0, 1, 1, 2]), np.array([3, 3, 1, 0, 0, 0])
    assert weakest_share(labels, predicted) == pytest.approx(1 / 3)


@pytest.mark.parametrize("k", [3, 16])
def test_only_the_true_k_predicts_well(blobs, k):
    found = strengths(blobs(k, 40)[0], [1, k, k + 2])
    assert found[1] == found[k] == 1
    assert found[k + 2] < 0.7


def test_a_half_needs_more_points_than_clusters():
    assert list(strengths(np.arange(6.0)[:, None], [1, 2, 3])) == [1, 2]
