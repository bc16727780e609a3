"""Sentences about a summary's figures that several pages use."""

from core.evaluation.scores.summary import Scores
from kmeans_gui.model.analysis.cluster_summary import ClusterSummary
from kmeans_gui.ui.terms import figure, score
from kmeans_gui.ui.translation import tr


def estimated(scores: Scores) -> bool:
    return scores.silhouette is not None and scores.silhouette.estimated


def silhouette_text(scores: Scores, value: float | None) -> str:
    return "≈" + score(value) if estimated(scores) and value is not None else score(value)


def mean_silhouette(scores: Scores) -> str:
    return silhouette_text(scores, None if scores.silhouette is None else scores.silhouette.mean)


def feature_tip(summary: ClusterSummary, cluster: int, feature: int) -> str:
    offset = float(summary.profile[cluster, feature])
    name = summary.frame.state.matrix.features[feature]
    digits = summary.digits(feature)
    value = figure(summary.frame.centroid_values[cluster, feature], max(digits, 7))
    facts = {"deviations": f"{abs(offset):.2f}", "mean": figure(summary.means[feature], digits)}
    comparison = (
        tr("The cluster's mean is {deviations} standard deviations below the overall mean, {mean}.", **facts)
        if offset < 0
        else tr(
            "The cluster's mean is {deviations} standard deviations above the overall mean, {mean}.", **facts
        )
    )
    if transform := summary.frame.state.matrix.pipeline.transforms.get(feature):
        comparison += "\n" + tr("Means and deviations are taken of {formula}.", formula=transform.formula)
    return f"{name} = {value}\n{comparison}"
