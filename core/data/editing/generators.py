"""Seeded two-feature datasets, roughly within 0..10 on both axes. A noise of 1 is the usual amount."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from math import ceil, sqrt
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.random import Generator

from core.arrays import Floats, Ints
from core.data.class_letters import unused_letters
from core.data.classes import UNLABELLED
from core.data.dataset import TEXT, Column, Dataset, Role
from core.data.editing.motion import Pair, Ranges, fitted, rounded
from core.data.editing.placement import all_inside, snapped
from core.data.editing.strokes import on_circle
from core.data.result_columns import distinctly_named
from core.errors import InputError

Sample = tuple[Floats, Ints]  # points and their classes

FRAME: Ranges = (0.0, 10.0, 0.0, 10.0)
TRIANGLE = ((2.5, 3.0), (7.5, 3.0), (5.0, 7.3))
SPREAD = 0.6
ARM_GAP = 1.4
OUTLIER_SHARE = 0.04


class Blob(NamedTuple):
    """A Gaussian in the data's units. Its spreads are standard deviations."""

    size: int
    x: float
    y: float
    spread_x: float
    spread_y: float


@dataclass(frozen=True)
class Recipe:
    kind: str = "blobs"
    count: int = 300
    noise: float = 1.0
    seed: int = 0
    groups: int = 3  # blobs, or a spiral's arms
    blobs: tuple[Blob, ...] = ()  # if given, they stand for the count, noise and groups of "blobs"

    def at_most(self, count: int) -> Self:
        """The same shape with about that many points, if it has more."""
        share = min(count / self.count, 1)
        blobs = tuple(blob._replace(size=ceil(blob.size * share)) for blob in self.blobs)
        return replace(self, count=min(self.count, count), blobs=blobs)


def generate(kind: str, count: int, noise: float, seed: int, groups: int = Recipe.groups) -> Sample:
    """Each point's class counts from 0, or is `UNLABELLED`."""
    options = {"blobs": _layout(groups), "spirals": {"arms": groups}}.get(kind, {})
    return KINDS[kind](np.random.default_rng(seed), count, noise, **options)


def default_blobs(count: int, groups: int, noise: float, ranges: Ranges | None = None) -> tuple[Blob, ...]:
    """Equal blobs that share out the ranges, in round numbers."""
    layout, (left, right, bottom, top) = _layout(groups), ranges or FRAME
    lengths = right - left, top - bottom
    centres = rounded((left, bottom) + np.array(layout["centres"]) / 10 * lengths, lengths, 4)
    spreads = rounded(np.array([lengths]) / 10 * layout["spreads"] * noise, lengths, 5)[0].tolist()
    sizes = np.bincount(_dealt(count, [1] * groups), minlength=groups).tolist()
    return tuple(Blob(size, *centre, *spreads) for size, centre in zip(sizes, centres.tolist(), strict=True))


def generated_dataset(
    recipe: Recipe,
    names: tuple[str, ...] = ("x", "y"),
    ranges: Ranges | None = None,
    taken: Collection[str] = (),
    grid: Pair | None = None,
    area: Ranges | None = None,
) -> Dataset:
    """The points stay inside `ranges`, and their classes are letters that are not `taken`.

    A shape fills the ranges, or else `area`. Given blobs lie where they say.
    """
    if recipe.kind == "blobs" and recipe.blobs:
        points, classes = _given_blobs(recipe.blobs, recipe.seed, ranges)
    else:
        points, classes = generate(recipe.kind, recipe.count, recipe.noise, recipe.seed, recipe.groups)
        filled = ranges or area
        points = rounded(points, (10, 10)) if filled is None else fitted(points, FRAME, filled)
    dataset = Dataset.from_points(snapped(points, grid, ranges), names)
    if (classes == UNLABELLED).all():
        return dataset
    letters = np.array([*islice(unused_letters(taken), int(classes.max()) + 1), ""], dtype=TEXT)[classes]
    added = distinctly_named([Column("class", Role.CLASS, cells=letters)], dataset.columns)
    return replace(dataset, columns=(*dataset.columns, *added))


def _given_blobs(blobs: Sequence[Blob], seed: int, ranges: Ranges | None) -> Sample:
    random, parts = np.random.default_rng(seed), []

    def draw(blob: Blob, count: int) -> Floats:
        spreads = blob.spread_x, blob.spread_y
        points = (blob.x, blob.y) + random.normal(size=(count, 2)) * spreads
        return np.where(spreads, rounded(points, np.where(spreads, spreads, 1), digits=4), points)

    for number, blob in enumerate(blobs, 1):
        parts.append(all_inside(partial(draw, blob), blob.size, ranges) if blob.size else np.empty((0, 2)))
        if len(parts[-1]) < blob.size:
            raise InputError("blob_outside", "Blob {number} lies outside the fixed ranges.", number=number)
    return np.concatenate(parts), np.arange(len(blobs)).repeat([blob.size for blob in blobs])


def _layout(groups: int) -> dict[str, Any]:
    """Centres in rows, and a spread that keeps neighbours apart."""
    if groups == len(TRIANGLE):
        return {"centres": TRIANGLE, "spreads": SPREAD}
    across = ceil(sqrt(groups))
    rows = np.array_split(np.arange(groups), ceil(groups / across))
    centres = [
        (5 + (at - (len(row) - 1) / 2) * 10 / across, (number + 0.5) * 10 / len(rows))
        for number, row in enumerate(rows)
        for at in range(len(row))
    ]
    return {"centres": centres, "spreads": 2 * SPREAD / max(across, 2)}


def _dealt(count: int, weights: Sequence[float]) -> Ints:
    """A class for each point, in these proportions."""
    return np.searchsorted(np.cumsum(weights) / sum(weights), (np.arange(count) + 0.5) / count)


def _blobs(
    random: Generator,
    count: int,
    noise: float,
    centres: Sequence[Pair] = TRIANGLE,
    spreads: float | Sequence[float] = SPREAD,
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


def _spirals(random: Generator, count: int, noise: float, arms: int) -> Sample:
    classes = _dealt(count, [1] * arms)
    # One point in each equal length of an arm, so that no chance gap breaks it.
    shares = (np.arange(count) + random.random(count)) * arms / count - classes
    radii = np.sqrt(0.8**2 + (4.7**2 - 0.8**2) * shares.clip(0, 1))
    turns = (radii / ARM_GAP + classes) / arms
    points = 5 + on_circle(2 * np.pi * turns) * radii[:, None]
    return points + random.normal(size=(count, 2)) * 0.07 * noise, classes


def _uniform(random: Generator, count: int, noise: float) -> Sample:
    return random.uniform(0, 10, (count, 2)), np.full(count, UNLABELLED)


def _outliers(random: Generator, count: int, noise: float) -> Sample:
    strays = int(np.ceil(count * OUTLIER_SHARE))
    points, classes = _blobs(random, count - strays, noise, ((4.0, 4.4), (6.0, 4.4), (5.0, 6.1)), 0.28)
    far = 5 + on_circle(random.uniform(0, 2 * np.pi, strays)) * random.uniform(3.6, 5, (strays, 1))
    return np.concatenate([points, far]), np.concatenate([classes, np.full(strays, UNLABELLED)])


KINDS: dict[str, Callable[..., Sample]] = {
    "blobs": _blobs,
    "unequal-sizes": partial(
        _blobs, centres=((3.8, 5.0), (8.4, 6.0), (8.4, 4.0)), spreads=(1.2, 0.25, 0.25), weights=(18, 1, 1)
    ),
    "unequal-spreads": partial(_blobs, centres=((5.0, 4.2), (2.3, 7.2), (7.7, 7.2)), spreads=(1.4, 0.3, 0.3)),
    "stretched": _stretched,
    "moons": _moons,
    "rings": _rings,
    "spirals": _spirals,
    "grid": partial(_blobs, centres=[(x, y) for y in (2, 5, 8) for x in (2, 5, 8)], spreads=0.35),
    "uniform": _uniform,
    "outliers": _outliers,
}
