"""The cost curves of pinned runs, overlaid."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPen

from core.arrays import Floats
from kmeans_gui.canvas.layers.centroids import paint_badge
from kmeans_gui.model.run.pins import Pin
from kmeans_gui.panels.plots.plot_panel import SidePlot, padded_range
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import cost_name
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.viewport import as_points

FIRST_COLOUR = 5  # the earlier ones would suggest a link to the first clusters


def pin_colour(pin: Pin) -> QColor:
    return theme.cluster_colour(FIRST_COLOUR + pin.slot)


def units_differ(pins: Sequence[Pin]) -> bool:
    return len({(pin.state.distance, pin.state.spec.applied_preparation) for pin in pins}) > 1


class CurvesPlot(SidePlot):
    def __init__(self) -> None:
        super().__init__(tr("Cost curves of the pinned runs"))
        self.bottom_axis.whole_numbers = True
        self.bottom_axis.set_title(tr("Step"))
        self.curves: dict[Pin, Floats] = {}  # step number and cost

    def show_pins(self, pins: Sequence[Pin]) -> None:
        """Costs in different units have no ranking, so then all curves are made to end at 1."""
        if list(pins) == list(self.curves):
            return
        relative = units_differ(pins)
        self.curves = {pin: _curve(pin, relative) for pin in pins}
        if pins:
            marks = np.vstack(list(self.curves.values()))
            last = max(float(marks[:, 0].max()), 5)
            self.left_axis.set_title(tr("× final cost") if relative else cost_name(pins[0].state.distance))
            self.show_box((0, last * 1.2, *padded_range(marks[:, 1], 0.14)))

    def paint_figures(self, painter: QPainter) -> None:
        radius, ends = theme.px(8), {}
        for pin, curve in self.curves.items():
            places = as_points(self.port.to_pixels(curve))
            painter.setPen(QPen(pin_colour(pin), 1.6 * theme.current.scale, theme.cluster_dash(pin.slot)))
            painter.drawPolyline(places)
            ends[pin] = places[-1]
        taken: list[QPointF] = []
        for pin, place in ends.items():
            while any(QLineF(place, other).length() < 2 * radius - 2 for other in taken):
                place -= QPointF(2, 0)
            taken.append(place)
            paint_badge(painter, place, radius, pin_colour(pin), pin.letter)


def _curve(pin: Pin, relative: bool) -> Floats:
    costs = enumerate(pin.timeline.step_costs, 1)
    known = [(number, cost) for number, cost in costs if cost is not None]
    curve = np.array(known if known else [(1, pin.timeline.steps[-1].cost)])
    if relative:
        curve[:, 1] /= curve[-1, 1] or curve[0, 1] or 1  # a perfect fit ends at 0 in any unit
    return curve
