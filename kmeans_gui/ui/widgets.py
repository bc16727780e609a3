"""Small building blocks that give the panels one look."""

import re
from collections.abc import Callable, Iterable
from html import escape
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QSplitter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from kmeans_gui.ui import theme

STRETCH = None  # in a row or column
Part = QWidget | QLayout | None


def label(text: str = "", kind: str = "", wrap: bool = False) -> QLabel:
    """Always plain text, so that a name like <b> shows as typed. `kind` is in resources/style.qss."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("kind", kind)
    return widget


def named[Widget: QWidget](widget: Widget, name: str, tip: str = "") -> Widget:
    """Give a control the name that a screen reader speaks."""
    widget.setAccessibleName(name)
    widget.setToolTip(tip)
    return widget


def plain_tip(text: str) -> str:
    """Tooltips guess at rich text, so users' text must be escaped."""
    return f"<p style='white-space:pre-wrap'>{escape(text)}</p>" if text else ""


def with_count(name: str, count: int) -> str:
    return f"{name} ({count:,})"


def unbroken(text: str) -> str:
    """No line ends inside “k = 3” or “k-means”."""
    text = text.replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}")
    return re.sub(r"\b[kK]-", "\\g<0>\N{WORD JOINER}", text, flags=re.ASCII)


def menu_text(text: str) -> str:
    """In a menu or on a button, a single & would vanish."""
    return text.replace("&", "&&")


class ElidedLabel(QLabel):
    """One line that gives way when room is short. The tooltip has all of it."""

    def __init__(self, kind: str = "", least: int = 0) -> None:
        """Rather than be cut to less than `least` pixels, the text is left out."""
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._least = least
        self.setProperty("kind", kind)

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(text)
            self.setToolTip(plain_tip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        if text == self.text() or self.width() >= self._least:
            with QPainter(self) as painter:
                painter.drawText(self.rect(), self.alignment(), text)


class WrappedLabel(QLabel):
    """A fixed number of lines, so that the layout holds still. Longer text is set smaller to fit."""

    def __init__(self, lines: int, kind: str = "", relative_size: float = 1.0) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("kind", kind)
        self._relative_size = relative_size
        self.setFixedHeight(round(QFontMetricsF(theme.font(relative_size)).lineSpacing() * lines) + 4)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(text)
            self.setToolTip(plain_tip(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        flags, text = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap, unbroken(self.text())
        with QPainter(self) as painter:
            for shrunk in (1, 0.92, 0.84, 0.76):
                painter.setFont(theme.font(self._relative_size * shrunk))
                if painter.boundingRect(self.rect(), flags, text).height() <= self.height():
                    break
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            painter.drawText(self.rect(), flags, text)


def button(action: QAction, kind: str = "", show_text: bool = False) -> QToolButton:
    widget = _tool_button(kind)
    widget.setDefaultAction(action)
    widget.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    if show_text:
        widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return widget


def link(text: str, on_click: Callable[[], object], tip: str = "") -> QToolButton:
    widget = _tool_button("link")
    widget.setText(menu_text(text))
    widget.setToolTip(tip)
    widget.clicked.connect(lambda: on_click())
    return widget


def icon_button(icon: str, name: str) -> QToolButton:
    widget = _tool_button("")
    widget.setIcon(theme.icon(icon, theme.current.muted))
    widget.setIconSize(QSize(theme.px(14), theme.px(14)))
    return named(widget, name, name)


def small_button(action: QAction) -> QToolButton:
    widget = button(action)
    widget.setIconSize(QSize(theme.px(15), theme.px(15)))
    return widget


def _tool_button(kind: str) -> QToolButton:
    widget = QToolButton()
    widget.setIconSize(QSize(theme.px(18), theme.px(18)))
    widget.setProperty("kind", kind)
    return widget


def choice(name: str, options: Iterable[tuple[Any, str]] = (), characters: int = 8) -> QComboBox:
    """A combo box of (value, text) that long entries do not widen."""
    box = named(QComboBox(minimumContentsLength=characters), name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for value, text in options:
        box.addItem(text, value)
    return box


def choose(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(box.findData(value))


def rule() -> QFrame:
    line = QFrame()
    line.setProperty("kind", "rule")
    line.setFixedHeight(1)
    return line


def splitter(orientation: Qt.Orientation, *widgets: QWidget) -> QSplitter:
    result = QSplitter(orientation, childrenCollapsible=False, handleWidth=1)
    for widget in widgets:
        result.addWidget(widget)
    return result


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    area.setWidget(content)
    return area


def row(*parts: Part, margins: tuple[int, int, int, int] = (0, 0, 0, 0), spacing: int = 6) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, margins, spacing)


def column(*parts: Part, margins: tuple[int, int, int, int] = (0, 0, 0, 0), spacing: int = 6) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, margins, spacing)


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def _filled(
    layout: QBoxLayout, parts: Iterable[Part], margins: tuple[int, int, int, int], spacing: int
) -> QBoxLayout:
    layout.setContentsMargins(*margins)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
