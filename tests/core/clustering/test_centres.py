"""The centre as a choice of its own."""

from itertools import pairwise, product

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from core import fit
from core.clustering.run import run
from core.clustering.settings import Algorithm, Init, Settings
from core.clustering.step import Stop, Update
from core.errors import InputError
from core.limits import MAX_MEDOID_ROWS
from core.numeric.distances import Centre

HAN_AND_KAMBER = np.array([[2, 10], [2, 5], [8, 4], [5, 8], [7, 5], [6, 4], [1, 2], [4, 9]], float)
# Whichever cluster takes the last three points has its mean pulled away from each of them.
CYCLING = np.array([[0, 0, 0, -1], [0, 0, 0, 1]] * 6 + [[4, 0, 0, 0], [0, 4, 0, 0], [0, 0, 4, 0]], float)
METRICS = {
    "euclidean": {"metric": "euclidean"},
    "manhattan": {"metric": "cityblock"},
    "cosine": {"metric": "cosine"},
    "minkowski:3": {"metric": "minkowski", "p": 3},
}


def test_manhattan_distance_with_mean_centres_goes_as_in_han_and_kamber():
    settings = Settings(3, distance="manhattan", centre=Centre.MEAN)
    steps = list(run(HAN_AND_KAMBER, settings, HAN_AND_KAMBER[[0, 3, 6]]))
    first = next(step for step in steps if isinstance(step.event, Update))
    assert first.centroids.tolist() == [[2, 10], [6, 6], [1.5, 3.5]]
    assert steps[-1].centroids == pytest.approx(np.array([[11 / 3, 9], [7, 13 / 3], [1.5, 3.5]]))


@pytest.mark.parametrize(
    ("distance", "centre", "algorithm"),
    list(product(METRICS, ("mean", "median", "medoid"), ("lloyd", "split-merge", "bisecting"))),
)
def test_each_centroid_is_the_chosen_centre_of_its_raw_members(distance, centre, algorithm):
    points = np.random.default_rng(3).lognormal(size=(40, 3))  # seeds 1 and 2 cycle under cosine with medians
    result = fit(points, 3, distance=distance, centre=centre, algorithm=algorithm)
    assert result.converged
    for cluster, found in enumerate(result.centroids):
        members = points[result.labels == cluster]
        medoid = members[cdist(members, members, **METRICS[distance]).sum(axis=1).argmin()]
        wanted = {"mean": members.mean(axis=0), "median": np.median(members, axis=0), "medoid": medoid}[
            centre
        ]
        assert found == pytest.approx(wanted / np.linalg.norm(wanted) if distance == "cosine" else wanted)
    table = cdist(points, result.centroids, **METRICS[distance])
    if algorithm != "bisecting":
        assert (table.argmin(axis=1) == result.labels).all()
    if centre == "medoid":
        assert result.cost == pytest.approx(table[np.arange(40), result.labels].sum())
    if distance != "cosine":
        assert result.sse == pytest.approx(np.square(points - result.centroids[result.labels]).sum())


def test_naming_the_centre_that_fits_changes_nothing():
    for distance, centre in (("euclidean", "mean"), ("manhattan", "median")):
        plain = fit(HAN_AND_KAMBER, 3, distance=distance)
        assert fit(HAN_AND_KAMBER, 3, distance=distance, centre=centre).history == plain.history


def test_a_cycle_ends_the_run():
    settings = Settings(2, distance="manhattan", centre=Centre.MEAN)
    steps = list(run(CYCLING, settings, CYCLING[:2]))
    assert steps[-1].event.stop is Stop.CYCLE and not steps[-1].event.converged
    assert steps[-1].iteration == 4
    assert any(after.cost > before.cost for before, after in pairwise(steps[1:]))
    improved = fit(CYCLING, 2, init=CYCLING[:2], distance="manhattan", centre="mean", algorithm="split-merge")
    assert improved.stop in (Stop.CYCLE, Stop.STABLE) and improved.iterations < 20


def test_a_random_partition_has_its_labels_before_its_means():
    dealt, placed, *_ = run(HAN_AND_KAMBER, Settings(3, Algorithm.LLOYD, Init.PARTITION))
    assert dealt.event.groups is not None and placed.event.groups is None
    means = [HAN_AND_KAMBER[dealt.new_labels == group].mean(axis=0) for group in range(3)]
    assert placed.centroids == pytest.approx(np.array(means))


@pytest.mark.parametrize(("distance", "seed"), list(product(METRICS, range(4))))
def test_pam_ends_where_no_swap_lowers_the_sum_of_distances(distance, seed):
    points = np.random.default_rng(seed).normal(1, 1, (12, 2))
    table = cdist(points, points, **METRICS[distance])
    start = {"init": points[:3]} if seed % 2 else {}
    result = fit(points, 3, algorithm="pam", distance=distance, **start)
    medoids = cdist(result.centroids, points, **METRICS[distance]).argmin(axis=1).tolist()
    assert result.converged and result.cost == pytest.approx(table[medoids].min(axis=0).sum())
    assert (result.labels == table[medoids].argmin(axis=0)).all()
    for at, point in product(range(3), range(12)):
        assert table[[*medoids[:at], point, *medoids[at + 1 :]]].min(axis=0).sum() >= result.cost - 1e-9


def test_pam_starts_at_distinct_points_nearest_to_the_given_centroids():
    first, *_ = run(np.array([[0.0], [0], [1], [9]]), Settings(2, Algorithm.PAM), np.array([[0.1], [0.2]]))
    assert first.event.rows == (0, 2)
    assert fit([0, 1, 2, 3, 50], 1, algorithm="pam").centroids.tolist() == [[2]]
    assert fit([0, 1, 5], 3, algorithm="pam").cost == 0


@pytest.mark.parametrize("options", [{"algorithm": "pam"}, {"centre": "medoid"}])
def test_medoids_are_refused_past_their_limit(options):
    with pytest.raises(InputError, match="limited to 5,000 points"):
        fit(np.arange(MAX_MEDOID_ROWS + 1), 2, **options)
