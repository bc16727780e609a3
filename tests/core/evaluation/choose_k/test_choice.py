import numpy as np
import pandas as pd
import pytest

from core.clustering.settings import Settings
from core.evaluation.choose_k.choice import Evidence
from core.evaluation.choose_k.curve import SweepRow
from core.evaluation.choose_k.sweep import sweep

QUICK = Settings(restarts=1)
BENT_AT_4 = [100, 60, 35, 10, 9, 8.2, 7.5]


def decided(points, settings=QUICK, ks=None):
    return next(snapshot for snapshot in sweep(points, settings, ks) if snapshot.suggestion)


def evidence(costs, widest, tightest):
    return Evidence(
        [
            SweepRow(k, cost, cost, 0.5 + 0.1 * (k == widest), calinski_harabasz=1.0 + (k == tightest))
            for k, cost in enumerate(costs, 1)
        ]
    )


@pytest.mark.parametrize(
    ("costs", "widest", "tightest", "k", "runner_up", "words"),
    [
        (BENT_AT_4, 4, 4, 4, None, "both highest at k = 4"),
        (BENT_AT_4, 4, 7, 4, None, "silhouette is highest at k = 4"),
        (BENT_AT_4, 2, 4, 4, 2, "Calinski-Harabasz is highest at k = 4, and the curve bends"),
        (BENT_AT_4, 2, 2, 4, 2, "bends sharply at k = 4"),
        (BENT_AT_4[:4], 4, 4, 4, None, "a larger k may fit better"),
        ([1 / k for k in range(1, 8)], 3, 5, 3, None, "silhouette is highest at k = 3"),
    ],
)
def test_the_reason_names_what_decided(costs, widest, tightest, k, runner_up, words):
    found = evidence(costs, widest, tightest).suggest(lambda k: True)
    assert (found.k, found.runner_up) == (k, runner_up)
    assert words in found.reason.format(**found.values)


def test_a_k_that_does_not_stand_out_is_passed_over():
    assert evidence(BENT_AT_4, 2, 4).suggest(lambda k: k == 2).k == 2
    assert "No clear clusters" in evidence(BENT_AT_4, 2, 4).suggest(lambda k: False).reason


@pytest.mark.parametrize(("k", "features"), [(2, 2), (5, 8), (9, 2), (10, 2), (11, 3), (23, 2)])
def test_generated_clusters_are_counted(blobs, k, features):
    found = decided(blobs(k, 20, features, apart=7)[0])
    assert (found.suggestion.k, found.elbow) == (k, k)
    assert (found.rows[-1].k > 10) == (k >= 10)


@pytest.mark.parametrize("stretch", [1, 6])
@pytest.mark.parametrize("features", [2, 3, 10])
@pytest.mark.parametrize("cloud", ["uniform", "normal"])
def test_a_single_cloud_has_no_clusters_and_no_elbow(cloud, features, stretch):
    points = getattr(np.random.default_rng(features), cloud)(size=(120, features))
    found = decided(points * np.geomspace(1, stretch, features))
    assert (found.suggestion.k, found.suggestion.runner_up, found.elbow) == (None, None, None)
    assert found.rows[-1].k == 10


def test_random_ratings_are_not_clusters():
    ratings = np.random.default_rng(0).integers(1, 6, (1_000, 2)).astype(float)
    assert decided(ratings).suggestion.k is None


@pytest.mark.parametrize("cloud", ["exponential", "lognormal", "laplace"])
def test_long_tails_are_not_clusters(cloud):
    points = getattr(np.random.default_rng(0), cloud)(size=(300, 3))
    assert decided(np.column_stack([points, np.full(300, 0.1)])).suggestion.k is None


def test_a_small_cluster_beside_a_large_one_is_not_a_tail():
    points = np.random.default_rng(0).normal(size=(325, 2))
    points[:25] += 5
    assert decided(points).suggestion.k == 2


def test_more_features_than_rows(blobs):
    assert decided(blobs(3, 12, features=50, apart=30)[0]).suggestion.k == 3


def test_a_range_that_stops_short_says_so(blobs):
    found = decided(blobs(6, 20)[0], ks=range(2, 7)).suggestion
    assert found.k == 6 and "larger k" in found.reason


@pytest.mark.parametrize(
    ("name", "columns", "zscore", "answers"),
    [
        ("testSet.txt", slice(2), False, {4}),
        ("testSet2.txt", slice(2), False, {3}),
        ("wine.csv", slice(1, None), True, {3}),
        ("Mall_Customers.csv", slice(3, 5), False, {5}),
        ("iris.csv", slice(1, 5), False, {2, 3}),
        ("penguins.csv", slice(2, 6), True, {2, 3}),
    ],
)
def test_textbook_data(reference, name, columns, zscore, answers):
    options = {"sep": "\t", "header": None} if name.endswith(".txt") else {}
    points = pd.read_csv(reference / "textbook" / name, **options).iloc[:, columns].dropna().to_numpy(float)
    points = points / points.std(axis=0) if zscore else points
    assert decided(points, Settings()).suggestion.k in answers


@pytest.mark.parametrize("name", ["r15", "dim032", "a1", "s1", "s3", "unbalance", "a3"])
def test_benchmark_sets(reference, name):
    points, labels = (np.loadtxt(reference / "benchmark" / f"{name}.{kind}") for kind in ("tsv", "labels"))
    assert decided(points, Settings()).suggestion.k == len(np.unique(labels))
