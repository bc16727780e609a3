from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from core.clustering.result import solve
from core.clustering.settings import Algorithm, Init, Settings
from core.errors import InputError
from core.evaluation.choose_k.sweep import sweep, sweep_k
from core.evaluation.scores.summary import score
from core.numeric.distances import Distance

QUICK = Settings(restarts=1)


def finished(points, settings=QUICK, ks=None):
    *_, last = sweep(np.array(points, float).reshape(len(points), -1), settings, ks)
    assert last.complete
    return last


def assert_replays(points, row):
    fit = solve(points, row.settings, row.start)
    scores = score(points, fit.labels, fit.centroids, Distance.parse(row.settings.distance))
    assert (row.sse, row.cost) == (fit.sse, fit.cost)
    assert row.silhouette == (scores.silhouette and pytest.approx(scores.silhouette.mean, abs=1e-13))
    assert row.estimated == bool(scores.silhouette and scores.silhouette.estimated)
    assert row.explained == pytest.approx(scores.explained)
    assert (row.calinski_harabasz, row.davies_bouldin) == (scores.calinski_harabasz, scores.davies_bouldin)


def test_cheap_curves_come_first_then_the_suggestion_then_the_rest(blobs):
    snapshots = list(sweep(blobs(3, 30)[0], QUICK))
    assert [row.k for row in snapshots[0].rows] == [1]
    decided = next(snapshot for snapshot in snapshots if snapshot.suggestion)
    assert [row.k for row in decided.rows] == list(range(1, 11))
    assert all(row.silhouette and row.gap is None for row in decided.rows[1:])
    assert (decided.suggestion.k, decided.elbow) == (3, 3)
    assert [snapshot.complete for snapshot in snapshots] == [False] * (len(snapshots) - 1) + [True]
    assert all(None not in (row.gap, row.gap_error, row.prediction_strength) for row in snapshots[-1].rows)


@pytest.mark.parametrize("distance", ["euclidean", "manhattan", "minkowski:3", "cosine"])
@pytest.mark.parametrize("algorithm", list(Algorithm))
def test_each_row_is_a_run_that_can_be_replayed(distance, algorithm):
    points = np.repeat(np.eye(3) * 20, 12, axis=0) + np.random.default_rng(0).normal(size=(36, 3))
    found = finished(points, replace(QUICK, algorithm=algorithm, distance=distance), [1, 2, 3, 4])
    assert found.suggestion.k == 3
    for row in found.rows:
        assert_replays(points, row)


def test_an_estimated_silhouette_is_the_same_figure_as_in_the_scores(blobs):
    points = blobs(3, 7_000)[0]
    row = finished(points, ks=[3]).rows[0]
    assert row.estimated
    assert_replays(points, row)


def test_the_curve_never_rises_and_restarted_rows_replay(blobs):
    points = blobs(8, 10)[0]
    restarted = 0
    for seed in range(4):
        settings = Settings(algorithm=Algorithm.LLOYD, init=Init.ROWS, seed=seed)
        rows = next(s.rows for s in sweep(points, settings, range(1, 13)) if s.suggestion)
        assert all(after.cost <= before.cost for before, after in pairwise(rows))
        for row in rows:
            restarted += row.start is not None
            assert_replays(points, row)
    assert 0 < restarted < 20


def test_given_ks_are_kept_to_and_impossible_ones_skipped(blobs):
    assert [row.k for row in finished(blobs(16, 8)[0], ks=[7, 0, 3, 3, 129, 300]).rows] == [3, 7]
    found = finished([4, 4, 4, 9, 9])
    assert [row.k for row in found.rows] == [1, 2]
    assert found.rows[1].calinski_harabasz is None and found.rows[1].gap is None


def test_the_sweep_carries_on_where_the_silhouette_is_undefined():
    assert [row.silhouette is None for row in finished([0, 2, 10, 12]).rows] == [True, False, False, True]


@pytest.mark.parametrize("points", [np.empty((0, 2)), [[1, 2]], [[1, 2]] * 5, [[1, 2], [3, 4]]], ids=len)
def test_too_little_to_compare(points):
    *_, found = sweep(np.array(points, float), QUICK)
    assert found.complete and found.suggestion.k is None and found.elbow is None
    assert "too few" in found.suggestion.reason


@pytest.mark.parametrize("distance", ["euclidean", "manhattan", "cosine"])
@pytest.mark.parametrize("shape", [(4, 1), (3, 50)])
def test_one_feature_and_more_features_than_rows(distance, shape):
    found = finished(np.random.default_rng(0).normal(size=shape), replace(QUICK, distance=distance))
    figures = [value for row in found.rows for value in vars(row).values() if isinstance(value, float)]
    assert len(found.rows) >= 2 and np.isfinite(figures).all()


def test_bad_points_are_refused_not_skipped():
    with pytest.raises(InputError, match="Row 1"):
        finished([[0, 0], [1, 0], [0, 1]], Settings(distance="cosine"))


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (2.0**-30, 0), (1e6, 1e9)])
def test_the_same_seed_gives_the_same_sweep_in_any_units(blobs, scale, shift):
    points = blobs(3, 20)[0]
    plain, moved = (finished(values, ks=[2, 3, 4]) for values in (points, points * scale + shift))
    assert plain.suggestion == moved.suggestion
    for one, other in zip(plain.rows, moved.rows, strict=True):
        assert (one.gap, one.prediction_strength) == pytest.approx((other.gap, other.prediction_strength))


def test_sweep_k_gives_each_fit_with_its_silhouette():
    one, two = sweep_k([0, 2, 10, 12], [1, 2, 9], seed=3)
    assert (one.k, one.sse, one.silhouette) == (1, 104, None)
    assert (two.k, two.sse, two.silhouette) == (2, 4, pytest.approx(0.798, abs=5e-4))
    assert two.centroids[two.labels].ravel().tolist() == [1, 1, 11, 11]
