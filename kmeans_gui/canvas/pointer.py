"""Turns the mouse, and a pen moved by the keyboard, into gestures for the current tool."""

from PySide6.QtCore import QObject, QPointF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen

from kmeans_gui.canvas.tools import TOOLS
from kmeans_gui.canvas.tools.tool import Modifiers, Surface, Tool
from kmeans_gui.ui import theme

CLICK_SLACK = 5  # pixels that a click may wander before it is a drag
KEY_STRIDE = 8
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class Pointer(QObject):
    """A drag that the tool does not take pans the view."""

    def __init__(self, canvas: Surface) -> None:
        super().__init__(canvas.viewport())
        self._canvas = canvas
        self.position: QPointF | None = None
        self._button: Qt.MouseButton | None = None
        self._modifiers = Modifiers.NoModifier
        self._pressed_at = QPointF()
        self._taken = self._panning = self._by_keyboard = False
        self.tool: Tool = self._new_tool()
        bench = canvas.bench
        bench.display.tool_changed.connect(self._change_tool)
        bench.document.interrupted.connect(self.cancel)

    @property
    def busy(self) -> bool:
        return self._taken

    def press(self, position: QPointF, button: Qt.MouseButton, modifiers: Modifiers) -> None:
        if self._button is not None or not self._canvas.port.rect.contains(position):
            return
        self.position = self._pressed_at = position
        self._button, self._modifiers, self._panning = button, modifiers, False
        self._taken = button == LEFT and self.tool.press(position, modifiers)
        self._canvas.redraw()

    def move(self, position: QPointF, by_keyboard: bool = False) -> None:
        previous, self.position, self._by_keyboard = self.position, position, by_keyboard
        if self._taken:
            self.tool.drag(position)
        elif self._button is None:
            self.tool.hover(position)
        elif self._panning and previous is not None:
            self._canvas.pan(position - previous)
        elif (position - self._pressed_at).manhattanLength() > CLICK_SLACK:
            self._panning = True
            self._canvas.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            self._canvas.pan(position - self._pressed_at)
        if self._taken or self.tool.follows_pointer or by_keyboard:
            self._canvas.redraw()

    def release(self, position: QPointF, button: Qt.MouseButton) -> None:
        if button != self._button:
            return
        taken, self._taken, self._button = self._taken, False, None
        if taken:
            self.tool.release(position)
        elif not self._panning and button == LEFT:
            self.tool.click(self._pressed_at, self._modifiers)
        elif not self._panning and button == RIGHT:
            self.tool.right_click(self._pressed_at)
        self._canvas.viewport().setCursor(self.tool.cursor)
        self._canvas.redraw()

    def finish(self) -> None:
        """End a gesture where it is, keeping what it did."""
        if self._taken and self.position is not None:
            self.release(self.position, LEFT)
        self._button = None

    def cancel(self) -> None:
        taken, self._taken, self._button = self._taken, False, None
        if taken:
            self.tool.cancel()
            self._canvas.redraw()

    def leave(self) -> None:
        if self._button is None:
            self.position = None
            self._canvas.bench.selection.set_hover(None)
            self._canvas.redraw()

    def key(self, event: QKeyEvent) -> bool:
        """Whether the key was used."""
        key, modifiers = Qt.Key(event.key()), event.modifiers()
        area = self._canvas.port.rect
        here = area.center() if self.position is None else self.position
        shift = bool(modifiers & Modifiers.ShiftModifier)
        if key in ARROWS and shift:
            to = here + QPointF(*ARROWS[key]) * (1 if modifiers & Modifiers.ControlModifier else KEY_STRIDE)
            self.move(to if area.contains(to) else here, by_keyboard=True)
        elif key in ARROWS and modifiers & Modifiers.ControlModifier and not self._taken:
            self._canvas.pan(QPointF(*ARROWS[key]) * -5 * KEY_STRIDE)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or (
            key == Qt.Key.Key_Backspace and self._by_keyboard
        ):
            # Only the keyboard's own pen right-clicks: the mouse may be resting on any point.
            button = RIGHT if key == Qt.Key.Key_Backspace else LEFT
            self._by_keyboard, held = True, self._button is not None
            if not held:
                self.press(here, button, Modifiers.NoModifier)
            if held or not shift:
                self.release(here, button)
        elif key == Qt.Key.Key_Escape and self._taken:
            self.cancel()
        else:
            return False
        return True

    def paint(self, painter: QPainter) -> None:
        self.tool.paint(painter, self.position)
        if self._by_keyboard and self.position is not None:
            painter.setPen(QPen(QColor(theme.current.accent), 2))
            for across, down in ARROWS.values():
                arm = QPointF(across, down) * theme.current.scale
                painter.drawLine(self.position + arm * 4, self.position + arm * 12)

    def _new_tool(self) -> Tool:
        tool = TOOLS[self._canvas.bench.display.tool](self._canvas)
        self._canvas.viewport().setCursor(tool.cursor)
        return tool

    def _change_tool(self) -> None:
        self.finish()
        self.tool = self._new_tool()
        self._canvas.bench.selection.set_hover(None)
        self._canvas.redraw()

    def check_tool(self) -> None:
        if self.tool.draws and not self._canvas.plane.drawable:
            self._canvas.bench.display.choose_tool("select")
