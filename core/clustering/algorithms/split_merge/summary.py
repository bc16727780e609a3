"""A few weighted points that stand for many, so that a search need not measure them all."""

from typing import NamedTuple

import numpy as np

from core.arrays import Floats, Ints
from core.clustering.engine.lloyd_state import LloydState
from core.numeric.arithmetic import last_members
from core.numeric.blocks import blocks, group_sums
from core.numeric.draws import weighted_draws


class WeightedPoints(NamedTuple):
    points: Floats
    weights: Floats | None  # None: each counts once
    labels: Ints


def importance_sample(state: LloydState, size: int, rng: np.random.Generator) -> WeightedPoints:
    """Half drawn evenly and half by cost, so that far points are not missed. All, if they are no more."""
    count = len(state.points)
    if count <= size:
        return WeightedPoints(state.points, None, state.labels)
    costs = state.point_costs()
    chances = costs / (2 * costs.sum()) + 1 / (2 * count)
    rows, draws = np.unique(
        weighted_draws(chances, (np.arange(size) + rng.random()) / size), return_counts=True
    )
    return WeightedPoints(state.points.take(rows, axis=0), draws / (size * chances[rows]), state.labels[rows])


def cell_means(sample: WeightedPoints, size: int, rng: np.random.Generator) -> WeightedPoints:
    """Cut the clusters into up to `size` cells of similar SSE. Each stands for its points."""
    points, cells = sample.points, sample.labels.astype(np.intp)
    weights = np.ones(len(points)) if sample.weights is None else sample.weights
    weighted, count = points * weights[:, None], int(cells.max()) + 1
    while True:
        sizes = np.bincount(cells, weights, count).astype(np.float64)
        filled = sizes > 0
        sums = sum(group_sums(weighted[rows], cells[rows], count) for rows in blocks(*points.shape))
        means = sums / np.where(filled, sizes, 1)[:, None]
        if count >= size:
            labels = sample.labels[last_members(cells, count)]
            return WeightedPoints(means[filled], sizes[filled], labels[filled])
        offsets = points - means.take(cells, axis=0)
        errors = np.vecdot(offsets, offsets) * weights
        # In a plane, a cell deserves a share of the cells in proportion to the root of its SSE.
        roots = np.sqrt(np.bincount(cells, errors, count))
        deserving = max(int(np.count_nonzero(roots * size > 1.2 * roots.sum())), count // 3 + 1)
        chosen = np.argsort(-roots, kind="stable")[: min(deserving, size - count)]
        other_half = np.arange(count)
        other_half[chosen] = count + np.arange(len(chosen))
        # Each is cut through its mean, across the way to one of its far points.
        errors *= rng.random(len(errors))
        farthest = np.zeros(count)
        np.maximum.at(farthest, cells, errors)
        far = np.flatnonzero(errors == farthest.take(cells))
        axes = offsets[far[last_members(cells[far], count)]]
        cells = np.where(np.vecdot(offsets, axes.take(cells, axis=0)) > 0, other_half.take(cells), cells)
        count += len(chosen)
