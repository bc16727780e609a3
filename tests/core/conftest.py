import numpy as np
import pytest

from core.clustering.run import run


@pytest.fixture(params=["euclidean", "manhattan", "cosine", "minkowski:3"])
def distance(request):
    return request.param


@pytest.fixture(params=["split-merge", "lloyd", "bisecting"])
def algorithm(request):
    return request.param


@pytest.fixture(scope="session")
def blobs():
    def make(count, features, k, seed=0, spread=4.0):
        rng = np.random.default_rng(seed)
        centres = spread * rng.standard_normal((k, features))
        return centres[rng.integers(k, size=count)] + rng.standard_normal((count, features))

    return make


@pytest.fixture(scope="session")
def replay():
    """Each step of a run with the labels that a viewer would then hold."""

    def play(points, settings, start=None):
        labels = np.full(len(points), -1)
        for step in list(run(points, settings, start)):
            step.relabel(labels)
            yield step, labels.copy()

    return play
