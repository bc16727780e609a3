"""Sentences about a digest's figures that several pages use."""

from core.evaluation.scores import Scores
from kmeans_gui.i18n import tr
from kmeans_gui.model.digest import Digest
from kmeans_gui.terms import figure, score


def estimated(scores: Scores) -> bool:
    return scores.silhouette is not None and scores.silhouette.estimated


def silhouette_text(scores: Scores, value: float | None) -> str:
    return "≈" + score(value) if estimated(scores) and value is not None else score(value)


def mean_silhouette(scores: Scores) -> str:
    return silhouette_text(scores, None if scores.silhouette is None else scores.silhouette.mean)


def feature_tip(digest: Digest, cluster: int, feature: int) -> str:
    offset = float(digest.profile[cluster, feature])
    name = digest.frame.state.space.features[feature]
    value = figure(digest.frame.centroid_values[cluster, feature], 7)
    facts = {"deviations": f"{abs(offset):.2f}", "mean": figure(digest.means[feature])}
    comparison = (
        tr("The cluster's mean is {deviations} standard deviations below the overall mean, {mean}.", **facts)
        if offset < 0
        else tr(
            "The cluster's mean is {deviations} standard deviations above the overall mean, {mean}.", **facts
        )
    )
    return f"{name} = {value}\n{comparison}"
