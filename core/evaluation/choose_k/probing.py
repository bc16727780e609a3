"""The search for more clusters than the usual range of k would show."""

from collections.abc import Callable

from core.evaluation.choose_k.choice import Evidence
from core.evaluation.choose_k.curve import Curve

USUAL_KS = range(1, 11)
LADDER = (14, 20, 28, 40, 57, 80, 113, 160)
POINTS_PER_CLUSTER = 4  # with fewer, chance clumps score as well as clusters
NEIGHBOURS = 2  # on each side of a find, since a sample can be one or two out


def probe(sample: Curve, stands_out: Callable[[int], bool]) -> list[int]:
    """The larger k that deserve a place in the sweep: none unless the sample has that many clusters."""
    ladder = [k for k in LADDER if k * POINTS_PER_CLUSTER <= len(sample.points)]
    sample.extend([*USUAL_KS, *ladder])
    tried: set[int] = set()
    while fresh := {k for peak in Evidence(sample.rows).peaks for k in _halfway(sample, peak)} - tried:
        tried |= fresh
        sample.extend(fresh)
    evidence = Evidence(sample.rows)
    # Rounded values score ever better as k nears their number of levels, but their cost does not bend.
    finds = (k for k in evidence.candidates if k >= USUAL_KS[-1] and k in evidence.bends)
    best = next(filter(stands_out, finds), None)
    if best is None:
        return []
    around = range(best - NEIGHBOURS, best + NEIGHBOURS + 1)
    return [*(k for k in ladder if k < best), *around, *[k for k in ladder if k > around[-1]][:1]]


def _halfway(sample: Curve, peak: int) -> list[int]:
    ks = sorted(sample.fits)
    at = ks.index(peak)
    return [(peak + beside) // 2 for beside in ks[max(at - 1, 0) : at + 2] if abs(peak - beside) > 1]
