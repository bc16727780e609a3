"""How the user wants a table prepared."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from core.arrays import Ints, Mask
from core.data.dataset import Column, Dataset
from core.data.preparation.scaling import Scale, automatic_scale
from core.data.preparation.transforms import TRANSFORMS
from core.progress import checkpoint

# Two rows of different levels are as far apart as two rows are on average along a column of this spread.
LEVEL_SPREAD = np.array([-1.0, 1.0])


@dataclass(frozen=True)
class RowKeys:
    """A set of `Dataset.keys` that compares by value, at eight bytes a row."""

    packed: bytes = field(default=b"", repr=False)

    @classmethod
    def of(cls, keys: Ints | list[int]) -> Self:
        return cls(np.unique(np.asarray(keys, np.int64)).tobytes())

    @property
    def keys(self) -> Ints:
        return np.frombuffer(self.packed, np.int64)

    def __len__(self) -> int:
        return len(self.keys)

    def mask(self, dataset: Dataset) -> Mask:
        return np.isin(dataset.keys, self.keys) if self else np.zeros(len(dataset), bool)


@dataclass(frozen=True)
class Preparation:
    """Equal choices make the same points of the same columns."""

    scale: Scale = Scale.AUTO
    auto_scale: Scale = Scale.NONE  # what AUTO decided; an edit never changes it
    fill_gaps: bool = False
    transforms: frozendict[str, str] = field(default_factory=frozendict)  # column name: key of TRANSFORMS
    excluded: RowKeys = RowKeys()

    def kept_rows(self, dataset: Dataset) -> Mask:
        """A row with nothing but gaps is not worth inventing, so filling leaves it out too."""
        included = ~self.excluded.mask(dataset)
        kept, measured = included.copy(), np.zeros(len(dataset), bool)
        for present in (~column.gaps for column in dataset.features):
            measured |= present
            if not (self.fill_gaps and (present & included).any()):
                kept &= present
            checkpoint()
        return kept & measured

    def transforming(self, names: Iterable[str], transform: str | None) -> Self:
        chosen = {**self.transforms, **dict.fromkeys(names, transform)}
        return replace(self, transforms=frozendict({name: kind for name, kind in chosen.items() if kind}))

    def transforms_in(self, dataset: Dataset) -> frozendict[str, str]:
        """Those in force, in column order. A column that is set aside keeps its own for its return."""
        numeric = (c.name for c in dataset.features if c.numbers is not None) if self.transforms else ()
        return frozendict({name: self.transforms[name] for name in numeric if name in self.transforms})

    def deciding_scale(self, dataset: Dataset) -> Self:
        """AUTO compares the spreads that scaling would meet."""
        if dataset.bitmap is not None:  # red, green and blue share a unit
            return replace(self, auto_scale=Scale.NONE)
        columns = tuple(map(self._before_scaling, dataset.features))
        return replace(self, auto_scale=automatic_scale(replace(dataset, columns=columns)))

    def following(self, before: Dataset, after: Dataset) -> Self:
        """Through an edit. A renamed column keeps its transform; a deleted row's key may be used again."""
        if not (self.transforms or self.excluded):
            return self
        names = {old.name: new.name for old, new in zip(before.columns, after.columns, strict=False)}
        transforms = frozendict(
            {names[name]: kind for name, kind in self.transforms.items() if name in names}
        )
        excluded = (
            self.excluded if after.keys is before.keys else RowKeys.of(after.keys[self.excluded.mask(after)])
        )
        return replace(self, transforms=transforms, excluded=excluded)

    def _before_scaling(self, column: Column) -> Column:
        if column.numbers is None:
            return replace(column, numbers=LEVEL_SPREAD)
        if column.name not in self.transforms:
            return column
        present = column.numbers[~column.gaps]
        return replace(column, numbers=TRANSFORMS[self.transforms[column.name]].fit(present).apply(present))
