"""The Clusters menu. Its commands act on the clusters that are selected."""

from functools import partial

import numpy as np

from kmeans_gui.actions.spec import Command, Context, Menu, has_result
from kmeans_gui.dialogs.which_clusters import WhichClusters
from kmeans_gui.model.analysis.cluster_summary import ClusterSummary
from kmeans_gui.model.analysis.row_list import PointFigure
from kmeans_gui.model.document.settings_changes import start_from_classes
from kmeans_gui.ui.translation import tr, tr_noop
lazy from kmeans_gui.panels.explore.assignment import assign_file
lazy from kmeans_gui.panels.explore.clusters import ClustersPage

PICKED_ROWS = 5  # of each cluster


def _cluster_count(w: Context) -> int:
    return w.bench.cluster_selection.available


def _rename(w: Context) -> None:
    """With none selected, the first that has no name."""
    names, page = w.bench.result().names, w.page("clusters")
    cluster = (*w.bench.cluster_selection.clusters, names.index("") if "" in names else 0)[0]
    assert isinstance(page, ClustersPage)
    page.rename(cluster)


def _name_all(w: Context) -> None:
    w.bench.result()
    w.page("clusters")
    w.bench.summaries.when_current(w.bench.naming.name_all)


def _pick_rows(w: Context, typical: bool) -> None:
    bench = w.bench
    bench.playback.pause()
    clusters = bench.cluster_selection.clusters or range(_cluster_count(w))

    def pick(summary: ClusterSummary) -> None:
        find = summary.typical if typical else summary.worst
        bench.selection.select_points(np.concatenate([find(cluster, PICKED_ROWS) for cluster in clusters]))
        listed = bench.row_list
        listed.show_only_selected(True)
        if len(clusters) > 1:
            listed.sort(PointFigure.CLUSTER)
        elif typical or summary.scores.silhouette is None:
            listed.sort(PointFigure.DISTANCE, descending=not typical)
        else:
            listed.sort(PointFigure.S)

    if clusters:
        w.page("table")
        bench.summaries.when_current(pick)


def _which(w: Context, title: str, *labels: str) -> tuple[int, ...]:
    """As many clusters as there are labels, or none if the user cancels."""
    bench = w.bench
    bench.playback.pause()
    frame, chosen = bench.frame, bench.cluster_selection.clusters
    if frame is None or _cluster_count(w) < len(labels):
        return ()
    if len(chosen) == len(labels):
        return chosen
    offered = (*chosen, *(cluster for cluster in range(frame.k) if cluster not in chosen))
    dialog = WhichClusters(title, labels, frame, offered, w.window())
    return dialog.clusters if dialog.ask() and bench.frame and bench.frame.labels is frame.labels else ()


def _split(w: Context) -> None:
    if clusters := _which(w, tr("Split cluster"), tr("Split")):
        w.bench.centroid_edits.split(*clusters)


def _merge(w: Context) -> None:
    if clusters := _which(w, tr("Merge clusters"), tr("Merge"), tr("With")):
        w.bench.centroid_edits.merge(*clusters)


def _start_from_classes(w: Context) -> None:
    """The runner answers a change of settings only once there is a run."""
    w.bench.runner.run_to_end()
    start_from_classes(w.bench.document)


MENU = Menu(
    "clusters-menu",
    tr_noop("&Clusters"),
    (
        Command(
            "rename-cluster",
            tr_noop("Rename"),
            tr_noop("Type a name for the selected cluster"),
            _rename,
            ("F2",),
            enabled=has_result,
        ),
        Command(
            "name-all",
            tr_noop("Name all from their descriptions"),
            tr_noop("Give every cluster that has no name its suggested description"),
            _name_all,
            ("Shift+F2",),
            enabled=has_result,
        ),
        None,
        Command(
            "typical-rows",
            tr_noop("Most typical rows"),
            tr_noop("List the rows nearest to the centroid, of the selected cluster or of each"),
            partial(_pick_rows, typical=True),
            enabled=_cluster_count,
        ),
        Command(
            "worst-rows",
            tr_noop("Worst-fitting rows"),
            tr_noop("List the rows with the lowest silhouette, of the selected cluster or of each"),
            partial(_pick_rows, typical=False),
            enabled=_cluster_count,
        ),
        None,
        Command(
            "split-cluster",
            tr_noop("Split a cluster"),
            tr_noop("Cut the selected cluster in two, and go on from there"),
            _split,
            enabled=_cluster_count,
        ),
        Command(
            "merge-clusters",
            tr_noop("Merge two clusters"),
            tr_noop("Join the two selected clusters, and go on from there"),
            _merge,
            enabled=lambda w: _cluster_count(w) > 1,
        ),
        Command(
            "start-from-classes",
            tr_noop("Start from the class means"),
            tr_noop("Run with one centroid per class. A few labelled rows are enough."),
            _start_from_classes,
            enabled=lambda w: w.bench.document.dataset.class_column is not None,
        ),
        None,
        Command(
            "assign-file",
            tr_noop("Assign another file's rows…"),
            tr_noop("Give each row of another table its nearest cluster"),
            lambda w: assign_file(w.bench, w.files, w.window()),
            enabled=has_result,
        ),
    ),
)
