from itertools import combinations

import numpy as np
import pytest

from kmeans_gui.canvas.layers.centroids import badge_radius
from kmeans_gui.canvas.layers.loadings import loadings
from kmeans_gui.canvas.placement import boxes_around, nearest_in, overlapping
from kmeans_gui.ui.axes import left_axis_width

EXERCISE = "point,x,y\nA1,2,10\nA2,2,5\nA3,8,4\nB1,5,8\nB2,7,5\nB3,6,4\nC1,1,2\nC2,4,9\n"


def open_text(user, tmp_path, text):
    (path := tmp_path / "table.csv").write_text(text)
    user.open(path)


def towns(count):
    rows = np.random.default_rng(0).normal(size=(count, 3)).round(3) @ [[1, 1, 0], [0, 0.6, 0], [0, 0, 1]]
    return "town,a,b,c\n" + "".join(f"Town no. {at},{a},{b},{c}\n" for at, (a, b, c) in enumerate(rows))


def annotations(user):
    return user.canvas.layers.annotations(user.canvas.port, user.canvas.picture)


def texts(user):
    return sorted(caption.text for caption in annotations(user).captions)


def assert_nothing_is_hidden(user):
    placed, picture, pixels = annotations(user), user.canvas.picture, user.canvas.pixels
    badges = user.canvas.port.to_pixels(picture.resting_centroids) + placed.badge_shifts
    boxes = [caption.box for caption in placed.captions]
    for first, second in combinations(boxes, 2):
        assert not overlapping(first[None], second[None])[0]
    assert not overlapping(np.array(boxes), boxes_around(badges, 2 * badge_radius(picture))).any()
    for box in boxes:
        assert np.hypot(*(nearest_in(box, pixels) - pixels).T).min() >= picture.dot_radius - 1
    assert np.hypot(*(badges[:, None] - pixels).T).min() > badge_radius(picture)


def test_an_exercise_shows_its_names_and_a_centroid_on_a_point_hides_neither(user, tmp_path):
    open_text(user, tmp_path, EXERCISE)
    user.keys("C")
    for place in ((2, 10), (5, 8), (1, 2)):
        user.click(place)
    assert texts(user) == ["A1", "A2", "A3", "B1", "B2", "B3", "C1", "C2"]
    assert_nothing_is_hidden(user)
    port = user.canvas.port
    badge = port.to_plane(port.to_pixels(user.canvas.picture.centroids) + annotations(user).badge_shifts)[1]
    user.drag(badge, badge - (0, 1), badge - (0, 2))
    assert user.bench.frame.centroid_values[1] == pytest.approx((5, 6), abs=0.1)
    user.keys("Shift+M")
    assert texts(user) == []


def test_fifty_names_a_cluster_name_and_arrows_all_find_room(user, tmp_path):
    open_text(user, tmp_path, towns(50))
    user.run(k=4)
    user.bench.naming.name_cluster(0, "<b>North</b>")
    user.command("loadings")
    user.command("hulls")
    user.canvas.repaint()
    assert len(texts(user)) == 50 + 1 + 3
    assert "<b>North</b>" in texts(user)
    assert_nothing_is_hidden(user)


def test_arrows_are_the_covariances_with_the_components(user, tmp_path):
    open_text(user, tmp_path, towns(50))
    features, tips = loadings(user.canvas.plane)
    points, xy = user.bench.document.state.matrix.points, user.canvas.plane.xy
    wanted = (points.T @ (xy / xy.std(axis=0)))[["abc".index(name) for name in features]]
    np.testing.assert_allclose(tips / np.abs(tips).max(), wanted / np.abs(wanted).max(), atol=1e-9)


def test_a_large_table_is_labelled_on_request_where_there_is_room(user, tmp_path):
    open_text(user, tmp_path, towns(900))
    assert texts(user) == []
    user.command("point-names")
    assert 20 < len(texts(user)) < 900
    outermost = np.hypot(*user.canvas.plane.xy.T).argmax()
    assert f"Town no. {outermost}" in texts(user)


def test_the_legend_lists_the_clusters_in_a_free_corner(user, blobs):
    user.load(blobs)
    user.run()
    user.command("legend")
    placed = annotations(user)
    assert [entry.text for entry in placed.legend.entries] == [f"Cluster {at} (30)" for at in (1, 2, 3)]
    assert not overlapping(boxes_around(user.canvas.pixels, 2.0), placed.legend_box[None]).any()


def test_the_legend_lies_flat_where_the_points_fill_the_corners(user):
    user.load(
        np.random.default_rng(0).uniform(size=(2000, 2)) * (user.canvas.port.width, user.canvas.port.height)
    )
    user.run()
    user.command("legend")
    assert not overlapping(boxes_around(user.canvas.pixels, 2.0), annotations(user).legend_box[None]).any()


def test_in_a_crowd_no_badge_hides_another(user):
    user.load(np.random.default_rng(0).normal(size=(400, 2)))
    user.keys("C")
    user.click((0, 0))
    user.click((1, 1))
    user.drag((1, 1), (0.5, 0.5), (0.02, 0))
    picture = user.canvas.picture
    centres = user.canvas.port.to_pixels(picture.resting_centroids)
    assert np.hypot(*(centres[0] - centres[1])) < badge_radius(picture)
    badges = centres + annotations(user).badge_shifts
    assert np.hypot(*(badges[0] - badges[1])) > 2 * badge_radius(picture)


@pytest.mark.parametrize(("offset", "unit"), [(48.85, 1e-3), (1e9, 1), (-1e12, 0.1), (0, 1e-200), (0, 1e200)])
def test_both_axes_have_numbers_that_fit_and_say_where_they_are(user, blobs, offset, unit):
    user.load(offset + blobs * unit)
    for axis in (user.canvas.left_axis, user.canvas.bottom_axis):
        user.wait(lambda axis=axis: len(axis.marks.ticks) > 2)
        _, *origin = axis.marks.title.replace(",", "").split()
        start = float(origin[1]) * (1 if origin[0] == "−" else -1) if origin else 0
        for place, text in axis.marks.ticks:
            assert start + float(text) == pytest.approx(place, abs=unit / 100, rel=0)
    user.wait(lambda: left_axis_width(user.canvas.left_axis.marks) <= user.canvas.left_axis.width())
