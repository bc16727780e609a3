"""What `fit` prints."""

from typing import Any

from core.clustering.step import Stop
from core.data.dataset import Role
from core.data.row_names import row_references
from core.evaluation.describe.anova import anova
from core.evaluation.describe.stability import Stability, stability_grade
from core.evaluation.scores.agreement import Agreement
from core.export import centroid_table
from core.table_clustering import Clustering
from kmeans_gui.commands.fitted import Fitted
from kmeans_gui.commands.printing import counted, figure, print_table, printable, shown
from kmeans_gui.commands.request import Request

MOST_FEATURES = 8  # of a centroid; more would wrap in a terminal
ENDINGS = {
    Stop.STABLE: "converged in {iterations}",
    Stop.TOLERANCE: "settled within the tolerance in {iterations}",
    Stop.ITERATION_LIMIT: "NOT converged: stopped at the limit after {iterations}",
    Stop.CYCLE: "NOT converged: the centroids go round in a cycle, noticed after {iterations}",
    Stop.REACHED_K: "reached k in {iterations}",
}


def fit_json(found: Fitted, stability: Stability | None) -> dict[str, Any]:
    clustering, scores, widths = found.clustering, found.scores, found.scores.silhouette
    matched = clustering.agreement()
    return {
        "k": len(clustering.centroids),
        "features": clustering.matrix.features,
        "scale": clustering.matrix.scale,
        "transforms": {
            clustering.matrix.features[at]: transform.formula
            for at, transform in clustering.matrix.pipeline.transforms.items()
        },
        "excluded_rows": (clustering.matrix.excluded_rows + 1).tolist(),
        "algorithm": clustering.spec.algorithm,
        "distance": clustering.spec.settings.distance,
        "centre": clustering.distance.centre_kind,
        "medoid_rows": [row + 1 for row in clustering.medoid_rows()] or None,
        "seed": clustering.spec.settings.seed,
        "stored": found.stored,
        "iterations": found.result.iterations,
        "converged": found.converged,
        "stop": found.result.stop,
        "history": found.history(),
        "sse": scores.sse,
        "cost": scores.cost,
        "explained": scores.explained,
        "silhouette": None if widths is None else widths.mean,
        "silhouette_estimated": widths is not None and widths.estimated,
        "calinski_harabasz": scores.calinski_harabasz,
        "davies_bouldin": scores.davies_bouldin,
        "agreement": None if matched is None else vars(matched) | {"table": matched.table.tolist()},
        "names": clustering.names,
        "sizes": scores.sizes.tolist(),
        "cluster_sse": scores.cluster_sse.tolist(),
        "cluster_silhouettes": scores.cluster_silhouettes,
        "centroids": clustering.centroid_values.tolist(),
        "anova": _anova(clustering),
        **({} if stability is None else {"stability": stability.jaccard.tolist()}),
        "labels": [label or None for label in (clustering.row_labels + 1).tolist()],
    }


def _anova(clustering: Clustering) -> list[dict[str, Any]]:
    table = anova(clustering.matrix.points, clustering.labels, len(clustering.centroids))
    rows = zip(clustering.matrix.features, table.f.tolist(), table.eta_squared.tolist(), strict=True)
    return [{"feature": feature, "f": f, "eta_squared": eta_squared} for feature, f, eta_squared in rows]


def print_fit(request: Request, found: Fitted, stability: Stability | None) -> None:
    clustering, spec = found.clustering, request.spec
    ending = ENDINGS[found.result.stop].format(iterations=counted(found.result.iterations, "iteration"))
    method = f"k = {len(clustering.centroids)}, {spec.algorithm}, {spec.settings.distance} distance"
    if clustering.distance.chosen_centre:
        method += f", {clustering.distance.chosen_centre}s as centres"
    print(request.summary())
    print(f"{method}; {ending}" + "; as stored in the project" * found.stored, end="\n\n")
    matched = clustering.agreement()
    _print_clusters(found, matched, stability)
    print()
    figures = _figures(found, matched)
    room = max(map(len, figures))
    for name, value in figures.items():
        print(f"{name:{room}}  {value}")


def _print_clusters(found: Fitted, matched: Agreement | None, stability: Stability | None) -> None:
    table = centroid_table(found.clustering, found.scores)
    hidden = table.features[MOST_FEATURES:]
    columns = [
        shown(column)
        for column in table.columns
        if column not in hidden and (column.role is not Role.TEXT or any(found.clustering.names))
    ]
    if stability is not None:
        columns.append(("stability", [f"{each:.2f} {stability_grade(each)}" for each in stability.jaccard]))
    if matched is not None:
        columns.append(("majority class", [name or "" for name in matched.majority]))
    print_table(columns)
    if hidden:
        print(f"({counted(len(hidden), 'more feature')} not shown; --centroids and --json give them all)")


def _figures(found: Fitted, matched: Agreement | None) -> dict[str, str]:
    scores, widths, spec = found.scores, found.scores.silhouette, found.clustering.spec
    figures = {"SSE": figure(scores.sse)}
    if found.clustering.distance.medoids:
        figures["total distance"] = figure(scores.cost)
        figures["medoids"] = printable(row_references(spec.dataset, found.clustering.medoid_rows()))
    elif spec.settings.distance != "euclidean":
        figures[f"cost ({spec.settings.distance})"] = figure(scores.cost)
    figures |= {
        "variance explained": figure(None) if scores.explained is None else f"{scores.explained:.1%}",
        "silhouette": figure(None)
        if widths is None
        else figure(widths.mean) + " (estimated)" * widths.estimated,
        "Calinski-Harabasz": figure(scores.calinski_harabasz),
        "Davies-Bouldin": figure(scores.davies_bouldin),
    }
    if matched is not None and spec.dataset.class_column is not None:
        against = (
            f"against '{printable(spec.dataset.class_column.name)}' on {counted(matched.labelled, 'row')}"
        )
        figures["purity"] = f"{matched.purity:.1%} {against}"
        figures["adjusted Rand index"] = figure(matched.adjusted_rand)
    return figures
