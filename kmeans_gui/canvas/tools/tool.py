"""What the canvas asks of a tool. Positions are pixels of the plot's area."""

from typing import ClassVar, Protocol

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.arrays import Floats
from kmeans_gui.canvas.picture import Picture
from kmeans_gui.model.document.brush import Dial
from kmeans_gui.model.view.plane import Plane
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui.viewport import Viewport

Modifiers = Qt.KeyboardModifier
REACH = 9  # pixels within which a click means a point


class Surface(Protocol):
    """What a tool sees of the canvas."""

    bench: Workbench
    picture: Picture

    @property
    def plane(self) -> Plane: ...
    @property
    def port(self) -> Viewport: ...
    @property
    def pixels(self) -> Floats: ...
    def point_at(self, position: QPointF) -> int | None: ...
    def centroid_at(self, position: QPointF) -> int | None: ...
    def drawn_at(self, pixels: Floats) -> Floats: ...
    def pan(self, by: QPointF) -> None: ...
    def redraw(self) -> None: ...
    def viewport(self) -> QWidget: ...


class Tool:
    name: ClassVar[str]  # also its icon
    title: ClassVar[str]  # the texts are marked with `tr_noop`
    hint: ClassVar[str]
    key: ClassVar[str]
    cursor: ClassVar[Qt.CursorShape] = Qt.CursorShape.CrossCursor
    draws: ClassVar[bool] = False  # invents coordinates, so it needs exactly two features
    selects: ClassVar[bool] = False  # the strip then offers what can be done with a selection
    follows_pointer: ClassVar[bool] = False  # paints something at the pointer
    size: ClassVar[Dial | None] = None  # what "Larger brush" turns

    def __init__(self, canvas: Surface) -> None:
        self.canvas = canvas
        self.bench = canvas.bench

    def options(self) -> QWidget | None:
        """Controls for the strip above the canvas, which otherwise shows the hint."""
        return None

    def press(self, position: QPointF, modifiers: Modifiers) -> bool:
        """True takes the gesture: `drag`, then `release` or `cancel`. False leaves a click or a pan."""
        return False

    def drag(self, position: QPointF) -> None:
        pass

    def release(self, position: QPointF) -> None:
        pass

    def cancel(self) -> None:
        self.bench.document.abandon_draft()

    def click(self, position: QPointF, modifiers: Modifiers) -> None:
        pass

    def right_click(self, position: QPointF) -> None:
        pass

    def hover(self, position: QPointF) -> None:
        pass

    def paint(self, painter: QPainter, position: QPointF | None) -> None:
        pass
