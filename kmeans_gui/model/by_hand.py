"""Changing the centroids of the step shown. Each change is an undo step, and the run goes on from it."""

import numpy as np

from core.arrays import Floats
from core.clustering.by_hand import merge_clusters, split_cluster
from core.errors import Problem
from core.evaluation.identity import unused_colours
from core.limits import MAX_K
from kmeans_gui.i18n import tr
from kmeans_gui.model.frame import Frame
from kmeans_gui.model.workbench import Workbench


def add_centroid(bench: Workbench, values: Floats) -> None:
    frame = bench.frame
    present = np.empty((0, len(values))) if frame is None else frame.centroid_values
    _grow(bench, tr("Add centroid"), np.vstack([present, values]), () if frame is None else frame.colours)


def remove_centroid(bench: Workbench, cluster: int) -> None:
    assert bench.frame is not None
    values = np.delete(bench.frame.centroid_values, cluster, axis=0)
    bench.runner.place_centroids(tr("Remove centroid"), values, _colours_without(bench.frame, cluster))


def split(bench: Workbench, cluster: int) -> None:
    frame = bench.frame
    assert frame is not None
    try:
        centroids = split_cluster(
            _prepared(frame), frame.labels, frame.centroids, cluster, frame.state.distance
        )
    except Problem as problem:
        bench.report(problem)
    else:
        _grow(bench, tr("Split cluster"), frame.state.space.scaler.restore(centroids), frame.colours)


def merge(bench: Workbench, first: int, second: int) -> None:
    frame = bench.frame
    assert frame is not None
    first, second = sorted((first, second))
    centroids = merge_clusters(
        _prepared(frame), frame.labels, frame.centroids, first, second, frame.state.distance
    )
    values = frame.state.space.scaler.restore(centroids)
    bench.runner.place_centroids(tr("Merge clusters"), values, _colours_without(frame, second))


def _grow(bench: Workbench, text: str, values: Floats, colours: tuple[int, ...]) -> None:
    if len(values) > MAX_K:
        bench.notify(tr("There can be at most {most} clusters.", most=MAX_K))
    else:
        bench.runner.place_centroids(text, values, (*colours, next(unused_colours(colours))))


def _prepared(frame: Frame) -> Floats:
    return frame.state.distance.prepare(frame.state.space.points)


def _colours_without(frame: Frame, cluster: int) -> tuple[int, ...]:
    return frame.colours[:cluster] + frame.colours[cluster + 1 :]
