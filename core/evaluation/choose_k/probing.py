"""The search for more clusters than the usual range of k would show: scores up to 10 give no hint of 50."""

import numpy as np

from core.evaluation.choose_k.elbow import bends
from core.evaluation.choose_k.fitting.pieces import Pieces

USUAL_KS = range(1, 11)
LADDER = (14, 20, 28, 40, 57, 80, 113, 160)  # that draw the curve up to a probed k
STEP = 1.4
ROWS_PER_CLUSTER = 8  # with fewer, chance clumps score as well as clusters


def probed_k(pieces: Pieces) -> int | None:
    """Where Calinski-Harabasz peaks as the pieces are merged, if that k is large and the cost bends."""
    count = int(pieces.sizes.sum())
    costs = np.maximum(pieces.costs, 1e-12 * pieces.costs[0])
    ks = np.arange(2, min(LADDER[-1], count // ROWS_PER_CLUSTER, len(costs) - 1) + 1)
    if len(ks) < len(USUAL_KS) - 1:
        return None
    best = int(ks[((costs[0] / costs[ks - 1] - 1) * (count - ks) / (ks - 1)).argmax()])
    around = [round(best / STEP), best, min(round(best * STEP), len(costs))]
    large = best >= USUAL_KS[-1] - 1  # merged pieces can be one out
    return best if large and bends(around, [costs[k - 1] for k in around]) else None


def rungs(k: int) -> list[int]:
    """The ladder up to a little beyond k."""
    return [rung for rung in LADDER if rung < STEP**1.5 * k]
