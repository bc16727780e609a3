"""The values of k that a curve's scores point to."""

from collections.abc import Collection, Sequence

from core.evaluation.choose_k.curve import SweepRow, votes
from core.evaluation.choose_k.elbow import SHARP_BEND, bends

MARKED_BEND = 1.7
NEAR_PEAK = 0.8  # of the highest silhouette: a marked bend counts where it comes this near
AS_GOOD = 0.9  # and without a bend, the smallest k that comes this near will do


class Candidates:
    """Among the `eligible` k, of which there is at least one."""

    def __init__(self, rows: Sequence[SweepRow], eligible: Collection[int]) -> None:
        self.bends = bends([row.k for row in rows], [row.cost for row in rows])
        rows = [row for row in rows if row.k in eligible]
        chosen, widths = votes(rows), {row.k: row.silhouette or 0 for row in rows}
        top = max(widths.values())
        self._peaks = [chosen[score] for score in ("silhouette", "calinski_harabasz") if score in chosen]
        self._plainest = next(k for k, width in widths.items() if width >= min(AS_GOOD * top, top))

        def counts(k: int, bend: float) -> bool:
            return k in self._peaks or bend >= (MARKED_BEND if widths[k] >= NEAR_PEAK * top else SHARP_BEND)

        bent = [k for k, bend in self.bends.items() if k in widths and counts(k, bend)]
        self._bent = sorted(bent, key=lambda k: -self.bends[k])

    @property
    def by_score(self) -> list[int]:
        """Best first: the bends, the sharper first; the silhouette's peak; that of Calinski-Harabasz."""
        return list(dict.fromkeys([*self._bent, *self._peaks, self._plainest]))

    @property
    def by_economy(self) -> list[int]:
        """The same, where no gaps back a peak: on a flat silhouette curve its place is chance."""
        return list(dict.fromkeys([*self._bent, self._plainest, *self._peaks]))
