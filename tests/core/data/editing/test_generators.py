from collections import Counter

import numpy as np
import pytest

from core.data.editing.generators import KINDS, Recipe, generate, generated_dataset
from core.data.editing.motion import outside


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
