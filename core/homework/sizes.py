"""How large a table may be for work by hand."""

from dataclasses import dataclass

from core.clustering.spec import ClusteringSpec
from core.data.preparation.feature_matrix import FeatureMatrix
from core.errors import InputError, sentence


@dataclass(frozen=True)
class SizeLimit:
    refusal: str
    points: int
    features: int
    clusters: int

    def allows(self, spec: ClusteringSpec, matrix: FeatureMatrix) -> bool:
        return (
            len(matrix) <= self.points
            and len(matrix.features) <= self.features
            and spec.settings.k <= self.clusters
        )

    def check(self, spec: ClusteringSpec, matrix: FeatureMatrix) -> None:
        if not self.allows(spec, matrix):
            raise InputError(
                "too-large-by-hand",
                self.refusal,
                points=self.points,
                features=self.features,
                clusters=self.clusters,
            )


WORKED = SizeLimit(
    sentence("A worked solution is limited to {points} points, {features} features and {clusters} clusters."),
    500,
    30,
    20,
)
PRACTICE = SizeLimit(
    sentence("Practice is limited to {points} points, {features} features and {clusters} clusters."),
    150,
    8,
    9,
)
