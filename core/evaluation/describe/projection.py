"""The plane that shows most of the variance."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from core.arrays import Floats
from core.numeric import centres
from core.numeric.arithmetic import unit_of
from core.numeric.blocks import blocks

DIRECT_FEATURES = 200  # above this a full eigendecomposition is slow and cannot be cancelled
KRYLOV_WIDTH = 8
KRYLOV_STEPS = 12
SHRINK = 2.0**-40  # exact, and leaves room to add up any table's values


@dataclass(frozen=True, eq=False)
class Projection:
    mean: Floats  # (features,)
    axes: Floats  # (features, 2), orthonormal; the second is zero when there is one feature
    shares: tuple[float, float]  # of the total variance
    shrink: float = 1.0  # what points are multiplied by before `mean` is taken off

    @classmethod
    def principal(cls, points: Floats) -> Self:
        if too_vast_to_sum(points):
            return replace(cls.principal(points * SHRINK), shrink=SHRINK)
        features = points.shape[1]
        mean = centres.mean(points) if len(points) else np.zeros(features)
        unit = unit_of(points).max(initial=0)
        if unit == 0:
            return cls(mean, np.eye(features, 2), (0.0, 0.0))
        cloud = _Cloud(points, mean, unit)
        basis = np.eye(features) if features <= DIRECT_FEATURES else cloud.leading_subspace()
        scatter, total = cloud.scatter_in(basis)
        variances, vectors = np.linalg.eigh(scatter)
        leading = np.eye(len(scatter), 2)[::-1]  # eigh sorts upwards
        axes = basis @ vectors @ leading
        # Each axis points the way of its largest loading; rounding lets the first of equals win.
        axes *= np.where(axes[np.abs(axes).round(9).argmax(axis=0), [0, 1]] < 0, -1, 1)
        first, second = np.clip(variances @ leading / total, 0, 1).tolist()
        return cls(mean, axes, (first, second))

    def apply(self, points: Floats) -> Floats:
        plane = np.empty((len(points), 2))
        for rows in blocks(*points.shape):
            plane[rows] = (
                (points[rows] if self.shrink == 1 else points[rows] * self.shrink) - self.mean
            ) @ self.axes
        reach = np.finfo(float).max * self.shrink
        return plane if self.shrink == 1 else plane.clip(-reach, reach) / self.shrink


def too_vast_to_sum(points: Floats) -> bool:
    return bool(max(points.max(initial=0), -points.min(initial=0)) > np.finfo(float).max * SHRINK)


@dataclass(frozen=True, eq=False)
class _Cloud:
    """Centred points, made a block at a time so that a large table is never copied."""

    points: Floats
    mean: Floats
    unit: float

    def __iter__(self) -> Iterator[Floats]:
        return ((self.points[rows] - self.mean) / self.unit for rows in blocks(*self.points.shape))

    def scatter_in(self, basis: Floats) -> tuple[Floats, float]:
        """The scatter matrix in this basis, and the sum of squares in all directions."""
        scatter, total = np.zeros((basis.shape[1],) * 2), 0.0
        for block in self:
            coordinates = block @ basis
            scatter += coordinates.T @ coordinates
            total += float(np.vdot(block, block))
        return scatter, total

    def leading_subspace(self) -> Floats:
        """A block Krylov basis, which holds the leading axes after a few passes over the points."""
        newest = np.random.default_rng(0).standard_normal((len(self.mean), KRYLOV_WIDTH))
        basis = np.empty((len(self.mean), 0))
        for _ in range(KRYLOV_STEPS):
            image = sum(block.T @ (block @ newest) for block in self)
            basis = np.linalg.qr(np.column_stack([basis, image]))[0]
            newest = basis[:, -KRYLOV_WIDTH:]
        return basis
