import numpy as np
import pytest


@pytest.fixture(scope="session")
def blobs():
    """Makes unit Gaussians on a jittered grid, with their labels."""

    def make(k, size, features=2, apart=10.0, seed=0):
        rng = np.random.default_rng(seed)
        side = int(np.ceil(np.sqrt(k)))
        centres = np.zeros((k, features))
        centres[:, :2] = apart * (np.column_stack(np.divmod(np.arange(k), side)) + rng.random((k, 2)) / 5)
        labels = rng.permutation(np.repeat(np.arange(k), size))
        return centres[labels] + rng.normal(size=(len(labels), features)), labels

    return make
