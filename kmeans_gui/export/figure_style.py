"""A figure's size and look. It needs no Qt, so the command line can check them first."""

from dataclasses import dataclass
from typing import Self

PIXELS_PER_INCH = 96
PIXELS_PER_CM = PIXELS_PER_INCH / 2.54
LEAST_CM, MOST_CM = 5, 50
PLOT_MARKS = ("names", "hulls", "legend", "loadings")  # what the command line can add to its plot


@dataclass(frozen=True)
class FigureStyle:
    width: int = 800  # in pixels, of which text takes 12
    height: int = 600
    monochrome: bool = False

    @classmethod
    def in_cm(cls, width: float, height: float, monochrome: bool = False) -> Self:
        return cls(round(width * PIXELS_PER_CM), round(height * PIXELS_PER_CM), monochrome)
