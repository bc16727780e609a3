"""From a table's columns to the space that is clustered, and back."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Mask
from core.data.dataset import Column, Dataset
from core.data.preparation.scaling import Scale, Scaler
from core.progress import checkpoint


@dataclass(frozen=True)
class Preparation:
    """The user's choices. Equal ones make the same points of the same columns."""

    scale: Scale = Scale.AUTO
    auto_scale: Scale = Scale.NONE  # what AUTO decided; an edit never changes it
    fill_gaps: bool = False

    def kept_rows(self, dataset: Dataset) -> Mask:
        """A row with nothing but gaps is not worth inventing, so filling leaves it out too."""
        complete, measured = np.ones(len(dataset), bool), np.zeros(len(dataset), bool)
        for gaps in (column.gaps for column in dataset.features):
            measured |= ~gaps
            if not self.fill_gaps or gaps.all():
                complete &= ~gaps
            checkpoint()
        return complete & measured

    def values(self, columns: tuple[Column, ...], like: tuple[Column, ...], rows: int) -> Floats:
        """(rows, features) in the data's own units. Gaps take the medians of `like`, or stay NaN."""
        values = np.empty((rows, len(columns)))
        for at, (column, model) in enumerate(zip(columns, like, strict=True)):
            assert model.numbers is not None
            values[:, at] = column.numbers
            if self.fill_gaps and column.gaps.any() and not model.gaps.all():
                values[column.gaps, at] = np.nanmedian(model.numbers)
            checkpoint()
        return values


@dataclass(frozen=True, eq=False)
class Pipeline:
    """Fitted to one table. Callers may not assume that it is linear."""

    scaler: Scaler

    def apply(self, values: Floats) -> Floats:
        return self.scaler.apply(values)

    def restore(self, points: Floats) -> Floats:
        return self.scaler.restore(points)
