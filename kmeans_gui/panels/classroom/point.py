"""The Point page: the arithmetic behind one point, at the step shown."""

import numpy as np
from PySide6.QtWidgets import QFrame, QLineEdit, QTextBrowser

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
        self.row = named(QLineEdit(), tr("Row"), tr("Type a row number, counted from 1"))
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
        self.values.setText(coordinates(matrix.values, point) if few and point is not None else "")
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
        text, size, selection = (
            self.row.text().strip(),
            len(self.bench.document.dataset),
            self.bench.selection,
        )
        if text.isdecimal() and 1 <= float(text) <= size:
            selection.set_hover(None)
            selection.select_rows(np.array([int(float(text)) - 1]))
        elif text:
            self.bench.complain(tr("Type a row number from 1 to {rows}.", rows=size))
        self.refresh()
        self.row.selectAll()
