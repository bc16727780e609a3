"""Every figure about one state of a run."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints
from core.evaluation.scores.indices import EUCLIDEAN, indices
from core.evaluation.scores.silhouette import Silhouette, silhouette
from core.numeric.arithmetic import own_distances
from core.numeric.distances import Distance


@dataclass(frozen=True, eq=False)
class Scores:
    squared_errors: Floats  # (points,) Euclidean; between unit vectors under cosine
    distances: Floats  # (points,) to the point's centroid, by the chosen distance
    sizes: Ints  # (clusters,)
    cluster_sse: Floats  # (clusters,)
    cluster_silhouettes: tuple[float | None, ...]
    sse: float
    cost: float  # the distance's own objective
    explained: float | None
    silhouette: Silhouette | None
    calinski_harabasz: float | None
    davies_bouldin: float | None


def score(points: Floats, labels: Ints, centroids: Floats, distance: Distance) -> Scores:
    """Every point needs a label. Clusters may be empty, and centroids need not be their centres."""
    prepared = distance.prepare(points)
    errors = EUCLIDEAN.labelled_costs(prepared, centroids, labels)
    costs = errors if distance == EUCLIDEAN else distance.labelled_costs(prepared, centroids, labels)
    distances = costs if distance.spherical else own_distances(prepared, labels, centroids, distance.p)
    sizes = np.bincount(labels, minlength=len(centroids))
    widths = silhouette(points, labels, distance)
    cluster_widths: tuple[float | None, ...] = (None,) * len(sizes)
    if widths is not None:
        totals = zip(np.bincount(labels, widths.s, len(sizes)).tolist(), sizes.tolist(), strict=True)
        cluster_widths = tuple(total / size if size else None for total, size in totals)
    sse = float(errors.sum())
    overall = indices(prepared, labels, sse)
    return Scores(
        squared_errors=errors,
        distances=distances,
        sizes=sizes,
        cluster_sse=np.bincount(labels, errors, len(sizes)).astype(np.float64),
        cluster_silhouettes=cluster_widths,
        sse=sse,
        cost=float(costs.sum()),
        explained=overall.explained,
        silhouette=widths,
        calinski_harabasz=overall.calinski_harabasz,
        davies_bouldin=overall.davies_bouldin,
    )
