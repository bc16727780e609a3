"""Where the drawing tools put points, and which points the eraser meets. Any unit of length will do.

The same seed gives the same random numbers, so that a shape stays steady while it is dragged out.
"""

import numpy as np

from core.arrays import Floats, Mask

# An outline holds 95% of a Gaussian's points when it is this many standard deviations away.
ELLIPSE_DEVIATIONS = 2.4477
BAND_DEVIATIONS = 1.96


def spray(path: Floats, radius: float, density: int, gaussian: bool, seed: int) -> Floats:
    """`density` points for a dab, and as many for each brush width along the path, however it was sampled."""
    travelled = np.concatenate([[0], np.hypot(*np.diff(path, axis=0).T).cumsum()])
    spacing = min(2 * radius, travelled[-1]) / density
    count = max(density, round(travelled[-1] / (2 * radius) * density))
    stops = (np.arange(count) + 0.5) * spacing
    centres = np.column_stack([np.interp(stops, travelled, axis) for axis in path.T])
    random = np.random.default_rng(seed)
    if gaussian:
        return centres + random.normal(size=(count, 2)) * radius / ELLIPSE_DEVIATIONS
    area, turn = random.random((count, 2)).T
    return centres + on_circle(2 * np.pi * turn) * np.sqrt(area)[:, None] * radius


def blob(centre: Floats, half_axes: Floats, count: int, seed: int) -> Floats:
    """The rows of `half_axes` span the ellipse that holds 95% of the points."""
    return centre + np.random.default_rng(seed).normal(size=(count, 2)) @ half_axes / ELLIPSE_DEVIATIONS


def line(start: Floats, end: Floats, noise: float, count: int, seed: int) -> Floats:
    """95% of the points lie within `noise` of the line."""
    shares, offsets = _strung(noise, count, seed)
    return start + shares[:, None] * (end - start) + offsets[:, None] * normal_to(end - start)


def ring(centre: Floats, radius: float, noise: float, count: int, seed: int) -> Floats:
    shares, offsets = _strung(noise, count, seed)
    return centre + on_circle(2 * np.pi * shares) * (radius + offsets)[:, None]


def swept(points: Floats, start: Floats, end: Floats, radius: float) -> Mask:
    """The points that a disc touches on its way from `start` to `end`."""
    low, high = np.minimum(start, end) - radius, np.maximum(start, end) + radius
    x, y = points.T
    touched = (x >= low[0]) & (x <= high[0]) & (y >= low[1]) & (y <= high[1])
    near, way = points[touched] - start, end - start
    shares = (near @ way / (way @ way or 1)).clip(0, 1)
    touched[touched] = np.hypot(*(near - shares[:, None] * way).T) <= radius
    return touched


def on_circle(angles: Floats) -> Floats:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def normal_to(direction: Floats) -> Floats:
    return np.array([-direction[1], direction[0]]) / np.hypot(*direction)


def _strung(noise: float, count: int, seed: int) -> tuple[Floats, Floats]:
    """One point in each equal part of a curve, which leaves no chance gaps, and how far off it each is."""
    random = np.random.default_rng(seed)
    return (np.arange(count) + random.random(count)) / count, random.normal(0, noise / BAND_DEVIATIONS, count)
