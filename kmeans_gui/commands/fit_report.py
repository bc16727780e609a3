"""What `fit` prints."""

from typing import Any

import numpy as np

from core.clustering.step import Stop
from core.data.dataset import TEXT, Role
from core.evaluation.agreement import Agreement, agreement
from core.export import centroid_table
from core.outcome import Outcome
from kmeans_gui.commands.fitted import Fitted
from kmeans_gui.commands.job import Job
from kmeans_gui.commands.printing import counted, figure, print_table, printable, shown

MOST_FEATURES = 8  # of a centroid; more would wrap in a terminal
ENDINGS = {
    Stop.STABLE: "converged in {iterations}",
    Stop.TOLERANCE: "settled within the tolerance in {iterations}",
    Stop.ITERATION_LIMIT: "NOT converged: stopped at the limit after {iterations}",
    Stop.REACHED_K: "reached k in {iterations}",
}


def fit_json(found: Fitted) -> dict[str, Any]:
    outcome, scores, widths = found.outcome, found.scores, found.scores.silhouette
    matched = _agreement(outcome)
    return {
        "k": len(outcome.centroids),
        "features": outcome.space.features,
        "scale": outcome.space.scale,
        "algorithm": outcome.study.algorithm,
        "distance": outcome.study.settings.distance,
        "seed": outcome.study.settings.seed,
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
        "names": outcome.names,
        "sizes": scores.sizes.tolist(),
        "cluster_sse": scores.cluster_sse.tolist(),
        "cluster_silhouettes": scores.cluster_silhouettes,
        "centroids": outcome.centroid_values.tolist(),
        "labels": [label or None for label in (outcome.row_labels + 1).tolist()],
    }


def print_fit(job: Job, found: Fitted) -> None:
    outcome, study = found.outcome, job.study
    ending = ENDINGS[found.result.stop].format(iterations=counted(found.result.iterations, "iteration"))
    method = f"k = {len(outcome.centroids)}, {study.algorithm}, {study.settings.distance} distance"
    print(job.summary())
    print(f"{method}; {ending}" + "; as stored in the project" * found.stored, end="\n\n")
    matched = _agreement(outcome)
    _print_clusters(found, matched)
    print()
    figures = _figures(found, matched)
    room = max(map(len, figures))
    for name, value in figures.items():
        print(f"{name:{room}}  {value}")


def _print_clusters(found: Fitted, matched: Agreement | None) -> None:
    table = centroid_table(found.outcome, found.scores)
    hidden = table.features[MOST_FEATURES:]
    columns = [
        shown(column)
        for column in table.columns
        if column not in hidden and (column.role is not Role.TEXT or any(found.outcome.names))
    ]
    if matched is not None:
        columns.append(("majority class", [name or "" for name in matched.majority]))
    print_table(columns)
    if hidden:
        print(f"({counted(len(hidden), 'more feature')} not shown; --centroids and --json give them all)")


def _figures(found: Fitted, matched: Agreement | None) -> dict[str, str]:
    scores, widths, study = found.scores, found.scores.silhouette, found.outcome.study
    figures = {"SSE": figure(scores.sse)}
    if study.settings.distance != "euclidean":
        figures[f"cost ({study.settings.distance})"] = figure(scores.cost)
    figures |= {
        "variance explained": figure(None) if scores.explained is None else f"{scores.explained:.1%}",
        "silhouette": figure(None)
        if widths is None
        else figure(widths.mean) + " (estimated)" * widths.estimated,
        "Calinski-Harabasz": figure(scores.calinski_harabasz),
        "Davies-Bouldin": figure(scores.davies_bouldin),
    }
    if matched is not None and study.dataset.class_column is not None:
        against = (
            f"against '{printable(study.dataset.class_column.name)}' on {counted(matched.labelled, 'row')}"
        )
        figures["purity"] = f"{matched.purity:.1%} {against}"
        figures["adjusted Rand index"] = figure(matched.adjusted_rand)
    return figures


def _agreement(outcome: Outcome) -> Agreement | None:
    column = outcome.study.dataset.class_column
    if column is None:
        return None
    return agreement(np.array(column.text(), TEXT), outcome.row_labels, len(outcome.centroids))
