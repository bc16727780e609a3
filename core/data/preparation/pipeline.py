"""From values in the data's own units to the space that is clustered, and back."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.arrays import Floats
from core.data.preparation.encoding import Encoding
from core.data.preparation.scaling import Scaler
from core.data.preparation.transforms import Transform
from core.progress import checkpoint


@dataclass(frozen=True, eq=False)
class Pipeline:
    """Fitted to one table. Columns are encoded as *values*, which are transformed and scaled to *points*."""

    encoding: Encoding
    transforms: frozendict[int, Transform]  # by feature
    scaler: Scaler

    def apply(self, values: Floats) -> Floats:
        return self.scaler.apply(self.transformed(values))

    def restore(self, points: Floats) -> Floats:
        return self.untransformed(self.scaler.restore(points))

    def transformed(self, values: Floats, features: Sequence[int] | None = None) -> Floats:
        """Of a table that holds these features, or all. It is the same table if none has a transform."""
        return self._through(values, features, forwards=True)

    def untransformed(self, table: Floats, features: Sequence[int] | None = None) -> Floats:
        return self._through(table, features, forwards=False)

    def _through(self, table: Floats, features: Sequence[int] | None, forwards: bool) -> Floats:
        result = table
        for at, feature in enumerate(features or range(table.shape[-1])) if self.transforms else ():
            if transform := self.transforms.get(feature):
                result = table.astype(float) if result is table else result
                result[..., at] = (transform.apply if forwards else transform.restore)(table[..., at])
                checkpoint()
        return result
