"""What the sections of a report share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.export.printout.blocks import Illustration, Paragraph, PrintedCell, PrintedTable
from core.export.report.findings import Findings, Provenance
from core.wording import Translate

type Row = Sequence[PrintedCell | str]

PAPER_FEATURES, PAPER_CLUSTERS = 30, 12
HEADING_CHARACTERS = 140  # across a page, on two lines
LONGEST_NAME = 120  # characters of a user's text in a cell


@dataclass(frozen=True)
class ReportFigures:
    clusters: Illustration | None = None
    choice_of_k: Illustration | None = None
    profiles: Illustration | None = None
    distributions: Illustration | None = None


@dataclass(frozen=True, eq=False)
class ReportSource:
    found: Findings
    provenance: Provenance
    figures: ReportFigures
    tr: Translate
    complete: bool = False  # a workbook holds long tables whole, where pages hold their most telling part

    @cached_property
    def cluster_titles(self) -> list[str]:
        """For tables. Long names are given once, in the summary, and go by number elsewhere."""
        names = self.found.clustering.names
        return [self.title(at, named=self.complete or names_fit(names)) for at in range(len(names))]

    def title(self, cluster: int, named: bool = True) -> str:
        name, tr = self.found.clustering.names[cluster], self.tr
        return (
            f"{cluster + 1}. {shortened(name)}"
            if name and named
            else tr("Cluster {number}", number=cluster + 1)
        )

    @cached_property
    def features(self) -> list[int]:
        """Those that the tables list, in the file's order."""
        return np.sort(self.found.anova.ranking[: None if self.complete else self._room]).tolist()

    @property
    def many_clusters(self) -> bool:
        return self.found.k > PAPER_CLUSTERS and not self.complete

    @property
    def _room(self) -> int:
        return PAPER_FEATURES // 4 if self.many_clusters else PAPER_FEATURES

    def feature_name(self, feature: int) -> str:
        return shortened(self.found.clustering.matrix.features[feature])

    def feature_note(self) -> str:
        shown, every = len(self.features), len(self.found.clustering.matrix.features)
        if shown == every:
            return ""
        tr = self.tr
        return tr(
            "These are the {shown} of {every:,} features that separate the clusters best; "
            "the report as a workbook has them all.",
            shown=shown,
            every=every,
        )

    def by_cluster(
        self, caption: str, corner: str, rows: Sequence[Row], *notes: str, overall: bool = False
    ) -> PrintedTable:
        """Rows of a title, a cell per cluster and perhaps one for all. Many clusters go down the page."""
        tr = self.tr
        headings = [corner, *self.cluster_titles, *[tr("All rows")] * overall]
        if not self.many_clusters:
            return PrintedTable(caption, headings, rows, joined(notes))
        titles = [tr("Cluster"), *(str(row[0]) for row in rows)]
        return PrintedTable(caption, titles, list(zip(headings, *rows, strict=True))[1:], joined(notes))


def names_fit(names: Sequence[str]) -> bool:
    return max(map(len, names)) <= min(HEADING_CHARACTERS // len(names), HEADING_CHARACTERS // 4)


def shortened(text: str) -> str:
    return " ".join(text[:LONGEST_NAME].split()) + "…" * (len(text) > LONGEST_NAME)


def joined(sentences: Iterable[str]) -> str:
    """Chinese puts no space after a full stop."""
    return "".join(text + " " * (not text.rstrip("”」").endswith("。")) for text in sentences if text).strip()


def paragraph(sentences: Iterable[str]) -> Paragraph:
    return Paragraph(joined(sentences))
