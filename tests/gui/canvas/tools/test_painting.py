import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt

from kmeans_gui.canvas.tools import TOOLS, gesture
from kmeans_gui.canvas.tools.drawing import shapes, spray
from kmeans_gui.ui import theme


@pytest.mark.parametrize("drafts", [True, False], ids=["small table", "large table"])
def test_each_gesture_is_one_exact_undo_step_and_leaves_the_view(user, blobs, history, monkeypatch, drafts):
    if not drafts:
        monkeypatch.setattr(gesture, "INSTANT_CELLS", 0)
    user.load(blobs)
    box, seen = user.canvas.port.box, [blobs.tolist()]
    for key in "SBLOE":
        user.keys(key)
        user.press((2, 2))
        user.move((3, 3))
        assert (user.values.tolist() != seen[-1]) == drafts
        user.canvas.grab()
        user.release((5, 4))
        seen.append(user.values.tolist())
    assert history() == ["Spray", "Draw blob", "Draw line", "Draw ring", "Erase"]
    assert user.canvas.port.box == box
    for values in seen[-2::-1]:
        user.keys("Ctrl+Z")
        assert user.values.tolist() == values


def test_escape_abandons_a_stroke(user, history):
    user.keys("S")
    user.press((2, 2))
    user.move((5, 5))
    user.keys("Esc")
    user.release((6, 6))
    assert (len(user.values), history()) == (0, [])


def test_shapes_lie_where_they_are_dragged_in_any_units(user):
    user.load([[1e6, 0], [1e6 + 0.01, 0.01]])
    brush, centre = user.bench.brush, np.array([1e6 + 0.005, 0.005])
    brush.turn(shapes.NOISE, 0)
    user.keys("O")
    user.drag(centre, centre + np.array([0.003, 0]))
    assert np.hypot(*(user.values[2:] - centre).T) == pytest.approx([0.003] * 100, abs=6e-5)
    user.keys("Ctrl+Z", "L")
    user.drag(centre, centre + np.array([0.004, 0.0005]), keys=Qt.KeyboardModifier.ShiftModifier)
    assert np.ptp(user.values[2:], axis=0) == pytest.approx([0.004, 0], abs=2e-4)


def test_the_options_and_keys_set_the_spray(user):
    user.keys("S", "=")
    options = user.workspace.strip.options
    assert options.boxes[spray.RADIUS].value() == 37
    user.type_into(options.boxes[spray.DENSITY], "500")
    user.pick(options.scatter, False)
    user.click((5, 5))
    gaps = np.hypot(*(user.values - 5).T) / user.canvas.port.pixel_size[0]
    assert (len(gaps), gaps.max()) == (500, pytest.approx(37, abs=2))


def test_a_quick_eraser_misses_nothing_on_its_way(user):
    user.load([[0, 0], [10, 10], *([x, 5] for x in range(1, 10))])
    user.keys("E")
    user.drag((1, 5), (9, 5))
    assert user.values.tolist() == [[0, 0], [10, 10]]


def test_a_painted_class_shows_at_once_in_the_colour_that_it_keeps(user, table, classes):
    table("a,b\n0.5,0.5\n9.5,9.5\n")
    user.keys("P", "X", "X")
    user.click((3, 3))
    before = user.canvas.grab().toImage().pixelColor(user.spot((3, 3)))
    user.pick(user.workspace.strip.options.classes, "A")
    user.click((7, 7))
    assert classes() == ["", "", "B", "A"]
    for colour in (before, user.canvas.grab().toImage().pixelColor(user.spot((3, 3)))):
        assert colour.hue() == pytest.approx(theme.cluster_colour(1).hue(), abs=3)


def test_no_tool_moves_the_canvas_or_overflows_the_strip(user):
    user.keys("X")
    user.click((5, 5))
    area, strip = user.canvas.geometry(), user.workspace.strip
    for tool in TOOLS.values():
        user.keys(tool.key)
        user.qtbot.wait(1)
        assert user.bench.display.tool == tool.name
        assert user.canvas.geometry() == area
        assert strip.layout().minimumSize().width() <= strip.width()


@pytest.mark.parametrize(("name", "separator"), [("points.tsv", "\t"), ("points.csv", ",")])
def test_a_drawing_reads_back_the_same_here_and_in_pandas(user, tmp_path, classes, name, separator):
    user.keys("S")
    user.drag((1, 1), (3, 4))
    user.bench.brush.choose_class('甲, "one"')
    user.drag((6, 6), (9, 4))
    user.keys("Ctrl+A", "Shift+J")
    values, painted = user.values.tolist(), classes()
    user.answer(tmp_path / name)
    user.command("save-points")
    user.settle()
    read = pd.read_csv(tmp_path / name, sep=separator)
    assert read[["x", "y"]].to_numpy().tolist() == values
    assert read["class"].fillna("").tolist() == painted
    user.open(tmp_path / name)
    assert user.bench.document.title == name
    assert (user.values.tolist(), classes()) == (values, painted)
