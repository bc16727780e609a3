"""The Point page: the arithmetic behind one point, at the step shown."""

from contextlib import suppress

import numpy as np
from PySide6.QtWidgets import QFrame, QLineEdit, QTextBrowser

from core.data.row_names import find_rows, has_names, row_names
from core.errors import InputError
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.classroom.working import FEW_FEATURES, paragraph, working
from kmeans_gui.panels.live_page import LivePage
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import coordinates
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import ElidedLabel, column, label, named, row


class PointPage(LivePage):
    def __init__(self, bench: Workbench) -> None:
        selection = bench.selection
        super().__init__(bench, selection.changed, selection.hover_changed, bench.scoring.changed)
        self.row = named(QLineEdit(), tr("Row"), tr("Type a row's name, or its number from 1"))
        self.row.setFixedWidth(theme.px(64))
        self.row.editingFinished.connect(self._row_typed)
        self.values = ElidedLabel("muted")
        self.text = named(QTextBrowser(), tr("The working for this point"))
        self.text.setFrameShape(QFrame.Shape.NoFrame)
        self.text.viewport().setAutoFillBackground(False)
        self.text.setFont(theme.font(0.95))
        self._html = ""
        header = row(label(tr("Row")), self.row, self.values, margins=(4, 0, 4, 0))
        header.setStretchFactor(self.values, 1)
        self.setLayout(column(header, self.text, margins=(6, 8, 2, 0), spacing=0))
        self.setFocusProxy(self.row)

    def refresh(self) -> None:
        selection, matrix = self.bench.selection, self.bench.document.state.matrix
        point, number = selection.hover, ""
        if point is None and len(selection) == 1:
            point, number = next(iter(selection.points.tolist()), None), str(selection.rows[0] + 1)
        elif point is not None:
            number = str(matrix.rows[point] + 1)
        if not self.row.isModified() and number != self.row.text():
            self.row.setText(number)
        few = len(matrix.features) <= FEW_FEATURES
        dataset = self.bench.document.dataset
        name = row_names(dataset, [int(number) - 1]) if number and has_names(dataset) else []
        self.values.setText(
            " ".join(name + ([coordinates(matrix.values, point)] if few and point is not None else []))
        )
        html = self._working(point, chosen=bool(number))
        if html != self._html:
            self._html, scrolled = html, self.text.verticalScrollBar().value()
            self.text.setHtml(html)
            self.text.verticalScrollBar().setValue(scrolled)

    def _working(self, point: int | None, chosen: bool) -> str:
        frame = self.bench.frame
        if not chosen:
            hint = tr("Click a point with the Select tool, or type its row number, to see its arithmetic.")
        elif point is None and self.bench.selection.rows[0] in self.bench.document.state.matrix.excluded_rows:
            hint = tr("This row is excluded from the clustering.")
        elif point is None:
            hint = tr("This row has a gap, so it is left out of the clustering.")
        elif frame is None or not frame.k:
            hint = tr("Run or step to get centroids to measure from.")
        else:
            return working(frame, point, self.bench.scoring)
        return paragraph(hint, muted=True)

    def _row_typed(self) -> None:
        if not self.row.isModified():
            return
        self.row.setModified(False)
        text, dataset, selection = self.row.text().strip(), self.bench.document.dataset, self.bench.selection
        size, rows = len(dataset), tuple[int, ...]()
        with suppress(InputError):
            rows = find_rows(dataset, text)
        if len(rows) == 1 and 0 <= rows[0] < size:
            selection.set_hover(None)
            selection.select_rows(np.array(rows))
        elif text:
            self.bench.complain(tr("Type a row number from 1 to {rows}.", rows=size))
        self.refresh()
        self.row.selectAll()
