import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import pairwise_distances

from core import fit
from core.errors import InputError
from core.numeric.distances import Distance


@pytest.mark.parametrize(
    ("text", "name", "p"),
    [("euclidean", "euclidean", 2), (" Manhattan", "manhattan", 1), ("minkowski:1.5", "minkowski", 1.5)],
)
def test_names_are_parsed(text, name, p):
    assert Distance.parse(text) == Distance(name, p)


@pytest.mark.parametrize(
    "text", ["", "chebyshev", "cosine:2", "minkowski", "minkowski:0.5", "minkowski:nan", "minkowski:inf"]
)
def test_bad_names_are_refused(text):
    with pytest.raises(InputError):
        Distance.parse(text)


@pytest.mark.parametrize("features", [1, 3, 20])
@pytest.mark.parametrize("text", ["euclidean", "manhattan", "cosine", "minkowski:1.5", "minkowski:30"])
def test_distances_equal_scikit_learns(text, features):
    distance = Distance.parse(text)
    a, b = np.split(np.random.default_rng(0).normal(size=(50, features)), [40])
    options = {"p": distance.p} if distance.name == "minkowski" else {}
    expected = pairwise_distances(a, b, metric=distance.name, **options)
    assert distance.between(distance.prepare(a), distance.prepare(b)) == pytest.approx(expected, abs=1e-9)


def test_far_off_points_keep_their_precision():
    points = 1e10 + np.array([[0.0, 0], [3, 4]])
    assert Distance().between(points, points).tolist() == [[0, 5], [5, 0]]


@given(st.integers(0, 999), st.sampled_from([1, 1.01, 1.5, 2, 2.5, 3, 12, 60]), st.integers(1, 30))
def test_no_nearby_point_costs_less_than_the_centre(seed, p, count):
    rng = np.random.default_rng(seed)
    points = rng.exponential(size=(count, 2)).round(seed % 3)
    distance = Distance("minkowski", p)
    centre = distance.centre(points)
    nudges = rng.normal(size=(40, 2)) * np.logspace(-5, 0, 40)[:, None]
    rival = min(distance.costs(points, centre + nudge).sum() for nudge in nudges)
    assert distance.costs(points, centre).sum() <= rival * (1 + 1e-12)


def test_manhattan_uses_the_median():
    result = fit([0, 0, 9], 1, distance="manhattan")
    assert (result.centroids.item(), result.cost, result.sse) == (0, 9, 81)


def test_cosine_uses_the_mean_of_unit_vectors():
    result = fit([[100, 0], [0, 1]], 1, distance="cosine")
    assert result.centroids[0] == pytest.approx([0.5**0.5] * 2)
    assert result.cost == pytest.approx(0.586, abs=1e-3)


def test_a_zero_vector_is_refused_by_its_row():
    with pytest.raises(InputError) as refusal:
        fit([[1, 0], [0, 0], [0, 1]], 2, distance="cosine")
    assert (refusal.value.code, refusal.value.values["row"]) == ("zero_vector", 2)


def test_a_centroid_that_cancels_keeps_a_direction(algorithm):
    result = fit([[1, 0], [-1, 0]], 1, distance="cosine", algorithm=algorithm)
    assert np.linalg.norm(result.centroids) == pytest.approx(1)
    assert result.cost == pytest.approx(2)


def test_huge_and_tiny_vectors_have_directions():
    units = Distance.parse("cosine").prepare(np.array([[3e200, 4e200], [3e-200, 4e-200]]))
    assert units == pytest.approx(np.array([[0.6, 0.8]] * 2))
