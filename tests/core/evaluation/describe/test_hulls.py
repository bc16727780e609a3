import numpy as np
import pytest
from scipy.spatial import ConvexHull

from core.evaluation.describe.hulls import convex_hulls


def area(corners):
    x, y = corners.T
    return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2


@pytest.mark.parametrize(("count", "tolerance"), [(40, 1e-9), (3_000, 1e-9), (60_000, 5e-3)])
def test_hulls_enclose_the_area_that_scipy_finds_also_with_repeated_points(count, tolerance):
    rng = np.random.default_rng(count)
    xy, labels = rng.normal(0, 5, (count, 2)).round(count // 3000), rng.integers(3, size=count)
    for cluster, hull in enumerate(convex_hulls(xy, labels, 3)):
        assert area(hull) == pytest.approx(ConvexHull(xy[labels == cluster]).volume, rel=tolerance)


def test_an_empty_cluster_and_a_single_point():
    hulls = convex_hulls(np.array([[1.0, 2.0]]), np.array([1]), 3)
    assert [np.unique(hull, axis=0).tolist() for hull in hulls] == [[], [[1, 2]], []]
