import numpy as np
import pytest

from core import fit
from core.clustering.run import run
from core.clustering.seeding import pick_chances, weighted_draws
from core.clustering.settings import Algorithm, Init, Settings
from core.clustering.step import Seed
from core.numeric.distances import Distance


def seed_steps(points, k, init, **options):
    steps = run(points, Settings(k, Algorithm.LLOYD, init, **options))
    return [step for step in steps if isinstance(step.event, Seed)]


@pytest.mark.parametrize("init", Init)
def test_repeated_points_never_waste_a_centroid(algorithm, init):
    for seed in range(10):
        assert fit([0] * 50 + [1, 2], 3, algorithm=algorithm, init=init, seed=seed).sse == 0


@pytest.mark.parametrize("init", [Init.PLUS_PLUS, Init.ROWS, Init.FARTHEST])
@pytest.mark.parametrize("zeros", [50, 5_000])
def test_picked_rows_are_distinct_points(init, zeros):
    points = np.array([0.3] * zeros + [1, 2])[:, None]
    steps = seed_steps(points, 3, init)
    rows = [row for step in steps for row in step.event.rows]
    assert (points[rows] == steps[-1].centroids).all()
    assert sorted(points[rows, 0]) == [0.3, 1, 2]


def test_chances_follow_the_squared_distance():
    points = np.array([[0.0], [1], [3]])
    assert pick_chances(points, points[:1], Distance()).tolist() == [0, 0.1, 0.9]
    assert pick_chances(points, points[:0], Distance()) == pytest.approx([1 / 3] * 3)
    assert pick_chances(points, points, Distance()).tolist() == [0, 0, 0]


@pytest.mark.parametrize("count", [100, 3_000])
def test_a_step_reports_the_chance_that_its_point_had(blobs, distance, count):
    points, measure = blobs(count, 3, 5), Distance.parse(distance)
    before = points[:0]
    for step in seed_steps(points, 5, Init.PLUS_PLUS, distance=distance):
        chances = pick_chances(measure.prepare(points), before, measure)
        assert step.event.chance == pytest.approx(chances[step.event.rows[0]], rel=1e-3)
        before = step.centroids
    assert len(before) == 5


@pytest.mark.parametrize("count", [10, 30_001])
def test_draws_invert_the_running_sum(count):
    rng = np.random.default_rng(0)
    weights = rng.random(count) * (np.arange(count) % 3 == 1)
    uniforms = np.array([0, *rng.random(5), 1 - 2.0**-53])
    running = weights.cumsum()
    assert (
        weighted_draws(weights, uniforms).tolist()
        == running.searchsorted((1 - uniforms) * running[-1]).tolist()
    )


def test_farthest_first_takes_the_farthest(blobs):
    points = blobs(100, 2, 4)
    centroids = seed_steps(points, 4, Init.FARTHEST)[-1].centroids
    for placed in range(1, 4):
        farthest = Distance().between(points, centroids[:placed]).min(axis=1).argmax()
        assert (centroids[placed] == points[farthest]).all()


def test_box_spreads_and_partition_huddles():
    points = np.random.default_rng(0).random((2_000, 2)) * [1, 100] + 50
    box = (seed_steps(points, 20, Init.BOX)[0].centroids - 50) / [1, 100]
    partition = (seed_steps(points, 20, Init.PARTITION)[0].centroids - 50) / [1, 100]
    assert ((box > 0) & (box < 1)).all() and (box.std(axis=0) > 0.2).all()
    assert np.abs(partition - 0.5).max() < 0.15
