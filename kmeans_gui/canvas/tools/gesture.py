"""The common part of tools that change the data with a drag."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from core.arrays import Floats
from core.errors import InputError
from kmeans_gui.canvas.layers.dots import Dots
from kmeans_gui.canvas.tools.tool import Modifiers, Surface, Tool
from kmeans_gui.model.document.document import INSTANT_CELLS
from kmeans_gui.model.editing.editing import Edit
from kmeans_gui.model.jobs import ask_for_way
from kmeans_gui.ui import theme
from kmeans_gui.ui.viewport import as_array

GHOSTS = 3_000
DRAG_SLACK = 4


class Gesture(Tool):
    """A subclass proposes an edit to the table as it was when the pen went down."""

    def __init__(self, canvas: Surface) -> None:
        super().__init__(canvas)
        self.brush = self.bench.brush
        self.path: list[Floats] = []  # empty while the pen is up
        self.dragged = self.shifted = self.drafts = False
        self._before = self.bench.document.dataset
        self._proposal: tuple[str, Edit] | None = None
        self._ghosts = Dots()

    def begin(self, position: QPointF, modifiers: Modifiers) -> None:
        pass

    def follow(self) -> None:
        """The path has begun, or grown."""
        raise NotImplementedError

    def press(self, position: QPointF, modifiers: Modifiers) -> bool:
        document = self.bench.document
        self._before, self._proposal = document.dataset, None
        self.path, self.dragged = [as_array(position)[0]], False
        self.shifted = bool(modifiers & Modifiers.ShiftModifier)
        small = len(self._before) * len(self._before.columns) <= INSTANT_CELLS
        # Principal components would turn under the pen.
        self.drafts = small and bool(self.canvas.plane.columns) and not document.jobs.busy
        self.begin(position, modifiers)
        self.follow()
        return True

    def drag(self, position: QPointF) -> None:
        place = as_array(position)[0]
        if (place != self.path[-1]).any():
            self.path.append(place)
            self.dragged = self.dragged or bool(np.hypot(*(place - self.path[0])) > DRAG_SLACK)
            self.follow()

    def release(self, position: QPointF) -> None:
        self.drag(position)
        proposal, self._proposal, self.path = self._proposal, None, []
        if proposal is not None and self.drafts:
            self.bench.document.commit_draft(proposal[0])
        elif proposal is not None:
            self.bench.document.edit(*proposal)

    def cancel(self) -> None:
        self.path = []
        self.withdraw()

    def propose(self, text: str, edit: Edit) -> None:
        try:
            if self.drafts:
                ask_for_way()
                self.bench.document.draft(edit(self._before))
        except InputError as problem:
            self.bench.report(problem)
        else:
            self._proposal = text, edit

    def withdraw(self) -> None:
        self._proposal = None
        self.bench.document.abandon_draft()

    def paint_ghosts(self, painter: QPainter, xy: Floats, colour: QColor) -> None:
        """Where points will be, when the table only changes once the pen lifts."""
        if self.path and not self.drafts:
            shown = xy[:: len(xy) // GHOSTS + 1]
            inks = np.zeros(len(shown), dtype=np.int8)
            self._ghosts.paint(
                painter, self.canvas.port, shown, inks, [colour], self.canvas.picture.dot_radius
            )


def outline(painter: QPainter, colour: QColor | str, fill: float = 0.07) -> None:
    painter.setPen(QPen(QColor(colour), 1.4 * theme.current.scale))
    painter.setBrush(theme.faded(colour, fill) if fill else Qt.BrushStyle.NoBrush)
