"""Rousseeuw's silhouette: how much nearer a point is to its own cluster than to the next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from core.arrays import LABEL, Floats, Ints
from core.errors import InputError
from core.evaluation.scores.pair_sums import DistanceTables, pair_sums
from core.limits import MAX_K
from core.numeric.arithmetic import cluster_averages, cluster_means, own_distances, unit_of
from core.numeric.blocks import blocks
from core.numeric.distances import Distance
from core.numeric.norms import first_least

EXACT_POINTS = 20_000
SAMPLE_SIZES = (64, 512)  # the fewest and most points that stand in for a cluster in an estimate
ESTIMATE_PAIRS = 30_000_000  # points times the size of a sample
NEIGHBOURS = 3  # the other clusters that an estimate measures for each point
SAFE_UNIT = 2.0**30

Separation = tuple[Floats, Floats, Ints]  # each point's summed distance to its own cluster, b, and neighbour


@dataclass(frozen=True, eq=False)
class Silhouette:
    a: Floats  # mean distance to the rest of the point's own cluster; 0 when it is alone
    b: Floats  # mean distance to the nearest other cluster
    s: Floats  # (b - a) / max(a, b); 0 for a point that is alone
    neighbour: Ints  # the cluster behind b
    mean: float
    estimated: bool


def silhouette_values(points: Floats, labels: Ints) -> Floats:
    """Every point's Euclidean silhouette, exact at any size."""
    points = np.asarray(points, np.float64)
    labels = np.unique(labels, return_inverse=True)[1]
    if not _defined(labels):
        raise InputError(
            "no_silhouette", "The silhouette needs at least 2 clusters, and fewer clusters than points."
        )
    return next(_measure(points.reshape(len(points), -1), [labels], Distance(), estimate=False)).s


def silhouette(points: Floats, labels: Ints, distance: Distance) -> Silhouette | None:
    """None with a single cluster, or when every point is alone."""
    return next(silhouettes(points, [labels], distance))


def silhouettes(
    points: Floats, labellings: Sequence[Ints], distance: Distance
) -> Iterator[Silhouette | None]:
    """`silhouette` for each labelling of the same points, sharing the distances."""
    defined = [_defined(labels) for labels in labellings]
    wanted = [labels for labels, wanted in zip(labellings, defined, strict=True) if wanted]
    estimate = len(points) > EXACT_POINTS and not distance.spherical
    found = _measure(distance.prepare(points), wanted, distance, estimate)
    return (next(found) if wanted else None for wanted in defined)


def _defined(labels: Ints) -> bool:
    return 1 < int(np.count_nonzero(np.bincount(labels))) < len(labels)


def _measure(
    points: Floats, labellings: list[Ints], distance: Distance, estimate: bool
) -> Iterator[Silhouette]:
    unit = float(unit_of(points).max())
    if unit == 0 or distance.spherical or 1 / SAFE_UNIT < unit < SAFE_UNIT:
        unit = 1
    else:
        points = points / unit
    separations: Iterator[Separation]
    if distance.spherical:
        separations = (_under_cosine(points, labels, distance) for labels in labellings)
    elif estimate:
        separations = (_estimated(points, labels, distance) for labels in labellings)
    else:
        separations = (found for batch in _batches(labellings) for found in _exact(points, batch, distance))
    for labels, (a, b, neighbour) in zip(labellings, separations, strict=True):
        others = np.bincount(labels) - 1
        s = np.zeros(len(points))
        for rows in blocks(len(points), 1):
            company = others.take(labels[rows])
            a[rows] /= np.maximum(company, 1)
            larger = np.maximum(a[rows], b[rows])
            lead, widths, defined = b[rows] - a[rows], s[rows], (company > 0) & (larger > 0)
            np.divide(lead, larger, out=widths, where=defined)
        a *= unit
        b *= unit
        yield Silhouette(a, b, s, neighbour, float(s.mean()), estimate)


def _batches(labellings: list[Ints]) -> Iterator[list[Ints]]:
    """As many labellings at a time as take the memory of one at the largest k."""
    batch: list[Ints] = []
    clusters = 0
    for labels in labellings:
        k = int(labels.max()) + 1
        if batch and clusters + k > MAX_K:
            yield batch
            batch, clusters = [], 0
        batch.append(labels)
        clusters += k
    yield batch


def _blank_separation(count: int) -> Separation:
    return np.empty(count), np.full(count, np.inf), np.zeros(count, LABEL)


def _separation(means: Floats, labels: Ints, sizes: Ints) -> Separation:
    """From the (clusters, points) mean distances, which it overwrites."""
    points = np.arange(len(labels))
    own = means[labels, points] * sizes[labels]
    means[labels, points] = means[sizes == 0] = np.inf
    neighbour = first_least(means)
    return own, means[neighbour, points], neighbour


def _exact(points: Floats, labellings: list[Ints], distance: Distance) -> Iterator[Separation]:
    order, tables = pair_sums(points, labellings, distance)
    for labels, sums in zip(labellings, tables, strict=True):
        sizes = np.bincount(labels)
        own, b, neighbour = _blank_separation(len(points))
        for block in blocks(len(points), len(sizes)):
            rows = order[block]
            means = sums[:, block] / np.maximum(sizes, 1)[:, None]
            own[rows], b[rows], neighbour[rows] = _separation(means, labels[rows], sizes)
        yield own, b, neighbour


def _under_cosine(points: Floats, labels: Ints, distance: Distance) -> Separation:
    """1 - cos is half a squared chord, so its mean over a cluster follows from the mean and spread."""
    sizes = np.bincount(labels)
    means = cluster_means(points, labels, len(sizes))
    spreads = cluster_averages(distance.labelled_costs(points, means, labels), labels, sizes)
    own, b, neighbour = _blank_separation(len(points))
    for rows in blocks(len(points), len(sizes)):
        table = distance.between(means, points[rows]) + spreads[:, None]
        own[rows], b[rows], neighbour[rows] = _separation(table, labels[rows], sizes)
    return own, b, neighbour


def _estimated(points: Floats, labels: Ints, distance: Distance) -> Separation:
    """Measures each point against samples of its own cluster and of its likeliest neighbours."""
    sizes = np.bincount(labels)
    means = cluster_means(points, labels, len(sizes))
    radii = own_distances(points, labels, means, p=2)
    spreads = np.where(sizes > 0, cluster_averages(radii, labels, sizes) ** 2, np.inf)
    candidates = _likely_neighbours(points, labels, means, spreads, distance)
    count = int(np.clip(ESTIMATE_PAIRS // len(points), *SAMPLE_SIZES))
    own, b, neighbour = _blank_separation(len(points))
    for cluster in np.flatnonzero(sizes).tolist():
        members = np.flatnonzero(labels == cluster)
        sample = _stratified_sample(points, members, radii, means[cluster], count)
        own[members] = _mean_distances(points, members, sample, distance) * len(members)
        for candidate in candidates:
            rows = np.flatnonzero(candidate == cluster)
            found = _mean_distances(points, rows, sample, distance)
            nearer = found < b[rows]
            b[rows[nearer]], neighbour[rows[nearer]] = found[nearer], cluster
    return own, b, neighbour


def _likely_neighbours(
    points: Floats, labels: Ints, means: Floats, spreads: Floats, distance: Distance
) -> Ints:
    """(candidates, points): the other clusters that look nearest from their means and spreads."""
    candidates = np.empty((min(NEIGHBOURS, int(np.isfinite(spreads).sum()) - 1), len(points)), LABEL)
    for rows in blocks(len(points), max(len(means), points.shape[1])):
        table = np.square(DistanceTables(points[rows], [means], distance).table()) + spreads
        taken = labels[rows]
        for candidate in candidates:
            table[np.arange(len(table)), taken] = np.inf
            taken = candidate[rows] = table.argmin(axis=1)
    return candidates


def _stratified_sample(points: Floats, members: Ints, radii: Floats, mean: Floats, count: int) -> Floats:
    """Members from the cluster's middle to its rim in even steps, shifted to have its mean."""
    if len(members) <= count:
        return points[members]
    drawn = np.random.default_rng(0).choice(members, min(len(members), 64 * count), replace=False)
    outwards = drawn[np.argsort(radii[drawn], kind="stable")]
    offsets = points[outwards[(2 * np.arange(count) + 1) * len(drawn) // (2 * count)]] - mean
    return mean + (offsets - offsets.mean(axis=0))


def _mean_distances(points: Floats, rows: Ints, targets: Floats, distance: Distance) -> Floats:
    found = np.empty(len(rows))
    weights = np.full(len(targets), 1 / len(targets))
    for block in blocks(len(rows), points.shape[1]):
        part = points.take(rows[block], axis=0)
        tables = DistanceTables(part, [targets], distance)
        for run in blocks(len(part), len(targets)):
            found[block][run] = tables.table(run) @ weights
    return found
