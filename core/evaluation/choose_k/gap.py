"""The gap statistic of Tibshirani, Walther and Hastie (2001)."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from core.evaluation.choose_k.curve import Curve, try_fit
from core.evaluation.choose_k.null_models import NullModels

REFERENCES = 8


def gaps(sample: Curve, clouds: NullModels, ks: Iterable[int]) -> Iterator[tuple[int, float, float]]:
    """(k, gap, error) wherever the costs are above zero."""
    references = [clouds.enclosing_box() for _ in range(REFERENCES)]
    for k in ks:
        found = sample.at(k)
        if found is None or found.cost == 0:
            continue
        fits = (try_fit(box, replace(sample.settings, k=k)) for box in references)
        logs = np.log([fit.cost for fit in fits if fit is not None and fit.cost > 0])
        if len(logs):
            yield (
                k,
                float(logs.mean() - math.log(found.cost)),
                float(logs.std() * math.sqrt(1 + 1 / len(logs))),
            )
