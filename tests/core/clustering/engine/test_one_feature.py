import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import fit
from core.clustering.engine.one_feature import optimal_centroids
from core.numeric import tuning

SHAPES = {
    "even": lambda rng, count: np.arange(count, dtype=float),
    "heavy tails": lambda rng, count: rng.standard_cauchy(count),
    "repeats": lambda rng, count: rng.integers(40, size=count).astype(float),
    "groups far apart": lambda rng, count: rng.normal(size=count) + 1e9 * rng.integers(2, size=count),
}


def least_sse(values, k):
    """The textbook programme, over every pair of borders."""
    values, count = np.sort(values), len(values)
    costs = np.full((count + 1, count + 1), np.inf)
    for first in range(count):
        offsets = values[first:] - values[first]
        costs[first, first + 1 :] = (offsets**2).cumsum() - offsets.cumsum() ** 2 / np.arange(
            1, len(offsets) + 1
        )
    least = costs[0]
    for _ in range(k - 1):
        least = (least[:, None] + costs).min(axis=0)
    return least[-1]


@pytest.mark.parametrize("shape", SHAPES)
@given(seed=st.integers(0, 999), k=st.integers(2, 9), few_cuts=st.sampled_from([0, 1_000]))
def test_it_equals_the_textbook_programme_with_or_without_coarse_grids(shape, seed, k, few_cuts):
    values = SHAPES[shape](np.random.default_rng(seed), 250)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tuning, "FEW_CUTS", few_cuts)
        centroids = optimal_centroids(values, k, fit(values, k, algorithm="lloyd", max_iter=1).sse)
    assert np.square(values - centroids).min(axis=0).sum() == pytest.approx(least_sse(values, k), rel=1e-9)
