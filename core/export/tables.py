"""A result's rows and centroids, and a sweep, as tables."""

import numpy as np

from core.data.dataset import Column, Dataset, Role
from core.data.result_columns import cluster_columns, distinctly_named, extended, number_column, spread
from core.evaluation.choose_k.sweep import Sweep
from core.evaluation.scores.summary import Scores
from core.table_clustering import Clustering


def labelled_rows(clustering: Clustering, scores: Scores) -> Dataset:
    """The original rows, each with its cluster and how well it fits there."""
    dataset, rows, widths = clustering.spec.dataset, clustering.matrix.rows, scores.silhouette
    silhouettes = np.full(len(rows), np.nan) if widths is None else widths.s
    added = (
        *cluster_columns(clustering.row_labels, clustering.names),
        number_column("squared error", spread(scores.squared_errors, rows, len(dataset))),
        number_column(_marked("silhouette", _is_estimate(scores)), spread(silhouettes, rows, len(dataset))),
    )
    return extended(dataset, added)


def centroid_table(clustering: Clustering, scores: Scores) -> Dataset:
    features = [
        Column(name, Role.FEATURE, values.copy())
        for name, values in zip(clustering.matrix.features, clustering.centroid_values.T, strict=True)
    ]
    before = (
        *cluster_columns(np.arange(len(clustering.names)), clustering.names),
        number_column("size", scores.sizes),
    )
    after = (
        number_column("SSE", scores.cluster_sse),
        number_column(_marked("mean silhouette", _is_estimate(scores)), scores.cluster_silhouettes),
    )
    return Dataset.of((*distinctly_named(before, features), *features, *distinctly_named(after, features)))


def sweep_table(sweep: Sweep) -> Dataset:
    headers = {
        "k": "k",
        "sse": "SSE",
        "cost": "cost",
        "explained": "variance explained",
        "silhouette": _marked("silhouette", any(row.estimated for row in sweep.rows)),
        "calinski_harabasz": "Calinski-Harabasz",
        "davies_bouldin": "Davies-Bouldin",
        "gap": "gap",
        "gap_error": "gap error",
        "prediction_strength": "prediction strength",
    }
    return Dataset.of(
        tuple(
            number_column(header, [getattr(row, figure) for row in sweep.rows])
            for figure, header in headers.items()
        )
    )


def _is_estimate(scores: Scores) -> bool:
    return scores.silhouette is not None and scores.silhouette.estimated


def _marked(header: str, estimated: bool) -> str:
    return f"{header} (estimated)" if estimated else header
