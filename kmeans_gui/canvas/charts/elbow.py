"""A score against k."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from core.arrays import Floats
from core.evaluation.choose_k.sweep import Sweep
from kmeans_gui.ui import theme
from kmeans_gui.ui.axes import AxisSpec, within_axes
from kmeans_gui.ui.figure import Figure
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.viewport import Viewport, as_points


def paint_curve(painter: QPainter, port: Viewport, curve: Floats, k: int, elbow: int | None) -> None:
    """`curve` has rows of k and score. A line marks the chosen k, and a ring the elbow."""
    colours, places = theme.current, as_points(port.to_pixels(curve))
    x = port.to_pixels(np.array([[k, 0.0]]))[0, 0]
    painter.setPen(QPen(theme.faded(colours.text, 0.3), 1))
    painter.drawPolyline(as_points(np.array([[x, 0], [x, port.height]])))
    painter.setPen(QPen(QColor(colours.accent), 1.6 * colours.scale))
    painter.drawPolyline(places)
    for place, at in zip(places, curve[:, 0].tolist(), strict=True):
        radius = (4 if at == k else 2.2) * colours.scale
        painter.setPen(QPen(QColor(colours.accent), 1.2))
        painter.setBrush(QColor(colours.accent))
        painter.drawEllipse(place, radius, radius)
        if at == elbow:
            painter.setPen(QPen(QColor(colours.text), 1.3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(place, theme.px(8), theme.px(8))


def elbow_figure(sweep: Sweep, k: int, cost_name: str) -> Figure:
    curve = np.array([(row.k, row.cost) for row in sweep.rows], dtype=float)
    box = curve[0, 0] - 0.4, curve[-1, 0] + 0.4, 0.0, float(curve[:, 1].max()) * 1.08 or 1.0

    def paint(painter: QPainter, rect: QRectF) -> None:
        across = AxisSpec(tr("Number of clusters k"), whole_numbers=True)
        with within_axes(painter, rect, across, AxisSpec(cost_name), box) as port:
            paint_curve(painter, port, curve, k, sweep.elbow)

    return Figure(tr("Elbow"), paint, snapshot=True)
