"""The rows and features that are clustered, as numbers."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from core.arrays import Floats, Ints
from core.data.dataset import Dataset
from core.data.preparation.scaling import Scale, Scaler
from core.progress import checkpoint


@dataclass(frozen=True, eq=False)
class FeatureMatrix:
    """A *point* is an index into these arrays; a *row* is an index into the dataset."""

    features: tuple[str, ...]
    rows: Ints  # (points,), ascending; rows with gaps are missing unless they were filled
    values: Floats  # (points, features) in the data's own units
    points: Floats  # (points, features) scaled
    scale: Scale  # as applied, never AUTO
    scaler: Scaler

    @classmethod
    def of(cls, dataset: Dataset, scale: Scale, fill_gaps: bool = False) -> Self:
        features = dataset.features
        values = np.empty((len(dataset), len(features)))
        complete = np.ones(len(dataset), dtype=bool)
        measured = np.zeros(len(dataset), dtype=bool)  # a row with nothing but gaps is not worth inventing
        for at, column in enumerate(features):
            assert column.numbers is not None
            values[:, at] = column.numbers
            gaps = np.isnan(column.numbers)
            measured |= ~gaps
            if fill_gaps and gaps.any() and not gaps.all():
                values[gaps, at] = np.median(column.numbers[~gaps])
            else:
                complete &= ~gaps
            checkpoint()
        complete &= measured
        if not complete.all():
            values = values[complete]
        scaler = Scaler.fit(values, scale)
        points = values if scale is Scale.NONE else scaler.apply(values)
        return cls(tuple(c.name for c in features), np.flatnonzero(complete), values, points, scale, scaler)

    def __len__(self) -> int:
        return len(self.rows)
