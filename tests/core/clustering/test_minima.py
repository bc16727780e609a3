from dataclasses import replace

import numpy as np

from core.clustering import minima
from core.clustering.minima import local_minima
from core.clustering.result import solve
from core.clustering.settings import Algorithm, Init, Settings

RECTANGLE = np.array([[0.0, 0], [0, 1], [10, 0], [10, 1]])
FROM_ROWS = Settings(2, Algorithm.LLOYD, Init.ROWS, seed=5)


def test_renumbered_partitions_count_as_one_minimum():
    snapshots = list(local_minima(RECTANGLE, FROM_ROWS, 30))
    assert [sum(each.count for each in snapshot) for snapshot in snapshots] == list(range(1, 31))
    assert [each.cost for each in snapshots[-1]] == [1, 100]


def test_different_partitions_of_equal_cost_stay_apart():
    *_, found = local_minima(RECTANGLE / [10, 1], FROM_ROWS, 30)
    assert [each.cost for each in found].count(1) == 2


def test_a_seed_replays_its_minimum(blobs, algorithm):
    points, settings = blobs(200, 2, 1), Settings(6, algorithm, restarts=3)
    *_, found = local_minima(points, settings, 5)
    assert len(found) > 1
    for minimum in found:
        result = solve(points, replace(settings, seed=minimum.seed, restarts=1))
        assert result.cost == minimum.cost and (result.labels == minimum.labels).all()


def test_short_of_memory_the_cheapest_are_kept(blobs, monkeypatch):
    points, settings = blobs(200, 2, 1), replace(FROM_ROWS, k=6)
    *_, every = local_minima(points, settings, 12)
    monkeypatch.setattr(minima, "MAX_LABELS", 600)
    *_, kept = local_minima(points, settings, 12)
    assert len(every) > 3
    assert [(each.seed, each.count) for each in kept] == [(each.seed, each.count) for each in every[:3]]
