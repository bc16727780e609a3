from itertools import pairwise, product

import numpy as np
import pytest
from sklearn.datasets import load_iris

from core import fit
from core.clustering.run import run
from core.clustering.settings import Algorithm, MergeRule, Settings, SplitRule
from core.clustering.step import (
    Assurance,
    Done,
    Merge,
    Optimum,
    Search,
    Split,
    Stage,
    Stop,
    Transfer,
    Verdict,
)
from core.numeric.distances import Distance

IRIS_BEST = [
    152.347952,
    78.851441,
    57.228473,
    46.446182,
    39.039987,
    34.298230,
    29.988944,
    27.786092,
    25.834055,
]


def least_sse(points, k):
    """Of all the ways to part a few points."""
    members = np.eye(k)[np.array(list(product(range(k), repeat=len(points))))]
    explained = (np.square(members.mT @ points).sum(axis=2) / members.sum(axis=1).clip(1)).sum(axis=1)
    return np.square(points).sum() - explained.max()


def finds_every_cluster(centroids, truth):
    table = Distance().between(centroids, truth)
    return len(set(table.argmin(axis=0))) == len(set(table.argmin(axis=1))) == len(truth)


@pytest.mark.parametrize(("split_rule", "merge_rule"), list(product(SplitRule, MergeRule)))
def test_it_leaves_the_local_minimum_that_holds_lloyd(split_rule, merge_rule):
    points, start = [[0, 0], [0, 1], [10, 0], [10, 1]], [[5, 0], [5, 1]]
    assert fit(points, 2, init=start).sse == 100
    assert (
        fit(points, 2, init=start, algorithm="split-merge", split_rule=split_rule, merge_rule=merge_rule).sse
        == 1
    )


def test_small_data_plays_textbook_lloyd_and_then_improves(blobs):
    points = blobs(300, 2, 12)
    textbook = list(run(points, Settings(9, Algorithm.LLOYD)))[:-1]
    steps = list(run(points, Settings(9)))
    assert [(s.event, s.stage) for s in steps[: len(textbook)]] == [(s.event, Stage.LLOYD) for s in textbook]
    assert {step.stage for step in steps[len(textbook) :]} == {Stage.IMPROVING}
    assert steps[-1].cost < textbook[-1].cost
    assert sum(isinstance(step.event, Verdict) and not step.event.kept for step in steps) == 1


@pytest.mark.parametrize("count", [300, 4_000])
def test_numbers_stay_steady_through_splits_and_merges(blobs, count):
    steps = list(run(blobs(count, 2, 20, seed=3, spread=25), Settings(16, init="partition")))
    merges = 0
    for before, step in pairwise(steps):
        if isinstance(step.event, Split):
            assert step.origins == (*range(16), *(cluster for cluster, _ in step.event.pairs))
        elif isinstance(step.event, Merge):
            merges += 1
            survivors, absorbed = zip(*step.event.pairs, strict=True)
            assert sorted([*step.origins, *absorbed]) == list(range(len(before.centroids)))
            for number, origin in enumerate(step.origins):
                assert origin == number or (number in absorbed and origin >= 16)
                assert origin in survivors or (step.centroids[number] == before.centroids[origin]).all()
    assert merges > 1


def test_a_single_point_move_is_a_step_of_its_own():
    # 2 is nearer to its own mean, 1, than to 3.2, yet SSE falls from 2 to 0.72 when it moves.
    steps = list(
        run(np.array([[0], [2], [3.2]]), Settings(2, Algorithm.SPLIT_MERGE, max_iter=3), [[1], [3.2]])
    )
    assert (steps[-2].event, steps[-1].cost) == (Transfer(1), pytest.approx(0.72))


@pytest.mark.parametrize("seed", range(6))
def test_tiny_data_reaches_the_least_sse_of_all_partitions(seed):
    points = np.random.default_rng(seed).normal(size=(9, 2))
    assert fit(points, 3).sse == pytest.approx(least_sse(points, 3))


def test_searching_a_summary_shares_out_whole_groups_better():
    searched = plain = 0
    for seed in range(20):
        rng = np.random.default_rng(seed)
        points = rng.normal(0, 6, (9, 1, 12)) + rng.normal(size=(9, 240, 12))
        means = points.mean(axis=1)
        best = pytest.approx(np.square(points - means[:, None]).sum() + 240 * least_sse(means, 3))
        searched += fit(points.reshape(-1, 12), 3).sse == best
        plain += fit(points.reshape(-1, 12), 3, restarts=1).sse == best
    assert searched >= 16 > plain, (searched, plain)


@pytest.mark.parametrize("distinct", [4, 5, 9])
def test_large_data_with_few_distinct_points(distinct):
    points = np.eye(distinct)
    assert fit(points.repeat(600, axis=0), 3).sse == pytest.approx(600 * (distinct - 3))


@pytest.mark.parametrize(("k", "best"), list(enumerate(IRIS_BEST, 2)))
def test_iris_reaches_its_best_known_sse(k, best):
    assert fit(load_iris().data, k).sse == pytest.approx(best, abs=1e-6)


@pytest.mark.parametrize("distance", ["euclidean", "manhattan"])
@pytest.mark.parametrize("init", ["k-means++", "rows", "partition"])
def test_a_grid_of_clusters_is_found_from_any_start(init, distance):
    truth = 6.0 * np.array(list(product(range(6), repeat=2)))
    points = truth.repeat(80, axis=0) + np.random.default_rng(0).normal(size=(2_880, 2))
    result = fit(points, 36, init=init, distance=distance)
    assert result.converged and finds_every_cluster(result.centroids, truth)


@pytest.mark.parametrize("name", ["r15", "dim032", "a1", "s1", "s3", "unbalance", "a3", "birch1"])
def test_the_public_benchmarks_are_solved(reference, name):
    points = np.loadtxt(reference / "benchmark" / f"{name}.tsv")
    labels = np.loadtxt(reference / "benchmark" / f"{name}.labels")
    truth = np.array([points[labels == label].mean(axis=0) for label in np.unique(labels)])
    for seed in range(1 if name == "birch1" else 4):
        assert finds_every_cluster(fit(points, len(truth), seed=seed).centroids, truth)


def test_the_textbook_set_gets_past_its_usual_local_minimum(reference):
    assert fit(np.loadtxt(reference / "textbook" / "testSet.txt"), 4).sse == pytest.approx(149.954305)


@pytest.mark.parametrize("count", [200, 5_000])
def test_a_run_that_finds_nothing_better_plays_as_plain_lloyd(count):
    points = np.random.default_rng(0).normal(size=(count, 2)) + [3, 0] * (np.arange(count) % 2)[:, None]
    *textbook, end = run(points, Settings(2, Algorithm.LLOYD))
    *steps, done = run(points, Settings(2))
    assert [(s.event, s.stage, s.iteration) for s in steps] == [
        (s.event, s.stage, s.iteration) for s in textbook
    ]
    assert (done.event, done.stage) == (Done(Stop.STABLE, Assurance.SEARCHED), Stage.LLOYD)
    assert (done.cost, done.iteration) == (end.cost, end.iteration)


def test_plain_lloyd_on_large_data_does_not_use_up_the_last_iteration():
    result = fit(
        np.random.default_rng(0).normal(size=(5_000, 2)) * [1.1, 1], 2, max_iter=6, batched_search=False
    )
    assert result.converged and result.iterations <= 6


@pytest.mark.parametrize(("count", "features"), [(300, 2), (3_000, 2), (3_000, 12)])
def test_the_batched_search_is_one_trial_and_beats_single_trials(count, features):
    points = np.random.default_rng(0).lognormal(size=(count, features))
    steps = list(run(points, Settings(14)))
    (at,) = (at for at, step in enumerate(steps) if isinstance(step.event, Search))
    assert steps[at].trial and steps[at + 2].event.kept
    assert steps[-1].cost < fit(points, 14, restarts=1).sse


def test_a_sample_of_large_data_misses_no_far_group(monkeypatch):
    monkeypatch.setattr("core.numeric.tuning.SAMPLE_ROWS", 2_000)
    rng = np.random.default_rng(0)
    points = np.vstack([rng.random((20_000, 2)), [[40, 0], [0, 40], [40, 40]]])
    assert sorted(np.bincount(fit(points, 7).labels))[:4] == [1, 1, 1, pytest.approx(5_000, rel=0.05)]


def test_one_feature_ends_at_the_exact_optimum_in_a_step_of_its_own():
    points = np.random.default_rng(1).lognormal(size=(3_000, 1))
    *_, before, optimum, done = run(points, Settings(8))
    assert isinstance(optimum.event, Optimum) and optimum.cost < before.cost
    assert (optimum.centroids.argsort(axis=0) == before.centroids.argsort(axis=0)).all()
    assert done.event == Done(Stop.STABLE, Assurance.OPTIMAL)
    others = [fit(points, 8, seed=seed, init="partition").sse for seed in range(3)]
    assert others == pytest.approx([done.cost] * 3, rel=1e-10)


@pytest.mark.parametrize(
    ("names", "mean_gap"), [(("gr666", "liver"), 0.001), (("page", "tsplib3038"), 0.0015)]
)
def test_the_records_are_approached(reference, names, mean_gap):
    rows = (line.split("\t") for line in (reference / "records" / "records.tsv").read_text().splitlines())
    gaps = [
        fit(np.loadtxt(reference / "records" / f"{name}.tsv"), int(k)).sse / float(best) - 1
        for name, k, best, _ in rows
        if name in names and int(k) <= 20
    ]
    assert np.mean(gaps) < mean_gap and max(gaps) < 0.015
