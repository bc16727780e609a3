"""What the canvas asks of a tool. Positions are pixels of the plot's area."""

from typing import ClassVar

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from kmeans_gui.model.document.brush import Dial
lazy from kmeans_gui.canvas.view import Canvas

Modifiers = Qt.KeyboardModifier
REACH = 9  # pixels within which a click means a point


class Tool:
    name: ClassVar[str]  # also its icon
    title: ClassVar[str]  # the texts are marked with `tr_noop`
    hint: ClassVar[str]
    key: ClassVar[str]
    cursor: ClassVar[Qt.CursorShape] = Qt.CursorShape.CrossCursor
    draws: ClassVar[bool] = False  # invents coordinates, so it needs exactly two features
    follows_pointer: ClassVar[bool] = False  # paints something at the pointer
    size: ClassVar[Dial | None] = None  # what "Larger brush" turns

    def __init__(self, canvas: Canvas) -> None:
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
