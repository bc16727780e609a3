import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.numeric.distances import Distance
from core.numeric.nearest_search import NearestSearch

SHAPES = {
    "plain": lambda points: points,
    "far off": lambda points: points + 1e10,
    "tiny": lambda points: points * 1e-100,
    "groups far apart": lambda points: points + 1e9 * (np.arange(len(points)) % 2)[:, None],
    "an outlier": lambda points: np.vstack([points[1:], np.full(points.shape[1], 1e60)]),
    "a grid full of ties": lambda points: (2 * points).round(),
}


@pytest.mark.parametrize("shape", SHAPES)
@given(seed=st.integers(0, 999), features=st.sampled_from([1, 2, 7, 30]), k=st.integers(2, 40))
def test_the_quick_search_equals_the_definition(shape, seed, features, k):
    rng = np.random.default_rng(seed)
    points = SHAPES[shape](rng.normal(size=(600, features)))
    centroids = points[rng.choice(599, k)]
    table = np.linalg.norm(points[:, None] - centroids, axis=2)
    labels, margins = NearestSearch(points, 2).nearest(centroids)
    assert (labels == table.argmin(axis=1)).all()
    table.sort(axis=1)
    assert (margins <= table[:, 1] - table[:, 0]).all()


def test_many_points_and_the_most_centroids(distance):
    measure = Distance.parse(distance)
    points = measure.prepare(np.random.default_rng(0).normal(size=(3_000, 3)))
    labels = measure.nearest(points, points[:256])
    assert labels.dtype == np.int16
    assert (labels == measure.between(points, points[:256]).argmin(axis=1)).all()


@pytest.mark.parametrize("unit", [1, 0.1, 1e-6])
def test_a_tie_goes_to_the_lower_number_in_any_unit(unit):
    assert Distance().nearest(np.array([[3.0]]) * unit, np.array([[9.0], [4], [2]]) * unit).tolist() == [1]
