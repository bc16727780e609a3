"""How well clusters match known classes."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Ints
from core.data.classes import UNLABELLED, class_codes
from core.data.dataset import Texts

MAX_CLASSES = 1_000  # a column with more holds names of rows, and its table would fill the memory


@dataclass(frozen=True, eq=False)
class Agreement:
    """Every figure counts only the points that have a class."""

    classes: tuple[str, ...]
    table: Ints  # (clusters, classes)
    majority: tuple[str | None, ...]  # each cluster's commonest class; None when it has no labelled point
    purity: float
    adjusted_rand: float | None  # None for a single labelled point
    labelled: int


def agreement(classes: Texts, labels: Ints, k: int) -> Agreement | None:
    """None when no point has a class, or there are more than `MAX_CLASSES`."""
    names, codes = class_codes(classes)
    known = (codes != UNLABELLED) & (labels >= 0)
    if not known.any() or len(names) > MAX_CLASSES:
        return None
    cells = labels[known].astype(np.intp) * len(names) + codes[known]
    table = np.bincount(cells, minlength=k * len(names)).reshape(k, len(names))
    majority = tuple(names[row.argmax()] if row.any() else None for row in table)
    purity = int(table.max(axis=1).sum()) / len(cells)
    return Agreement(names, table, majority, purity, _adjusted_rand(table), len(cells))


def pairs_within(sizes: Ints) -> Ints:
    return sizes * (sizes - 1) // 2


def _adjusted_rand(table: Ints) -> float | None:
    # Python integers, because products of pair counts pass 64 bits at some 80,000 rows.
    both, clusters, classes, total = (
        int(pairs_within(sizes).sum())
        for sizes in (table, table.sum(axis=1), table.sum(axis=0), table.sum(keepdims=True))
    )
    if total == 0:
        return None
    if both == clusters == classes:
        return 1.0
    return 2 * (both * total - clusters * classes) / ((clusters + classes) * total - 2 * clusters * classes)
