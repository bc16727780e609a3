import json
import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris

from core.data.editing import strokes
from core.data.editing.generators import generate
from core.evaluation.choose_k.sweep import judged, sweep
from core.evaluation.choose_k.wording import headline, reasons


def verdict_on(points, **options):
    return next(sweep(np.array(points, float).reshape(len(points), -1), **options)).verdict


def answer(points, **options):
    verdict = verdict_on(points, **options)
    return verdict.structure, verdict.best_k


def spirals(arms):
    angles = np.linspace(2, 8, 100)
    paths = (angles[:, None] * strokes.on_circle(angles + 2 * np.pi * arm / arms) for arm in range(arms))
    return np.vstack([strokes.spray(path, 0.45, 5, True, arm) for arm, path in enumerate(paths)])


@pytest.mark.parametrize(("k", "features"), [(2, 2), (5, 8), (9, 2), (10, 2), (11, 3), (23, 2)])
def test_round_clusters_are_clear_and_counted(blobs, k, features):
    found = judged(blobs(k, 20, features, apart=7)[0])
    assert (found.verdict.structure, found.verdict.best_k, found.elbow) == ("clear", k, k)
    assert (found.rows[-1].k > 10) == (k >= 10)
    assert found.verdict.votes["silhouette"] == found.verdict.votes["elbow"] == k


@pytest.mark.parametrize("kind", ["moons", "rings"])
def test_bent_groups_are_shapes_and_each_point_is_in_its_own(kind):
    points, classes = generate(kind, 300, 1, 0)
    found = judged(points)
    assert (found.verdict.structure, found.verdict.best_k, found.elbow) == ("shapes", 2, None)
    assert len(set(zip(classes, found.verdict.groups, strict=True))) == 2
    assert [row.k for row in found.rows] == list(range(1, 11))


def test_the_arms_of_a_sprayed_spiral_are_counted():
    assert answer(spirals(3)) == ("shapes", 3)


def test_two_moons_of_twenty_clicks_each_are_counted():
    arc = strokes.on_circle(np.linspace(0, np.pi, 20))
    assert answer(np.random.default_rng(0).normal(np.vstack([arc, (1, 0.5) - arc]), 0.03)) == ("shapes", 2)


def test_one_ring_is_not_clear_clusters():
    assert answer(strokes.ring(np.zeros(2), 1, 0.1, 300, 0))[0] in ("weak", "none")


def test_two_overlapping_groups_are_weak_but_a_gaussian_with_their_covariance_is_none():
    rng = np.random.default_rng(2)
    points = rng.normal(size=(400, 8))
    points[:160] += 2.6 / np.sqrt(8)
    assert answer(points) == ("weak", 2)
    assert answer(rng.normal(size=(400, 8)) @ np.linalg.cholesky(np.cov(points.T)).T)[0] == "none"


def test_overlapping_groups_are_weak_and_have_a_runner_up():
    points = np.random.default_rng(0).normal(size=(240, 6))
    points[:, :3] += np.repeat(np.eye(3) * 2.3, 80, axis=0)
    verdict = verdict_on(points)
    assert (verdict.structure, verdict.best_k) == ("weak", 3)
    assert headline(verdict).endswith(f"use k = 3, or else {verdict.runner_up}.")


@pytest.mark.parametrize("features", [2, 10])
@pytest.mark.parametrize("cloud", ["uniform", "normal"])
def test_a_single_cloud_has_no_structure_and_no_elbow_but_a_best_k(cloud, features):
    points = getattr(np.random.default_rng(features), cloud)(size=(120, features))
    found = judged(points * np.geomspace(1, 6, features))
    assert (found.verdict.structure, found.elbow, found.rows[-1].k) == ("none", None, 10)
    assert found.verdict.best_k > 1


NOISE = {
    "binary": lambda rng: rng.integers(2, size=(200, 3)),
    "three levels": lambda rng: rng.integers(3, size=(200, 2)),
    "logged counts": lambda rng: np.log1p(rng.poisson(2, (300, 2))),
    "repeated rows": lambda rng: rng.normal(size=(50, 2)).repeat(4, axis=0),
    "Pareto": lambda rng: rng.pareto(1.5, (300, 2)),
    "skewed": lambda rng: np.column_stack([rng.lognormal(size=(300, 3)), np.full(300, 0.1)]),
    "wide": lambda rng: rng.normal(size=(40, 100)),
}


@pytest.mark.parametrize("kind", NOISE)
def test_noise_gets_no_confident_k(kind):
    assert answer(NOISE[kind](np.random.default_rng(0)))[0] in ("none", "weak")


@pytest.mark.parametrize("far", [12, 1e9])
def test_a_far_row_is_named_and_makes_no_k(blobs, far):
    cloud = np.random.default_rng(0).normal(size=(100, 2))
    verdict = verdict_on(np.insert(cloud, 30, far, axis=0))
    assert (verdict.structure, verdict.outliers) == ("none", (30,))
    assert reasons(verdict, np.arange(101) + 2)[-1].startswith("Row 33 is an outlier.")
    verdict = verdict_on(np.vstack([blobs(3, 30)[0], [[30 * far, 0], [0, 30 * far]]]))
    assert (verdict.structure, verdict.best_k, verdict.outliers) == ("clear", 3, (90, 91))


def test_a_small_cluster_beside_a_large_one_is_neither_a_tail_nor_outliers():
    points = np.random.default_rng(0).normal(size=(325, 2))
    points[:25] += 5
    verdict = verdict_on(points)
    assert (verdict.structure, verdict.best_k, verdict.outliers) == ("clear", 2, ())


@pytest.mark.parametrize(
    ("points", "k"),
    [
        ([(1, 4), (1, 3), (0, 4), (5, 1), (6, 2), (4, 0)], 2),
        ([(2, 10), (2, 5), (8, 4), (5, 8), (7, 5), (6, 4), (1, 2), (4, 9)], 3),
        ([4, 4, 4, 9, 9], 2),
        ([1, 2], 2),
        ([(1, 2)] * 5, None),
        ([(1, 2)], None),
    ],
)
def test_an_exercise_has_too_few_rows_to_judge_but_a_best_k(points, k):
    assert answer(points) == ("too-few", k)


def test_two_species_of_iris_touch_so_both_counts_are_named():
    found = judged(load_iris().data)
    assert (found.verdict.best_k, found.verdict.runner_up, found.elbow) == (3, 2, 3)


def test_one_feature():
    assert answer(np.random.default_rng(0).normal(np.repeat([0, 8, 20], 30))) == ("clear", 3)


def test_more_features_than_rows(blobs):
    assert answer(blobs(3, 12, features=50, apart=30)[0]) == ("clear", 3)


def test_a_range_that_stops_short_says_so(blobs):
    points = blobs(6, 20)[0]
    short, enough = (verdict_on(points, ks=range(2, end)) for end in (5, 7))
    assert short.best_k <= 4 and "a larger k" in reasons(short, np.arange(120))[-1]
    assert (enough.best_k, enough.ends_range) == (6, False)


@pytest.mark.parametrize("kind", ["binary", "skewed"])
def test_the_order_of_the_rows_changes_nothing(kind):
    rng = np.random.default_rng(1)
    points = NOISE[kind](rng).astype(float)
    one, other = judged(points), judged(rng.permutation(points))
    assert headline(one.verdict) == headline(other.verdict)
    assert [row.cost for row in one.rows] == pytest.approx([row.cost for row in other.rows], rel=1e-9)


def test_the_blas_kernel_changes_nothing():
    script = """
import json, numpy as np
from core.evaluation.choose_k.sweep import judged
found = judged(np.random.default_rng(0).integers(5, size=(300, 4)).astype(float))
print(json.dumps([found.verdict.best_k, *(row.cost for row in found.rows)]))
"""
    own, old = (
        json.loads(subprocess.check_output([sys.executable, "-c", script], env=os.environ | kernel))
        for kernel in ({}, {"OPENBLAS_CORETYPE": "Nehalem"})
    )
    assert own == pytest.approx(old, rel=1e-9)


@pytest.mark.parametrize(
    ("name", "columns", "zscore", "structure", "answers"),
    [
        ("testSet.txt", slice(2), False, "clear", {4}),
        ("testSet2.txt", slice(2), False, "clear", {3}),
        ("wine.csv", slice(1, None), True, "clear", {3}),
        ("Mall_Customers.csv", slice(3, 5), False, "clear", {5}),
        ("iris.csv", slice(1, 5), False, "clear", {2, 3}),
        ("penguins.csv", slice(2, 6), True, "clear", {2, 3}),
        ("USArrests.csv", slice(1, None), True, "weak", {2, 4}),
    ],
)
def test_textbook_data(reference, name, columns, zscore, structure, answers):
    options = {"sep": "\t", "header": None} if name.endswith(".txt") else {}
    points = pd.read_csv(reference / "textbook" / name, **options).iloc[:, columns].dropna().to_numpy(float)
    assert answer(points / points.std(axis=0) if zscore else points) in {(structure, k) for k in answers}


@pytest.mark.parametrize("name", ["r15", "dim032", "a1", "s1", "s3", "unbalance", "a3"])
def test_benchmark_sets(reference, name):
    points, labels = (np.loadtxt(reference / "benchmark" / f"{name}.{kind}") for kind in ("tsv", "labels"))
    assert answer(points) == ("clear", len(np.unique(labels)))


@pytest.mark.parametrize(("name", "expected"), [("R_biopsy", ("clear", 2)), ("wut_windows", ("shapes", 5))])
def test_public_sets_that_are_not_round(reference, name, expected):
    assert answer(np.loadtxt(reference / "choose-k" / f"{name}.tsv")) == expected


def test_probing_leaves_no_trace_in_a_curve_with_long_tails(reference):
    assert judged(np.loadtxt(reference / "records" / "page.tsv")).rows[-1].k == 10
