"""The trials of split and merge: what was split, what was merged, and whether it was kept."""

from PySide6.QtWidgets import QHeaderView

from core.clustering.step import Merge, Search, Split, Verdict
from core.number_text import figures
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.panels.classroom.step_list import StepList
from kmeans_gui.ui.terms import listing
from kmeans_gui.ui.translation import tr

NUMBER, SPLIT, MERGED, RESULT = range(4)


class TrialList(StepList):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, tr("Trials"))
        self.setHeaderLabels([tr("Trial"), tr("Split"), tr("Merged"), tr("Result")])
        self.header().setSectionResizeMode(NUMBER, QHeaderView.ResizeMode.ResizeToContents)

    def list_step(self, frame: Frame, index: int) -> None:
        timeline = self._bench.playback.timeline
        assert timeline is not None
        step = timeline.steps[index]
        match step.event:
            case Split(pairs) if step.trial:
                self.add_entry(None, [str(len(self.entries) + 1), "", "", ""], index)
                self._fill(SPLIT, listing(cluster + 1 for cluster, _ in pairs), index)
            case Search(trials):
                self.add_entry(None, [str(len(self.entries) + 1), "", "", ""], index)
                self._fill(SPLIT, tr("best of {count}", count=trials), index)
            case Merge(pairs):
                self._fill(MERGED, listing(f"{first + 1}+{second + 1}" for first, second in pairs), index)
            case Verdict(kept, before, tried):
                self._fill(RESULT, tr("kept") if kept else tr("undone"), index)
                self.entries[-1].setToolTip(RESULT, " → ".join(figures((before, tried), 6)))
        if step.trial or isinstance(step.event, Verdict):
            self.extend_last_entry(index)

    def _fill(self, column: int, text: str, index: int) -> None:
        item = self.entries[-1]
        item.setText(column, text)
        item.setToolTip(column, text)
        self.lead(item, [column], index)
