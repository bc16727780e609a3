"""Recognising clusters from one run to the next by the rows that they hold."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count

import numpy as np

from core.arrays import Ints
from core.clustering.spec import Identity

# A name describes particular rows, so it waits for a later run rather than label a different group.
NAME_OVERLAP = 0.4


def match(known: Sequence[Identity], keys: Ints, labels: Ints, k: int, least: float = 0) -> dict[int, int]:
    """Pair clusters with indexes into `known`, one to one, greatest Jaccard overlap first.

    Rows added or deleted since are not counted, so that a cluster stays itself while it is painted.
    """
    size = 1 + max(int(some.max(initial=0)) for some in (keys, *(identity.keys for identity in known)))
    label_of = np.full(size, k, dtype=np.int16)
    label_of[keys] = labels

    @cache
    def sizes_up_to(newest_key: int | None) -> Ints:
        return np.bincount(label_of[: size if newest_key is None else newest_key + 1], minlength=k + 1)[:k]

    overlap = np.zeros((len(known), k))
    for at, identity in enumerate(known):
        shared = np.bincount(label_of[identity.keys], minlength=k + 1)[:k]
        overlap[at] = shared / np.maximum(shared.sum() + sizes_up_to(identity.newest_key) - shared, 1)
    pairs: dict[int, int] = {}
    while overlap.size and overlap.max() > least:
        at, cluster = divmod(int(overlap.argmax()), k)
        pairs[cluster] = at
        overlap[at, :] = overlap[:, cluster] = 0
    return pairs


def follow_colours(known: Sequence[Identity], keys: Ints, labels: Ints, k: int) -> tuple[int, ...]:
    kept = {cluster: known[at].colour for cluster, at in match(known, keys, labels, k).items()}
    free = unused_colours(tuple(kept.values()))
    return tuple(kept[cluster] if cluster in kept else next(free) for cluster in range(k))


def follow_names(named: Sequence[Identity], keys: Ints, labels: Ints, k: int) -> dict[int, Identity]:
    return {cluster: named[at] for cluster, at in match(named, keys, labels, k, NAME_OVERLAP).items()}


def unused_colours(used: Sequence[int]) -> Iterator[int]:
    return (colour for colour in count() if colour not in used)


def identities_of(keys: Ints, labels: Ints, colours: Sequence[int]) -> tuple[Identity, ...]:
    order = np.argsort(labels, kind="stable")
    members = np.split(keys[order], np.searchsorted(labels[order], np.arange(1, len(colours))))
    return tuple(
        Identity(colour, "", rows, int(keys[-1])) for colour, rows in zip(colours, members, strict=True)
    )
