"""Colours, sizes and icons. Views read them when they are built; a change rebuilds the views."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

# From Okabe and Ito's and Paul Tol's colour-blind-safe schemes, ordered so that the first few differ most.
LIGHT_CLUSTERS = "0072b2 e69f00 009e73 cc79a7 56b4e9 d55e00 332288 999933 882255 44aa99 aa4499 664422"
DARK_CLUSTERS = "3d9be0 e69f00 1fb98c cc79a7 99ddff ee6a1f 9488ee f0e442 ee6677 77ccbb cc66cc b89070"
GOLDEN_TURN = 0.381966


@dataclass(frozen=True)
class Theme:
    window: str
    surface: str
    line: str
    text: str
    muted: str
    accent: str
    tint: str
    error: str
    dot: str
    clusters: str
    scale: float = 1.0  # of text and marks; larger when presenting
    font_pixels: int = 0  # if set, text has this size on any screen or paper
    monochrome: bool = False


LIGHT = Theme(
    "#f4f5f7", "#ffffff", "#d9dde3", "#1d232b", "#626c7a", "#2563c9", "#e1ebfb", "#b3261e", "#7d8794",
    LIGHT_CLUSTERS,
)  # fmt: skip
DARK = Theme(
    "#22262c", "#191c21", "#3a414b", "#e4e7ec", "#9aa4b2", "#6ea8ff", "#2a3b57", "#ff8a80", "#9099a6",
    DARK_CLUSTERS,
)  # fmt: skip

PRINT = replace(LIGHT, muted="#4a525d", font_pixels=12)
PRINT_MONOCHROME = Theme(
    "#ffffff", "#ffffff", "#c8c8c8", "#000000", "#444444", "#000000", "#e8e8e8", "#000000", "#888888",
    "000000 5c5c5c 8c8c8c 303030 747474 484848", font_pixels=12, monochrome=True,
)  # fmt: skip

current: Theme  # the window's, except within `using`
_applied = LIGHT
_override = ContextVar[Theme | None]("theme", default=None)


def __getattr__(name: str) -> Theme:
    if name != "current":
        raise AttributeError(name)
    return _active()


def _active() -> Theme:
    return _override.get() or _applied


@contextmanager
def using(theme: Theme) -> Iterator[None]:
    """For painting in another theme than the window's. Other threads are not affected."""
    with _override.set(theme):
        yield


def px(size: float) -> int:
    return round(size * _active().scale)


def cluster_colour(index: int) -> QColor:
    named = _active().clusters.split()
    if index < len(named) or _active().monochrome:
        return QColor("#" + named[index % len(named)])
    return QColor.fromHsvF(index * GOLDEN_TURN % 1, (0.55, 0.8, 0.4)[index % 3], (0.85, 0.68)[index % 2])


def cluster_dash(index: int) -> Qt.PenStyle:
    """Without colours, lines differ by their dashes."""
    return Qt.PenStyle(1 + index % 5 * _active().monochrome)


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def ink_on(colour: QColor) -> QColor:
    """Black or white, whichever reads better on this colour."""
    brightness = 0.299 * colour.redF() + 0.587 * colour.greenF() + 0.114 * colour.blueF()
    return QColor("#14171c" if brightness > 0.56 else "#ffffff")


def font(relative_size: float = 1.0, bold: bool = False) -> QFont:
    result = QApplication.font()
    if _active().font_pixels:
        result.setPixelSize(round(_active().font_pixels * relative_size))
        result.setHintingPreference(
            QFont.HintingPreference.PreferNoHinting
        )  # widths then scale with the page
    else:
        result.setPointSizeF(result.pointSizeF() * relative_size)
    result.setBold(bold)
    return result


def icon(name: str, colour: str = "") -> QIcon:
    dense = any(screen.devicePixelRatio() > 1 for screen in QApplication.screens())
    return _icon(name, colour or _active().text, (px(18), px(36)) if dense else (px(18),))


@cache
def _icon(name: str, colour: str, sides: tuple[int, ...]) -> QIcon:
    drawing = (files("resources") / "icons" / f"{name}.svg").read_text("utf-8")
    renderer = QSvgRenderer(QByteArray(drawing.replace("currentColor", colour).encode()))
    result = QIcon()
    for side in sides:
        for mode, opacity in ((QIcon.Mode.Normal, 1.0), (QIcon.Mode.Disabled, 0.3)):
            pixmap = QPixmap(side, side)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setOpacity(opacity)
                renderer.render(painter, QRectF(pixmap.rect()))
            result.addPixmap(pixmap, mode)
    return result


@cache
def _system_font_size() -> float:
    return QApplication.font().pointSizeF()


def apply(theme: Theme) -> None:
    global _applied
    _applied = theme
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    scaled = application.font()
    scaled.setPointSizeF(_system_font_size() * theme.scale)
    sheet = (files("resources") / "style.qss").read_text("utf-8")
    for name in ("window", "surface", "line", "text", "muted", "accent", "tint", "error"):
        sheet = sheet.replace(f"@{name}", getattr(theme, name))
    application.setFont(scaled)
    application.setPalette(_palette(theme))
    application.setStyleSheet(sheet)


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.window), QColor(theme.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for roles, colour in (
        (texts, theme.text),
        ((role.Base, role.ToolTipBase, role.HighlightedText), theme.surface),
        ((role.AlternateBase,), theme.window),
        ((role.Highlight, role.Link, role.Accent), theme.accent),
        ((role.PlaceholderText,), theme.muted),
        ((role.Mid,), theme.line),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded(theme.text, 0.38))
    return palette
