"""How well each feature separates the clusters. The figures describe and do not test: the clusters were
chosen to differ."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints
from core.numeric.arithmetic import cluster_means, unit_of
from core.numeric.blocks import blocks


@dataclass(frozen=True, eq=False)
class Anova:
    """One-way, per feature. NaN where a figure is undefined, as for a constant feature."""

    between_df: int
    within_df: int
    between_mean_square: Floats
    within_mean_square: Floats
    f: Floats  # infinite where no cluster has any spread
    eta_squared: Floats  # the share of the feature's variance that lies between the clusters

    @property
    def ranking(self) -> Ints:
        """The features, from the one that separates best."""
        return np.argsort(-self.eta_squared, kind="stable")


def anova(values: Floats, labels: Ints, k: int) -> Anova:
    sizes, unit = np.bincount(labels, minlength=k), unit_of(values)
    unit[unit == 0] = 1
    means = cluster_means(values, labels, k)
    within = np.zeros(values.shape[1])
    for rows in blocks(*values.shape):
        within += np.square((values[rows] - means.take(labels[rows], axis=0)) / unit).sum(axis=0)
    offsets = (means - values[0]) / unit
    between = sizes @ np.square(offsets - sizes @ offsets / len(values))
    groups = int(np.count_nonzero(sizes))
    between_df, within_df = groups - 1, len(values) - groups
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        signal, noise = between / (between_df or np.nan), within / (within_df or np.nan)
        squares = signal * unit * unit, noise * unit * unit
        return Anova(between_df, within_df, *squares, signal / noise, between / (between + within))
