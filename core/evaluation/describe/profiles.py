"""How each cluster differs from the whole."""

import numpy as np

from core.arrays import Floats, Ints
from core.numeric import centres
from core.numeric.arithmetic import cluster_means, unit_of
from core.numeric.blocks import blocks

STANDS_OUT = 0.5  # deviations
MAX_TRAITS = 3


def profile(values: Floats, labels: Ints, k: int) -> Floats:
    """(k, features): cluster mean minus overall mean, in deviations. Zero where empty or constant."""
    mean, unit = centres.mean(values), unit_of(values)
    varies = unit > 0
    unit[~varies] = 1
    squares = sum((((values[rows] - mean) / unit) ** 2).sum(axis=0) for rows in blocks(*values.shape))
    deviations = np.sqrt(squares / len(values)) * unit
    defined = np.outer(np.bincount(labels, minlength=k) > 0, varies)
    offsets = cluster_means(values, labels, k) - mean
    return np.divide(offsets, deviations, out=np.zeros_like(offsets), where=defined)


def traits(profile_row: Floats) -> list[tuple[int, int]]:
    """The features that stand out most, in column order, as (feature, +1 for high or -1 for low)."""
    strength = np.abs(profile_row)
    strongest = sorted(np.argsort(-strength, kind="stable")[:MAX_TRAITS].tolist())
    return [(at, 1 if profile_row[at] > 0 else -1) for at in strongest if strength[at] >= STANDS_OUT]
