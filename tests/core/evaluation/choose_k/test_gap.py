import math

import numpy as np
import pytest

from core.clustering.settings import Settings
from core.evaluation.choose_k.curve import Curve
from core.evaluation.choose_k.gap import gaps
from core.evaluation.choose_k.null_models import NullModels


def gaps_of(points, ks):
    found = gaps(Curve(points, Settings(restarts=1)), NullModels(points, np.random.default_rng(0)), ks)
    return {k: (gap, error) for k, gap, error in found}


def test_two_ends_of_a_line_have_a_known_gap():
    # Two points 1 apart have variance 1/4, and the uniform line between them 1/12.
    found = gaps_of(np.repeat([[0.0], [1]], 500, axis=0), [1, 2, 3])
    gap, error = found.pop(1)
    assert gap == pytest.approx(math.log(1 / 3), abs=0.03)
    assert 0.01 < error < 0.06
    assert not found


def test_the_gap_peaks_at_the_number_of_clusters(blobs):
    found = gaps_of(blobs(4, 30)[0], range(1, 8))
    assert max(found, key=found.get) == 4


def test_an_even_line_has_no_gap():
    found = gaps_of(np.linspace([0, 5], [3, 1], 500), range(1, 5))
    assert [gap for gap, _ in found.values()] == pytest.approx([0] * 4, abs=0.08)
