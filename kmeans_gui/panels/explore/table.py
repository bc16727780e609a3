"""The page with every row, in which values can be typed."""

import numpy as np
from PySide6.QtWidgets import QCheckBox, QLineEdit

from core.data.editing.cell_edits import add_typed_row
from kmeans_gui.model.analysis.row_list import PointFigure
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.explore.page import BAR_MARGINS, ExplorePage
from kmeans_gui.panels.explore.row_view import RowView
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import first_few
from kmeans_gui.ui.translation import tr, trn
from kmeans_gui.ui.widgets import ElidedLabel, column, named, plain_tip, row

LISTED_FEATURES = 12


class TablePage(ExplorePage):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, bench.selection.changed, bench.row_list.changed, bench.row_list.jobs.changed)
        self._list = bench.row_list
        self.view = RowView(bench)
        self.count = ElidedLabel("muted")
        self.only_selected = QCheckBox(tr("Only selected"))
        self.only_selected.setToolTip(tr("List just the rows that you select in the other views"))
        self.only_selected.clicked.connect(self._list.show_only_selected)
        self.new_row = named(QLineEdit(), tr("Add a row"))
        self.new_row.setMaximumWidth(theme.px(220))
        self.new_row.returnPressed.connect(self._add_row)
        bar = row(self.count, self.only_selected, self.new_row, margins=BAR_MARGINS, spacing=12)
        bar.setStretchFactor(self.count, 1)
        bar.setStretchFactor(self.new_row, 1)
        self.setLayout(column(self.view, bar, spacing=0))
        self.setFocusProxy(self.view)
        self._revealed: object = None
        self._fitted: tuple[object, ...] = ()
        self._names_fitted: tuple[object, ...] = ()
        self._adding_to: int | None = None  # how many rows there were when one was typed

    def refresh(self) -> None:
        view, listed, selection = self.view, self._list, self.bench.selection
        new_titles = view.cells.take()
        self._fit(new_titles)
        view.redraw()
        dataset = self.bench.document.dataset
        self.only_selected.setChecked(listed.only_selected)
        self.count.setText(self._summary())
        features = first_few([column.name for column in dataset.features], LISTED_FEATURES)
        self.new_row.setPlaceholderText(tr("Add a row: {features}", features=features))
        self.new_row.setToolTip(
            plain_tip(tr("Type one number per feature and press Enter: {features}", features=features))
        )
        if self._adding_to is not None and len(dataset) == self._adding_to + 1:
            self._adding_to = None
            self.new_row.clear()
            selection.select_rows(np.array([len(dataset) - 1]))
        if selection.rows is not self._revealed and not listed.jobs.busy:
            self._revealed = selection.rows
            view.reveal(selection.rows)

    def _fit(self, new_titles: bool) -> None:
        """Widths that the user dragged stay until the columns change."""
        view, summary = self.view, self._list.summary
        document, headings = self.bench.document, view.cells.headings
        data = [at for at, heading in enumerate(headings) if heading is not PointFigure.CLUSTER]
        layout = (document.generation, headings, document.history.index(), len(view.cells.order) > 0)
        if layout[:2] != self._fitted[:2]:
            view.fit_columns(data)
        elif new_titles or layout != self._fitted:
            view.fit_columns(data, widen_only=True)
        self._fitted = layout
        if summary is not None:
            first = headings.index(PointFigure.CLUSTER)
            view.fit_columns([at for at in data if isinstance(headings[at], PointFigure)], widen_only=True)
            width_of = view.fontMetrics().horizontalAdvance
            longest = max(width_of(name) for name in summary.frame.names) + theme.px(36)
            width = max(min(longest, theme.px(130)), width_of(view.cells.titles[first].text) + theme.px(20))
            if (width, headings) != self._names_fitted:
                self._names_fitted = width, headings
                view.setColumnWidth(first, width)

    def _summary(self) -> str:
        state, shown, selected = self.bench.document.state, len(self._list.order), len(self.bench.selection)
        rows = len(state.spec.dataset)
        parts = [trn(rows, "{n} row", "{n} rows")]
        if shown != rows:
            parts = [tr("{shown} of {rows} rows", shown=f"{shown:,}", rows=f"{rows:,}")]
        if selected:
            parts.append(tr("{count} selected", count=f"{selected:,}"))
        if rows > len(state.matrix):
            parts.append(tr("{count} left out", count=f"{rows - len(state.matrix):,}"))
        if self._list.jobs.busy:
            parts.append(tr("sorting…"))
        elif self.summaries.outdated:
            parts.append(tr("updating…"))
        return " · ".join(parts)

    def _add_row(self) -> None:
        """The text stays until its row exists, so that a slip can be put right."""
        if text := self.new_row.text().strip():
            self._adding_to = len(self.bench.document.dataset)
            self.bench.document.edit(tr("Add row"), lambda dataset: add_typed_row(dataset, text))
            if not self.bench.document.jobs.busy:
                self.refresh()
                self._adding_to = None

    def go_to_classes(self) -> None:
        self.refresh()
        if (classes := self.bench.document.dataset.class_column) is not None:
            cells = self.view.cells
            self.view.setCurrentIndex(cells.index(0, cells.headings.index(classes.name)))
        self.view.setFocus()
