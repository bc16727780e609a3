import numpy as np
import pytest
from sklearn.datasets import make_blobs

from core import fit
from core.clustering.settings import Algorithm, Settings, SplitRule
from core.clustering.step import Done, Split, Stage, Stop
from core.numeric.distances import Distance


@pytest.mark.parametrize("rule", SplitRule)
def test_an_unsplittable_cluster_is_passed_over(replay, rule):
    points = np.array([[0.0], [0], [0], [0], [10], [12]])
    *_, (last_split, _), (done, _) = replay(points, Settings(3, Algorithm.BISECTING, split_rule=rule))
    assert [each.cost_split for each in last_split.event.candidates] == [None, 0]
    assert sorted(done.centroids.ravel()) == [0, 10, 12]


@pytest.mark.parametrize("seed", range(20))
def test_the_two_rules_differ(seed):
    points = [0, 3, 6, 9, 100, 100, 106.5, 106.5]
    errors = [fit(points, 3, algorithm="bisecting", split_rule=rule, seed=seed).sse for rule in SplitRule]
    assert errors == pytest.approx([45, 51.25])


def test_tree_labels_are_marked_and_a_final_pass_makes_them_nearest(blobs, replay):
    points = blobs(400, 2, 1)
    for final_pass in False, True:
        *_, (done, labels) = replay(points, Settings(5, Algorithm.BISECTING, final_pass=final_pass))
        assert done.nearest == final_pass == (labels == Distance().nearest(points, done.centroids)).all()
        assert done.event == Done(Stop.STABLE if final_pass else Stop.REACHED_K)
        assert done.stage == (Stage.LLOYD if final_pass else Stage.BISECTING)


def test_a_final_pass_mends_the_tree_on_a_line():
    points = [0] * 4 + [8, 12] + [20] * 4
    tree, mended = (fit(points, 3, algorithm="bisecting", final_pass=each) for each in (False, True))
    assert (tree.sse, mended.sse) == pytest.approx((51.2, 8))


@pytest.mark.parametrize("count", [150, 6_000])
def test_each_split_lists_every_cluster_and_takes_the_best(blobs, replay, distance, count):
    points, measure = blobs(count, 3, 6), Distance.parse(distance)
    (step, labels), *splits, _ = replay(points, Settings(6, Algorithm.BISECTING, distance=distance))
    assert not labels.any() and len(splits) == 5
    for following, new_labels in splits:
        assert isinstance(following.event, Split)
        candidates, ((chosen, new),) = following.event.candidates, following.event.pairs
        costs = np.bincount(labels, measure.costs(measure.prepare(points), step.centroids[labels]))
        assert [each.size for each in candidates] == np.bincount(labels).tolist()
        assert [each.cost for each in candidates] == pytest.approx(costs)
        assert [each.cost_rest for each in candidates] == pytest.approx(costs.sum() - costs)
        assert following.cost == pytest.approx(min(each.cost_split + each.cost_rest for each in candidates))
        assert (np.array(following.origins)[new_labels] == labels).all()
        assert following.origins[new] == chosen
        step, labels = following, new_labels


def test_no_split_of_large_data_cuts_through_a_group():
    points = make_blobs(20_000, 10, centers=8, random_state=0)[0]
    errors = [fit(points, 8, algorithm="bisecting", seed=seed).sse for seed in range(40)]
    assert max(errors) < 1.02 * fit(points, 8).sse


@pytest.mark.parametrize("rule", SplitRule)
def test_clusters_split_side_by_side_keep_their_own_figures(rule):
    rng = np.random.default_rng(0)
    sizes, spreads = [1_500, 1_200, 900, 500, 260, 40], [0.2, 9, 1, 5, 0.5, 3]
    groups = [
        100 * rng.normal(size=3) + rng.normal(0, s, (n, 3)) for n, s in zip(sizes, spreads, strict=True)
    ]
    points = np.vstack([*groups, np.zeros((1_100, 3)), [[0, 0, 9]]])
    result = fit(points, 40, algorithm="bisecting", split_rule=rule)
    parts = [points[result.labels == cluster] for cluster in range(40)]
    assert result.centroids == pytest.approx(np.array([part.mean(axis=0) for part in parts]), abs=1e-8)
    assert result.sse == pytest.approx(sum(len(part) * part.var(axis=0).sum() for part in parts))
