"""The search for more clusters than the usual range of k would show."""

from core.evaluation.choice import candidates, peaks
from core.evaluation.curve import Curve

USUAL_KS = range(1, 11)
LADDER = (14, 20, 28, 40, 57, 80, 113, 160)
POINTS_PER_CLUSTER = 5  # fewer, and chance clumps score as well as clusters


def ladder(points: int) -> list[int]:
    return [k for k in LADDER if k * POINTS_PER_CLUSTER <= points]


def probe(sample: Curve) -> list[int]:
    """Climb the ladder, then halve the gaps beside the best scores. Returns the candidates."""
    sample.extend([*USUAL_KS, *ladder(len(sample.points))])
    tried: set[int] = set()
    while fresh := {k for peak in peaks(sample.rows) or () for k in _halfway(sample, peak)} - tried:
        tried |= fresh
        sample.extend(fresh)
    return candidates(sample.rows)


def _halfway(sample: Curve, peak: int) -> list[int]:
    ks = sorted(sample.fits)
    at = ks.index(peak)
    return [(peak + beside) // 2 for beside in ks[max(at - 1, 0) : at + 2] if abs(peak - beside) > 1]
