"""What holds for every algorithm, start and distance."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import fit
from core.clustering.algorithms.registry import distance_for
from core.clustering.run import run
from core.clustering.settings import Algorithm, Init, MergeRule, Settings, SplitRule
from core.clustering.step import Done, Seed, Verdict
from core.errors import InputError
from core.progress import Cancelled, watched

any_settings = st.builds(
    Settings,
    k=st.integers(1, 7),
    algorithm=st.sampled_from(Algorithm),
    init=st.sampled_from(Init),
    seed=st.integers(0, 99),
    max_iter=st.sampled_from([1, 4, 300, 300]),
    tol=st.sampled_from([None, None, 0.3]),
    split_rule=st.sampled_from(SplitRule),
    merge_rule=st.sampled_from(MergeRule),
    final_pass=st.booleans(),
)


def with_distance(settings, distance):
    return Settings(**vars(settings) | {"distance": distance})


@given(settings=any_settings, count=st.sampled_from([12, 12, 80, 2_100]), decimals=st.sampled_from([0, 9]))
def test_every_step_tells_the_truth(blobs, replay, distance, settings, count, decimals):
    points = blobs(count, 3, 4, settings.seed).round(decimals) + 0.25
    measure = distance_for(with_distance(settings, distance))
    prepared = measure.prepare(points)
    accepted = np.inf
    for step, labels in replay(points, with_distance(settings, distance)):
        if step.cost is None:
            continue
        assert step.cost == pytest.approx(measure.costs(prepared, step.centroids[labels]).sum(), rel=1e-9)
        if isinstance(step.event, Verdict) and not step.event.kept:
            assert step.cost == pytest.approx(accepted, rel=1e-8)
        if not step.trial:
            assert step.cost <= accepted * (1 + 1e-9)
            accepted = step.cost
    assert isinstance(step.event, Done)
    assert set(labels) == set(range(settings.k))
    if step.nearest:
        table = measure.between(prepared, step.centroids)
        assert table[np.arange(count), labels] == pytest.approx(table.min(axis=1))
    if step.event.stop in ("stable", "reached-k"):
        best = [measure.centre(prepared[labels == cluster]) for cluster in range(settings.k)]
        assert step.cost == pytest.approx(measure.costs(prepared, np.array(best)[labels]).sum(), rel=1e-9)
    if settings.algorithm is not Algorithm.BISECTING:
        assert step.iteration <= settings.max_iter


@given(settings=any_settings, change=st.sampled_from([(1e-6, 0), (1e6, 0), (1, 1000)]), grid=st.booleans())
def test_units_and_offsets_change_nothing(blobs, replay, settings, change, grid):
    settings = Settings(**vars(settings) | {"tol": None})
    points = blobs(40, 2, 3, settings.seed).round(0 if grid else 9)
    plain, changed = list(replay(points, settings)), list(replay(points * change[0] + change[1], settings))
    assert len(plain) == len(changed)
    assert (plain[-1][1] == changed[-1][1]).all()


@pytest.mark.parametrize("distance", ["manhattan", "cosine", "minkowski:3"])
@pytest.mark.parametrize("unit", [1e-6, 1e6])
def test_units_change_nothing_under_the_other_distances(blobs, algorithm, distance, unit):
    points = blobs(60, 3, 4)
    shift = 0 if distance == "cosine" else 1000
    plain, changed = (
        fit(each, 5, algorithm=algorithm, distance=distance) for each in (points, (points + shift) * unit)
    )
    assert (plain.labels.tolist(), plain.iterations) == (changed.labels.tolist(), changed.iterations)


def test_steps_share_no_memory_with_each_other_or_the_input(blobs, algorithm):
    points = blobs(200, 2, 5)
    steps = list(run(points, Settings(5, algorithm)))
    arrays = [
        points,
        *(a for s in steps for a in (s.centroids, s.new_labels, s.changed_rows) if a is not None),
    ]
    assert not any(np.shares_memory(a, b) for place, a in enumerate(arrays) for b in arrays[:place])
    assert (points == blobs(200, 2, 5)).all()


def test_history_has_one_falling_cost_for_each_iteration(blobs, algorithm):
    result = fit(blobs(300, 2, 9), 7, algorithm=algorithm)
    assert len(result.history) == result.iterations
    assert result.history[-1] == result.sse
    assert (np.diff(result.history) <= 1e-9).all()
    assert not result.labels.flags.writeable and not result.centroids.flags.writeable


def test_restarts_keep_the_best_and_report_progress(blobs):
    points, fractions = blobs(300, 2, 9), []
    with watched(fractions.append):
        steps = list(run(points, Settings(9, Algorithm.LLOYD, Init.ROWS, restarts=8)))
    assert [each for each in fractions if each is not None] == [start / 8 for start in range(8)]
    assert [step.event.starts for step in steps if isinstance(step.event, Seed)] == [8]
    costs = [fit(points, 9, algorithm="lloyd", init="rows", restarts=count).sse for count in range(1, 9)]
    assert steps[-1].cost == min(costs) == costs[steps[0].event.start - 1] < costs[0]


@pytest.mark.parametrize("unit", [1, 0.1, 1e6])
@pytest.mark.parametrize("seed", range(4))
def test_the_earlier_restart_wins_a_tie(algorithm, unit, seed):
    corners = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]) * unit
    results = [fit(corners, 2, algorithm=algorithm, seed=seed, restarts=count) for count in (2, 5, 10)]
    winners = [each.labels.tolist() for each in results if each.sse == pytest.approx(unit**2)]
    assert winners and all(labels == winners[0] for labels in winners)


def test_a_single_start_streams_and_can_be_cancelled(blobs, algorithm):
    def cancel(_):
        raise Cancelled

    steps = run(blobs(5_000, 2, 5), Settings(5, algorithm))
    assert isinstance(next(steps).event, Seed)
    with watched(cancel), pytest.raises(Cancelled):
        list(steps)


@pytest.mark.parametrize("copies", [1, 1_000])
@pytest.mark.parametrize(
    ("values", "k", "sse"),
    [
        (1e10 + np.array([0, 1, 10, 11]), 2, 1),
        ([0, 1, 10, 11, 1e10, 1e10 + 1, 1e10 + 10, 1e10 + 11], 4, 2),
        (1e100 * np.array([0, 1, 10, 11]), 2, 1e200),
        (1e-100 * np.array([0, 1, 10, 11]), 2, 1e-200),
    ],
)
def test_extreme_numbers(algorithm, values, k, sse, copies):
    result = fit(np.tile(values, copies), k, algorithm=algorithm)
    assert result.sse == pytest.approx(sse * copies, rel=1e-9, abs=0)


@pytest.mark.parametrize("shape", [(4, 1), (3, 50)])
@pytest.mark.parametrize("k", [1, 2, 3])
def test_one_feature_and_more_features_than_rows(algorithm, distance, shape, k):
    points = np.random.default_rng(1).normal(size=shape)
    if distance == "cosine" and shape[1] == 1 and k == 3:  # a line has only two directions
        with pytest.raises(InputError, match="which is 2"):
            fit(points, k, algorithm=algorithm, distance=distance)
    else:
        assert len(set(fit(points, k, algorithm=algorithm, distance=distance).labels)) == k
