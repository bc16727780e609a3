"""The side page: the list of clusters, and the scores of the clustering as a whole."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget
from shiboken6 import isValid

from kmeans_gui.model.analysis.cluster_summary import ClusterSummary
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.explore.cards import SMALL, paint_heading
from kmeans_gui.panels.explore.cluster_list import ClusterList
from kmeans_gui.panels.explore.page import ExplorePage, empty_message
from kmeans_gui.panels.explore.wording import estimated, mean_silhouette
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import COST_DIGITS, cost_name, figure, scaling_words
from kmeans_gui.ui.translation import tr
from kmeans_gui.ui.widgets import ElidedLabel, column, holding, label, plain_tip, row, rule


class FeatureHeading(QWidget):
    """Names the columns of values once, above all the cards."""

    def __init__(self, cards: ClusterList) -> None:
        super().__init__()
        self._cards = cards
        cards.laid_out.connect(self._fit)

    def _fit(self) -> None:
        card = self._cards.card
        lines = max(map(len, card.heading_lines())) if card.few and card.features else 0
        self.setFixedHeight(round(lines * card.line) + theme.px(6) if lines else 0)
        self.setToolTip(plain_tip("\n".join(card.features)) if lines else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_heading(painter, self._cards.card, self.height())
            painter.fillRect(0, self.height() - 1, self.width(), 1, theme.faded(theme.current.line, 0.6))


class Overall(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.entries = [(ElidedLabel("muted") if at else label(kind="muted"), label()) for at in range(6)]
        # Each line shares out its own width, so that a long SSE can take what its neighbour leaves.
        lines = [row(spacing=12) for _ in range(3)]
        self.setLayout(column(*lines, margins=(10, 4, 8, 4), spacing=0))
        for at, (name, value) in enumerate(self.entries):
            for part in (name, value):
                part.setFont(theme.font(SMALL))
            entry = row(name, value, spacing=4)
            entry.setStretchFactor(name, 1)
            lines[at % 3].addLayout(entry, 4 + at // 3)

    def show_summary(self, summary: ClusterSummary, outdated: bool) -> None:
        scores, state = summary.scores, summary.frame.state
        share = None if scores.explained is None else f"{scores.explained:.1%}"
        error_tip = tr(
            "The sum of squared errors, on the data as clustered ({scaling}). Lower is tighter.",
            scaling=scaling_words(state.matrix),
        )
        width_tip = tr("From -1 to 1: how much nearer points are to their own cluster than to the next.")
        if estimated(scores):
            width_tip += "\n" + tr("With this many rows, silhouettes are estimates.")
        last = ("", "", "")
        if outdated:
            last = (tr("updating…"), "", "")
        elif state.distance.name != "euclidean":
            last = (
                cost_name(state.distance),
                figure(scores.cost, COST_DIGITS),
                tr("What this distance minimises."),
            )
        entries = (
            (tr("SSE"), figure(scores.sse, COST_DIGITS), error_tip),
            (tr("Silhouette"), mean_silhouette(scores) if scores.silhouette else None, width_tip),
            last,
            (
                tr("Explained"),
                share,
                tr("The share of all variance that lies between the clusters."),
            ),
            (
                tr("Calinski-Harabasz"),
                None if scores.calinski_harabasz is None else figure(scores.calinski_harabasz),
                tr("Spread between clusters over spread within them. Higher is better."),
            ),
            (
                tr("Davies-Bouldin"),
                None if scores.davies_bouldin is None else figure(scores.davies_bouldin),
                tr("How much each cluster overlaps its closest rival. Lower is better."),
            ),
        )
        for (name, value), (title, text, tip) in zip(self.entries, entries, strict=True):
            name.setText(title)
            value.setText("–" if text is None else text)
            value.setEnabled(not outdated)
            for part in (name, value):
                part.setToolTip(
                    plain_tip(title and f"{title}  {figure(None) if text is None else text}\n{tip}")
                )


class ClustersPage(ExplorePage):
    """Until there is a result it is only a sentence, which keeps the start quick."""

    def __init__(self, bench: Workbench, menu: QAction) -> None:
        super().__init__(bench)
        self._menu = menu
        self.message = empty_message()
        self._layout = column(self.message, spacing=0)
        self.setLayout(self._layout)
        self._results: QWidget | None = None

    def refresh(self) -> None:
        summary = self.summaries.summary
        self.message.setText(self.why_no_figures(tr("Press Run to see the clusters here, and to name them.")))
        self.message.setVisible(summary is None)
        if self._results is None and summary is None:
            return
        self._results = self._results or self._build()
        self._results.setVisible(summary is not None)
        self.list.show_summary(summary)
        if summary is not None:
            self.overall.show_summary(summary, self.summaries.outdated)

    def rename(self, cluster: int) -> None:
        """Once the list has the figures of the step shown."""

        def begin(_: ClusterSummary) -> None:
            if isValid(self):  # a change of theme may have come first
                self.refresh()
                self.list.rename(cluster)

        self.summaries.when_current(begin)

    def _build(self) -> QWidget:
        self.list, self.overall = ClusterList(self.bench), Overall()
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._offer_menu)
        self.setFocusProxy(self.list)
        results = holding(column(FeatureHeading(self.list), self.list, rule(), self.overall, spacing=0))
        self._layout.addWidget(results)
        return results

    def _offer_menu(self, position: QPoint) -> None:
        if isinstance(menu := self._menu.menu(), QMenu):
            menu.popup(self.list.viewport().mapToGlobal(position))
