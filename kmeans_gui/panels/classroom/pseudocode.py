"""The running algorithm in a few lines, and which of them a step belongs to."""

from typing import NamedTuple

from core.clustering.settings import Algorithm, Init, MergeRule, SplitRule
from core.clustering.spec import ClusteringSpec
from core.clustering.step import (
    Assign,
    Done,
    Merge,
    Seed,
    Settle,
    Split,
    Stage,
    Step,
    Transfer,
    Update,
    Verdict,
)
from core.numeric.distances import Distance
from kmeans_gui.ui.terms import cost_name
from kmeans_gui.ui.translation import tr, tr_noop

HEADING = -1
STARTS = {
    Init.PLUS_PLUS: tr_noop("Pick {k} centroids by k-means++"),
    Init.ROWS: tr_noop("Pick {k} random rows as centroids"),
    Init.BOX: tr_noop("Put {k} centroids at random places"),
    Init.FARTHEST: tr_noop("Pick {k} centroids, farthest first"),
    Init.PARTITION: tr_noop("Take the centres of {k} random groups"),
}
UPDATES = {
    "euclidean": tr_noop("move each centroid to the mean"),
    "manhattan": tr_noop("move each centroid to the median"),
    "cosine": tr_noop("turn each centroid to the mean direction"),
    "minkowski": tr_noop("move each centroid to the least-cost centre"),
}
SPLITS = {
    SplitRule.REDUCTION: tr_noop("split where {name} falls most"),
    SplitRule.LARGEST_SSE: tr_noop("split where {name} is largest"),
}
MERGES = {
    MergeRule.LEAST_SSE: tr_noop("merge where {name} rises least"),
    MergeRule.NEAREST: tr_noop("merge the nearest centroids"),
}


class Line(NamedTuple):
    text: str
    depth: int = 0
    key: str = ""  # see `line_of`


def pseudocode(spec: ClusteringSpec) -> list[Line]:
    if spec.algorithm is Algorithm.LLOYD:
        return [_start(spec), *_lloyd(spec)]
    if spec.algorithm is Algorithm.SPLIT_MERGE:
        return [
            Line(tr("Stage 1: Lloyd"), HEADING),
            _start(spec),
            *_lloyd(spec)[:-1],
            Line(tr("Until little or nothing changes"), 0, "stable"),
            Line(tr("Stage 2: improving"), HEADING),
            *_improving(spec),
        ]
    final_pass = [Line(tr("Then Lloyd"), HEADING), *_lloyd(spec)] if spec.settings.final_pass else []
    return [*_bisecting(spec), *final_pass]


def line_of(steps: list[Step], index: int) -> str:
    """The key of the line that this step carries out."""
    step = steps[index]
    match step.event:
        case Seed():
            return "start"
        case Assign():
            return "assign"
        case Update():
            return "update"
        case Split():
            return "split"
        case Merge():
            return "merge"
        case Verdict():
            return "verdict"
        case Settle() if step.trial:
            return "resettle" if isinstance(steps[index - 1].event, Merge) else "settle"
        case Settle() | Transfer():
            return "polish"
        case Done():
            return "stable" if step.stage is Stage.LLOYD else "end"


def _start(spec: ClusteringSpec) -> Line:
    start, k = spec.start, spec.settings.k
    if start is None:
        text = tr(STARTS[spec.settings.init], k=k)
    elif start.class_means:
        text = tr("Take the class means as centroids")
    elif start.rows is not None:
        text = tr("Take the given rows as centroids")
    else:
        text = tr("Take the centroids as they stand")
    return Line(text, 0, "start")


def _lloyd(spec: ClusteringSpec) -> list[Line]:
    distance, tolerance = Distance.parse(spec.settings.distance), spec.settings.tol
    if distance.spherical:
        assign = tr("assign points by the smallest angle")
    else:
        assign = tr("assign points to the nearest centroid")
    if tolerance is None:
        until = tr("Until no point switches cluster")
    else:
        until = tr("Until no centroid moves over {tolerance}", tolerance=f"{tolerance:g}")
    return [
        Line(tr("Repeat:")),
        Line(assign, 1, "assign"),
        Line(tr(UPDATES[distance.name]), 1, "update"),
        Line(until, 0, "stable"),
    ]


def _improving(spec: ClusteringSpec) -> list[Line]:
    settings, name = spec.settings, cost_name(Distance.parse(spec.settings.distance))
    return [
        Line(tr("Repeat:")),
        Line(tr(SPLITS[settings.split_rule], name=name), 1, "split"),
        Line(tr("let Lloyd settle the clusters"), 1, "settle"),
        Line(tr(MERGES[settings.merge_rule], name=name), 1, "merge"),
        Line(tr("let Lloyd settle them again"), 1, "resettle"),
        Line(tr("keep if {name} fell, or else undo", name=name), 1, "verdict"),
        Line(tr("between trials, fine-tune"), 1, "polish"),
        Line(tr("Until trials no longer help"), 0, "end"),
    ]


def _bisecting(spec: ClusteringSpec) -> list[Line]:
    settings, name = spec.settings, cost_name(Distance.parse(spec.settings.distance))
    return [
        Line(tr("Put all points in one cluster"), 0, "start"),
        Line(tr("Repeat:")),
        Line(tr("try 2-means on each cluster"), 1, "split"),
        Line(tr(SPLITS[settings.split_rule], name=name), 1, "split"),
        Line(tr("Until k = {k} is reached", k=settings.k), 0, "end"),
    ]
