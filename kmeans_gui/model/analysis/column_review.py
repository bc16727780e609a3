"""What the Columns page shows: an overview of each column, and what distorts the result."""

from collections.abc import Iterator
from itertools import batched

from PySide6.QtCore import QObject, Signal

from core.arrays import Ints
from core.data.dataset import Column
from core.data.preparation.overview import ColumnOverview
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.document.preparing import exclude_rows
from kmeans_gui.model.document.state import State
from kmeans_gui.model.jobs import INSTANT_CELLS, JobRunner
from kmeans_gui.model.notices import Notices
from kmeans_gui.model.run.run_controller import RunController
from kmeans_gui.model.updates import announce
from kmeans_gui.ui.translation import tr, trn
lazy from core.evaluation.describe.distortions import Distortion, distortions, outliers_of

CELLS_PER_DELIVERY = 500_000

type Overviews = dict[tuple[int, str | None], tuple[Column, ColumnOverview]]  # the column keeps its id in use


class ColumnReview(QObject):
    """It does no work until the page, being in sight, calls `update`."""

    changed = Signal()

    def __init__(self, document: Document, runner: RunController, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._runner, self._notices = document, runner, notices
        self._overview_jobs, self._advice_jobs, self._outlier_jobs = (JobRunner(self) for _ in range(3))
        self._overviews: Overviews = {}
        self._overviewed: State | None = None
        self._asked: tuple[State, object] | None = None
        self._advised: tuple[State, object] | None = None
        self.distortions: list[Distortion] = []

    @property
    def advice_is_current(self) -> bool:
        return self._advised == (self._document.state, self._runner.finished_timeline)

    def overview(self, column: Column) -> ColumnOverview | None:
        found = self._overviews.get(self._key(column))
        return None if found is None else found[1]

    def update(self) -> None:
        self._update_overviews()
        if not (self._runner.jobs.busy or self._document.drafting):
            self._update_advice()

    def exclude_outliers(self) -> None:
        state = self._document.state

        def found(points: Ints) -> None:
            if self._document.state is not state:
                return
            if len(points):
                exclude_rows(self._document, state.matrix.rows[points])
                self._notices.notify(trn(len(points), "{n} row was excluded.", "{n} rows were excluded."))
            else:
                self._notices.notify(tr("No row lies far from all the others."))

        self._outlier_jobs.call_if_large(state.matrix.points.size, lambda: outliers_of(state.matrix), found)

    def _key(self, column: Column) -> tuple[int, str | None]:
        """A change of role or name makes another column of the same data."""
        data = column.cells if column.numbers is None else column.numbers
        return id(data), self._document.spec.preparation.transforms.get(column.name)

    def _update_overviews(self) -> None:
        before, state = self._overviewed, self._document.state
        if before is state:
            return
        self._overviewed, dataset, excluded = state, state.spec.dataset, state.spec.preparation.excluded
        known = self._overviews if before and before.spec.preparation.excluded == excluded else {}
        columns = {self._key(column): column for column in dataset.columns}
        self._overviews = {key: known[key] for key in columns if key in known}
        missing = [(key, column) for key, column in columns.items() if key not in known]

        def survey() -> Iterator[Overviews]:
            included = ~excluded.mask(dataset)
            for some in batched(missing, max(CELLS_PER_DELIVERY // (len(dataset) + 2_000), 1), strict=False):
                yield {key: (column, ColumnOverview.of(column, included, key[1])) for key, column in some}

        if len(missing) * (len(dataset) + 200) > INSTANT_CELLS:
            self._overview_jobs.stream(survey, self._surveyed)
        else:
            self._overview_jobs.cancel()
            for overviews in survey():
                self._overviews |= overviews

    def _surveyed(self, overviews: Overviews) -> None:
        self._overviews |= overviews
        announce(self.changed)

    def _update_advice(self) -> None:
        state, timeline = asked = self._document.state, self._runner.finished_timeline
        if asked == self._asked:
            return
        self._asked, labels = asked, None if timeline is None else timeline.latest_labels

        def advised(found: list[Distortion]) -> None:
            self._advised, self.distortions = asked, found
            announce(self.changed)

        self._advice_jobs.call(lambda: distortions(state.spec, state.matrix, labels), advised)
