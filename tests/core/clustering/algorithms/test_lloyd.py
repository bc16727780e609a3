import numpy as np
import pytest
from sklearn.cluster import KMeans

from core import fit
from core.clustering.run import run
from core.clustering.settings import Algorithm, Settings
from core.clustering.step import Assign, Done, Seed, Stop, Update
from core.numeric.distances import Distance

# Zhou Zhihua, Machine Learning (2016), table 9.1: density and sugar content, in thousandths.
WATERMELONS = """697 460 774 376 634 264 608 318 556 215 403 237 481 149 437 211 666 91 243 267
245 57 343 99 639 161 657 198 360 370 593 42 719 103 359 188 339 241 282 257
748 232 714 346 483 312 478 437 525 369 751 489 532 472 473 376 725 445 446 459"""


@pytest.mark.parametrize(
    ("rows", "first_means", "iterations", "sse"),
    [
        ([5, 11, 23], [[0.493, 0.207], [0.394, 0.066], [0.602, 0.396]], 5, 0.41256725),
        ([0, 1, 2], [[0.605, 0.460], [0.744, 0.361], [0.491, 0.216]], 6, 0.47296353),
    ],
)
def test_the_worked_example(rows, first_means, iterations, sse):
    points = np.array(WATERMELONS.split(), float).reshape(-1, 2) / 1000
    steps = list(run(points, Settings(3), points[rows]))
    assert [type(step.event) for step in steps] == [Seed, *[Assign, Update] * (iterations - 1), Assign, Done]
    assert steps[2].centroids == pytest.approx(np.array(first_means), abs=6e-4)
    assert (steps[-2].event.switched, steps[-1].iteration) == (0, iterations)
    assert steps[-1].cost == pytest.approx(sse, abs=1e-8)
    assert steps[1].new_labels[29] == (0 if rows[0] == 0 else 2)


@pytest.mark.parametrize(
    ("count", "features", "k"), [(60, 2, 3), (900, 5, 7), (20_000, 2, 12), (3_000, 40, 40)]
)
def test_labels_equal_scikit_learns(blobs, count, features, k):
    points = blobs(count, features, k, spread=1.5)
    peer = KMeans(k, init=points[:k], tol=0).fit(points)
    result = fit(points, k, init=points[:k])
    assert (result.labels == peer.labels_).all()
    assert result.iterations == peer.n_iter_
    assert result.sse == pytest.approx(peer.inertia_, rel=1e-10)


@pytest.mark.parametrize("count", [80, 3_000])
def test_skipping_settled_points_equals_measuring_them_all(blobs, replay, distance, count):
    points, measure = blobs(count, 3, 4, spread=1.5), Distance.parse(distance)
    prepared = measure.prepare(points)
    for step, labels in replay(points, Settings(6, Algorithm.LLOYD, distance=distance, max_iter=25)):
        if isinstance(step.event, Assign):
            assert (labels == measure.between(prepared, step.centroids).argmin(axis=1)).all()
        elif isinstance(step.event, Update):
            centres = [measure.centre(prepared[labels == cluster]) for cluster in range(6)]
            assert step.centroids == pytest.approx(np.array(centres), abs=1e-9)


def test_an_emptied_cluster_is_refilled_and_the_run_goes_on():
    steps = list(run(np.array([[2.0], [3], [7], [8]]), Settings(3), np.array([[0.0], [5], [10]])))
    refills = [place for place, step in enumerate(steps) if getattr(step.event, "refilled", ())]
    assert refills and steps[refills[-1] + 1].event.switched > 0
    assert steps[-1].cost == 0.5


@pytest.mark.parametrize("limits", [{}, {"max_iter": 1}, {"max_iter": 2}, {"tol": 1e9}])
@pytest.mark.parametrize("distance", ["euclidean", "manhattan", "minkowski:3"])
def test_no_stop_leaves_a_cluster_empty(limits, distance):
    assert set(fit([2, 3, 7, 8], 3, init=[0, 5, 10], distance=distance, **limits).labels) == {0, 1, 2}


def test_a_first_pass_with_one_cluster():
    assert sorted(fit([0, 1, 9, 10], 2, init=[5, 100]).centroids.ravel()) == [0.5, 9.5]


def test_an_early_stop_leaves_no_stale_label():
    result = fit([0, 2, 3, 10], 2, init=[0, 2], max_iter=1)
    assert (result.centroids.ravel().tolist(), result.labels.tolist()) == ([0, 5], [0, 0, 1, 1])
    assert (result.sse, result.converged, result.stop, result.history) == (
        33,
        False,
        Stop.ITERATION_LIMIT,
        (33,),
    )


def test_the_tolerance_stops_at_the_first_small_move(blobs):
    steps = list(run(blobs(500, 2, 1), Settings(4, Algorithm.LLOYD, tol=0.05)))
    moves = [step.event.largest_move for step in steps if isinstance(step.event, Update)]
    assert moves[-1] <= 0.05 < min(moves[:-1])
    assert steps[-1].event == Done(Stop.TOLERANCE)


def test_a_long_timeline_holds_only_what_changed(blobs):
    steps = list(run(blobs(30_000, 2, 1), Settings(10, Algorithm.LLOYD)))
    arrays = [array for step in steps for array in (step.new_labels, step.changed_rows) if array is not None]
    assert steps[-1].iteration > 50
    assert sum(array.nbytes for array in arrays) < 30_000 * 2 * 6
