import numpy as np
import pytest
from scipy.spatial.distance import jaccard

import core
from core.clustering.settings import Settings
from core.evaluation.describe import stability as module
from core.evaluation.describe.stability import best_jaccard, stability, stability_grade
from core.progress import Cancelled, watched


def stability_of(points, k):
    points = np.asarray(points, float).reshape(len(points), -1)
    result = core.fit(points, k)
    return stability(points, result.labels, result.centroids, Settings(k)), result.labels


def test_the_best_jaccard_matches_scipy():
    labels, others = np.random.default_rng(0).integers(3, size=(2, 60))
    expected = [max(1 - jaccard(labels == a, others == b) for b in range(3)) for a in range(3)]
    np.testing.assert_allclose(best_jaccard(labels, others, 4), [*expected, np.nan])


def test_a_real_group_is_stable_and_the_pieces_of_a_round_cloud_are_not():
    rng = np.random.default_rng(0)
    turns = np.linspace(0, 2 * np.pi, 120, endpoint=False)
    points = np.vstack([rng.normal(20, 0.1, (30, 2)), np.transpose([np.cos(turns), np.sin(turns)])])
    found, labels = stability_of(points, 3)
    assert (found.samples, found.rows) == (100, 150)
    assert found.jaccard[labels[0]] == 1
    assert np.delete(found.jaccard, labels[0]).max() < 0.75
    np.testing.assert_array_equal(stability_of(points, 3)[0].jaccard, found.jaccard)


def test_a_sample_may_hold_fewer_distinct_points_than_k():
    assert stability_of([0, 0, 5, 9], 3)[0].jaccard.tolist() == [1, 1, 1]


def test_a_large_table_is_sampled_and_can_be_cancelled(monkeypatch):
    monkeypatch.setattr(module, "WORK", 1)
    points = np.random.default_rng(0).normal(size=(3_000, 1)) + np.repeat([[0], [20]], 1_500, axis=0)
    found, _ = stability_of(points, 2)
    assert (found.samples, found.rows, found.jaccard.tolist()) == (20, 2_000, [1, 1])

    def cancel(fraction):
        if fraction:
            raise Cancelled

    with watched(cancel), pytest.raises(Cancelled):
        stability(points, np.repeat([0, 1], 1_500), np.array([[0.0], [20]]), Settings(2))


def test_grades_follow_the_figure_as_shown():
    grades = [stability_grade(figure) for figure in (0.849, 0.84, 0.7, 0.59, np.nan)]
    assert grades == ["highly stable", "stable", "doubtful", "unstable", "not available"]
