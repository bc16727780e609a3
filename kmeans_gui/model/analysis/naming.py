"""Descriptions of clusters, such as "high income, low spending", and their use as names."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import count

from core.clustering.spec import Identity
from core.evaluation.describe.descriptions import in_words
from core.evaluation.describe.identity import identities_of
from kmeans_gui.model.analysis.cluster_summary import ClusterSummary
from kmeans_gui.model.document.document import Document
from kmeans_gui.model.notices import Notices
from kmeans_gui.model.run.playback import Playback
from kmeans_gui.model.run.run_controller import RunController
from kmeans_gui.ui.translation import tr


def description(summary: ClusterSummary, cluster: int) -> str:
    """Empty for a cluster without points."""
    return in_words(summary.traits[cluster], summary.frame.state.matrix.features, tr)


def suggestion(summary: ClusterSummary, cluster: int, taken: Collection[str]) -> str:
    """The description, numbered if need be: a spreadsheet would count two segments of one name as one."""
    name = description(summary, cluster)
    numbered = (f"{name} ({copy})" for copy in count(2))
    return next(each for each in numbered if each not in taken) if name and name in taken else name


@dataclass(frozen=True)
class Naming:
    document: Document
    playback: Playback
    runner: RunController
    notices: Notices

    def ready(self) -> bool:
        """Names belong to the result's clusters, which an earlier step may number differently."""
        if self.runner.finished_timeline is not None and self.playback.frame and self.playback.frame.final:
            return True
        text = tr("Clusters can be named once the run is at its result.")
        self.notices.notify(text, tr("Go to the result"), self.runner.run_to_end)
        return False

    def name_cluster(self, cluster: int, name: str) -> None:
        timeline, state = self.runner.finished_timeline, self.document.state
        old = self.playback.named.get(cluster)
        if timeline is None or cluster >= len(timeline.colours) or name == (old.name if old else ""):
            return
        named = tuple(known for known in state.named if known is not old)
        if name:
            keys = state.keys[timeline.latest_labels == cluster]
            named = (Identity(timeline.colours[cluster], name, keys, int(state.keys[-1])), *named)
        self.document.rename_clusters(named)

    def name_all(self, summary: ClusterSummary) -> None:
        """One undo step. Names that the user has given stay."""
        frame, taken, named = summary.frame, set(summary.frame.names), []
        for cluster, identity in enumerate(identities_of(frame.state.keys, frame.labels, frame.colours)):
            if not frame.names[cluster] and (name := suggestion(summary, cluster, taken)):
                taken.add(name)
                named.append(replace(identity, name=name))
        if named:
            self.document.rename_clusters((*named, *frame.state.named))
        else:
            self.notices.notify(tr("Every cluster has a name already."))
