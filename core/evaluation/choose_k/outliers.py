"""The few rows that lie far from all the others."""

import math

import numpy as np

from core.arrays import Floats, Ints
from core.evaluation.choose_k.fitting.sample import sample_rows
from core.numeric import centres
from core.numeric.arithmetic import unit_of
from core.numeric.blocks import blocks
from core.numeric.norms import power_table

FEWEST_ROWS = 10
MOST_COMPANIONS = 20
BULK = 0.95  # the share of the rows, nearest to the median, that gives the radius
ISOLATION = 2  # in root-mean-square radii
SAMPLE_CELLS = 100_000


def few(count: int) -> int:
    """Among `count` rows, the most that are still too few to be a cluster."""
    return min(int(math.sqrt(count) / 3), MOST_COMPANIONS)


def far_rows(points: Floats) -> Ints:
    """Those of the outermost rows that have only a few others within twice the radius of the bulk."""
    count = len(points)
    if count < FEWEST_ROWS:
        return np.empty(0, np.intp)
    sample = sample_rows(points, max(SAMPLE_CELLS // points.shape[1], 200))
    middle, unit = centres.median(points[sample]), float(unit_of(points).max()) or 1
    squares = np.concatenate(
        [np.square((points[block] - middle) / unit).sum(axis=1) for block in blocks(*points.shape)]
    )
    bulk = np.sort(squares[sample])[: int(BULK * len(sample))]
    reach = ISOLATION**2 * bulk.mean()
    most = 3 * few(count)
    # Strictly beyond the next row, so that the order of the rows decides no tie.
    outermost = np.flatnonzero(squares > max(reach, np.partition(squares, -most - 1)[-most - 1] * (1 + 1e-9)))
    if not len(outermost) or reach == 0:
        return np.empty(0, np.intp)
    others = (points[np.union1d(sample, outermost)] - middle) / unit
    near = (power_table((points[outermost] - middle) / unit, others, 2) <= reach).sum(axis=1)
    return outermost[near <= few(count)]
