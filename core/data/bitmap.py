"""A PNG or JPEG picture whose pixels are clustered by their colours."""

from dataclasses import dataclass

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
