"""The Minima page: where many starts of plain Lloyd end up."""

from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QProgressBar

from core.clustering.minima import Minimum
from core.clustering.spec import Identity
from core.evaluation.describe.identity import follow_colours, identities_of
from core.number_text import digits_apart
from kmeans_gui.model.run.minima_search import START_COUNTS
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.live_page import LivePage
from kmeans_gui.panels.runs.thumbnail import Thumbnail, ThumbnailPoints
from kmeans_gui.panels.runs.thumbnail_strip import ThumbnailCard, ThumbnailStrip
from kmeans_gui.ui import theme
from kmeans_gui.ui.figure import Figure
from kmeans_gui.ui.terms import COST_DIGITS, choice_title, cost_name, figure, percent
from kmeans_gui.ui.translation import explain, tr, trn
from kmeans_gui.ui.widgets import ElidedLabel, choice, choose, column, link, named, row


class MinimaPage(LivePage):
    def __init__(self, bench: Workbench) -> None:
        minima_search = bench.minima_search
        super().__init__(bench, minima_search.changed, bench.display.changed, bench.runner.jobs.changed)
        self.minima_search = minima_search
        self.summary = ElidedLabel()
        self.progress = named(QProgressBar(textVisible=False), tr("Progress"))
        self.progress.setFixedWidth(theme.px(70))
        self.cancel = link(tr("Cancel"), minima_search.jobs.cancel)
        self.again = link(tr("Run again"), minima_search.search)
        self.starts = choice(
            tr("Number of starts"), ((n, trn(n, "{n} start", "{n} starts")) for n in START_COUNTS), 9
        )
        choose(self.starts, minima_search.starts)
        self.starts.activated.connect(self._starts_chosen)
        self.strip = ThumbnailStrip(tr("Local minima"))
        self.strip.chosen.connect(self._replay)
        self._sample: ThumbnailPoints | None = None
        self._coloured_like: Timeline | None = None
        self._known: tuple[Identity, ...] = ()
        header = row(self.summary, self.progress, self.cancel, self.again, self.starts, margins=(4, 0, 4, 0))
        header.setStretchFactor(self.summary, 1)
        self.setLayout(column(header, self.strip, margins=(6, 4, 6, 0), spacing=2))
        self.setFocusProxy(self.strip)

    def refresh(self) -> None:
        bench, minima_search = self.bench, self.minima_search
        if minima_search.state is None and not bench.document.drafting:
            minima_search.search()
        busy = minima_search.jobs.busy
        self.progress.setRange(0, minima_search.starts)
        self.progress.setValue(minima_search.done)
        self.progress.setVisible(busy)
        self.cancel.setVisible(busy)
        stopped = (
            minima_search.state is not None
            and minima_search.problem is None
            and minima_search.done < minima_search.starts
        )
        self.again.setVisible(stopped and not busy)
        self.summary.setText(self._summary() if minima_search.minima else "")
        message = (
            explain(minima_search.problem)
            if minima_search.problem
            else ""
            if stopped and not busy
            else tr("updating…")
        )
        self.strip.show_cards(self._cards(), bench.display.view, message)

    def figure(self) -> Figure | None:
        return self.strip.figure()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.minima_search.jobs.busy:
            self.minima_search.forget()

    def _summary(self) -> str:
        minima_search = self.minima_search
        found = len(minima_search.minima)
        values = {
            "starts": minima_search.done,
            "start": choice_title("init", self.bench.document.spec.settings.init),
        }
        if sum(minimum.count for minimum in minima_search.minima) < minima_search.done:
            return tr("The best {n} minima in {starts} runs of Lloyd ({start}).", n=found, **values)
        return trn(
            found,
            "{n} minimum in {starts} runs of Lloyd ({start}). Click it to replay.",
            "{n} minima in {starts} runs of Lloyd ({start}). Click one to replay.",
            **values,
        )

    def _cards(self) -> list[ThumbnailCard]:
        minima_search, state = self.minima_search, self.minima_search.state
        if state is None or not minima_search.minima:
            self._sample = None
            return []
        if self._sample is None or self._sample.source is not state:
            self._sample, self._coloured_like, self._known = ThumbnailPoints(state), None, ()
        self._match_colours(self._sample)
        name, best, spec = cost_name(state.distance), minima_search.minima[0].cost, self.bench.document.spec
        digits = digits_apart([minimum.cost for minimum in minima_search.minima], COST_DIGITS)
        running = self.bench.playback.timeline is not None
        return [
            ThumbnailCard(
                (minimum.seed, self._sample, self._coloured_like),
                partial(_thumbnail, self._sample, minimum, self._known),
                f"{name} {figure(minimum.cost, digits)}",
                tr("{count} of {starts} starts", count=minimum.count, starts=minima_search.done)
                + "\n"
                + _standing(minimum.cost, best),
                shown=running and minimum.seed == spec.settings.seed and minima_search.is_shown(minimum),
            )
            for minimum in minima_search.minima
        ]

    def _match_colours(self, sample: ThumbnailPoints) -> None:
        """Like a replay, the thumbnails take their colours from the last finished run."""
        timeline, keys = self.bench.finished_timeline, sample.state.keys
        if timeline is not None and timeline is not self._coloured_like:
            self._coloured_like = timeline
            self._known = identities_of(keys, timeline.latest_labels[sample.points], timeline.colours)
        elif not self._known:
            first = self.minima_search.minima[0]
            self._known = identities_of(keys, first.labels[sample.points], range(len(first.centroids)))

    def _starts_chosen(self) -> None:
        self.minima_search.set_starts(self.starts.currentData())

    def _replay(self, key: tuple[int, ThumbnailPoints, Timeline | None]) -> None:
        for minimum in self.minima_search.minima:
            if minimum.seed == key[0]:
                self.minima_search.replay(minimum)


def _standing(cost: float, best: float) -> str:
    if cost <= best * (1 + 1e-9):
        return tr("the best found")
    if cost >= 3 * best > 0:
        return tr("{times} times the best", times=figure(cost / best, 2))
    return tr("{share} above the best", share=percent(cost / best - 1)) if best else ""


def _thumbnail(sample: ThumbnailPoints, minimum: Minimum, known: tuple[Identity, ...]) -> Thumbnail:
    labels = minimum.labels[sample.points]
    colours = follow_colours(known, sample.state.keys, labels, len(minimum.centroids))
    return Thumbnail(sample, minimum.centroids, labels, colours)
