"""The lesson panel's own small widgets."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QSizePolicy, QToolButton, QWidget

from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import column, label, named


def small_print(text: str) -> QLabel:
    widget = label(text, "muted", wrap=True)
    widget.setFont(theme.font(0.9))
    return widget


class LessonCard(QToolButton):
    """A button whose text wraps."""

    def __init__(self, name: str, tip: str, content: QLayout, on_click: Callable[[], object]) -> None:
        super().__init__()
        self._content = content
        self.setLayout(content)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: on_click())
        named(self, name, tip)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize()


class Cover(QFrame):
    """Lies over a panel that would give an answer away."""

    def __init__(self, panel: QWidget) -> None:
        super().__init__(panel)
        self._panel = panel
        self.setProperty("kind", "surface")
        text = label(tr("Hidden until you have answered."), "muted", wrap=True)
        text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(text))
        self.setGeometry(panel.rect())
        panel.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._panel.rect())
        return False
