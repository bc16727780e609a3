"""Which rows the table lists, and in what order."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from PySide6.QtCore import QObject, Signal

from core.arrays import Floats, Ints
from core.data.dataset import Column
from core.data.result_columns import number_column, spread
from core.data.sorting import sorted_rows
from kmeans_gui.model.analysis.cluster_summary import ClusterSummaries, ClusterSummary
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.document.selection import Selection
from kmeans_gui.model.jobs import JobRunner
from kmeans_gui.model.updates import announce


class PointFigure(Enum):
    CLUSTER = auto()
    DISTANCE = auto()
    SQUARED_ERROR = auto()
    A = auto()
    B = auto()
    S = auto()

    def of(self, summary: ClusterSummary) -> Floats | Ints | None:
        """One per point."""
        scores = summary.scores
        if self in (PointFigure.A, PointFigure.B, PointFigure.S):
            return None if scores.silhouette is None else getattr(scores.silhouette, self.name.lower())
        if self is PointFigure.CLUSTER:
            return summary.frame.labels
        return scores.distances if self is PointFigure.DISTANCE else scores.squared_errors


Heading = PointFigure | str  # a column of the dataset goes by its name


@dataclass(frozen=True, eq=False)
class Order:
    """A *place* is a row's position in the list."""

    keys: Ints  # of the dataset that it holds for
    rows: Ints | None = None  # by place; None: every row, as in the file
    places: Ints | None = None  # by row; -1 for a row that is not listed

    def __len__(self) -> int:
        return len(self.keys if self.rows is None else self.rows)

    def row(self, place: int) -> int:
        return place if self.rows is None else int(self.rows[place])

    def rows_between(self, first: int, last: int) -> Ints:
        return np.arange(first, last + 1) if self.rows is None else self.rows[first : last + 1]

    def places_of(self, rows: Ints) -> Ints:
        """Of those that are listed."""
        places = rows if self.places is None else self.places[rows]
        return places[places >= 0]


class RowList(QObject):
    """It does no work until the table, being in sight, calls `update`."""

    changed = Signal()
    order: Order
    sorted_by: Heading | None
    descending: bool
    only_selected: bool
    has_figures: bool  # their columns stay once shown, or they would shift the cells while the user types
    _kept: Ints | None  # keys
    _basis: tuple[object, ...]  # with `_source`, what the order was made from
    _source: object

    def __init__(
        self, document: Document, selection: Selection, summaries: ClusterSummaries, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._document, self._selection, self._summaries = document, selection, summaries
        self.jobs = JobRunner(self)
        self._picking = False
        self.start_over()
        selection.changed.connect(self._follow_selection)

    @property
    def summary(self) -> ClusterSummary | None:
        """The figures, if they are about the rows as they are now."""
        summary, points = self._summaries.summary, self._document.state.matrix.points
        return summary if summary is not None and summary.frame.state.matrix.points is points else None

    def sort(self, heading: Heading | None, descending: bool = False) -> None:
        self.sorted_by, self.descending = heading, descending
        announce(self.changed)

    def show_only_selected(self, only: bool) -> None:
        self.only_selected = only
        self._follow_selection()
        announce(self.changed)

    def pick(self, rows: Ints) -> None:
        """Select from within the list, which holds still meanwhile."""
        self._picking = True
        self._selection.select_rows(rows)
        self._picking = False

    def update(self) -> None:
        dataset = self._document.dataset
        keys, kept, descending = dataset.keys, self._kept, self.descending
        self.has_figures = self.has_figures or self.summary is not None
        if self.order.keys is not keys:
            self.order = Order(keys)
        source, column = self._sort_column()
        basis = keys, kept, descending, self.sorted_by
        if _same(basis, self._basis) and (source is None or source is self._source):
            return  # when an edit has ended the run, the rows stay where its figures put them
        self._basis, self._source = basis, source

        def arrange() -> Order:
            rows = np.arange(len(keys)) if column is None else sorted_rows(column(), descending)
            if kept is not None:
                rows = rows[np.isin(keys, kept)[rows]]
            places = np.full(len(keys), -1)
            places[rows] = np.arange(len(rows))
            return Order(keys, rows, places)

        if column is None and kept is None:
            self.jobs.cancel()
            self.order = Order(keys)
        else:
            self.jobs.call_if_large(len(keys), arrange, self._arranged)

    def _sort_column(self) -> tuple[object, Callable[[], Column] | None]:
        """What the order depends on, and how the worker gets the column from it."""
        dataset, summary, heading = self._document.dataset, self.summary, self.sorted_by
        if (
            isinstance(heading, PointFigure)
            and summary is not None
            and (figures := heading.of(summary)) is not None
        ):
            rows = summary.frame.state.matrix.rows
            return figures, lambda: number_column("", spread(np.asarray(figures, float), rows, len(dataset)))
        column = next((column for column in dataset.columns if column.name == heading), None)
        return column, None if column is None else lambda: column

    def _arranged(self, order: Order) -> None:
        self.order = order
        announce(self.changed)

    def _follow_selection(self) -> None:
        if not self._picking and (self.only_selected or self._kept is not None):
            narrowed = self.only_selected and len(self._selection)
            self._kept = self._selection.keys if narrowed else None
            announce(self.changed)

    def start_over(self) -> None:
        self.jobs.cancel()
        self.order = Order(self._document.dataset.keys)
        self.sorted_by = self._kept = self._source = None
        self.descending = self.only_selected = self.has_figures = False
        self._basis = ()


def _same(these: tuple[object, ...], those: tuple[object, ...]) -> bool:
    return len(these) == len(those) and all(this is that for this, that in zip(these, those, strict=True))
