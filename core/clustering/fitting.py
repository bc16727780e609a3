"""One call from an array to a result, for tests and benchmarks."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Floats
from core.clustering.result import Result, solve
from core.clustering.settings import Settings


def fit(points: ArrayLike, k: int, *, init: str | ArrayLike = Settings.init, **options: Any) -> Result:
    """Cluster unscaled points; a flat list is points with one feature.

    `init` names a start or gives its centroids. `options` are settings.
    """
    if isinstance(init, str):
        options["init"] = init
    return solve(
        _table(points),
        Settings().with_values(k=k, **options),
        None if isinstance(init, str) else _table(init),
    )


def _table(values: ArrayLike) -> Floats:
    table = np.asarray(values, dtype=np.float64)
    return table[:, None] if table.ndim == 1 else table
