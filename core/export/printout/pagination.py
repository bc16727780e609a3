"""Fitting lines onto pages, and a table's columns into a page's width."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Strip:
    """A line, a table row or a figure."""

    height: float
    paint: Callable[[], object]
    gap: float = 0  # above it, except at the top of a page
    keep: bool = False  # on the same page as the next
    repeated: tuple[Strip, ...] = ()  # its table's heading, for when it begins a page
    new_page: bool = False


def paginate(strips: Sequence[Strip], height: float) -> list[list[tuple[float, Strip]]]:
    """Each page's strips, with their distance from its top."""
    needed = [strip.height for strip in strips]  # with all that is kept with it
    for at in reversed(range(len(strips) - 1)):
        if strips[at].keep and not strips[at + 1].new_page:
            needed[at] += strips[at + 1].gap + needed[at + 1]
    pages: list[list[tuple[float, Strip]]] = [[]]
    top = 0.0
    for strip, need in zip(strips, needed, strict=True):
        if pages[-1] and (
            strip.new_page or top + strip.gap + (need if need <= height else strip.height) > height
        ):
            pages.append([])
            top = 0.0
        for placed in () if strip.new_page else (strip,) if pages[-1] else (*strip.repeated, strip):
            top += placed.gap if pages[-1] else 0
            pages[-1].append((top, placed))
            top += placed.height
    return [page for page in pages if page]


def column_parts(
    least: Sequence[float], most: Sequence[float], room: float, keys: int
) -> Iterator[dict[int, float]]:
    """The widths of a table's columns, in as many parts as it takes. Each part repeats the first `keys`."""
    part = list(range(min(keys, len(least))))
    for at in range(len(part), len(least)):
        if len(part) > keys and sum(least[each] for each in (*part, at)) > room:
            yield _widths(part, least, most, room)
            part = part[:keys]
        part.append(at)
    yield _widths(part, least, most, room)


def _widths(part: list[int], least: Sequence[float], most: Sequence[float], room: float) -> dict[int, float]:
    """The columns that lack least are served first, so that a long text wraps before a heading does."""
    widths = {at: least[at] for at in part}
    spare = max(room - sum(widths.values()), 0)
    for served, at in enumerate(sorted(part, key=lambda at: most[at] - least[at])):
        extra = min(most[at] - least[at], spare / (len(part) - served))
        widths[at] += extra
        spare -= extra
    return widths
