import numpy as np
import pytest

from core.clustering.settings import Settings
from core.evaluation.choose_k.strength import prediction_strength, weakest_share


def test_the_weakest_cluster_counts_and_points_alone_do_not():
    labels, predicted = np.array([0, 0, 0, 1, 1, 2]), np.array([3, 3, 1, 0, 0, 0])
    assert weakest_share(labels, predicted) == pytest.approx(1 / 3)


def test_only_the_true_k_predicts_well(blobs):
    points = blobs(3, 40)[0]
    one, three, five = (prediction_strength(points, Settings(k, restarts=1)) for k in (1, 3, 5))
    assert one == three == 1
    assert five < 0.7


def test_halves_too_small_or_too_alike_give_none():
    assert prediction_strength(np.arange(6.0)[:, None], Settings(3)) is None
    assert prediction_strength(np.array([[0.0]] * 19 + [[1]]), Settings(2)) is None
