"""The Minima page: where many starts of plain Lloyd end up."""

from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QProgressBar

from core.clustering.minima import Minimum
from core.data.study import Identity
from core.evaluation.identity import follow_colours, identities_of
from kmeans_gui import theme
from kmeans_gui.i18n import explain, tr, trn
from kmeans_gui.model.gallery import START_COUNTS, Gallery
from kmeans_gui.model.timeline import Timeline
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.classroom.live_page import LivePage
from kmeans_gui.panels.classroom.shelf import Card, Shelf
from kmeans_gui.panels.classroom.thumbnail import Sample, Thumbnail
from kmeans_gui.terms import INITS, cost_name, figure, percent
from kmeans_gui.widgets import ElidedLabel, choice, choose, column, link, named, row


class MinimaPage(LivePage):
    def __init__(self, bench: Workbench) -> None:
        gallery = bench.part(Gallery)
        super().__init__(bench, gallery.changed, bench.display.changed, bench.runner.lane.changed)
        self.gallery = gallery
        self.summary = ElidedLabel()
        self.progress = named(QProgressBar(textVisible=False), tr("Progress"))
        self.progress.setFixedWidth(theme.px(70))
        self.cancel = link(tr("Cancel"), gallery.lane.cancel)
        self.again = link(tr("Run again"), gallery.search)
        self.starts = choice(
            tr("Number of starts"), ((n, trn(n, "{n} start", "{n} starts")) for n in START_COUNTS), 9
        )
        choose(self.starts, gallery.starts)
        self.starts.activated.connect(self._starts_chosen)
        self.shelf = Shelf(tr("Local minima"))
        self.shelf.chosen.connect(self._replay)
        self._sample: Sample | None = None
        self._coloured_like: Timeline | None = None
        self._known: tuple[Identity, ...] = ()
        header = row(self.summary, self.progress, self.cancel, self.again, self.starts, margins=(4, 0, 4, 0))
        header.setStretchFactor(self.summary, 1)
        self.setLayout(column(header, self.shelf, margins=(6, 4, 6, 0), spacing=2))
        self.setFocusProxy(self.shelf)

    def refresh(self) -> None:
        bench, gallery = self.bench, self.gallery
        if gallery.state is None and not bench.document.drafting:
            gallery.search()
        busy = gallery.lane.busy
        self.progress.setRange(0, gallery.starts)
        self.progress.setValue(gallery.done)
        self.progress.setVisible(busy)
        self.cancel.setVisible(busy)
        stopped = gallery.state is not None and gallery.problem is None and gallery.done < gallery.starts
        self.again.setVisible(stopped and not busy)
        self.summary.setText(self._summary() if gallery.minima else "")
        message = (
            explain(gallery.problem) if gallery.problem else "" if stopped and not busy else tr("updating…")
        )
        self.shelf.show_cards(self._cards(), bench.display.view, message)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.gallery.lane.busy:
            self.gallery.forget()

    def _summary(self) -> str:
        gallery = self.gallery
        found = len(gallery.minima)
        values = {"starts": gallery.done, "start": tr(INITS[self.bench.document.study.settings.init])}
        if sum(minimum.count for minimum in gallery.minima) < gallery.done:
            return tr("The best {n} minima in {starts} runs of Lloyd ({start}).", n=found, **values)
        return trn(
            found,
            "{n} minimum in {starts} runs of Lloyd ({start}). Click it to replay.",
            "{n} minima in {starts} runs of Lloyd ({start}). Click one to replay.",
            **values,
        )

    def _cards(self) -> list[Card]:
        gallery, state = self.gallery, self.gallery.state
        if state is None or not gallery.minima:
            self._sample = None
            return []
        if self._sample is None or self._sample.source is not state:
            self._sample, self._coloured_like, self._known = Sample(state), None, ()
        self._match_colours(self._sample)
        name, best, study = cost_name(state.distance), gallery.minima[0].cost, self.bench.document.study
        running = self.bench.playback.timeline is not None
        return [
            Card(
                (minimum.seed, self._sample, self._coloured_like),
                partial(_thumbnail, self._sample, minimum, self._known),
                f"{name} {figure(minimum.cost, 6)}",
                tr("{count} of {starts} starts", count=minimum.count, starts=gallery.done)
                + "\n"
                + _standing(minimum.cost, best),
                shown=running and minimum.seed == study.settings.seed and gallery.is_shown(minimum),
            )
            for minimum in gallery.minima
        ]

    def _match_colours(self, sample: Sample) -> None:
        """Like a replay, the thumbnails take their colours from the last finished run."""
        timeline, keys = self.bench.finished_timeline, sample.state.keys
        if timeline is not None and timeline is not self._coloured_like:
            self._coloured_like = timeline
            self._known = identities_of(keys, timeline.latest_labels[sample.points], timeline.colours)
        elif not self._known:
            first = self.gallery.minima[0]
            self._known = identities_of(keys, first.labels[sample.points], range(len(first.centroids)))

    def _starts_chosen(self) -> None:
        self.gallery.set_starts(self.starts.currentData())

    def _replay(self, key: tuple[int, Sample, Timeline | None]) -> None:
        for minimum in self.gallery.minima:
            if minimum.seed == key[0]:
                self.gallery.replay(minimum)


def _standing(cost: float, best: float) -> str:
    if cost <= best * (1 + 1e-9):
        return tr("the best found")
    if cost >= 3 * best > 0:
        return tr("{times} times the best", times=figure(cost / best, 2))
    return tr("{share} above the best", share=percent(cost / best - 1)) if best else ""


def _thumbnail(sample: Sample, minimum: Minimum, known: tuple[Identity, ...]) -> Thumbnail:
    labels = minimum.labels[sample.points]
    colours = follow_colours(known, sample.state.keys, labels, len(minimum.centroids))
    return Thumbnail(sample, minimum.centroids, labels, colours)
