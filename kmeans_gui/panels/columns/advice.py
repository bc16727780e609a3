"""Says what distorts the result, one matter at a time, and offers its cure."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy

from core.evaluation.describe.distortions import Distortion, FarRows, Gaps, LongTails, RareFlag
from core.wording import listed
from kmeans_gui.model.document import preparing
from kmeans_gui.model.document.document import Document
from kmeans_gui.ui import theme
from kmeans_gui.ui.translation import tr, trn
from kmeans_gui.ui.widgets import STRETCH, column, label, link, menu_text, row

NAMED = 3
LONGEST_NAME = 24

type Cure = tuple[str, Callable[[], object]]


def _short(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def advice_on(distortion: Distortion, document: Document) -> tuple[str, list[Cure]]:
    def dropping(name: str) -> Cure:
        return tr("Drop the column"), partial(preparing.choose_features, document, dropped=[name])

    match distortion:
        case LongTails(columns):
            text = trn(
                len(columns),
                "{columns} has a long tail: a few large values outweigh the rest.",
                "{columns} have long tails: a few large values outweigh the rest.",
                columns=listed([*map(_short, columns)], tr, NAMED),
            )
            return text, [
                (tr("Take logarithms"), partial(preparing.transform_columns, document, columns, "log"))
            ]
        case RareFlag(name, count, cluster):
            text = tr(
                "A rare value of {column}, in {count:,} of the rows, makes cluster {cluster} by itself.",
                column=_short(name),
                count=count,
                cluster=cluster + 1,
            )
            return text, [dropping(name)]
        case FarRows(rows, clusters):
            action = trn(len(rows), "Exclude {n} row", "Exclude {n} rows")
            return _about_rows(rows, clusters), [(action, partial(preparing.exclude_rows, document, rows))]
        case Gaps(name, count, in_column, regained):
            text = tr(
                "Gaps leave out {count:,} rows; {column} lacks {most:,} of them.",
                count=count,
                column=_short(name),
                most=in_column,
            )
            filling = not document.spec.preparation.fill_gaps
            cures: list[Cure] = (
                [(tr("Fill the gaps"), partial(preparing.fill_gaps, document))] if filling else []
            )
            return text, [*cures, dropping(name)] if 2 * regained >= count else cures


def _about_rows(rows: tuple[int, ...], clusters: tuple[int, ...]) -> str:
    numbers = listed([at + 1 for at in rows], tr, NAMED)
    if not clusters:
        return trn(
            len(rows),
            "Row {rows} lies far from all others, and pulls a centroid towards it.",
            "Rows {rows} lie far from all others, and pull centroids towards them.",
            rows=numbers,
        )
    if len(rows) == 1:
        return tr("Row {row} makes cluster {cluster} by itself.", row=numbers, cluster=clusters[0] + 1)
    return trn(
        len(clusters),
        "Rows {rows} make cluster {clusters} by themselves.",
        "Rows {rows} make clusters {clusters} by themselves.",
        rows=numbers,
        clusters=listed([at + 1 for at in clusters], tr, NAMED),
    )


class AdviceCard(QFrame):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.setProperty("kind", "notice")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self._document = document
        self._distortions: list[Distortion] = []
        self._cures: list[Cure] = []
        self._shown = 0
        self.text = label(wrap=True)
        self.cures = [link("", partial(self._cure, at)) for at in range(2)]
        self.next = link("", self._turn, tr("The next piece of advice"))
        for part in (self.text, *self.cures, self.next):
            part.setFont(theme.font(0.92))
        for unworded in (*self.cures, self.next):
            unworded.hide()
        self.text.setContentsMargins(4, 0, 2, 0)
        links = row(*self.cures, STRETCH, self.next, spacing=0)
        self.setLayout(column(self.text, links, margins=(3, 4, 2, 2), spacing=1))
        self.hide()

    def show_advice(self, distortions: list[Distortion], current: bool) -> None:
        """Advice on an earlier state stays until the new arrives, so that the list below holds still."""
        self.setEnabled(current)
        if current:
            self._shown = self._shown if distortions == self._distortions else 0
            self._distortions = distortions
            self._show()

    def _show(self) -> None:
        count = len(self._distortions)
        self.setVisible(count > 0)
        if not count:
            return
        text, self._cures = advice_on(self._distortions[self._shown], self._document)
        self.text.setText(text)
        for at, button in enumerate(self.cures):
            button.setVisible(at < len(self._cures))
            button.setText(menu_text(self._cures[at][0]) if at < len(self._cures) else "")
        self.next.setVisible(count > 1)
        self.next.setText(f"{self._shown + 1}/{count} ›")

    def _turn(self) -> None:
        self._shown = (self._shown + 1) % len(self._distortions)
        self._show()

    def _cure(self, at: int) -> None:
        self._cures[at][1]()
