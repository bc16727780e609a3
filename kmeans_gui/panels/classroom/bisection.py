"""Bisecting's tree of splits, and why each split was chosen."""

from math import inf

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from core.clustering.settings import SplitRule
from core.clustering.step import Candidate, Split
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.classroom.step_list import StepList, badge, compact_table, shade
from kmeans_gui.ui import theme
from kmeans_gui.ui.terms import cost_name, figure
from kmeans_gui.ui.translation import tr, trn
from kmeans_gui.ui.widgets import column, label

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class SplitTree(StepList):
    """Each cluster leads to the step that made it."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, tr("Tree of splits"))
        self.setHeaderHidden(True)
        self.setItemsExpandable(False)
        self.setIndentation(theme.px(13))
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setStretchLastSection(True)
        self._leaves: dict[int, QTreeWidgetItem] = {}

    def list_step(self, frame: Frame, index: int) -> None:
        timeline = self._bench.playback.timeline
        assert timeline is not None
        step = timeline.steps[index]
        if index == 0:
            self._leaves = {0: self._node(frame, None, 0, len(frame.labels), index)}
        elif isinstance(step.event, Split):
            cluster, new = step.event.pairs[0]
            parent, moved = self._leaves[cluster], int(np.count_nonzero(step.new_labels == new))
            parent.setText(0, tr("{points}, split {number}", points=parent.text(0), number=step.iteration))
            for half, size in ((cluster, step.event.candidates[cluster].size - moved), (new, moved)):
                self._leaves[half] = self._node(frame, parent, half, size, index)
            parent.setExpanded(True)

    def _node(
        self, frame: Frame, parent: QTreeWidgetItem | None, cluster: int, size: int, index: int
    ) -> QTreeWidgetItem:
        item = self.add_entry(parent, [trn(size, "{n} point", "{n} points")], index)
        item.setIcon(0, badge(frame, cluster))
        item.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, tr("Cluster {number}", number=cluster + 1))
        return item


class Bisection(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self.tree = SplitTree(bench)
        self.reason = label(wrap=True)
        self.reason.setFont(theme.font(0.92))
        self.reason.setContentsMargins(10, 0, 6, 0)
        self.candidates = compact_table(QTreeWidget(), tr("Candidates for the split"))
        self._explained: tuple[object, ...] = ()
        layout = column(self.tree, self.reason, self.candidates, spacing=4)
        layout.setStretchFactor(self.tree, 3)
        layout.setStretchFactor(self.candidates, 2)
        self.setLayout(layout)

    def follow(self, frame: Frame) -> None:
        timeline, cursor = self._bench.playback.timeline, self._bench.playback.cursor
        assert timeline is not None
        events = (step.event for step in timeline.steps[cursor::-1])
        split = next((event for event in events if isinstance(event, Split)), None)
        self.reason.setVisible(split is not None)
        self.candidates.setVisible(split is not None)
        if split is not None and self._explained != (split, timeline.colours):
            self._explained = split, timeline.colours
            self._explain(frame, split)
        self.tree.follow(frame)

    def _explain(self, frame: Frame, split: Split) -> None:
        """The winner comes first, so that it is in sight however many candidates there are."""
        name, winner = cost_name(frame.state.distance), split.candidates[split.pairs[0][0]]
        by_size = frame.state.spec.settings.split_rule is SplitRule.LARGEST_SSE
        ranked = sorted(
            split.candidates, key=lambda each: (each is not winner, -each.cost if by_size else _total(each))
        )
        self.reason.setText(_reason(winner, len(ranked), name, by_size))
        headings = [
            ("", ""),
            (tr("Before"), tr("{name} of the cluster as it is", name=name)),
            (tr("Halves"), tr("{name} of its two halves (sseSplit)", name=name)),
            (tr("Rest"), tr("{name} of all the other clusters (sseNotSplit)", name=name)),
            (tr("Total"), tr("{name} of everything after this split", name=name)),
        ]
        table = self.candidates
        table.clear()
        table.setHeaderLabels([text for text, _ in headings])
        table.setColumnHidden(1, not by_size)
        table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        table.setColumnWidth(0, theme.px(26))
        table.header().setDefaultAlignment(RIGHT)
        for at, (_, tip) in enumerate(headings):
            table.headerItem().setToolTip(at, tip)
        for candidate in ranked:
            table.addTopLevelItem(_candidate_row(frame, candidate, candidate is winner))


def _total(candidate: Candidate) -> float:
    return inf if candidate.cost_split is None else candidate.cost_split + candidate.cost_rest


def _reason(winner: Candidate, number: int, name: str, by_size: bool) -> str:
    """A split's number is also how many candidates it had."""
    values = {"number": number, "cluster": winner.cluster + 1, "name": name}
    if number == 1:
        return tr("Split 1: there is only one cluster to split.")
    if by_size:
        return tr(
            "Split {number}: cluster {cluster} wins, with the largest {name} of those that can be split.",
            **values,
        )
    return tr(
        "Split {number}: cluster {cluster} wins, as splitting it leaves the least total {name}.", **values
    )


def _candidate_row(frame: Frame, candidate: Candidate, won: bool) -> QTreeWidgetItem:
    total = None if candidate.cost_split is None else _total(candidate)
    item = QTreeWidgetItem()
    item.setIcon(0, badge(frame, candidate.cluster))
    item.setData(0, Qt.ItemDataRole.AccessibleTextRole, tr("Cluster {number}", number=candidate.cluster + 1))
    for at, cost in enumerate((candidate.cost, candidate.cost_split, candidate.cost_rest, total), 1):
        item.setText(at, "–" if cost is None else figure(cost))
        item.setToolTip(at, tr("This cluster cannot be split.") if cost is None else figure(cost, 9))
        item.setTextAlignment(at, RIGHT)
    shade(item, won)
    return item
