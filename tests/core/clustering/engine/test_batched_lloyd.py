import numpy as np
import pytest

from core import fit
from core.clustering.engine.batched_lloyd import BatchedLloyd
from core.numeric.product_distance import augment


@pytest.mark.parametrize("k", [2, 5])
def test_each_fit_of_each_table_equals_lloyd_on_its_repeated_rows(blobs, k):
    tables = np.array([blobs(60, 3, 4, seed) for seed in range(2)])
    weights = np.random.default_rng(0).integers(1, 4, (2, 60))
    starts = tables[:, : 3 * k].reshape(2, 3, k, 3)
    augmented = np.array([augment(points, 0, 1, np.float64) for points in tables])
    fits = BatchedLloyd(augmented, weights).run(starts, 100)
    for table, number in np.ndindex(2, 3):
        alone = fit(tables[table].repeat(weights[table], axis=0), k, init=starts[table, number])
        assert fits.centroids[table, number] == pytest.approx(alone.centroids)
        assert fits.costs[table, number] == pytest.approx(alone.sse)


def test_a_tie_goes_to_the_lower_number_and_a_far_centroid_attracts_no_point():
    lloyd = BatchedLloyd(augment(np.array([[0.0], [1], [2]]), 0, 1, np.float32))
    fits = lloyd.run(np.array([[[2.0], [0], [1e15]]]), 1)
    assert (fits.sizes.tolist(), fits.costs.tolist()) == ([[2, 1, 0]], [0.5])
