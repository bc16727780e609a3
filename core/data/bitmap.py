"""A PNG or JPEG picture whose pixels are clustered by their colours."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]  # (..., 4): red, green, blue, opacity
CHANNELS = ("R", "G", "B")  # the names of the columns


@dataclass(frozen=True, eq=False)
class Bitmap:
    file: bytes  # as it was opened; decoded again only for an export
    width: int  # upright, as it is shown
    height: int
    preview: Pixels  # (rows, columns, 4), no larger than a window needs

    @cached_property
    def preview_colours(self) -> tuple[NDArray[np.uint32], NDArray[np.intp]]:
        """The preview's distinct colour codes, and which of them each pixel has."""
        return np.unique(colour_codes(self.preview), return_inverse=True)


def colour_codes(pixels: Pixels) -> NDArray[np.uint32]:
    """One number per pixel, with red in its lowest byte."""
    return pixels.view("<u4").ravel() & 0xFFFFFF
