"""Groups of any shape: parts of the neighbour graph with gaps between them.

Parts are merged by the mean closeness of the links between them, much as in Chameleon (Karypis, Han and
Kumar, 1999). A merge is undone where far fewer of those links are short than inside the parts. Taking
the whole border together keeps a stray point from bridging a gap, and a chance hole from making one.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from core.arrays import UNASSIGNED, Floats, Ints
from core.numeric.blocks import blocks
from core.numeric.product_distance import augment, coefficients
from core.progress import checkpoint

FEWEST_POINTS = 24
# The share of points that lie between their two nearest is 1/3 in a random cloud and 1/2 on a random line.
IN_LINE_SHARE = 0.6
IN_LINE_COSINE = -0.501  # just past 120°, which a honeycomb would meet exactly
DOUBT = 100  # empty links added to each border, so that a single close pair does not merge two parts first
SMALLEST_GROUP = (10, 0.01)  # in points, and as a share of them
WIDE_GAP = 3.5  # spacings: enough by itself
# Emptiness is the logarithm of how many times scarcer short links are on a border than inside.
BREAK_EMPTINESS = 6  # borders that are emptier do not count as usual
LONG_BORDER = 8  # cuts across a thin stroke; a border may be the less empty the longer it is, up to this
LENGTH_POWER = 0.35


class _Scale(NamedTuple):
    links: int  # from each point to its nearest
    short_links: int  # of those, the ones that give a point's spacing
    least_emptiness: float
    usual_factor: float  # strokes break by chance, which shows in how empty their usual border is
    fewest_points: int


SCATTERED = _Scale(40, 8, 2.0, 2.0, 40)
# Evenly spaced points, such as clicks along a line, leave no holes by chance, so narrower gaps count.
EVEN = _Scale(20, 2, 1.0, 1.5, FEWEST_POINTS)


class _Border(NamedTuple):
    merge: int
    smaller: int  # the size of the smaller side
    length: float  # in cuts across a thin stroke
    emptiness: float
    width: float  # its shortest link, in spacings


def connected_groups(points: Floats) -> Ints:
    """Each point's group, the largest first. Points in a speck too small to be a group are unassigned."""
    whole = np.zeros(len(points), np.intp)
    if len(points) < FEWEST_POINTS or points.shape[1] == 1:
        return whole
    neighbours, lengths = _nearest(points, min(SCATTERED.links, len(points) // 3))
    first, second = (points[neighbours[:, :2]] - points[:, None]).swapaxes(0, 1)
    in_line = np.vecdot(first, second) < IN_LINE_COSINE * lengths[:, 0] * lengths[:, 1]
    scale = EVEN if in_line.mean() >= IN_LINE_SHARE else SCATTERED
    if len(points) < scale.fewest_points:
        return whole
    neighbours, lengths = neighbours[:, : scale.links], lengths[:, : scale.links]
    parts = _roots(neighbours[:, 0])
    merges = list(_merges(parts, neighbours, lengths, scale.short_links))
    smallest = max(SMALLEST_GROUP[0], SMALLEST_GROUP[1] * len(points))
    borders = list(_borders(parts, merges, neighbours, lengths, scale.short_links, smallest))
    usual = np.median([1, 1, 1, *(each.emptiness for each in borders if each.emptiness < BREAK_EMPTINESS)])
    needed = scale.least_emptiness + scale.usual_factor * float(usual)
    gaps = {border.merge for border in borders if _is_gap(border, needed)}
    parents = np.arange(parts.max() + 1)
    for at, (kept, gone) in enumerate(merges):
        if at not in gaps:
            parents[gone] = kept
    groups = _roots(parents)[parts]
    sizes = np.bincount(groups)
    ranks = (-sizes).argsort(kind="stable").argsort()
    return np.where(sizes >= smallest, ranks, UNASSIGNED)[groups]


def _is_gap(border: _Border, needed: float) -> bool:
    needed *= 1 + SMALLEST_GROUP[0] / border.smaller
    needed /= min(max(border.length, 1), LONG_BORDER) ** LENGTH_POWER
    return border.width > WIDE_GAP or border.emptiness > needed


def _nearest(points: Floats, count: int) -> tuple[Ints, Floats]:
    """(points, count): each point's nearest others in order, and how far they are."""
    columns = augment(points, 0, 1, np.float64).T.copy()
    found = np.empty((len(points), count), np.int64)
    # With the column's number in the last bits of its distance, sorting values is enough.
    numbers, number_bits = np.arange(len(points)), (1 << len(points).bit_length()) - 1
    for block in blocks(len(points), len(points)):
        table = np.abs(coefficients(points[block], np.float64) @ columns)
        table[np.arange(len(table)), numbers[block]] = np.finfo(np.float64).max
        keys = table.view(np.int64)
        keys &= ~number_bits
        keys |= numbers
        keys.partition(count)
        found[block] = np.sort(keys[:, :count])
    return found & number_bits, np.sqrt(np.maximum(found.view(np.float64), 1e-24))


def _roots(parents: Ints) -> Ints:
    """The trees' numbers, from 0. Two that are each other's parent form one tree."""
    own = np.arange(len(parents))
    parents = np.where((parents[parents] == own) & (own < parents), own, parents)
    for _ in range(len(parents).bit_length()):
        parents = parents[parents]
    return np.unique(parents, return_inverse=True)[1]


def _spacings(lengths: Floats, count: int) -> Floats:
    return np.sqrt(np.square(lengths[:, :count]).mean(axis=1))


def _merges(parts: Ints, neighbours: Ints, lengths: Floats, short: int) -> Iterator[tuple[int, int]]:
    """The part that stays and the one that joins it, for as long as any two are linked."""
    spacings = _spacings(lengths, max(short // 2, 2))
    # Halfway between the local and the overall spacing: sparse groups hold together, but merge late.
    scales = np.sqrt(spacings[neighbours[:, : 2 * short]].mean(axis=1) * np.median(spacings))
    pair_scales: Floats = scales[:, None] * scales[neighbours]
    relative: Floats = lengths**2 / pair_scales
    weights = (1 + relative) ** -3
    count = int(parts.max()) + 1
    cells = (parts[:, None] * count + parts[neighbours]).ravel()

    def between_parts(values: Floats) -> Floats:
        sums: Floats = np.bincount(cells, values.ravel(), count**2).reshape(count, -1)
        return sums + sums.T

    closeness, links = between_parts(weights), between_parts(np.ones(weights.shape))
    np.fill_diagonal(closeness, 0)
    means = closeness / (links + DOUBT)
    bounds = means.max(axis=1)  # a row's greatest, or more once its partner has merged
    while bounds[kept := int(bounds.argmax())] > 0:
        gone = int(means[kept].argmax())
        if means[kept, gone] == bounds[kept]:
            checkpoint()
            yield kept, gone
            closeness[kept] += closeness[gone]
            closeness[kept, kept] = closeness[:, gone] = bounds[gone] = means[:, gone] = 0
            links[kept] += links[gone]
            closeness[:, kept], links[:, kept] = closeness[kept], links[kept]
            means[kept] = means[:, kept] = closeness[kept] / (links[kept] + DOUBT)
        bounds[kept] = means[kept].max()


def _borders(
    parts: Ints, merges: list[tuple[int, int]], neighbours: Ints, lengths: Floats, short: int, smallest: float
) -> Iterator[_Border]:
    """Of the merges whose sides are both large enough to be groups."""
    spacings = _spacings(lengths, short)
    members = np.split(parts.argsort(kind="stable"), np.bincount(parts).cumsum()[:-1])
    for at, (kept, gone) in enumerate(merges):
        first, second = members[kept], members[gone]
        both = members[kept] = np.concatenate([first, second])
        if min(len(first), len(second)) < smallest:
            continue
        checkpoint()
        sides = np.zeros(len(parts), np.int8)
        sides[first], sides[second] = 1, -1
        crossing = sides[neighbours[both]] * sides[both, None] < 0
        across = lengths[both][crossing]
        sparser = max(first, second, key=lambda side: _middle(spacings[side]))
        spacing = _middle(spacings[sparser])
        inside = np.exp(-np.square(lengths[sparser[:: len(sparser) // 200 + 1]] / spacing)).mean()
        emptiness = np.log(inside * len(across) / (np.exp(-np.square(across / spacing)).sum() + 1e-9))
        width = across.min() / max(spacing, _middle(spacings[both[crossing.any(axis=1)]]))
        length = len(across) / (neighbours.shape[1] / 2) ** 2
        yield _Border(at, min(len(first), len(second)), length, float(emptiness), float(width))


def _middle(values: Floats) -> float:
    return float(np.partition(values, len(values) // 2)[len(values) // 2])
