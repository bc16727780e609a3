import math

import numpy as np
import pytest

from core.evaluation.choose_k.evidence.null_models import gaps, leads
from core.evaluation.choose_k.fitting.sample import principal_coordinates


def gaps_of(points, ks):
    rng = np.random.default_rng(0)
    return {
        k: (gap, error) for k, gap, error in gaps(principal_coordinates(rng.permutation(points)), ks, rng)
    }


def test_two_ends_of_a_line_have_a_known_gap():
    # Two points 1 apart have variance 1/4, and the uniform line between them 1/12.
    gap, error = gaps_of(np.repeat([[0.0], [1]], 500, axis=0), [1])[1]
    assert gap == pytest.approx(math.log(1 / 3), abs=0.03)
    assert 0.01 < error < 0.06


def test_the_gap_peaks_at_the_number_of_clusters(blobs):
    found = gaps_of(blobs(4, 30)[0], range(1, 8))
    assert max(found, key=found.get) == 4


def test_an_even_line_has_no_gap():
    found = gaps_of(np.linspace([0, 5], [3, 1], 400), range(1, 5))
    assert [gap for gap, _ in found.values()] == pytest.approx([0] * 4, abs=0.08)


def test_clusters_lead_the_null_models_and_a_tilted_cloud_does_not():
    noise = np.random.default_rng(0).normal(size=(150, 3))
    assert leads(noise + np.repeat(np.eye(3) * 5, 50, axis=0), [3])[0] > 5
    assert max(leads(noise @ [[3, 2, 1], [0, 1, 0], [0, 0, 1]], [2, 3])) < 2
