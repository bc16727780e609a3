"""The Compare page: pinned runs side by side."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.number_text import digits_apart
from kmeans_gui.model.run.pins import Pin
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.live_page import LivePage
from kmeans_gui.panels.runs.curves import CurvesPlot, pin_colour, units_differ
from kmeans_gui.panels.runs.differences import differences
from kmeans_gui.panels.runs.thumbnail import Thumbnail, ThumbnailPoints
from kmeans_gui.panels.runs.thumbnail_strip import ThumbnailCard, ThumbnailStrip
from kmeans_gui.ui.figure import Figure
from kmeans_gui.ui.terms import COST_DIGITS, cost_name, figure
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import ElidedLabel, column, link, row


class ComparePage(LivePage):
    def __init__(self, bench: Workbench) -> None:
        pins = bench.pins
        super().__init__(bench, pins.changed, bench.display.changed, bench.runner.jobs.changed)
        self.pins = pins
        self.pin = link(
            tr("Pin this run"), pins.pin_run, tr("Keep the finished run to compare it with others")
        )
        self.pin.setProperty("kind", "offer")
        self.note = ElidedLabel("muted")
        self.clear = link(tr("Unpin all"), pins.clear)
        self.strip = ThumbnailStrip(tr("Pinned runs"), removable=True)
        self.strip.setAccessibleDescription(tr("Enter returns to a run, and Delete unpins it."))
        self.strip.chosen.connect(pins.return_to)
        self.strip.removed.connect(pins.unpin)
        self.plot = CurvesPlot()
        header = row(self.pin, self.note, self.clear, margins=(4, 0, 4, 0), spacing=10)
        header.setStretchFactor(self.note, 1)
        body = row(self.strip, self.plot)
        body.setStretchFactor(self.strip, 2)
        body.setStretchFactor(self.plot, 1)
        self.setLayout(column(header, body, margins=(6, 4, 0, 0), spacing=2))
        self.setFocusProxy(self.strip)

    def refresh(self) -> None:
        bench, pins = self.bench, self.pins.pins
        comparable = [pin for pin in pins if pin.is_of(bench.document.state)]
        cards = [
            self._card(pin, detail, pin in comparable)
            for pin, detail in zip(pins, differences(pins), strict=True)
        ]
        hint = tr("Pin a finished run, change a setting and pin again, to see the runs side by side.")
        self.strip.show_cards(cards, bench.display.view, hint)
        self.plot.show_pins(comparable)
        self.plot.setVisible(bool(comparable))
        self.pin.setEnabled(bench.finished_timeline is not None)
        self.clear.setVisible(bool(pins))
        self.note.setText(_caution(comparable, len(pins)))

    def figure(self) -> Figure | None:
        """The pinned runs above their curves."""
        self.refresh()
        gallery, curves = self.strip.figure(), self.plot.figure() if self.plot.curves else None
        if gallery is None or curves is None:
            return gallery

        def paint(painter: QPainter, rect: QRectF) -> None:
            gallery.paint(painter, rect.adjusted(0, 0, 0, -0.45 * rect.height()))
            curves.paint(painter, rect.adjusted(0, 0.55 * rect.height(), 0, 0))

        return Figure(gallery.name, paint)

    def _card(self, pin: Pin, detail: str, comparable: bool) -> ThumbnailCard:
        digits = digits_apart([other.timeline.steps[-1].cost or 0 for other in self.pins.pins], COST_DIGITS)
        return ThumbnailCard(
            pin,
            partial(_thumbnail, pin),
            f"{cost_name(pin.state.distance)} {figure(pin.timeline.steps[-1].cost, digits)}",
            detail if comparable else tr("Other data") + "\n" + detail,
            shown=self.pins.is_shown(pin),
            faint=not comparable,
            badge=(pin.letter, pin_colour(pin)),
        )


def _caution(comparable: list[Pin], count: int) -> str:
    if units_differ(comparable):
        return tr("These costs are in different units: compare the pictures, not the numbers.")
    if len(comparable) < count:
        return tr("Runs on other data are faded and have no curve.")
    if len({pin.state.spec.settings.k for pin in comparable}) > 1:
        return tr("More clusters lower the cost by themselves, so lower need not be better.")
    return tr("Click a run to return to it.") if count else ""


def _thumbnail(pin: Pin) -> Thumbnail:
    sample, timeline = ThumbnailPoints(pin.state), pin.timeline
    last = timeline.steps[-1]
    return Thumbnail(
        sample, last.centroids, timeline.latest_labels[sample.points], timeline.colours, last.nearest
    )
