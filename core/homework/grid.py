"""Points with small whole coordinates on squared paper, as SVG that prints in black and white."""

from collections.abc import Iterator
from html import escape

import numpy as np

from core.arrays import Floats, Ints
from core.export.printout.blocks import Illustration
from core.homework.arithmetic import Arithmetic

USUAL_SQUARES, MOST_SQUARES, MOST_POINTS, LONGEST_NAME = 10, 20, 40, 4
MARGIN = 34
INK, RULE = "#1d232b", "#c9ced6"
SHAPES = (
    "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
    "m-4.5-4.5h9v9h-9z",
    "m0-6.5l6 11h-12z",
    "m0-6.5l6.5 6.5l-6.5 6.5l-6.5-6.5z",
    "m0 6.5l6-11h-12z",
    "m-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
)
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")  # Okabe and Ito


def grid_figure(
    maths: Arithmetic, labels: Ints | None = None, centroids: Floats | None = None, side: int = 260
) -> Iterator[Illustration]:
    """One figure, or none for points that do not suit squared paper."""
    points = maths.points
    if points.shape[1] != 2 or len(points) > MOST_POINTS or (points != points.round()).any():
        return
    low = np.minimum(points.min(axis=0), 0)
    squares = int(max((points.max(axis=0) - low).max(), USUAL_SQUARES))
    crowded = max(map(len, maths.names)) > LONGEST_NAME or (
        centroids is not None and len(centroids) > len(SHAPES)
    )
    if squares > MOST_SQUARES or crowded:
        return
    unit, size = side / squares, side + 2 * MARGIN

    def at(place: Floats) -> tuple[float, float]:
        x, y = (place - low) * unit
        return MARGIN + x, MARGIN + side - y

    parts = [f'<rect width="{size}" height="{size}" fill="#fff"/>']
    for line in range(squares + 1):
        x, y = at(low + line)
        for path, axis in ((f"M{x:g} {MARGIN}v{side}", 0), (f"M{MARGIN} {y:g}h{side}", 1)):
            parts.append(
                f'<path d="{path}" stroke="{RULE if low[axis] + line else INK}" stroke-width="0.8"/>'
            )
        if unit >= 20 or not line % 2:
            parts += [
                _text(x, MARGIN + side + 17, f"{low[0] + line:g}", "middle"),
                _text(MARGIN - 9, y + 4, f"{low[1] + line:g}", "end"),
            ]
    parts += [_text(size - 2, size - 2, maths.features[0], "end"), _text(2, 13, maths.features[1])]
    for place in np.unique(points, axis=0):
        here = np.flatnonzero((points == place).all(axis=1))
        (x, y), cluster = at(place), 0 if labels is None else labels[here[0]]
        parts.append(
            f'<path d="M{x:g} {y:g}{SHAPES[cluster]}" fill="{INK if labels is None else COLOURS[cluster]}"/>'
        )
        parts.append(_text(x + 5, y - 7, maths.members(here)[1:-1], bold=True))
    for x, y in map(at, () if centroids is None else centroids):
        parts.append(f'<path d="M{x:g} {y:g}m-5-5l10 10m0-10l-10 10" stroke="{INK}" stroke-width="1.6"/>')
    frame = f'xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" viewBox="0 0 {size} {size}"'
    svg = f"<svg {frame}>{''.join(parts)}</svg>"
    tr = maths.tr
    caption = "" if labels is None else tr("Each cluster has its own mark, and × is its centre.")
    yield Illustration(svg.encode(), size, size, caption)


def _text(x: float, y: float, text: str, anchor: str = "start", bold: bool = False) -> str:
    look = (
        f'font-family="sans-serif" font-size="11" font-weight="{"bold" if bold else "normal"}" fill="{INK}"'
    )
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}" {look}>{escape(text)}</text>'
