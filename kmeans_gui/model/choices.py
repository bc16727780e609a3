"""Changes of settings that keep k, the algorithm and a given start consistent."""

from dataclasses import replace
from typing import Any

from core.clustering.checks import too_many_clusters
from core.clustering.settings import Algorithm
from core.data.study import Start, Study
from core.limits import MAX_K
from core.outcome import start_classes
from kmeans_gui.i18n import tr
from kmeans_gui.model.document import Document


def with_settings(study: Study, **changes: Any) -> Study:
    """A given start goes when it no longer fits."""
    settings = replace(study.settings, **changes)
    keep = (
        settings.k == study.settings.k
        and "init" not in changes
        and settings.algorithm is not Algorithm.BISECTING
    )
    start = study.start if keep else None
    if start is None and settings.algorithm is Algorithm.SPLIT_MERGE:
        settings = replace(settings, algorithm=None)  # so that placing centroids later means plain Lloyd
    return replace(study, settings=settings, start=start)


def with_start(study: Study, start: Start | None, k: int) -> Study:
    chosen = study.settings.algorithm
    algorithm = None if chosen is Algorithm.BISECTING else chosen
    return replace(study, settings=replace(study.settings, k=k, algorithm=algorithm), start=start)


def change_settings(document: Document, **changes: Any) -> None:
    changed = with_settings(document.study, **changes)
    if document.lane.busy or (changed.settings, changed.start) != (
        document.study.settings,
        document.study.start,
    ):
        text = tr("Set k to {k}", k=changes["k"]) if "k" in changes else tr("Change settings")
        document.change(text, lambda study: with_settings(study, **changes))


def start_from(document: Document, start: Start, k: int) -> None:
    document.change(tr("Change the start"), lambda study: with_start(study, start, k))


def start_from_classes(document: Document) -> None:
    def change(study: Study) -> Study:
        names, _ = start_classes(study.dataset, study.space().rows)
        if len(names) > MAX_K:
            raise too_many_clusters()
        return with_start(study, Start(class_means=True), len(names))

    document.change(tr("Change the start"), change)
