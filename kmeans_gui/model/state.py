"""One undoable state of the document, with the numbers that views need already worked out."""

from dataclasses import dataclass, replace
from typing import Self

from core.arrays import Floats, Ints
from core.clustering.distances import Distance
from core.data.classes import class_codes
from core.data.space import Space
from core.data.study import Identity, Study
from core.evaluation.projection import Projection

Classes = tuple[tuple[str, ...], Ints]  # the names, and each point's index among them or -1


@dataclass(frozen=True, eq=False)
class State:
    study: Study
    space: Space
    keys: Ints  # (points,); see Dataset.keys
    projection: Projection | None  # only with more than two features
    projected: Floats | None  # (points, 2)
    classes: Classes | None
    named: tuple[Identity, ...] = ()

    @classmethod
    def of(cls, study: Study, named: tuple[Identity, ...] = ()) -> Self:
        space = study.space()
        projection = Projection.principal(space.points) if len(space.features) > 2 and len(space) else None
        projected = projection.apply(space.points) if projection else None
        return cls(
            study, space, study.dataset.keys[space.rows], projection, projected, _classes(study, space), named
        )

    def with_study(self, study: Study) -> Self:
        """Keep the same point array where it still holds: its identity says that results are current."""
        old, new = self.study.dataset.features, study.dataset.features
        same_numbers = len(old) == len(new) and all(
            a.numbers is b.numbers for a, b in zip(old, new, strict=True)
        )
        if not (same_numbers and self._same_treatment(study)):
            return self.of(study, self.named)
        space = replace(self.space, features=tuple(column.name for column in new))
        same_classes = study.dataset.class_column is self.study.dataset.class_column
        return replace(
            self, study=study, space=space, classes=self.classes if same_classes else _classes(study, space)
        )

    @property
    def distance(self) -> Distance:
        return Distance.parse(self.study.settings.distance)

    @property
    def points_wanted(self) -> int:
        """How many more a drawing needs for its k. That is a hint, not an error."""
        return max(self.study.settings.k - len(self.space), 0) if self.study.dataset.drawn else 0

    def same_problem(self, other: Self) -> bool:
        """Whether a run of one is also a run of the other."""
        mine, theirs = self.study, other.study
        by_class = mine.start is not None and mine.start.class_means
        return (
            self.space.points is other.space.points
            and mine.settings == theirs.settings
            and mine.start is theirs.start
            and (not by_class or mine.dataset.class_column is theirs.dataset.class_column)
        )

    def is_edit_of(self, other: Self) -> bool:
        """Whether only the points differ, as after a stroke of the pen."""
        return (
            self.space.points is not other.space.points
            and self.space.features == other.space.features
            and self.study.settings == other.study.settings
            and self._same_treatment(other.study)
        )

    def _same_treatment(self, study: Study) -> bool:
        return (study.applied_scale, study.fill_gaps) == (self.study.applied_scale, self.study.fill_gaps)


def _classes(study: Study, space: Space) -> Classes | None:
    column = study.dataset.class_column
    if column is None or column.cells is None:
        return None
    return class_codes(column.cells if len(space) == len(column) else column.cells[space.rows])
