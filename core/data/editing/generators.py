"""Seeded two-feature datasets, roughly within 0..10 on both axes. A noise of 1 is the usual amount."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

import numpy as np
from numpy.random import Generator

from core.arrays import Floats, Ints
from core.data.class_letters import unused_letters
from core.data.classes import UNLABELLED
from core.data.dataset import TEXT, Column, Dataset, Role
from core.data.editing.motion import Pair, Ranges, fitted, rounded
from core.data.editing.strokes import on_circle
from core.data.result_columns import distinctly_named

Sample = tuple[Floats, Ints]  # points and their classes

FRAME: Ranges = (0.0, 10.0, 0.0, 10.0)
TRIANGLE = ((2.5, 3.0), (7.5, 3.0), (5.0, 7.3))
OUTLIER_SHARE = 0.04


@dataclass(frozen=True)
class Recipe:
    kind: str = "blobs"
    count: int = 300
    noise: float = 1.0
    seed: int = 0


def generate(kind: str, count: int, noise: float, seed: int) -> Sample:
    """Each point's class counts from 0, or is `UNLABELLED`."""
    return KINDS[kind](np.random.default_rng(seed), count, noise)


def generated_dataset(
    recipe: Recipe,
    names: tuple[str, ...] = ("x", "y"),
    ranges: Ranges | None = None,
    taken: Collection[str] = (),
) -> Dataset:
    """The points fill `ranges`, if given, and their classes are letters that are not `taken`."""
    points, classes = generate(recipe.kind, recipe.count, recipe.noise, recipe.seed)
    placed = rounded(points, (10, 10)) if ranges is None else fitted(points, FRAME, ranges)
    dataset = Dataset.from_points(placed, names)
    if (classes == UNLABELLED).all():
        return dataset
    letters = np.array([*islice(unused_letters(taken), int(classes.max()) + 1), ""], dtype=TEXT)[classes]
    added = distinctly_named([Column("class", Role.CLASS, cells=letters)], dataset.columns)
    return replace(dataset, columns=(*dataset.columns, *added))


def _dealt(count: int, weights: Sequence[float]) -> Ints:
    """A class for each point, in these proportions."""
    return np.searchsorted(np.cumsum(weights) / sum(weights), (np.arange(count) + 0.5) / count)


def _blobs(
    random: Generator,
    count: int,
    noise: float,
    centres: Sequence[Pair] = TRIANGLE,
    spreads: float | Sequence[float] = 0.6,
    weights: Sequence[float] | None = None,
) -> Sample:
    classes = _dealt(count, weights or [1] * len(centres))
    spread = np.broadcast_to(spreads, len(centres))[classes, None]
    return np.array(centres)[classes] + random.normal(size=(count, 2)) * spread * noise, classes


def _stretched(random: Generator, count: int, noise: float) -> Sample:
    classes = _dealt(count, [1, 1, 1])
    along, across = random.normal(size=(2, count))
    along, across = along * 1.9, across * 0.22 * noise + (classes - 1) * 1.7
    return 5 + np.column_stack([0.8 * along - 0.6 * across, 0.6 * along + 0.8 * across]), classes


def _moons(random: Generator, count: int, noise: float) -> Sample:
    classes = _dealt(count, [1, 1])
    upper = on_circle(random.uniform(0, np.pi, count)) * 2.8 - (1.4, 0.7)
    points = 5 + np.where(classes[:, None], -upper, upper)
    return points + random.normal(size=(count, 2)) * 0.18 * noise, classes


def _rings(random: Generator, count: int, noise: float) -> Sample:
    classes = _dealt(count, [1, 2])
    points = 5 + on_circle(random.uniform(0, 2 * np.pi, count)) * np.array([1.5, 4.0])[classes, None]
    return points + random.normal(size=(count, 2)) * 0.2 * noise, classes


def _uniform(random: Generator, count: int, noise: float) -> Sample:
    return random.uniform(0, 10, (count, 2)), np.full(count, UNLABELLED)


def _outliers(random: Generator, count: int, noise: float) -> Sample:
    strays = int(np.ceil(count * OUTLIER_SHARE))
    points, classes = _blobs(random, count - strays, noise, ((4.0, 4.4), (6.0, 4.4), (5.0, 6.1)), 0.28)
    far = 5 + on_circle(random.uniform(0, 2 * np.pi, strays)) * random.uniform(3.6, 5, (strays, 1))
    return np.concatenate([points, far]), np.concatenate([classes, np.full(strays, UNLABELLED)])


KINDS: dict[str, Callable[[Generator, int, float], Sample]] = {
    "blobs": _blobs,
    "unequal-sizes": partial(
        _blobs, centres=((3.8, 5.0), (8.4, 6.0), (8.4, 4.0)), spreads=(1.2, 0.25, 0.25), weights=(18, 1, 1)
    ),
    "unequal-spreads": partial(_blobs, centres=((5.0, 4.2), (2.3, 7.2), (7.7, 7.2)), spreads=(1.4, 0.3, 0.3)),
    "stretched": _stretched,
    "moons": _moons,
    "rings": _rings,
    "grid": partial(_blobs, centres=[(x, y) for y in (2, 5, 8) for x in (2, 5, 8)], spreads=0.35),
    "uniform": _uniform,
    "outliers": _outliers,
}
