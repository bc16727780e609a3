"""The cells of the table of rows: the data as it was written, and each point's figures."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtGui import QColor

from core.arrays import Ints
from core.data.dataset import Column, Dataset, Role
from core.data.editing.cell_edits import set_cell
from core.number_text import digits_apart
from kmeans_gui.model.analysis.cluster_summary import ClusterSummary
from kmeans_gui.model.analysis.row_list import Heading, PointFigure
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.explore.sheet import Cell, Cells, Title
from kmeans_gui.panels.explore.wording import estimated
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import figure, score
from kmeans_gui.ui.translation import tr, tr_noop

NARROW = 3  # a table of up to this many columns leaves room for the figures after it
MAIN_FIGURES = (PointFigure.CLUSTER, PointFigure.DISTANCE, PointFigure.S)
FIGURES = {
    PointFigure.CLUSTER: (tr_noop("Cluster"), tr_noop("The row's cluster")),
    PointFigure.DISTANCE: (tr_noop("Distance"), tr_noop("To its centroid, on the data as clustered")),
    PointFigure.SQUARED_ERROR: (tr_noop("Sq. error"), tr_noop("Squared error: the row's share of the SSE")),
    PointFigure.A: (tr_noop("a(i)"), tr_noop("Mean distance to the rest of its own cluster")),
    PointFigure.B: (tr_noop("b(i)"), tr_noop("Mean distance to the nearest other cluster")),
    PointFigure.S: (
        tr_noop("Silhouette"),
        tr_noop("s(i) = (b − a) / max(a, b). Below 0, another cluster is nearer."),
    ),
}
ROLES = {
    Role.FEATURE: tr_noop("A feature: it is clustered"),
    Role.CLASS: tr_noop("The known class"),
}


def place_in(ascending: Ints, value: int) -> int | None:
    at = int(ascending.searchsorted(value))
    return at if at < len(ascending) and ascending[at] == value else None


def headings(dataset: Dataset, with_figures: bool) -> list[Heading | None]:
    """None is the row number. In a wide table the main figures follow what names a row, to be in sight."""
    names = [column.name for column in dataset.columns]
    if not with_figures or len(names) <= NARROW:
        return [None, *names, *(PointFigure if with_figures else ())]
    naming = int(dataset.columns[0].role in (Role.ID, Role.TEXT))
    others = (each for each in PointFigure if each not in MAIN_FIGURES)
    return [None, *names[:naming], *MAIN_FIGURES, *names[naming:], *others]


class Rows(Cells):
    """It shows the state that it last took, so that painting never meets a half-made change."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench, self._list = bench, bench.row_list
        self.state, self.order = bench.document.state, self._list.order
        self.headings: list[Heading | None] = []
        self._digits: dict[str, int] = {}
        self._columns: dict[Heading | None, Column] = {}
        self._summary: ClusterSummary | None = None
        self._outdated = False
        self._tint, self._hover = QColor(theme.current.tint), theme.faded(theme.current.muted, 0.16)
        self._stripe = theme.faded(theme.current.muted, 0.05)

    def take(self) -> bool:
        """Says whether the titles are new."""
        listed = self._list
        listed.update()
        self.state, self.order, self._summary = self._bench.document.state, listed.order, listed.summary
        self._outdated = self._bench.summaries.outdated
        dataset = self.state.spec.dataset
        self._digits = {}
        self._columns = {column.name: column for column in dataset.columns}
        self.headings = headings(dataset, listed.has_figures)
        return self.reshape(len(self.order), tuple(map(self._title, self.headings)))

    def point(self, place: int) -> int | None:
        """None for a row that is left out."""
        return place_in(self.state.matrix.rows, self.order.row(place))

    def cell(self, row: int, column: int) -> Cell:
        heading, point, at, look = self.headings[column], self.point(row), self.order.row(row), theme.current
        if heading is None:
            return Cell(
                str(at + 1),
                True,
                ink=look.error if point is None and not self._is_excluded(row) else look.muted,
            )
        if heading is PointFigure.CLUSTER and self._is_excluded(row):
            return Cell(tr("excluded"), ink=look.muted)
        if isinstance(heading, PointFigure):
            return self._figure(heading, point)
        source = self._columns[heading]
        numbers, feature = source.numbers, source.role is Role.FEATURE
        gap = numbers is not None and np.isnan(numbers[at])
        if source.cells is not None:
            text = source.cells[at]
        else:
            text = "" if numbers is None or gap else f"{numbers[at]:.{self._digits_of(source)}g}"
        fill = (
            theme.faded(look.muted if self.state.spec.preparation.fill_gaps else look.error, 0.2)
            if gap and feature
            else None
        )
        return Cell(text, numbers is not None, fill, look.muted if point is None else "")

    def _digits_of(self, column: Column) -> int:
        if column.name not in self._digits:
            self._digits[column.name] = digits_apart(() if column.numbers is None else column.numbers, 7)
        return self._digits[column.name]

    def tip(self, row: int, column: int) -> str:
        heading, point, summary = self.headings[column], self.point(row), self._summary
        if self._is_excluded(row):
            return tr("This row is excluded from the clustering.")
        if point is None:
            return tr("This row is left out, because a feature has no number here.")
        if isinstance(heading, PointFigure) and summary is not None:
            if heading is PointFigure.CLUSTER:
                return summary.frame.title(int(summary.frame.labels[point]))
            if heading is PointFigure.B and (widths := summary.scores.silhouette) is not None:
                return tr(
                    "Nearest other cluster: {name}", name=summary.frame.title(int(widths.neighbour[point]))
                )
            return figure(None if (figures := heading.of(summary)) is None else figures[point], 7)
        if self.cell(row, column).fill is not None:
            return tr("A gap, clustered as the column's median.")
        return edit[0] if (edit := self.editing(row, column)) else ""

    def row_fill(self, row: int) -> QColor | None:
        selection = self._bench.selection
        if selection.hover is not None and selection.hover == self.point(row):
            return self._hover
        if place_in(selection.rows, self.order.row(row)) is not None:
            return self._tint
        return self._stripe if row % 2 else None

    def editing(self, row: int, column: int) -> tuple[str, Callable[[str], None]] | None:
        if (
            row >= len(self.order)
            or column >= len(self.headings)
            or self.headings[column] not in self._columns
        ):
            return None
        source, at = self._columns[self.headings[column]], self.order.row(row)
        key, generation = int(self.state.spec.dataset.keys[at]), self._bench.document.generation
        return source.text(slice(at, at + 1))[0], partial(self._type, generation, key, source.name)

    def _is_excluded(self, place: int) -> bool:
        return place_in(self.state.matrix.excluded_rows, self.order.row(place)) is not None

    def _type(self, generation: int, key: int, name: str, text: str) -> None:
        document = self._bench.document
        if generation == document.generation:
            document.edit(tr("Edit cell"), lambda dataset: set_cell(dataset, key, name, text))

    def _figure(self, heading: PointFigure, point: int | None) -> Cell:
        summary, look = self._summary, theme.current
        if point is None:
            return Cell(tr("left out") if heading is PointFigure.CLUSTER else "", ink=look.error)
        if summary is None or (figures := heading.of(summary)) is None:
            return Cell()
        if heading is PointFigure.CLUSTER:
            cluster, frame = int(figures[point]), summary.frame
            return Cell(frame.names[cluster], dimmed=self._outdated, badge=(cluster, frame.colours[cluster]))
        value = float(figures[point])
        text = score(value) if heading is PointFigure.S else figure(value)
        return Cell(text, True, ink=look.error if value < 0 else "", dimmed=self._outdated)

    def _title(self, heading: Heading | None) -> Title:
        arrow = ""
        if heading is not None and heading == self._list.sorted_by:
            arrow = " ↓" if self._list.descending else " ↑"
        if heading is None:
            return Title(tr("Row"), tr("Click for the file's own order"))
        if isinstance(heading, PointFigure):
            text, tip = map(tr, FIGURES[heading])
            if (
                heading in (PointFigure.A, PointFigure.B, PointFigure.S)
                and self._summary
                and estimated(self._summary.scores)
            ):
                text, tip = "≈" + text, tip + "\n" + tr("With this many rows, silhouettes are estimates.")
            return Title(text + arrow, tip, heading is not PointFigure.CLUSTER)
        column = self._columns[heading]
        role = tr(ROLES[column.role]) if column.role in ROLES else tr("Not clustered")
        return Title(heading + arrow, f"{heading}\n{role}", column.numbers is not None)
