"""The verdict in sentences, for the window, the command line and reports."""

from core.arrays import Ints
from core.errors import sentence
from core.evaluation.choose_k.verdict import Structure, VerdictOnK
from core.wording import Translate, english, listed

SCORE_NAMES = frozendict(
    elbow=sentence("Elbow method"),
    silhouette=sentence("Silhouette"),
    calinski_harabasz=sentence("Calinski-Harabasz"),
    davies_bouldin=sentence("Davies-Bouldin"),
    gap=sentence("Gap statistic"),
    prediction_strength=sentence("Prediction strength"),
)
HEADLINES = frozendict(
    {
        Structure.CLEAR: sentence("{k} clear clusters."),
        Structure.SHAPES: sentence("{k} groups that are not round: k-means will cut across them."),
        Structure.WEAK: sentence("Weak structure. To segment anyway, use k = {k}."),
        Structure.NONE: sentence("No structure: choose k by purpose. Failing that, use {k}."),
        Structure.TOO_FEW: sentence("Too few rows to judge. k = {k} scores best."),
    }
)
GROUNDS = frozendict(
    {
        Structure.CLEAR: sentence("The points thin out between neighbouring clusters, more than by chance."),
        Structure.SHAPES: sentence(
            "Gaps part the groups, but they are bent, stretched or very unequal. k-means draws straight "
            "borders halfway between centroids, so its scores do not count them."
        ),
        Structure.WEAK: sentence(
            "The rows are more lumpy than a random cloud, but the clusters run into each other, "
            "so their borders are partly arbitrary."
        ),
        Structure.NONE: sentence(
            "There are no gaps, and a random cloud of the same shape splits about as well. "
            "Every score peaks somewhere, even so."
        ),
        Structure.TOO_FEW: sentence("So few different rows can fall into groups by chance."),
    }
)


def headline(verdict: VerdictOnK, tr: Translate = english) -> str:
    if verdict.best_k is None:
        return tr("There are too few points or values of k to compare.")
    if verdict.structure is Structure.WEAK and verdict.runner_up is not None:
        return tr(
            "Weak structure. To segment anyway, use k = {k}, or else {other}.",
            k=verdict.best_k,
            other=verdict.runner_up,
        )
    return tr(HEADLINES[verdict.structure], k=verdict.best_k)


def reasons(verdict: VerdictOnK, dataset_rows: Ints, tr: Translate = english) -> list[str]:
    """Why, apart from the votes. `dataset_rows` gives each point's row, from 0."""
    if verdict.best_k is None:
        return []
    found = [tr(GROUNDS[verdict.structure])]
    if verdict.structure is Structure.CLEAR and verdict.runner_up is not None:
        found.append(tr("k = {k} also gives clear clusters.", k=verdict.runner_up))
    if verdict.ends_range:
        found.append(tr("The range of k may stop short: a larger k could fit better."))
    if verdict.outliers:
        found.append(outlier_sentence(verdict, dataset_rows, tr))
    return found


def outlier_sentence(verdict: VerdictOnK, dataset_rows: Ints, tr: Translate = english) -> str:
    rows = (dataset_rows[list(verdict.outliers)] + 1).tolist()
    if len(rows) == 1:
        return tr("Row {row} is an outlier. It counts in the scores, but not in the verdict.", row=rows[0])
    return tr(
        "Rows {rows} are outliers. They count in the scores, but not in the verdict.", rows=listed(rows, tr)
    )
