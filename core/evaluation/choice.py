"""Which k to suggest, and why."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from core.errors import sentence
from core.evaluation.curve import SweepRow
from core.evaluation.elbow import CLEAR_BEND, bends


@dataclass(frozen=True)
class Suggestion:
    k: int | None  # None: no clear clusters
    runner_up: int | None
    reason: str  # an English template for `values`
    values: dict[str, object] = field(default_factory=dict)


def peaks(rows: Sequence[SweepRow]) -> tuple[int, int] | None:
    """Where the silhouette and Calinski-Harabasz are highest."""
    scored = [row for row in rows if row.silhouette is not None]
    if not scored:
        return None
    widest = max(scored, key=lambda row: row.silhouette or 0)
    # Calinski-Harabasz is missing only where it is infinite.
    tightest = max(scored, key=lambda row: row.calinski_harabasz or float("inf"))
    return widest.k, tightest.k


def candidates(rows: Sequence[SweepRow]) -> list[int]:
    """The peaks, best first: the silhouette's, unless the cost bends more sharply at the other."""
    found = peaks(rows)
    if found is None:
        return []
    widest, tightest = found
    bend = bends([row.k for row in rows], [row.cost for row in rows])
    if bend.get(tightest, 1) > max(bend.get(widest, 1), CLEAR_BEND):
        return [tightest, widest]
    return list(dict.fromkeys(found))


def suggest(rows: Sequence[SweepRow], stands_out: Callable[[int], bool]) -> Suggestion:
    found = peaks(rows)
    if found is None:
        return Suggestion(None, None, sentence("There are too few points or values of k to compare."))
    passed = [k for k in candidates(rows) if stands_out(k)]
    if not passed:
        return Suggestion(
            None, None, sentence("No clear clusters: an even cloud of this shape scores about as well.")
        )
    k, runner_up = passed[0], passed[1] if len(passed) > 1 else None
    if found == (k, k):
        reason = sentence("Silhouette and Calinski-Harabasz are both highest at k = {k}.")
    elif k == found[0]:
        reason = sentence("The silhouette is highest at k = {k}.")
    else:
        reason = sentence("Calinski-Harabasz is highest at k = {k}.")
    return Suggestion(k, runner_up, reason, {"k": k})
