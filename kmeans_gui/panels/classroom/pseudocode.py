"""The running algorithm in a few lines, and which of them a step belongs to."""

from collections.abc import Mapping

from core.clustering.algorithms.record import CodeLine
from core.clustering.algorithms.registry import distance_for, record_for
from core.clustering.settings import Init
from core.clustering.spec import ClusteringSpec
from core.clustering.step import Done, Merge, Optimum, Search, Seed, Settle, Stage, Step, Transfer
from kmeans_gui.ui.terms import cost_name
from kmeans_gui.ui.translation import tr, tr_noop

STARTS: Mapping[str, str] = {
    Init.PLUS_PLUS: tr_noop("Pick {k} centroids by k-means++"),
    Init.ROWS: tr_noop("Pick {k} random rows as centroids"),
    Init.BOX: tr_noop("Put {k} centroids at random places"),
    Init.FARTHEST: tr_noop("Pick {k} centroids, farthest first"),
    Init.PARTITION: tr_noop("Take the centres of {k} random groups"),
}


def pseudocode(spec: ClusteringSpec) -> list[CodeLine]:
    settings, name = spec.settings, cost_name(distance_for(spec.settings))
    lines = record_for(settings, spec.start is not None).pseudocode(
        settings, CodeLine(_start(spec), 0, "start")
    )
    values = {"k": settings.k, "name": name, "tolerance": f"{settings.tol or 0:g}"}
    return [line._replace(text=tr(line.text, **values)) for line in lines]


def line_of(steps: list[Step], index: int) -> str:
    """The key of the line that this step carries out."""
    step = steps[index]
    match step.event:
        case Seed():
            return "start"
        case Settle() if step.trial:
            return "resettle" if isinstance(steps[index - 1].event, Merge | Search) else "settle"
        case Settle() | Transfer() | Optimum():
            return "polish"
        case Done():
            return "stable" if step.stage is Stage.LLOYD else "end"
    return type(step.event).__name__.lower()


def _start(spec: ClusteringSpec) -> str:
    if record_for(spec.settings).own_start:
        return (
            tr_noop("Take the points at the given start as medoids")
            if spec.start
            else tr_noop("Pick {k} medoids, each where it saves most")
        )
    if spec.start is None:
        return STARTS[spec.settings.init]
    if spec.start.class_means:
        return tr_noop("Take the class means as centroids")
    if spec.start.rows is not None:
        return tr_noop("Take the given rows as centroids")
    return tr_noop("Take the centroids as they stand")
