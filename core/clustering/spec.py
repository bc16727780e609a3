"""Everything that determines a result: the window, the command line and project files share it."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from core.arrays import Floats, Ints
from core.clustering.settings import Settings
from core.data.dataset import Dataset
from core.data.preparation.choices import Preparation
from core.data.preparation.feature_matrix import FeatureMatrix
from core.data.preparation.scaling import Scale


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
    preparation: Preparation = field(default_factory=Preparation)

    @classmethod
    def of(cls, dataset: Dataset) -> Self:
        return cls(dataset).with_features_of(dataset)

    def with_features_of(self, dataset: Dataset) -> Self:
        """For a newly opened table or a change of features, when AUTO decides again."""
        return replace(self, dataset=dataset, preparation=self.preparation.deciding_scale(dataset))

    def prepared(self, **changes: Any) -> Self:
        return replace(self, preparation=replace(self.preparation, **changes))

    @property
    def applied_preparation(self) -> Preparation:
        """With AUTO settled, so that it compares equal wherever the points are the same."""
        scale = self.preparation.scale
        if scale is Scale.AUTO:
            scale = Scale.NONE if self.settings.distance == "cosine" else self.preparation.auto_scale
        transforms = self.preparation.transforms_in(self.dataset)
        return replace(self.preparation, scale=scale, auto_scale=Scale.NONE, transforms=transforms)

    @property
    def algorithm(self) -> str:
        return self.settings.algorithm_for(self.start is not None)

    @property
    def points_key(self) -> tuple[object, ...]:
        """Equal where the points are the same. Columns go by identity: compare only keys of live specs."""
        columns = [id(c.cells if c.numbers is None else c.numbers) for c in self.dataset.features]
        return columns, self.applied_preparation

    @property
    def run_key(self) -> tuple[object, ...]:
        """Equal where a run of one is also a run of the other."""
        start, classes = self.start or Start(), self.dataset.class_column
        given = start.rows, None if start.centroids is None else start.centroids.tolist()
        by_class = start.class_means and id(classes and classes.cells)
        return self.points_key, replace(self.settings, algorithm=self.algorithm), given, by_class

    def matrix(self) -> FeatureMatrix:
        return FeatureMatrix.of(self.dataset, self.applied_preparation)


@dataclass(frozen=True, eq=False)
class Identity:
    """A cluster's colour and name, and the rows that it held when it was last seen."""

    colour: int
    name: str  # empty until the user names it
    keys: Ints  # of its rows; see Dataset.keys
    newest_key: int | None = None  # of any row back then; None: no row has been added since
