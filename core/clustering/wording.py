"""What a distance and its cost are called, in the window and on paper."""

from core.errors import sentence
from core.numeric.distances import Distance
from core.wording import Translate

DISTANCES = frozendict(
    euclidean=sentence("Euclidean"),
    manhattan=sentence("Manhattan"),
    minkowski=sentence("Minkowski"),
    cosine=sentence("Cosine"),
)


def distance_title(distance: Distance, tr: Translate) -> str:
    return tr(DISTANCES[distance.name]) + (f" {distance.p:g}" if distance.name == "minkowski" else "")


def cost_name(distance: Distance, tr: Translate) -> str:
    if distance.medoids:
        return tr("Total distance")
    if distance.name == "euclidean":
        return tr("SSE")
    if distance.name == "minkowski":
        return tr("L{p} cost", p=f"{distance.p:g}")
    return tr("Cosine cost") if distance.name == "cosine" else tr("Manhattan cost")
