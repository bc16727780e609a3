"""Seeded datasets whose number of groups is known: clouds without any, round groups, and drawn shapes."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.random import Generator

from core.arrays import Floats
from core.data.editing import strokes
from core.data.editing.generators import generate

type Tool = Callable[[list[Floats], float, Generator], tuple[Floats, int]]
type Draw = Callable[[Generator], tuple[Floats, int]]


def _turned(points: Floats, rng: Generator) -> Floats:
    """Half of the time stretched up to five times along random axes."""
    features = points.shape[1]
    if rng.random() < 0.5:
        return points
    return (points * 5 ** rng.random(features)) @ np.linalg.qr(rng.standard_normal((features, features)))[0]


def _ratings(rng: Generator, shape: tuple[int, int]) -> Floats:
    """Even, or answers to related questions."""
    levels = rng.choice([3, 4, 5, 7, 10])
    if rng.random() < 0.5:
        return rng.integers(levels, size=shape) + 1.0
    opinions = rng.normal(size=shape) + rng.normal(size=(shape[0], 1)) * rng.random()
    return np.clip(np.rint((levels + 1) / 2 + rng.normal(0, 0.3) + opinions * levels / 6), 1, levels)


def _skewed(rng: Generator, shape: tuple[int, int]) -> Floats:
    return (
        rng.exponential(size=shape) if rng.random() < 0.5 else rng.lognormal(0, rng.uniform(0.5, 1.5), shape)
    )


def _heavy_tailed(rng: Generator, shape: tuple[int, int]) -> Floats:
    return (
        rng.standard_t(rng.integers(1, 5), shape)
        if rng.random() < 0.5
        else rng.pareto(rng.uniform(1, 3), shape)
    )


def _repeated(rng: Generator, shape: tuple[int, int]) -> Floats:
    copies = int(rng.integers(2, 6))
    return rng.normal(size=(shape[0] // copies, shape[1])).repeat(copies, axis=0)


def _one_outlier(rng: Generator, shape: tuple[int, int]) -> Floats:
    points = rng.normal(size=shape)
    points[0] *= np.sqrt(shape[1]) * 6 * 20 ** rng.random() / np.linalg.norm(points[0])
    return points


CLOUDS: frozendict[str, Callable[[Generator, tuple[int, int]], Floats]] = frozendict(
    {
        "uniform": lambda rng, shape: _turned(rng.random(shape), rng),
        "Gaussian": lambda rng, shape: _turned(rng.normal(size=shape), rng),
        "skewed": _skewed,
        "heavy-tailed": _heavy_tailed,
        "rating scales": _ratings,
        "binary": lambda rng, shape: 1.0 * (rng.random(shape) < rng.choice([0.5, 0.5, 0.3, 0.15], shape[1])),
        "repeated rows": _repeated,
        "one outlier": _one_outlier,
    }
)


def cloud(kind: str, rng: Generator) -> Floats:
    """30 to 5,000 rows of 1 to 30 features, without groups."""
    shape = round(30 * (5_000 / 30) ** rng.random()), int(rng.choice([1, 2, 2, 2, 3, 4, 5, 8, 12, 30]))
    return CLOUDS[kind](rng, shape)


def round_groups(rng: Generator, counts: range = range(2, 10)) -> tuple[Floats, int]:
    """Gaussians of 20 to 200 points, whose centres are at least 5 to 8 deviations apart."""
    k, features, gap = int(rng.choice(counts)), int(rng.choice([2, 2, 3, 5, 10])), rng.uniform(5, 8)
    centres = scattered_centres(k, features, gap, rng)
    sizes = np.rint(20 * 5 ** rng.random() * 2 ** rng.random(k)).astype(int)
    return centres.repeat(sizes, axis=0) + rng.normal(size=(sizes.sum(), features)), k


def scattered_centres(k: int, features: int, gap: float, rng: Generator) -> Floats:
    """In a box that grows until they all have room."""
    centres, side = np.zeros((1, features)), float(gap)
    while len(centres) < k:
        centre = side * (rng.random(features) - 0.5)
        if np.linalg.norm(centres - centre, axis=1).min() >= gap:
            centres = np.vstack([centres, centre])
        else:
            side *= 1.01
    return centres


def _sprayed(paths: list[Floats], apart: float, rng: Generator) -> tuple[Floats, int]:
    """Unsteady strokes of the spray tool, with a brush a third to two thirds as wide as they are apart."""
    radius, density, gaussian = (
        apart * rng.uniform(1 / 6, 1 / 3),
        int(rng.integers(6, 25)),
        rng.random() < 0.6,
    )
    parts = []
    for path in paths:
        wobble = np.sin(np.linspace(0, rng.uniform(5, 15, 2), len(path)) + rng.uniform(0, 7, 2)) * apart / 20
        parts.append(strokes.spray(path + wobble, radius, density, gaussian, int(rng.integers(1 << 30))))
    return np.vstack(parts), len(paths)


def _clicked(paths: list[Floats], apart: float, rng: Generator) -> tuple[Floats, int]:
    """Unsteady clicks along the paths, 2.5 to 5 of them in the distance between two strokes."""
    step, parts = apart / rng.uniform(2.5, 5), []
    for path in paths:
        travelled = np.concatenate([[0], np.hypot(*np.diff(path, axis=0).T).cumsum()])
        stops = np.linspace(0, travelled[-1], max(round(travelled[-1] / step), 12), endpoint=False)
        parts.append(np.column_stack([np.interp(stops, travelled, axis) for axis in path.T]))
    return rng.normal(np.vstack(parts), step / 5), len(paths)


def _moons(tool: Tool, rng: Generator) -> tuple[Floats, int]:
    arc = strokes.on_circle(np.linspace(0, np.pi, 60))
    return tool([arc, (1, 0.5) - arc], 0.5, rng)


def _rings(tool: Tool, rng: Generator) -> tuple[Floats, int]:
    circle = strokes.on_circle(np.linspace(0, 2 * np.pi, 90))
    inner = rng.choice([0.1, 0.7, 1])
    return tool([circle * (inner + ring) for ring in range(rng.integers(2, 4))], 1, rng)


def _spirals(tool: Tool, rng: Generator) -> tuple[Floats, int]:
    arms = int(rng.integers(2, 4))
    angles = np.linspace(2, 2 + 2 * np.pi * rng.uniform(0.8, 3.5 / arms), 200)
    paths = [angles[:, None] * strokes.on_circle(angles + 2 * np.pi * arm / arms) for arm in range(arms)]
    return tool(paths, 2 * np.pi / arms, rng)


def _generated(kind: str, rng: Generator) -> tuple[Floats, int]:
    points, classes = generate(
        kind, round(200 * 10 ** rng.random()), rng.uniform(0.5, 1.4), int(rng.integers(1 << 30))
    )
    return points, int(classes.max()) + 1


SHAPES: frozendict[str, Draw] = frozendict(
    {
        "sprayed moons": partial(_moons, _sprayed),
        "sprayed rings": partial(_rings, _sprayed),
        "sprayed spirals": partial(_spirals, _sprayed),
        "generated moons": partial(_generated, "moons"),
        "generated rings": partial(_generated, "rings"),
        "generated stripes": partial(_generated, "stretched"),
        "clicked moons": partial(_moons, _clicked),
        "clicked rings": partial(_rings, _clicked),
        "clicked spirals": partial(_spirals, _clicked),
    }
)
