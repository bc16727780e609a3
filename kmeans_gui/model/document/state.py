"""One undoable state of the document, with the numbers that views need already worked out."""

from dataclasses import dataclass, replace
from typing import Self

from core.arrays import Floats, Ints
from core.clustering.algorithms.registry import distance_for
from core.clustering.spec import ClusteringSpec, Identity
from core.data.classes import class_codes
from core.data.preparation.feature_matrix import FeatureMatrix
from core.evaluation.describe.projection import Projection
from core.numeric.distances import Distance

Classes = tuple[tuple[str, ...], Ints]  # the names, and each point's index among them or -1


@dataclass(frozen=True, eq=False)
class State:
    spec: ClusteringSpec
    matrix: FeatureMatrix
    keys: Ints  # (points,); see Dataset.keys
    projection: Projection | None  # only with more than two features
    projected: Floats | None  # (points, 2)
    classes: Classes | None
    named: tuple[Identity, ...] = ()

    @classmethod
    def of(cls, spec: ClusteringSpec, named: tuple[Identity, ...] = ()) -> Self:
        matrix = spec.matrix()
        projection = Projection.principal(matrix.points) if len(matrix.features) > 2 and len(matrix) else None
        projected = projection.apply(matrix.points) if projection else None
        return cls(
            spec, matrix, spec.dataset.keys[matrix.rows], projection, projected, _classes(spec, matrix), named
        )

    def with_spec(self, spec: ClusteringSpec) -> Self:
        """Keep the same point array where it still holds: its identity says that results are current."""
        if spec.points_key != self.spec.points_key:
            return self.of(spec, self.named)
        matrix = self.matrix.renamed(spec.dataset)
        same_classes = spec.dataset.class_column is self.spec.dataset.class_column
        return replace(
            self, spec=spec, matrix=matrix, classes=self.classes if same_classes else _classes(spec, matrix)
        )

    @property
    def distance(self) -> Distance:
        return distance_for(self.spec.settings)

    @property
    def drawable(self) -> bool:
        """Whether a place on the canvas is a row's two numbers as they stand in the table."""
        pipeline = self.matrix.pipeline
        return len(self.matrix.features) == 2 and not (
            pipeline.transforms or pipeline.encoding.indicators.any()
        )

    @property
    def points_wanted(self) -> int:
        """How many more a drawing needs for its k. That is a hint, not an error."""
        return max(self.spec.settings.k - len(self.matrix), 0) if self.spec.dataset.drawn else 0

    def is_edit_of(self, other: Self) -> bool:
        """Whether only the points differ, as after a stroke of the pen."""
        return (
            self.spec.points_key != other.spec.points_key
            and self.matrix.features == other.matrix.features
            and self.spec.settings == other.spec.settings
            and self.spec.applied_preparation == other.spec.applied_preparation
        )


def _classes(spec: ClusteringSpec, matrix: FeatureMatrix) -> Classes | None:
    column = spec.dataset.class_column
    if column is None or column.cells is None:
        return None
    return class_codes(column.cells if len(matrix) == len(column) else column.cells[matrix.rows])
