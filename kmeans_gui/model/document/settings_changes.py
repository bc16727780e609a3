"""Changes of settings that keep k, the algorithm and a given start consistent."""

from dataclasses import replace
from typing import Any

from core.clustering.algorithms.registry import record_for
from core.clustering.checks import too_many_clusters
from core.clustering.settings import Algorithm
from core.clustering.spec import ClusteringSpec, Start
from core.limits import MAX_K
from core.table_clustering import start_classes
from kmeans_gui.model.document.document import Document
from kmeans_gui.ui.translation import tr


def with_settings(spec: ClusteringSpec, **changes: Any) -> ClusteringSpec:
    """A given start goes when it no longer fits."""
    settings = spec.settings.with_values(**changes)
    keep = settings.k == spec.settings.k and "init" not in changes and record_for(settings).takes_start
    start = spec.start if keep else None
    if start is None and settings.algorithm is Algorithm.SPLIT_MERGE:
        settings = replace(settings, algorithm=None)  # so that placing centroids later means plain Lloyd
    return replace(spec, settings=settings, start=start)


def with_start(spec: ClusteringSpec, start: Start | None, k: int) -> ClusteringSpec:
    algorithm = spec.settings.algorithm if record_for(spec.settings).takes_start else None
    return replace(spec, settings=replace(spec.settings, k=k, algorithm=algorithm), start=start)


def change_settings(document: Document, **changes: Any) -> None:
    changed = with_settings(document.spec, **changes)
    if document.jobs.busy or (changed.settings, changed.start) != (
        document.spec.settings,
        document.spec.start,
    ):
        text = tr("Set k to {k}", k=changes["k"]) if "k" in changes else tr("Change settings")
        document.change(text, lambda spec: with_settings(spec, **changes))


def start_from(document: Document, start: Start, k: int) -> None:
    document.change(tr("Change the start"), lambda spec: with_start(spec, start, k))


def start_from_classes(document: Document) -> None:
    def change(spec: ClusteringSpec) -> ClusteringSpec:
        names, _ = start_classes(spec.dataset, spec.matrix().rows)
        if len(names) > MAX_K:
            raise too_many_clusters()
        return with_start(spec, Start(class_means=True), len(names))

    document.change(tr("Change the start"), change)
