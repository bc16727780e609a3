import numpy as np
import pytest

from core.evaluation.describe.profiles import dominance, profile


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (1e-200, 0), (1e200, 0), (1, 1e10)])
def test_offsets_are_in_deviations_and_zero_where_empty_or_constant(scale, shift):
    values = np.array([[0, 0.1, 1], [2, 0.1, 5], [6, 0.1, 5], [8, 0.1, 1]]) * scale + shift
    offset = 3 / 10**0.5
    expected = [[-offset, 0, 0], [0, 0, 0], [offset, 0, 0]]
    assert profile(values, np.array([0, 0, 2, 2]), 3) == pytest.approx(np.array(expected))


def test_dominance_is_cliffs_delta_against_all_other_points():
    rng = np.random.default_rng(0)
    values, labels = rng.poisson(3, (60, 2)).astype(float), rng.choice([0, 1, 3], 60)
    found = dominance(values, labels, 4)
    for cluster in (0, 1, 3):
        inside = labels == cluster
        assert found[cluster] == pytest.approx(
            np.sign(values[inside, None] - values[~inside]).mean(axis=(0, 1))
        )
    assert not found[2].any()


def test_a_sample_of_a_large_cluster_keeps_its_weight():
    values = np.append(np.arange(40_000.0), [10_000] * 5)[:, None]
    assert dominance(values, np.repeat([0, 1], [40_000, 5]), 2)[:, 0] == pytest.approx([0.5, -0.5], abs=0.03)
