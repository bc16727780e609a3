import numpy as np
import pytest
from sklearn.decomposition import PCA

from core.evaluation.describe.projection import Projection


@pytest.mark.parametrize("shape", [(50, 2), (40_000, 4), (3, 50), (5, 300), (300, 400)])
def test_it_agrees_with_scikit_learn(shape):
    points = np.random.default_rng(0).normal(size=shape) / np.arange(1, shape[1] + 1) ** 0.5
    found, peer = Projection.principal(points), PCA(2, svd_solver="full").fit(points)
    assert found.shares == pytest.approx(peer.explained_variance_ratio_)
    assert found.apply(points) == pytest.approx(peer.transform(points), abs=1e-6)


@pytest.mark.parametrize(("scale", "shift"), [(1e-200, 0), (1e200, 0), (1, 1e10), (-1, 0)])
def test_axes_do_not_depend_on_units_or_direction(scale, shift):
    points = np.array([[2.0, -2], [-2, 2], [1, 1], [-1, -1]])
    found = Projection.principal(points * scale + shift)
    assert found.axes == pytest.approx(np.array([[1, 1], [-1, 1]]) / 2**0.5)
    assert found.shares == pytest.approx((0.8, 0.2))


@pytest.mark.parametrize("rows", [0, 1, 7])
def test_data_without_variance_lie_at_the_origin(rows):
    points = np.full((rows, 3), 0.1)
    found = Projection.principal(points)
    assert found.shares == (0, 0)
    assert found.apply(points).tolist() == [[0, 0]] * rows


def test_one_feature_fills_the_first_axis():
    points = np.array([[1.0], [3]])
    found = Projection.principal(points)
    assert found.shares == (1, 0)
    assert found.apply(points).tolist() == [[-1, 0], [1, 0]]
