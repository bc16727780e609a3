"""What the charts of cluster profiles share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from core.arrays import Ints
from core.data.preparation.feature_matrix import FeatureMatrix
from core.evaluation.describe.profiles import Contrasts
from kmeans_gui.canvas.layers.centroids import paint_badge
from kmeans_gui.ui import theme

SMALL = 0.88
LEGEND_LINES = 3
LEFT, RIGHT = (
    side | Qt.AlignmentFlag.AlignVCenter for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)
CENTRE = Qt.AlignmentFlag.AlignCenter


@dataclass(frozen=True, eq=False)
class Profiled:
    contrasts: Contrasts
    ranking: Ints  # the features, from the one that separates the clusters best
    colours: Sequence[int]  # per cluster, an index into the palette
    titles: Sequence[str]
    chosen: tuple[int, ...] = ()  # clusters to bring forward

    @property
    def matrix(self) -> FeatureMatrix:
        return self.contrasts.clustering.matrix

    @property
    def clusters(self) -> list[int]:
        """Those that have points."""
        return self.contrasts.sizes.nonzero()[0].tolist()

    def colour(self, cluster: int) -> QColor:
        return theme.cluster_colour(self.colours[cluster])

    def opacity(self, cluster: int) -> float:
        return 1 if cluster in self.chosen or not self.chosen else 0.2


@contextmanager
def under_legend(painter: QPainter, rect: QRectF, profiled: Profiled) -> Iterator[QRectF]:
    """Paints the legend and gives the room left, with the painter's origin near the corner of `rect`."""
    inner = rect.marginsRemoved(QMarginsF(8, 6, 8, 4))
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(theme.font(SMALL))
        painter.translate(inner.topLeft())
        area = QRectF(QPointF(), inner.size())
        yield area.adjusted(0, _paint_legend(painter, area, profiled), 0, 0)
    finally:
        painter.restore()


def _paint_legend(painter: QPainter, area: QRectF, profiled: Profiled) -> float:
    """Returns its height. Where it would crowd the chart, the badges' numbers have to do."""
    metrics, width, radius = QFontMetricsF(painter.font()), area.width(), theme.px(8)
    line, x, y, entries = metrics.height() + theme.px(5), 0.0, 0.0, []
    for cluster in profiled.clusters:
        title = metrics.elidedText(profiled.titles[cluster], Qt.TextElideMode.ElideRight, width / 2.6)
        text = f"{title} ({profiled.contrasts.sizes[cluster]:,})"
        wide = metrics.horizontalAdvance(text) + 2 * radius + theme.px(16)
        x, y = (0, y + line) if x and x + wide > width + theme.px(10) else (x, y)
        entries.append((cluster, text, QRectF(x, y, wide, line)))
        x += wide
    if y + line > min(LEGEND_LINES * line + 1, area.height() / 4):
        return 0
    for cluster, text, box in entries:
        write(painter, box.adjusted(2 * radius + theme.px(5), 0, 0, 0), LEFT, text, theme.current.text)
        badge(painter, QPointF(box.left() + radius + 1, box.center().y()), radius, profiled, cluster)
    return y + line + theme.px(3)


def badge(painter: QPainter, centre: QPointF, radius: float, profiled: Profiled, cluster: int) -> None:
    painter.save()
    paint_badge(painter, centre, radius, profiled.colour(cluster), str(cluster + 1))
    painter.restore()


def write(painter: QPainter, box: QRectF, align: Qt.AlignmentFlag, text: str, colour: str = "") -> None:
    painter.setPen(QColor(colour or theme.current.muted))
    text = QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideMiddle, box.width() + 1)
    painter.drawText(box, align | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine, text)
