import numpy as np
import pytest

from core import fit
from core.errors import InputError

LINE = [0, 1, 9, 10]


@pytest.mark.parametrize(
    ("points", "k", "options", "code", "values"),
    [
        ([1], 3, {}, "too_few_points", {"missing": 2}),
        (np.empty((0, 2)), 1, {}, "too_few_points", {"missing": 1}),
        (np.empty((3, 0)), 1, {}, "no_features", {}),
        ([4, 4, 4, 9, 9], 3, {}, "too_few_distinct", {"distinct": 2}),
        ([0.0, -0.0], 2, {}, "too_few_distinct", {"distinct": 1}),
        (
            [[0.1, 0.3], [0.2, 0.6], [0.3, 0.9]],
            2,
            {"distance": "cosine"},
            "too_few_distinct",
            {"distinct": 1},
        ),
        ([0, np.nan, 1], 2, {}, "not_finite", {"row": 2}),
        ([0, 1, -np.inf], 2, {}, "not_finite", {"row": 3}),
        ([0, 1e200, 2e200], 2, {}, "overflow", {}),
        ([-1.7e308, 1.7e308], 2, {}, "overflow", {}),
        ([0, 1e4, 2e4], 2, {"distance": "minkowski:100"}, "overflow", {"p": 100}),
        ([0, 1e-200, 2e-200], 2, {}, "underflow", {}),
        ([0, 1e-200, 1], 3, {}, "too_close", {}),
        (LINE, 0, {}, "bad_k", {}),
        (LINE, 2.5, {}, "bad_k", {}),
        (range(300), 257, {}, "bad_k", {"limit": 256}),
        (LINE, 2, {"seed": -1}, "bad_seed", {}),
        (LINE, 2, {"max_iter": 0}, "bad_max_iter", {}),
        (LINE, 2, {"restarts": 0}, "bad_restarts", {}),
        (LINE, 2, {"tol": np.nan}, "bad_tol", {}),
        (LINE, 2, {"init": "best"}, "bad_choice", {"value": "best"}),
    ],
)
def test_refusals_name_the_cause(algorithm, points, k, options, code, values):
    with pytest.raises(InputError) as refusal:
        fit(points, k, algorithm=algorithm, **options)
    assert refusal.value.code == code
    assert values.items() <= refusal.value.values.items()


@pytest.mark.parametrize(
    ("start", "options", "code"),
    [
        ([1, 9], {"algorithm": "bisecting"}, "bisecting_start"),
        ([1, 5, 9], {}, "bad_start"),
        ([1, np.nan], {}, "start_not_finite"),
        ([1, 1e200], {}, "start_too_far"),
        ([1, 0], {"distance": "cosine"}, "zero_centroid"),
    ],
)
def test_bad_starts_are_refused(start, options, code):
    with pytest.raises(InputError) as refusal:
        fit([-1, 1, 9], 2, init=start, **options)
    assert refusal.value.code == code


def test_a_distinct_point_in_the_last_of_many_rows_is_found(algorithm):
    assert fit([0] * 70_000 + [1], 2, algorithm=algorithm).sse == 0
