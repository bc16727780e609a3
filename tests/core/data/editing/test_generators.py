from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from core.data.editing.generators import KINDS, Blob, Recipe, default_blobs, generate, generated_dataset
from core.data.editing.motion import outside
from core.errors import InputError


def points_of(dataset):
    return np.column_stack([column.numbers for column in dataset.features])


@pytest.mark.parametrize("kind", KINDS)
def test_the_count_is_exact_and_the_seed_decides(kind):
    for count in (1, 2, 101):
        first, again, other = (points_of(generated_dataset(Recipe(kind, count, seed=s))) for s in (3, 3, 4))
        assert first.shape == (count, 2)
        assert first.tolist() == again.tolist() != other.tolist()


@pytest.mark.parametrize("kind", KINDS)
def test_every_point_lies_in_given_ranges(kind):
    ranges = (1000, 1001, -1e-6, 1e-6)
    points = points_of(generated_dataset(Recipe(kind, noise=5), ranges=ranges))
    assert not outside(points, ranges).any()
    assert len(np.unique(points, axis=0)) == 300


@pytest.mark.parametrize(
    ("kind", "sizes"),
    [("unequal-sizes", {"A": 270, "B": 15, "C": 15}), ("outliers", {"A": 96, "B": 96, "C": 96, "": 12})],
)
def test_classes_carry_the_ground_truth(kind, sizes):
    assert Counter(generated_dataset(Recipe(kind)).class_column.text()) == sizes


def test_uniform_noise_has_no_classes():
    assert generated_dataset(Recipe("uniform")).class_column is None


def test_classes_avoid_the_names_that_are_taken():
    dataset = generated_dataset(Recipe(count=3), taken=set("ACDEFGHIJK"))
    assert dataset.class_column.text() == ["B", "L", "A2"]


def test_noise_scales_the_scatter():
    points, classes = generate("rings", 90, 0, seed=0)
    assert np.hypot(*(points - 5).T) == pytest.approx(np.where(classes, 4, 1.5))
    points, classes = generate("blobs", 9000, 2, seed=0)
    assert points[classes == 0].std(axis=0) == pytest.approx([1.2, 1.2], rel=0.05)


def test_given_blobs_have_their_counts_centres_and_spreads_in_the_datas_units():
    blobs = Blob(4000, 35, 52_000, 4, 6_000), Blob(7, -1, 0.25, 0, 0)
    dataset = generated_dataset(Recipe(blobs=blobs), area=(0, 1, 0, 1))
    points = points_of(dataset)
    assert Counter(dataset.class_column.text()) == {"A": 4000, "B": 7}
    assert points[:4000].mean(axis=0) == pytest.approx([35, 52_000], rel=0.01)
    assert points[:4000].std(axis=0) == pytest.approx([4, 6_000], rel=0.05)
    assert points[4000:].tolist() == [[-1, 0.25]] * 7


def test_a_blob_at_a_fixed_limit_keeps_its_count_and_one_beyond_is_named():
    ranges, corner = (0, 10, 0, 10), Blob(40, 0, 0, 1, 1)
    points = points_of(generated_dataset(Recipe(blobs=(corner,)), ranges=ranges))
    assert len(np.unique(points[points.min(axis=1) > 0], axis=0)) == len(points) == 40
    with pytest.raises(InputError, match="Blob 2 lies outside"):
        generated_dataset(Recipe(blobs=(corner, Blob(5, 50, 5, 1, 1))), ranges=ranges)


@pytest.mark.parametrize("groups", [1, 2, 3, 5, 9, 40])
def test_the_default_blobs_are_those_of_the_plain_recipe_and_lie_apart(groups):
    blobs = default_blobs(403, groups, 1)
    given = points_of(generated_dataset(Recipe(blobs=blobs)))
    assert given == pytest.approx(points_of(generated_dataset(Recipe(count=403, groups=groups))), abs=0.01)
    for one, other in combinations(blobs, 2):
        assert np.hypot(one.x - other.x, one.y - other.y) > 7 * one.spread_x


@pytest.mark.parametrize("arms", [2, 3])
def test_each_point_of_a_spiral_is_nearest_to_its_own_arm(arms):
    points, classes = generate("spirals", 300, 1, 0, arms)
    gaps = np.hypot(*(points[:, None] - points).T) + np.eye(300) * 99
    assert np.bincount(classes).tolist() == [300 // arms] * arms
    assert classes[gaps.argmin(axis=1)].tolist() == classes.tolist()
