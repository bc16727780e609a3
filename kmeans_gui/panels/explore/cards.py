"""Paints one cluster in the list: its name, size, description, centroid and profile."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from core.arrays import Floats
from core.evaluation.describe.descriptions import MAX_TRAITS, short_names, spaced
from kmeans_gui.canvas.layers.centroids import paint_badge
from kmeans_gui.model.analysis.cluster_summary import ClusterSummary
from kmeans_gui.model.analysis.naming import description
from kmeans_gui.panels.explore.wording import silhouette_text
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import COST_DIGITS, figure, listing, percent
from kmeans_gui.ui.translation import tr

FEW_FEATURES = 4  # up to here, each gets a column with the centroid's value
FULL_BAR = 2.0  # deviations
SMALL = 0.88
MOST_LINES = 3  # of a description

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


@dataclass(frozen=True)
class ClusterCard:
    """Where things go on a card, from its top left. All cards of a list are alike."""

    features: tuple[str, ...]
    small: QFont
    line: int
    title: QRectF
    description: QRectF
    profile: QRectF
    figures: QRectF

    @classmethod
    def of(cls, features: tuple[str, ...], width: int, longest_text: str = "") -> Self:
        small = theme.font(SMALL)
        metrics = QFontMetricsF(small)
        line, left = round(metrics.height()) - 1, theme.px(32)
        wide = max(width - left - theme.px(8), 1)
        longest = sorted(short_names(features), key=len)[-MAX_TRAITS:]
        wordiest = listing(tr("high {feature}", feature=name) for name in longest)
        # Room for the likely words from the start, so that playback seldom has to add a line.
        lines = 1 if metrics.horizontalAdvance(wordiest) <= wide * 1.03 else 2
        lines = max(lines, len(wrapped(small, longest_text, wide, MOST_LINES)))
        title = QRectF(left, theme.px(3), wide, line + theme.px(5))
        described = QRectF(left, title.bottom() - 1, wide, line * lines)
        tall = line + theme.px(7) if len(features) <= FEW_FEATURES else theme.px(26)
        profile = QRectF(left, described.bottom() + 1, wide, tall)
        return cls(
            features, small, line, title, described, profile, QRectF(left, profile.bottom() + 1, wide, line)
        )

    @property
    def height(self) -> int:
        return round(self.figures.bottom()) + theme.px(4)

    @property
    def few(self) -> bool:
        return len(self.features) <= FEW_FEATURES

    @property
    def rename(self) -> QRectF:
        """A link that takes the size's place under the mouse."""
        wide = QFontMetricsF(self.small).horizontalAdvance(tr("Rename")) + theme.px(4)
        return self.title.adjusted(self.title.width() - wide, 0, 0, 0)

    def column(self, feature: int) -> QRectF:
        wide = self.profile.width() / len(self.features)
        return QRectF(self.profile.left() + feature * wide, self.profile.top(), wide, self.profile.height())

    def feature_at(self, x: float) -> int:
        at = int((x - self.profile.left()) / self.profile.width() * len(self.features))
        return min(max(at, 0), len(self.features) - 1)

    def lines_of(self, text: str) -> list[str]:
        return wrapped(
            self.small, text, self.description.width(), round(self.description.height() / self.line)
        )

    def heading_lines(self) -> list[list[str]]:
        """Each column's feature, with its unit where there is room."""
        wide = self.column(0).width() - 2
        full = [wrapped(self.small, spaced(name), wide, 2) for name in self.features]
        if not any(lines[-1].endswith("…") for lines in full):
            return full
        return [wrapped(self.small, name, wide, 2) for name in short_names(self.features)]


def wrapped(font: QFont, text: str, width: float, lines: int) -> list[str]:
    """On at most so many lines, of which the last is cut short if it must be."""
    metrics = QFontMetricsF(font)
    first = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
    if lines == 1 or first == text:
        return [first]
    cut = text.rfind(" ", 0, len(first) + 1)
    cut = cut if cut > 0 else max(len(first) - 1, 1)
    return [text[:cut], *wrapped(font, text[cut:].strip(), width, lines - 1)]


def paint_card(
    painter: QPainter, card: ClusterCard, summary: ClusterSummary, cluster: int, hovered: bool
) -> None:
    frame, scores, look = summary.frame, summary.scores, theme.current
    colour = theme.cluster_colour(frame.colours[cluster])
    paint_badge(
        painter, QPointF(theme.px(17), card.title.center().y()), theme.px(10), colour, str(cluster + 1)
    )
    size = int(scores.sizes[cluster])
    corner = f"{size:,} · {percent(size / len(frame.labels))}"
    painter.setFont(card.small)
    taken = max(painter.fontMetrics().horizontalAdvance(corner), card.rename.width()) + theme.px(6)
    _write(
        painter, card.title, RIGHT, tr("Rename") if hovered else corner, look.accent if hovered else look.text
    )
    for at, text in enumerate(card.lines_of(description(summary, cluster))):
        box = card.description.adjusted(0, at * card.line, 0, 0)
        box.setHeight(card.line)
        _write(painter, box, LEFT, text, look.text)
    silhouette = silhouette_text(scores, scores.cluster_silhouettes[cluster])
    figures = tr(
        "SSE {sse} · silhouette {value}",
        sse=figure(scores.cluster_sse[cluster], COST_DIGITS),
        value=silhouette,
    )
    _write(painter, card.figures, LEFT, figures, look.muted)
    offsets = np.clip(summary.profile[cluster] / FULL_BAR, -1, 1)
    if card.few:
        texts = [figure(value, summary.digits(at)) for at, value in enumerate(frame.centroid_values[cluster])]
        _paint_columns(painter, card, texts, offsets, colour)
    else:
        _paint_skyline(painter, card.profile.adjusted(0, 1, 0, -1), offsets, colour)
    painter.setFont(theme.font(bold=True))
    _write(painter, card.title.adjusted(0, 0, -taken, 0), LEFT, frame.title(cluster), look.text)


def paint_heading(painter: QPainter, card: ClusterCard, height: int) -> None:
    painter.setFont(card.small)
    for feature, lines in enumerate(card.heading_lines()):
        for at, text in enumerate(reversed(lines), 1):
            column = card.column(feature)
            box = QRectF(column.left(), height - theme.px(3) - at * card.line, column.width(), card.line)
            _write(painter, box, CENTRE, text, theme.current.muted)


def _paint_columns(
    painter: QPainter, card: ClusterCard, texts: list[str], offsets: Floats, colour: QColor
) -> None:
    """Under each value, a bar that leaves the overall mean to the left or right."""
    for feature, (text, offset) in enumerate(zip(texts, offsets.tolist(), strict=True)):
        box, metrics = card.column(feature), painter.fontMetrics()
        if metrics.horizontalAdvance(text) > box.width():  # the last digits are those that differ
            text = metrics.elidedText(text.replace(",", ""), Qt.TextElideMode.ElideLeft, round(box.width()))
        _write(
            painter,
            box.adjusted(0, 0, 0, card.line - box.height()),
            CENTRE,
            text,
            theme.current.text,
        )
        middle, reach = round(box.center().x()), box.width() / 2 - theme.px(4)
        top, thick = round(box.top() + card.line), theme.px(5)
        painter.fillRect(
            QRectF(middle - reach, top, 2 * reach, thick), theme.faded(theme.current.muted, 0.14)
        )
        painter.fillRect(QRectF(middle, top, reach * offset, thick).normalized(), colour)
        painter.fillRect(QRectF(middle, top - 1, 1, thick + 2), QColor(theme.current.muted))


def _paint_skyline(painter: QPainter, box: QRectF, offsets: Floats, colour: QColor) -> None:
    """A bar per feature, up for high and down for low. Where they outnumber the pixels, the strongest."""
    together = -(-len(offsets) // max(int(box.width() / 2), 1))
    groups = np.pad(offsets, (0, -len(offsets) % together)).reshape(-1, together)
    heights = groups[np.arange(len(groups)), np.abs(groups).argmax(axis=1)] * box.height() / 2
    step, middle = box.width() / len(heights), round(box.center().y())
    painter.fillRect(box, theme.faded(theme.current.muted, 0.07))
    painter.setPen(QPen(colour, min(step * 0.7, theme.px(16)), c=Qt.PenCapStyle.FlatCap))
    places = box.left() + step * (np.arange(len(heights)) + 0.5)
    bars = zip(places.tolist(), heights.tolist(), strict=True)
    painter.drawLines([QLineF(x, middle, x, middle - height) for x, height in bars if height])
    painter.fillRect(QRectF(box.left(), middle, box.width(), 1), theme.faded(theme.current.muted, 0.5))


def _write(painter: QPainter, box: QRectF, align: Qt.AlignmentFlag, text: str, colour: str) -> None:
    painter.setPen(QColor(colour))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()) + 1)
    painter.drawText(box, align | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine, text)
