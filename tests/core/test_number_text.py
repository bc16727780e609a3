import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.number_text import digits_apart, figure, figures


@pytest.mark.parametrize(
    ("values", "texts"),
    [
        ([5.006, 5.9016, 6.85], ["5.006", "5.902", "6.85"]),
        ([48.85661, 48.85893, 48.86402], ["48.8566", "48.8589", "48.864"]),
        ([1e9 + 1.04, 1e9 + 5.5, 1e9 + 9.01], ["1,000,000,001", "1,000,000,005.5", "1,000,000,009"]),
        ([0, 7.00001, 7.00002], ["0", "7.00001", "7.00002"]),
        ([0.1 + 0.2, 0.3, 1 / 3], ["0.3", "0.3", "0.3333"]),
        ([1e-300, 2.5e-300], ["1e-300", "2.5e-300"]),
        ([-1.7e308, 1.7e308], ["-1.7e+308", "1.7e+308"]),
        ([np.inf, np.nan, 2], ["∞", "–", "2"]),
    ],
)
def test_a_column_gets_the_digits_that_tell_its_values_apart(values, texts):
    assert figures(values) == texts


@settings(derandomize=True, max_examples=60)
@given(st.floats(-1e9, 1e9), st.lists(st.integers(0, 10**6), min_size=1, max_size=12, unique=True))
def test_values_that_differ_never_read_the_same(offset, thousandths):
    values = offset + np.array(thousandths) / 1000
    assert len({figure(value, digits_apart(values)) for value in values}) == len(values)
