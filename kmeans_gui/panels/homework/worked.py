"""The Worked page: the run written out as a student would do it by hand."""

from collections.abc import Mapping, Sequence
from html import escape

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QSpinBox

from core.export.printout.blocks import PrintedTable
from core.homework.notation import MOST_DECIMALS, can_square
from core.homework.solution import SolutionPart
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.homework.sheet_view import SheetView, rich_text
from kmeans_gui.panels.live_page import LivePage
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import column, label, link, named, row, rule

CELLS_AT_ONCE = 1_200  # more would take too long to lay out, so only the step's own part is shown


class WorkedPage(LivePage):
    def __init__(self, bench: Workbench, commands: Mapping[str, QAction]) -> None:
        super().__init__(bench, bench.worked.changed, bench.display.changed, bench.runner.jobs.changed)
        self.decimals = QSpinBox(minimum=-1, maximum=MOST_DECIMALS)
        self.decimals.setSpecialValueText(tr("Auto"))
        named(self.decimals, tr("Decimals")).valueChanged.connect(
            lambda value: bench.display.set(decimals=value)
        )
        self.squared = QCheckBox(tr("Squared distances"))
        self.squared.clicked.connect(lambda on: bench.display.set(squared_distances=on))
        self.run = link(tr("Run"), lambda: bench.runner.go_to(-1))
        self.save = link(tr("Save…"), commands["export-worked"].trigger, tr("As PDF or HTML"))
        self.print = link(tr("Print…"), commands["print-worked"].trigger)
        self.sheet = SheetView(tr("Worked solution"))
        self._part: SolutionPart | None = None
        self._shown: Sequence[SolutionPart] | None = None
        tools = label(tr("Decimals")), self.decimals, self.squared, None, self.run, self.save, self.print
        self.setLayout(column(row(*tools, margins=(10, 4, 6, 4), spacing=8), rule(), self.sheet, spacing=0))

    def refresh(self) -> None:
        bench, worked = self.bench, self.bench.worked
        worked.update()
        distance, parts = bench.document.state.distance, worked.parts
        with QSignalBlocker(self.decimals):
            self.decimals.setValue(bench.display.view.decimals)
        self.squared.setChecked(worked.notation.squared)
        self.squared.setVisible(can_square(distance))
        waiting = worked.jobs.busy or bench.runner.jobs.busy
        self.run.setVisible(not parts and not waiting)
        for action in (self.save, self.print):
            action.setVisible(bool(parts))
        if not parts:
            self._shown = self._part = None
            self.sheet.show_hint("" if waiting else tr("Run or step, and the solution is written out here."))
            return
        part = [each for each in parts if each.step <= max(bench.playback.cursor, 0)][-1]
        shown = parts if _cells(parts) <= CELLS_AT_ONCE else [part]
        if shown != self._shown:
            text = "".join(
                f"<h3><a name='{parts.index(each)}'></a>{escape(each.title)}</h3>{rich_text(each.blocks)}"
                for each in shown
            )
            hint = (
                ""
                if shown is parts
                else tr("This is the step shown. Step on for the next, or save or print them all.")
            )
            self.sheet.show_text(text, hint)
        if self._part is not None and (part.step, part.title) != (self._part.step, self._part.title):
            self.sheet.scrollToAnchor(str(parts.index(part)))
        self._shown, self._part = shown, part


def _cells(parts: Sequence[SolutionPart]) -> int:
    tables = (block for part in parts for block in part.blocks if isinstance(block, PrintedTable))
    return sum(len(table.rows) * len(table.headings) for table in tables)
