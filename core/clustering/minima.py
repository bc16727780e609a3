"""The distinct local minima that many starts end in."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.arrays import LABEL, Floats, Ints
from core.clustering.result import result_of
from core.clustering.run import Clusterer
from core.clustering.settings import Settings
from core.numeric.arithmetic import last_members
from core.progress import checkpoint

MAX_MINIMA = 1_000
MAX_LABELS = 50_000_000


@dataclass(frozen=True, eq=False)
class Minimum:
    seed: int  # the first that led here; a run with it and one start replays it
    cost: float
    count: int
    centroids: Floats
    labels: Ints


def local_minima(points: Floats, settings: Settings, starts: int) -> Iterator[tuple[Minimum, ...]]:
    """After each start, the minima so far by rising cost. When memory is short the costliest are left out."""
    runner = Clusterer(points, replace(settings, restarts=1))
    room = min(MAX_MINIMA, MAX_LABELS // len(runner.points))
    found: dict[bytes, Minimum] = {}
    for index in range(starts):
        checkpoint(index / starts)
        seed = settings.seed + index
        result = result_of(runner.one_start(seed), runner.points, runner.distance)
        key = _fingerprint(result.labels, settings.k)
        known = found.get(key) or Minimum(seed, result.cost, 0, result.centroids, result.labels)
        found[key] = replace(known, count=known.count + 1)
        found = dict(sorted(found.items(), key=lambda item: item[1].cost)[:room])
        yield tuple(found.values())


def _fingerprint(labels: Ints, k: int) -> bytes:
    """The same for the same groups, however they are numbered."""
    ranks = last_members(labels, k).argsort().argsort().astype(LABEL)
    return hashlib.sha256(ranks.take(labels).data).digest()
