"""The page that sets the clusters against the known classes."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QAction

from core.data.editing.cell_edits import with_blank_classes
from core.evaluation.scores.agreement import MAX_CLASSES, Agreement
from kmeans_gui.model.analysis.class_match import Match
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.explore.page import BAR_MARGINS, ExplorePage, empty_message
from kmeans_gui.panels.explore.sheet import Cell, Cells, Sheet, Title, cluster_cell
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import score
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import STRETCH, ElidedLabel, column, holding, link, plain_tip, row

FIRST_CLASS = 3


class Contingency(Cells):
    compared: Match
    found: Agreement

    def take(self, match: Match, found: Agreement) -> bool:
        self.compared, self.found = match, found
        titles = (
            Title(tr("Cluster"), number=False),
            Title(tr("Majority class"), tr("The commonest class in the cluster"), number=False),
            Title(
                tr("Purity"), tr("The share of the cluster's labelled rows that are in its majority class")
            ),
            *map(Title, found.classes),
            Title(tr("Total"), tr("Rows that have a class")),
        )
        return self.reshape(match.frame.k + 1, titles)

    def meaning(self, row: int, column: int) -> tuple[int | None, int | None]:
        """The cluster and the class that a cell counts; None for all of them."""
        code = column - FIRST_CLASS
        return row if row < self.compared.frame.k else None, code if 0 <= code < len(
            self.found.classes
        ) else None

    def cell(self, row: int, column: int) -> Cell:
        found, frame, (cluster, code) = self.found, self.compared.frame, self.meaning(row, column)
        counts = found.table if cluster is None else found.table[cluster]
        if column >= FIRST_CLASS:
            count = int((counts if code is None else counts[..., code]).sum())
            if cluster is None or code is None or not count:
                return Cell(
                    f"{count:,}", True, ink="" if count else theme.current.muted, bold=cluster is None
                )
            heat = theme.faded(theme.cluster_colour(frame.colours[cluster]), 0.1 + 0.4 * count / counts.sum())
            return Cell(f"{count:,}", True, heat)
        if cluster is None:
            return Cell((tr("All rows"), "", f"{found.purity:.1%}")[column], column > 0, bold=True)
        if column == 0:
            return cluster_cell(frame, cluster)
        if not counts.any():
            return Cell()
        return (
            Cell(found.majority[cluster] or "")
            if column == 1
            else Cell(f"{counts.max() / counts.sum():.1%}", True)
        )

    def tip(self, row: int, column: int) -> str:
        return super().tip(row, column) if column < FIRST_CLASS else tr("Click to select these rows")


class ClassesPage(ExplorePage):
    def __init__(
        self, bench: Workbench, commands: Mapping[str, QAction], go_to_classes: Callable[[], object]
    ) -> None:
        super().__init__(bench, bench.class_match.changed)
        self._matching, self._go_to_classes = bench.class_match, go_to_classes
        self.cells = Contingency()
        self.view = Sheet(tr("Clusters against classes"), self.cells)
        self.view.clicked.connect(self._select)
        self.view.activated.connect(self._select)
        self.message, self.summary = empty_message(), ElidedLabel()
        self.choose_column = link(tr("Choose a class column…"), commands["preview"].trigger)
        self.type_classes = link(tr("Type classes in the table"), self._type_classes)
        self._offers = holding(row(STRETCH, self.choose_column, self.type_classes, STRETCH, spacing=16))
        self._empty = holding(column(STRETCH, self.message, self._offers, STRETCH))
        action = commands["start-from-classes"]
        self.start = link(action.text(), action.trigger, action.toolTip())
        bar = row(self.summary, self.start, margins=BAR_MARGINS, spacing=10)
        bar.setStretchFactor(self.summary, 1)
        self._bar = holding(bar)
        layout = column(self._empty, self.view, self._bar, spacing=0)
        layout.setStretchFactor(self._empty, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.view)
        self._matched: Match | None = None

    def refresh(self) -> None:
        self._matching.update()
        match, labelled = self._matching.match, self.bench.document.dataset.class_column is not None
        found = None if match is None else match.agreement
        self._empty.setVisible(found is None)
        self.view.setVisible(found is not None)
        self._bar.setVisible(labelled)
        if match is None or found is None:
            self.message.setText(self._why_empty(labelled, match))
            self._offers.setVisible(
                len(self.bench.document.dataset) > 0 and (not labelled or match is not None)
            )
            self.summary.setText("")
            return
        self.cells.dimmed = self.summaries.outdated or self._matching.jobs.busy
        if match is not self._matched:
            self._matched = match
            self.view.fit_columns(widen_only=not self.cells.take(match, found))
        self.view.redraw()
        self._summarise(found, len(match.codes))

    def _summarise(self, found: Agreement, points: int) -> None:
        text = tr(
            "Purity {purity} · adjusted Rand index {index}",
            purity=f"{found.purity:.1%}",
            index=score(found.adjusted_rand),
        )
        self.summary.setText(tr("updating…") if self.cells.dimmed else text)
        tip = tr(
            "The index is 1 for a perfect match and about 0 by chance. "
            "Both count the {labelled} of {points} clustered rows that have a class.",
            labelled=f"{found.labelled:,}",
            points=f"{points:,}",
        )
        self.summary.setToolTip(plain_tip(f"{text}\n{tip}"))

    def _why_empty(self, labelled: bool, match: Match | None) -> str:
        if not labelled:
            return tr(
                "If you know which group some rows belong to, such as their species, "
                "this page shows how well the clusters match."
            )
        if self._matching.jobs.busy:
            return tr("updating…")
        if match is None:
            return self.why_no_figures(tr("Press Run to compare the clusters with the classes."))
        return tr(
            "Nothing to compare: no clustered row has a class, or there are over {most} classes.",
            most=f"{MAX_CLASSES:,}",
        )

    def _select(self, index: QModelIndex) -> None:
        match = self.cells.compared
        if match.frame.state.matrix.points is self.bench.document.state.matrix.points:
            self.bench.selection.select_points(match.points(*self.cells.meaning(index.row(), index.column())))

    def _type_classes(self) -> None:
        if self.bench.document.dataset.class_column is None:
            self.bench.document.edit(tr("Add a class column"), with_blank_classes)
        self._go_to_classes()
