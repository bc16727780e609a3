"""Which k to suggest, and why."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from core.errors import sentence
from core.evaluation.choose_k.curve import SweepRow
from core.evaluation.choose_k.elbow import bends, elbow


@dataclass(frozen=True)
class Suggestion:
    k: int | None  # None: no clear clusters
    runner_up: int | None
    reason: str  # an English template for `values`
    values: dict[str, object] = field(default_factory=dict)


class Evidence:
    """What a sweep's curves say about k."""

    def __init__(self, rows: Sequence[SweepRow]) -> None:
        self._curve = [row.k for row in rows], [row.cost for row in rows]
        self.bends = bends(*self._curve)
        self.peaks: tuple[int, ...] = ()  # of the silhouette and of Calinski-Harabasz
        if scored := [row for row in rows if row.silhouette is not None]:
            self.peaks = (max(scored, key=lambda row: row.silhouette or 0).k, max(scored, key=_tightness).k)
        self._open_end = rows[-1].k if rows and rows[-1].cost > 0 else None

    def elbow(self, suggested: int | None) -> int | None:
        """Without clusters there is none: even a uniform square bends at 4."""
        return None if suggested is None else elbow(*self._curve, backed=suggested)

    @property
    def candidates(self) -> list[int]:
        """Best first: peaks where the cost also bends, the sharper first; a sharp elbow; the other peaks."""
        bent = sorted((k for k in self.peaks if k in self.bends), key=lambda k: -self.bends[k])
        sharpest = None if bent else elbow(*self._curve)
        return list(dict.fromkeys([*bent, *([sharpest] if sharpest else []), *self.peaks]))

    def suggest(self, stands_out: Callable[[int], bool]) -> Suggestion:
        if not self.peaks:
            return Suggestion(None, None, sentence("There are too few points or values of k to compare."))
        k = next(filter(stands_out, self.candidates), None)
        if k is None:
            reason = sentence("No clear clusters: a random cloud of the same shape scores about as well.")
            return Suggestion(None, None, reason)
        # Calinski-Harabasz drifts upwards with k on few points, so its peak alone is no second choice.
        others = (j for j in self.candidates if j != k and (j in self.bends or j == self.peaks[0]))
        return Suggestion(k, next(filter(stands_out, others), None), self._reason(k), {"k": k})

    def _reason(self, k: int) -> str:
        widest, tightest = self.peaks
        if k == self._open_end:
            return sentence("k = {k} scores best, but it ends the range: a larger k may fit better.")
        if k == widest == tightest:
            return sentence("Silhouette and Calinski-Harabasz are both highest at k = {k}.")
        if k == widest:
            return sentence("The silhouette is highest at k = {k}.")
        if k != tightest:
            return sentence("The curve bends sharply at k = {k}, though the scores peak elsewhere.")
        if k in self.bends:
            return sentence("Calinski-Harabasz is highest at k = {k}, and the curve bends there.")
        return sentence("Calinski-Harabasz is highest at k = {k}.")


def _tightness(row: SweepRow) -> float:
    # Beside a silhouette, Calinski-Harabasz is missing only where it is infinite.
    return math.inf if row.calinski_harabasz is None else row.calinski_harabasz
