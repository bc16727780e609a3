"""Everything that determines a result: the window, the command line and project files share it."""

from dataclasses import dataclass, field, replace
from typing import Self

from core.arrays import Floats, Ints
from core.clustering.settings import Algorithm, Settings
from core.data.dataset import Dataset
from core.data.preparation.feature_matrix import FeatureMatrix
from core.data.preparation.scaling import Scale, automatic_scale


@dataclass(frozen=True, eq=False)
class Start:
    """Starting centroids that the user gave. Exactly one field is set."""

    rows: tuple[int, ...] | None = None  # dataset rows, from 0
    centroids: Floats | None = None  # (k, features) in the data's own units
    class_means: bool = False


@dataclass(frozen=True, eq=False)
class ClusteringSpec:
    dataset: Dataset
    settings: Settings = field(default_factory=Settings)
    start: Start | None = None  # overrides `settings.init`; `settings.k` must match it
    scale: Scale = Scale.AUTO
    auto_scale: Scale = Scale.NONE  # what AUTO decided; an edit never changes it
    fill_gaps: bool = False

    @classmethod
    def of(cls, dataset: Dataset) -> Self:
        return cls(dataset).with_features_of(dataset)

    def with_features_of(self, dataset: Dataset) -> Self:
        """For a newly opened table or a change of features, when AUTO decides again."""
        return replace(self, dataset=dataset, auto_scale=automatic_scale(dataset))

    @property
    def applied_scale(self) -> Scale:
        if self.scale is not Scale.AUTO:
            return self.scale
        return Scale.NONE if self.settings.distance == "cosine" else self.auto_scale

    @property
    def algorithm(self) -> Algorithm:
        return self.settings.algorithm_for(self.start is not None)

    def matrix(self) -> FeatureMatrix:
        return FeatureMatrix.of(self.dataset, self.applied_scale, self.fill_gaps)


@dataclass(frozen=True, eq=False)
class Identity:
    """A cluster's colour and name, and the rows that it held when it was last seen."""

    colour: int
    name: str  # empty until the user names it
    keys: Ints  # of its rows; see Dataset.keys
    newest_key: int | None = None  # of any row back then; None: no row has been added since
