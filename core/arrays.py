"""Names for the kinds of array that the core passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.signedinteger[Any]]
Mask = NDArray[np.bool_]

LABEL = np.int16  # of cluster numbers
UNASSIGNED = -1
