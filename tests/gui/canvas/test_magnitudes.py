import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from core.data.preparation.scaling import Scale
from core.data.preparation.transforms import Logarithm
from kmeans_gui.ui.ticks import tick_text, transformed_ticks


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("units", [(1e-300, 1e300), (1e300, 1e-300), (1e-300, 1e300, 1), (1e300,)])
def test_columns_of_any_magnitude_look_as_ordinary_ones_do(user, blobs, units):
    pictures = []
    for scaled in (np.ones(len(units)), units):
        user.load(blobs[:, [0, 1, 0][: len(units)]] * scaled)
        user.bench.document.change("", lambda spec: spec.prepared(scale=Scale.ZSCORE))
        user.run(k=3)
        user.canvas.zoom(0.9)
        user.window.grab()
        # Long labels widen the axis, so places count from the middle.
        pictures.append(user.canvas.pixels - user.canvas.port.rect.center().toTuple())
    assert pictures[1] == pytest.approx(pictures[0], abs=0.01)


@pytest.mark.parametrize(
    ("column", "room", "marks"),
    [
        ([2, 90_000], 2, "10 100 1000 10k"),
        ([0, 700], 0.6, "0 1 3 10 30 100 300"),
        ([-200, 200], 2, "-100 -10 0 10 100"),
        ([101, 149], 0.08, "120 140"),
        ([1e-300, 1e300], 200, "1e-300 1e-200 1e-100 1 1e+100 1e+200 1e+300"),
    ],
)
def test_a_logarithmic_axis_is_marked_with_round_values(column, room, marks):
    logarithm = Logarithm.fit(np.array(column, float))
    low, high = logarithm.apply(np.array(column, float))
    assert " ".join(map(tick_text, transformed_ticks(logarithm, low - 1e-9, high + 1e-9, room))) == marks


@given(st.sampled_from([-5.0, 0.0, 3.0]), st.floats(-3000, 3000), st.floats(1e-6, 1e5))
@example(3.0, -900.0, 2e4)
def test_a_logarithmic_axis_has_a_few_marks_however_far_it_is_zoomed(lowest, low, width):
    logarithm = Logarithm.fit(np.array([lowest, 900]))
    places = logarithm.apply(transformed_ticks(logarithm, low, low + width, width / 10))
    assert len(places) <= 11
    assert (np.abs(places - low - width / 2) <= width * 0.51).all()
