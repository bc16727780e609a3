"""Painted classes are letters, so that nobody takes one for a cluster's number."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

LETTERS = tuple("ABCDEFGHIJKL")


def class_colour_indexes(names: Sequence[str]) -> list[int]:
    """A letter has its own place, after any other names, so painting or erasing one recolours no other."""
    others = sum(name not in LETTERS for name in names)
    places = count()
    return [others + LETTERS.index(name) if name in LETTERS else next(places) for name in names]


def unused_letters(taken: Collection[str]) -> Iterator[str]:
    """After L come A2, B2 and so on."""
    names = (f"{letter}{lap if lap > 1 else ''}" for lap in count(1) for letter in LETTERS)
    return (name for name in names if name not in taken)


def classes_on_offer(names: Sequence[str]) -> list[str]:
    """The classes that there are, and the letters up to the first that is new."""
    last = max((LETTERS.index(name) for name in names if name in LETTERS), default=-1)
    return [*(name for name in names if name not in LETTERS), *LETTERS[: max(last + 2, 3)]]
