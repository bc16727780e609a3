"""The rows and features that are clustered, as numbers: exclude, fill, encode, transform, scale."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from core.arrays import Floats, Ints
from core.data.dataset import Dataset
from core.data.preparation.choices import Preparation
from core.data.preparation.encoding import Encoding
from core.data.preparation.pipeline import Pipeline
from core.data.preparation.scaling import Scale, Scaler
from core.data.preparation.transforms import TRANSFORMS


@dataclass(frozen=True, eq=False)
class FeatureMatrix:
    """A *point* is an index into these arrays; a *row* is an index into the dataset."""

    features: tuple[str, ...]  # a text column gives one per level
    rows: Ints  # (points,), ascending; without excluded rows, and rows with gaps unless they were filled
    values: Floats  # (points, features) in the data's own units
    points: Floats  # (points, features) transformed and scaled
    scale: Scale  # as applied, never AUTO
    pipeline: Pipeline  # from values to points and back
    excluded_rows: Ints  # ascending
    excluded_values: Floats  # (excluded rows, features), with NaN for gaps

    @classmethod
    def of(cls, dataset: Dataset, preparation: Preparation) -> Self:
        columns, scale = dataset.features, preparation.scale
        excluded, kept = preparation.excluded.mask(dataset), preparation.kept_rows(dataset)
        encoding = Encoding.fit(columns, ~excluded, preparation.fill_gaps)
        values = encoding.values(columns, len(dataset))
        aside, values = values[excluded], values if kept.all() else values[kept]
        kinds = preparation.transforms_in(dataset)
        transforms = {
            feature: TRANSFORMS[kinds[columns[origin].name]].fit(values[:, feature])
            for feature, origin in enumerate(encoding.origins.tolist())
            if columns[origin].name in kinds
        }
        pipeline = Pipeline(encoding, frozendict(transforms), Scaler.identity(values.shape[1]))
        points = pipeline.transformed(values)
        if scale is not Scale.NONE:
            # Scaled, a rare level would outweigh every other feature.
            pipeline = replace(pipeline, scaler=Scaler.fit(points, scale, ~encoding.indicators))
            points = pipeline.scaler.apply(points)
        names, rows = encoding.names(columns), np.flatnonzero(kept)
        return cls(names, rows, values, points, scale, pipeline, np.flatnonzero(excluded), aside)

    def __len__(self) -> int:
        return len(self.rows)

    def renamed(self, dataset: Dataset) -> Self:
        return replace(self, features=self.pipeline.encoding.names(dataset.features))

    def rows_with_gaps(self, dataset: Dataset) -> Ints:
        """Those left out without having been excluded."""
        missing = np.ones(len(dataset), bool)
        missing[self.rows] = missing[self.excluded_rows] = False
        return np.flatnonzero(missing)
