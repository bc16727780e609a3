"""Descriptions of clusters, such as "high income, low spending", and their use as names."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from itertools import count

from core.evaluation.describe.identity import identities_of
from core.evaluation.describe.profiles import traits
from kmeans_gui.model.analysis.cluster_summary import ClusterSummary
from kmeans_gui.model.notice import Notice
from kmeans_gui.model.workbench import Workbench
from kmeans_gui.ui.terms import listing
from kmeans_gui.ui.translation import tr

UNIT = re.compile(r"\s*[(\[（][^()\[\]（）]*[)\]）]$| ([kcm]m|k?g)$")


def spaced(feature: str) -> str:
    """Programs join words with underscores or dots."""
    return " ".join(re.sub(r"_|(?<=[^\W\d])\.(?=[^\W\d])", " ", feature).split()) or feature


@lru_cache(maxsize=1)
def short_names(features: tuple[str, ...]) -> tuple[str, ...]:
    """Without their units, as long as they can still be told apart."""
    short = tuple(UNIT.sub("", spaced(name)) or name for name in features)
    return short if len(set(short)) == len(short) else features


def description(summary: ClusterSummary, cluster: int) -> str:
    """Empty for a cluster without points."""
    if not summary.scores.sizes[cluster]:
        return ""
    names = short_names(summary.frame.state.matrix.features)
    return listing(
        tr("high {feature}", feature=names[at]) if sign > 0 else tr("low {feature}", feature=names[at])
        for at, sign in traits(summary.profile[cluster])
    ) or tr("close to average")


def suggestion(summary: ClusterSummary, cluster: int, taken: Collection[str]) -> str:
    """The description, numbered if need be: a spreadsheet would count two segments of one name as one."""
    name = description(summary, cluster)
    numbered = (f"{name} ({copy})" for copy in count(2))
    return next(each for each in numbered if each not in taken) if name and name in taken else name


def ready_to_name(bench: Workbench) -> bool:
    """Names belong to the result's clusters, which an earlier step may number differently."""
    if bench.finished_timeline is not None and bench.frame is not None and bench.frame.final:
        return True
    text = tr("Clusters can be named once the run is at its result.")
    bench.noticed.emit(Notice(text, False, tr("Go to the result"), bench.runner.run_to_end))
    return False


def name_all(bench: Workbench, summary: ClusterSummary) -> None:
    """One undo step. Names that the user has given stay."""
    frame, taken, named = summary.frame, set(summary.frame.names), []
    for cluster, identity in enumerate(identities_of(frame.state.keys, frame.labels, frame.colours)):
        if not frame.names[cluster] and (name := suggestion(summary, cluster, taken)):
            taken.add(name)
            named.append(replace(identity, name=name))
    if named:
        bench.document.rename_clusters((*named, *frame.state.named))
    else:
        bench.notify(tr("Every cluster has a name already."))
