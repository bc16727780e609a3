from itertools import pairwise

import numpy as np
import pytest
from sklearn.datasets import load_iris

from core import fit
from core.clustering.settings import Algorithm, Init, Settings
from core.errors import InputError
from core.evaluation.choose_k.curve import SweepRow, votes
from core.evaluation.choose_k.sweep import judged, sweep, sweep_k
from core.evaluation.choose_k.wording import headline
from core.evaluation.scores.summary import score
from core.numeric.distances import Distance


def finished(points, distance="euclidean", ks=None, **options):
    *_, last = sweep(np.array(points, float).reshape(len(points), -1), distance, ks, **options)
    assert last.complete
    return last


def assert_scores_are_of_its_centroids(points, row, distance="euclidean"):
    measure = Distance.parse(distance)
    scores = score(points, measure.nearest(measure.prepare(points), row.centroids), row.centroids, measure)
    assert (row.sse, row.cost) == pytest.approx((scores.sse, scores.cost), rel=1e-12)
    assert row.silhouette == (scores.silhouette and pytest.approx(scores.silhouette.mean, abs=1e-13))
    assert row.estimated == bool(scores.silhouette and scores.silhouette.estimated)
    assert row.explained == pytest.approx(scores.explained)
    assert (row.calinski_harabasz, row.davies_bouldin) == (scores.calinski_harabasz, scores.davies_bouldin)


def test_the_verdict_comes_before_the_slower_curves(blobs):
    first, *_, last = snapshots = list(sweep(blobs(3, 30)[0]))
    assert (first.verdict.best_k, first.elbow) == (3, 3)
    assert [row.k for row in first.rows] == list(range(1, 11))
    assert all(row.silhouette and row.gap is None for row in first.rows[1:])
    assert [snapshot.complete for snapshot in snapshots] == [False] * (len(snapshots) - 1) + [True]
    assert all(None not in (row.gap, row.gap_error, row.prediction_strength) for row in last.rows)
    assert list(last.verdict.votes.values()) == [3] * 6


def test_each_score_votes_by_its_own_rule():
    figures = {
        "silhouette": [None, 0.5, 0.7, 0.7, 0.2],
        "calinski_harabasz": [None, 9, 5, 6, 7],
        "davies_bouldin": [None, 0.9, 0.8, 0.7, 0.6],
        "gap": [0, 0.5, 0.9, 1.3, 1.35],
        "prediction_strength": [1, 0.5, 0.85, 0.7, 0.2],
    }
    rows = [
        SweepRow(at + 1, 1, 1, gap_error=0.1, **{name: values[at] for name, values in figures.items()})
        for at in range(5)
    ]
    assert votes(rows) == dict(zip(figures, [3, 2, 5, 4, 3], strict=True))


@pytest.mark.parametrize("distance", ["euclidean", "manhattan", "minkowski:3", "cosine"])
def test_each_row_holds_the_scores_of_a_fit_under_its_distance(distance):
    points = np.repeat(np.eye(3) * 20, 12, axis=0) + np.random.default_rng(0).normal(size=(36, 3))
    found = finished(points, distance, [1, 2, 3, 4])
    assert found.verdict.best_k == 3
    assert found.rows[2].cost == pytest.approx(fit(points, 3, distance=distance).cost)
    for row in found.rows:
        assert_scores_are_of_its_centroids(points, row, distance)


def test_an_estimated_silhouette_is_the_same_figure_as_in_the_scores(blobs):
    points = blobs(3, 7_000)[0]
    row = finished(points, ks=[3]).rows[0]
    assert row.estimated
    assert_scores_are_of_its_centroids(points, row)


def test_neighbouring_k_lead_each_other_to_the_best_known_fits_of_iris():
    best = [152.347952, 78.851441, 57.228473, 46.446182, 39.039987, 34.29823, 29.988944, 27.786092, 25.834055]
    assert [row.sse for row in judged(load_iris().data).rows[1:]] == pytest.approx(best, rel=1e-7)


def test_tight_groups_far_apart_are_still_fitted():
    points = np.add.outer([0, 1e10], [0, 1, 10, 11]).reshape(-1, 1)
    assert [row.sse for row in finished(points, ks=[2, 3, 4]).rows] == [202, 102, 2]


def test_settings_change_the_scores_but_not_the_verdict_and_the_curve_never_rises(blobs):
    points = blobs(8, 10)[0]
    best, excess = judged(points), []
    for seed in range(3):
        settings = Settings(algorithm=Algorithm.LLOYD, init=Init.ROWS, seed=seed)
        found = finished(points, settings=settings, validate=False)
        assert all(after.cost <= before.cost for before, after in pairwise(found.rows))
        assert headline(found.verdict) == headline(best.verdict) == "8 clear clusters."
        excess.append(found.rows[7].cost / best.rows[7].cost)
    assert max(excess) > 2


def test_given_ks_are_kept_to_and_impossible_ones_skipped(blobs):
    assert [row.k for row in finished(blobs(16, 8)[0], ks=[7, 0, 3, 3, 129, 300]).rows] == [3, 7]
    found = finished([4, 4, 4, 9, 9])
    assert [row.k for row in found.rows] == [1, 2]
    assert found.rows[1].calinski_harabasz is None and found.rows[1].gap is None


def test_the_sweep_carries_on_where_the_silhouette_is_undefined():
    assert [row.silhouette is None for row in finished([0, 2, 10, 12]).rows] == [True, False, False, True]


@pytest.mark.parametrize("points", [np.empty((0, 2)), [[1, 2]], [[1, 2]] * 5], ids=len)
def test_too_little_to_compare(points):
    *_, found = sweep(np.array(points, float))
    assert found.complete and found.verdict.best_k is None and found.elbow is None
    assert "too few" in headline(found.verdict)


@pytest.mark.parametrize("distance", ["euclidean", "manhattan", "cosine"])
@pytest.mark.parametrize("shape", [(4, 1), (3, 50)])
def test_one_feature_and_more_features_than_rows(distance, shape):
    found = finished(np.random.default_rng(0).normal(size=shape), distance)
    figures = [value for row in found.rows for value in vars(row).values() if isinstance(value, float)]
    assert len(found.rows) >= 2 and np.isfinite(figures).all()


def test_bad_points_are_refused_not_skipped():
    with pytest.raises(InputError, match="Row 1"):
        finished([[0, 0], [1, 0], [0, 1]], "cosine")


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (2.0**-30, 0), (1e6, 1e9)])
def test_the_same_seed_gives_the_same_sweep_in_any_units(blobs, scale, shift):
    points = blobs(3, 20)[0]
    plain, moved = (finished(values, ks=[2, 3, 4]) for values in (points, points * scale + shift))
    assert headline(plain.verdict) == headline(moved.verdict)
    for one, other in zip(plain.rows, moved.rows, strict=True):
        assert (one.gap, one.prediction_strength) == pytest.approx((other.gap, other.prediction_strength))


def test_sweep_k_gives_each_fit_with_its_silhouette():
    one, two = sweep_k([0, 2, 10, 12], [1, 2, 9], seed=3)
    assert (one.k, one.sse, one.silhouette) == (1, 104, None)
    assert (two.k, two.sse, two.silhouette) == (2, 4, pytest.approx(0.798, abs=5e-4))
    assert two.centroids[two.labels].ravel().tolist() == [1, 1, 11, 11]
