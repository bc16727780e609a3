"""Random clouds that resemble some points but hold no clusters, and the figures that compare with them."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from core.arrays import Floats
from core.evaluation.choose_k.fitting.sample import principal_coordinates
from core.evaluation.choose_k.fitting.search import quick_fits

ROWS = 400
ROWS_PER_CLUSTER = 20  # where that is more
GAP_REFERENCES = 8
DRAWS = 4  # of each kind
LINE_DRAWS = 200
STARTS = 4
BOX_DEVIATIONS = 4.8  # a uniform box spans 3.5, or up to this when its axes are not found


def gaps(
    coordinates: Floats, ks: Sequence[int], rng: np.random.Generator
) -> Iterator[tuple[int, float, float]]:
    """(k, gap, error) of Tibshirani, Walther and Hastie (2001), for shuffled principal coordinates."""
    points = coordinates[: max(ROWS, ROWS_PER_CLUSTER * max(ks, default=0))]
    tables = np.stack([points] * 2 + [_box(points, rng) for _ in range(GAP_REFERENCES)])
    for k, _, costs in quick_fits(tables, [k for k in ks if k < len(points)], 2, rng):
        if costs.min() > 0:
            logs = np.log(costs[2:])
            yield (
                k,
                float(logs.mean() - math.log(costs[:2].min())),
                float(logs.std() * math.sqrt(1 + 1 / len(logs))),
            )


def leads(points: Floats, ks: Sequence[int]) -> list[float]:
    """In standard errors, how much better each k fits these shuffled points than their likeliest null model.

    The models are a Gaussian and a uniform box on the same axes, and the same columns, each shuffled.
    Costs are compared as shares of each cloud's own cost at k = 1.
    """
    rng, points = np.random.default_rng(0), points[: max(ROWS, ROWS_PER_CLUSTER * max(ks))]
    own = principal_coordinates(points)
    bells = [rng.standard_normal(own.shape) * own.std(axis=0) for _ in range(DRAWS)]
    # A box around long tails is mostly empty, and resembles the points in nothing.
    boxlike = (np.ptp(own, axis=0) <= BOX_DEVIATIONS * own.std(axis=0))[:2].all()
    boxes = [_box(own, rng) for _ in range(DRAWS if boxlike else 0)]
    shuffled = [principal_coordinates(rng.permuted(points, axis=0)) for _ in range(DRAWS)]
    tables = np.stack([own] * DRAWS + bells + boxes + shuffled)
    costs = {k: each for k, _, each in quick_fits(tables, [1, *ks], STARTS, rng)}
    logs = [np.log(np.maximum(costs[k] / costs[1], 1e-12)).reshape(-1, DRAWS).mean(axis=1) for k in ks]
    # Four draws say little about their own spread, which falls with the rows and the effective dimensions.
    variances = own.var(axis=0)
    error = math.sqrt(np.square(variances).sum() / len(own)) / variances.sum()
    return [float((each[1:].min() - each[0]) / error) for each in logs]


def axis_lead(points: Floats) -> float:
    """In standard errors, how much better related columns split in two along their first axis than one cloud.

    Groups make columns correlate, so the Gaussian of `leads` is handed most of their split. The rest shows
    along that axis alone. Columns that are not related have no such axis: the lesser of the two signs counts.
    """
    rng, points = np.random.default_rng(0), points[:ROWS]
    along = principal_coordinates(points, 1)[:, 0]
    unrelated = np.mean([principal_coordinates(rng.permuted(points, axis=0), 1).var() for _ in range(DRAWS)])
    related = math.log(along.var() / unrelated) * math.sqrt(len(along) / 2)
    draw = rng.random if np.ptp(along) <= BOX_DEVIATIONS * along.std() else rng.standard_normal
    by_chance = _explained_by_two(draw((LINE_DRAWS, len(along))))
    return min(related, float((_explained_by_two(along[None])[0] - by_chance.mean()) / by_chance.std()))


def _explained_by_two(lines: Floats) -> Floats:
    """The share of each row's variance that its best cut explains."""
    count = lines.shape[1]
    offsets, below = np.sort(lines - lines.mean(axis=1, keepdims=True)), np.arange(1, count)
    between = np.square(offsets.cumsum(axis=1)[:, :-1]) / (below * (count - below))
    return between.max(axis=1) / offsets.var(axis=1)


def _box(points: Floats, rng: np.random.Generator) -> Floats:
    return (rng.random(points.shape) - 0.5) * np.ptp(points, axis=0)
