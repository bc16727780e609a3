import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF

from core.data.preparation.scaling import Scale
from kmeans_gui.canvas.layers.dots import SPRITE_POINTS, Dots
from kmeans_gui.canvas.layers.regions import shows_regions, voronoi_cells
from kmeans_gui.model.document.settings_changes import change_settings
from kmeans_gui.ui import theme
from kmeans_gui.ui.axes import Marks
from kmeans_gui.ui.viewport import Viewport


@given(st.integers(0, 999), st.integers(2, 20))
def test_each_place_lies_in_the_cell_of_its_nearest_site(seed, k):
    rng, extent, size = np.random.default_rng(seed), np.array([8.0, -3.0]), (400, 300)
    sites = rng.uniform(-0.5, 1.5, (k, 2)) * extent
    cells = [QPolygonF([QPointF(*corner) for corner in cell]) for cell in voronoi_cells(sites, extent, size)]
    for share in rng.uniform(0, 1, (20, 2)):
        inside = [cell.containsPoint(QPointF(*share * size), Qt.FillRule.OddEvenFill) for cell in cells]
        assert np.flatnonzero(inside).tolist() == [np.hypot(*(sites - share * extent).T).argmin()]


@pytest.mark.parametrize("distance", ["euclidean", "manhattan", "minkowski:4", "cosine"])
def test_the_region_under_a_place_follows_the_distance(user, blobs, distance):
    user.load(blobs)
    change_settings(user.bench.document, distance=distance)
    frame = user.run()
    user.bench.display.set(trails=False)
    user.wait(lambda: user.canvas.picture.gliding is None)
    image, measure = user.canvas.grab().toImage(), frame.state.distance
    places = np.random.default_rng(1).uniform(1, 9, (300, 2))
    gaps = np.sort(measure.between(measure.prepare(places), frame.centroids), axis=1)
    clear = (gaps[:, 1] > gaps[:, 0] * 1.25) & (
        np.linalg.norm(places[:, None] - blobs, axis=2).min(axis=1) > 0.4
    )
    assert clear.sum() > 80
    hues = np.array([theme.cluster_colour(colour).hue() for colour in frame.colours])
    seen = [np.abs(hues - image.pixelColor(user.spot(place)).hue()).argmin() for place in places[clear]]
    assert seen == measure.nearest(measure.prepare(places[clear]), frame.centroids).tolist()


def test_no_regions_contradict_the_labels_of_a_tree(user):
    user.load([[x, 0] for x in (0, 0, 0, 0, 8, 12, 20, 20, 20, 20)])
    user.pick(user.workspace.setup.algorithm, "bisecting")
    user.run()
    assert not shows_regions(user.canvas.picture)
    user.push(user.workspace.setup.fields["final_pass"])
    user.settle()
    assert shows_regions(user.canvas.picture)


def test_more_features_start_on_principal_components_with_no_regions_and_no_drawing(user, blobs):
    user.load(np.column_stack([blobs, blobs[:, 0] * 2]))
    user.run()
    assert user.canvas.plane.titles[0].startswith("Principal component 1 (8")
    assert not shows_regions(user.canvas.picture)
    tool = user.workspace.commands["tool-point"]
    assert not tool.isEnabled()
    assert "exactly two features" in tool.toolTip()
    strip = user.workspace.strip
    strip.across.setCurrentIndex(3)
    strip.across.activated.emit(3)
    assert user.canvas.plane.titles == ("x3", "x1")
    assert user.canvas.port.box[1] > blobs[:, 0].max() * 2


def test_one_feature_gets_a_strip_plot(user):
    user.load([[1], [2], [10], [11]])
    assert user.run(k=2).cost == 1
    assert user.canvas.plane.xy[:, 0].tolist() == [1, 2, 10, 11]
    assert user.canvas.left_axis.marks == Marks("Spread vertically only to be seen", [])
    assert not user.canvas.grab().isNull()


def test_axes_have_equal_scale_in_the_space_being_clustered(user, blobs):
    user.load(blobs * [1, 1000])
    across, up = np.abs(user.canvas.port.pixel_size)
    assert up / across == pytest.approx(1)
    user.bench.document.change("", lambda spec: spec.prepared(scale=Scale.ZSCORE))
    across, up = np.abs(user.canvas.port.pixel_size)
    assert up / across == pytest.approx(1000 * blobs[:, 1].std() / blobs[:, 0].std())


def test_a_multitude_is_drawn_where_its_points_are(user):
    corners = np.repeat([[1.0, 1.0], [9.0, 8.0]], SPRITE_POINTS, axis=0)
    user.load(corners + np.random.default_rng(0).uniform(-0.5, 0.5, corners.shape))
    user.command("trails")  # one could cross the pixels looked at
    frame = user.run(k=2)
    image = user.canvas.grab().toImage()
    for place, label in (((1.4, 1.4), frame.labels[0]), ((8.6, 7.6), frame.labels[-1])):
        assert image.pixelColor(user.spot(place)) == theme.cluster_colour(frame.colours[label])
    assert image.pixelColor(user.spot((1.7, 1.7))).lightness() > 220


@pytest.mark.parametrize(
    "points", [[[5, 5]] * 3, [[1e10, 0], [1e10 + 1, 0]], [[0, 0], [1e200, 1]], [[0, 0], [1e-200, 1e-200]]]
)
def test_extreme_data_is_shown_inside_the_plot(user, points):
    user.load(points)
    user.run(k=1)
    user.window.grab()
    assert all(user.canvas.port.rect.contains(QPointF(*pixel)) for pixel in user.canvas.pixels)


def test_dots_show_in_their_colour_whatever_the_type_of_their_index(application):
    image, palette = (
        QImage(20, 20, QImage.Format.Format_RGB32),
        [theme.cluster_colour(at) for at in range(20)],
    )
    with QPainter(image) as painter:
        Dots().paint(painter, Viewport((0, 2, 0, 2), 20, 20), np.ones((1, 2)), np.int8([19]), palette, 5)
    assert image.pixelColor(10, 10).name() == palette[19].name()


def test_the_keyboard_pen_adds_and_removes_points(user):
    user.keys("Return", *["Shift+Right"] * 10, "Return")
    first, second = user.values
    assert second[0] - first[0] == pytest.approx(80 * user.canvas.port.pixel_size[0], rel=0.01)
    user.keys("Backspace")
    assert user.values.tolist() == [first.tolist()]


def test_a_fault_in_painting_is_reported_once_and_the_window_goes_on(user, blobs, monkeypatch):
    user.load(blobs)
    with monkeypatch.context() as patch, user.qtbot.captureExceptions() as faults:
        patch.setattr("kmeans_gui.canvas.layers.dots.Dots.paint", lambda *_, **__: 1 / 0)
        for _ in range(3):
            user.canvas.grab()
    assert [kind for kind, _, _ in faults] == [ZeroDivisionError]
    assert user.run().final
