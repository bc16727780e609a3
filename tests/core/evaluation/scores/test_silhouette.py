import threading
import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from sklearn.metrics import silhouette_samples

from core.errors import InputError
from core.evaluation.scores import silhouette as module
from core.evaluation.scores.silhouette import silhouette, silhouette_values, silhouettes
from core.numeric.distances import Distance
from core.progress import Cancelled, watched

METRICS = {
    "euclidean": {"metric": "euclidean"},
    "manhattan": {"metric": "cityblock"},
    "minkowski:3": {"metric": "minkowski", "p": 3},
    "cosine": {"metric": "cosine"},
}


def by_definition(points, labels, name="euclidean"):
    table = cdist(points, points, **METRICS[name])
    np.fill_diagonal(table, 0)
    return silhouette_samples(table, labels, metric="precomputed")


def test_a_point_alone_scores_zero():
    found = silhouette(np.array([[0.0], [2], [10]]), np.array([0, 0, 1]), Distance())
    assert found.s == pytest.approx([0.8, 0.75, 0])
    assert found.a == pytest.approx([2, 2, 0])
    assert found.b == pytest.approx([10, 8, 9])
    assert found.neighbour.tolist() == [1, 1, 0]
    assert not found.estimated


def test_flat_lists_and_any_labels_will_do():
    assert silhouette_values([0, 2, 10], ["A", "A", "B"]) == pytest.approx([0.8, 0.75, 0])


@pytest.mark.parametrize("labels", [[0, 0, 0], [2, 2, 2], [0, 1, 2]])
def test_one_cluster_or_one_per_point_has_no_silhouette(labels):
    points = np.array([[0.0], [2], [10]])
    assert silhouette(points, np.array(labels), Distance()) is None
    with pytest.raises(InputError, match="at least 2 clusters"):
        silhouette_values(points, labels)


def test_identical_points_score_zero():
    assert silhouette_values(np.ones((4, 2)), [0, 0, 1, 1]).tolist() == [0] * 4


@given(
    st.integers(0, 999), st.integers(8, 700), st.sampled_from([2, 3, 14, 120]), st.sampled_from(list(METRICS))
)
def test_blocks_agree_with_the_definition(seed, count, features, name):
    rng = np.random.default_rng(seed)
    count = min(count, 40_000 // features)
    points = rng.normal(size=(count, features))[rng.integers(count, size=count)]
    labels = rng.permutation(np.arange(count) % rng.integers(2, 7)) * 2
    found = silhouette(points, labels, Distance.parse(name))
    assert found.s == pytest.approx(by_definition(points, labels, name), abs=1e-10)
    assert (found.neighbour != labels).all() and np.isin(found.neighbour, labels).all()


@pytest.mark.parametrize("features", [2, 40])
def test_threads_agree_with_the_definition_and_with_themselves(blobs, features):
    points, labels = blobs(7, 301, features, apart=3)
    found = silhouette_values(points, labels)
    assert found == pytest.approx(by_definition(points, labels), abs=1e-12)
    assert np.array_equal(found, silhouette_values(points, labels))


@pytest.mark.parametrize(("scale", "shift"), [(1e-200, 0), (1e-9, 0), (1, 1e10), (1e200, 0)])
def test_units_and_offsets_change_nothing(scale, shift):
    points, labels = np.array([[0.0], [2], [10], [12]]), np.array([0, 0, 2, 2])
    found = silhouette(points * scale + shift, labels, Distance())
    assert found.mean == pytest.approx((9 / 11 + 7 / 9) / 2, abs=1e-12)
    assert found.a / scale == pytest.approx([2] * 4)


def test_tight_groups_far_apart_keep_their_precision(blobs):
    points, labels = blobs(4, 200, apart=4)
    points[labels >= 2] += 1e10
    assert silhouette_values(points, labels) == pytest.approx(by_definition(points, labels), abs=1e-9)


def test_one_pass_serves_many_labellings():
    points = np.random.default_rng(0).random((400, 3))
    labellings = [np.arange(400) % k for k in (1, 2, 150, 400, 200, 3)]
    for labels, found in zip(labellings, silhouettes(points, labellings, Distance()), strict=True):
        if labels.max() in (0, 399):
            assert found is None
        else:
            assert found.s == pytest.approx(by_definition(points, labels), abs=1e-12)


def test_twenty_thousand_points_are_exact_in_little_memory(blobs):
    points, labels = blobs(4, 5_000)
    tracemalloc.start()
    found = silhouette(points, labels, Distance())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert not found.estimated and peak < 50e6
    own = cdist(points[:1], points[labels == labels[0]])
    assert found.a[0] == pytest.approx(own.sum() / 4_999, rel=1e-12)


def test_thirty_thousand_points_get_a_repeatable_estimate_that_says_so(blobs):
    points, labels = blobs(3, 10_000)
    found = silhouette(points, labels, Distance())
    assert found.estimated and found.mean == found.s.mean()
    assert np.array_equal(found.s, silhouette(points, labels, Distance()).s)
    assert not silhouette(points, labels, Distance.parse("cosine")).estimated


@pytest.mark.parametrize("name", ["euclidean", "manhattan"])
@pytest.mark.parametrize("k", [2, 5])
def test_the_estimate_is_close_for_every_point(blobs, monkeypatch, name, k):
    points, labels = blobs(k, 700, features=3, apart=4)
    labels[:3] = k + 1  # a tiny cluster, after an empty one
    exact = silhouette(points, labels, Distance.parse(name))
    monkeypatch.setattr(module, "EXACT_POINTS", 100)
    found = silhouette(points, labels, Distance.parse(name))
    assert found.estimated
    assert found.mean == pytest.approx(exact.mean, abs=0.005)
    assert found.s == pytest.approx(exact.s, abs=0.05)
    assert (found.neighbour == exact.neighbour).mean() > 0.97


@pytest.mark.parametrize("count", [1_000, 8_000, 30_000])
def test_cancelling_stops_the_work_and_its_threads(blobs, count):
    points, labels = blobs(4, count // 4)
    calls = []

    def watcher(_):
        calls.append(threading.current_thread())
        if len(calls) == 9:
            raise Cancelled

    before = threading.active_count()
    with watched(watcher), pytest.raises(Cancelled):
        silhouette(points, labels, Distance())
    assert threading.active_count() == before
    assert set(calls) == {threading.current_thread()}
