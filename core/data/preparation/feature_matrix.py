"""The rows and features that are clustered, as numbers."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from core.arrays import Floats, Ints
from core.data.dataset import Dataset
from core.data.preparation.pipeline import Pipeline, Preparation
from core.data.preparation.scaling import Scale, Scaler


@dataclass(frozen=True, eq=False)
class FeatureMatrix:
    """A *point* is an index into these arrays; a *row* is an index into the dataset."""

    features: tuple[str, ...]
    rows: Ints  # (points,), ascending; rows with gaps are missing unless they were filled
    values: Floats  # (points, features) in the data's own units
    points: Floats  # (points, features) scaled
    scale: Scale  # as applied, never AUTO
    pipeline: Pipeline  # from values to points and back

    @classmethod
    def of(cls, dataset: Dataset, preparation: Preparation) -> Self:
        columns, scale, kept = dataset.features, preparation.scale, preparation.kept_rows(dataset)
        values = preparation.values(columns, columns, len(dataset))
        if not kept.all():
            values = values[kept]
        pipeline = Pipeline(Scaler.fit(values, scale))
        points = values if scale is Scale.NONE else pipeline.apply(values)
        return cls(tuple(c.name for c in columns), np.flatnonzero(kept), values, points, scale, pipeline)

    def __len__(self) -> int:
        return len(self.rows)
