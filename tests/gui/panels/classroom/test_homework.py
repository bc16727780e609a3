"""The point inspector and the table of iterations, against the book and plain NumPy."""

import re

import numpy as np
import pandas as pd
import pytest

from kmeans_gui.model.document.settings_changes import change_settings


@pytest.fixture
def inspect(user, page):
    def working(row):
        user.type_into(page("point").row, str(row))
        user.wait(
            lambda: user.bench.frame is None or not user.bench.frame.assigned or user.bench.scoring.current
        )
        return page("point").text.toPlainText().replace("\u2060", "").replace("\xa0", " ")

    return working


def distances_in(text):
    return [float(value) for value in re.findall(r"d\d+\s+=[^\n]*?= ([\d.]+)\n", text)]


@pytest.mark.parametrize(
    ("start", "row", "distances", "winner"),
    [("6, 12, 24", 1, [0.369, 0.506, 0.220], 3), ("1, 2, 3", 30, [0.251, 0.338, 0.271], 1)],
)
def test_the_inspector_works_out_the_first_assignment(melons, steps, inspect, start, row, distances, winner):
    melons(start)
    steps("Right")
    assert f"Centroid {winner} is nearest so far" in inspect(row)
    steps("Right")
    text = inspect(row)
    assert distances_in(text) == pytest.approx(distances, abs=5e-4)
    assert f"Centroid {winner} is nearest, so the point is in cluster {winner}." in text


def test_the_inspector_fills_in_the_formulas(user, melons, steps, inspect):
    melons()
    labels = steps("Right", "Right").labels
    text = inspect(1)
    assert "√((0.697−0.403)² + (0.46−0.237)²)" in text
    gaps = np.linalg.norm(user.values - user.values[0], axis=1)
    a, b = gaps[labels == 2].sum() / 12, gaps[labels == 0].mean()
    assert f"a(i) = {a * 12:.4g} / 12 = {a:.4g}" in text
    assert f"b(i) = {b * 14:.4g} / 14 = {b:.4g}" in text
    assert f"({b:.4g} − {a:.4g}) / {b:.4g} = {1 - a / b:.3f}" in text


def test_after_an_update_the_inspector_tells_a_point_that_is_about_to_switch(melons, steps, inspect):
    melons()
    before = steps("Right", "Right", "Right").labels
    point = steps("Right").switched[0]
    after = steps("Left", "Right").labels
    steps("Left")
    moving = f"Centroid {after[point] + 1} is now nearest, but the point has not yet moved there"
    assert f"{moving} from cluster {before[point] + 1}." in inspect(point + 1)


@pytest.mark.parametrize(
    ("distance", "formula", "value"),
    [
        ("manhattan", "|3−6| + |4−0|", 7),
        ("minkowski:3", "(|3−6|3 + |4−0|3)1/3", 91 ** (1 / 3)),
        ("cosine", "1 − (3×1 + 4×0) / 5", 0.4),
    ],
)
def test_the_inspector_follows_the_distance(user, steps, inspect, distance, formula, value):
    user.load([[6, 0], [0, 5], [3, 4], [7, 1]])
    change_settings(user.bench.document, distance=distance)
    user.pick(user.workspace.setup.start, "given-rows")
    user.type_into(user.workspace.setup.rows, "1, 2")
    steps("Right", "Right")
    text = inspect(3)
    assert formula in text
    assert distances_in(text)[0] == pytest.approx(value, abs=5e-4)


def test_the_inspector_counts_rows_as_the_file_does(user, inspect, tmp_path):
    (tmp_path / "gaps.csv").write_text("x,y\n0,0\n1,\n9,9\n10,9\n")
    user.open(tmp_path / "gaps.csv")
    user.run(k=2)
    assert "left out" in inspect(2)
    assert "alone in its cluster" in inspect(1)
    assert "a(i) = 1 / 1 = 1" in inspect(3)
    inspect(5)
    assert user.notice == "Type a row number from 1 to 4."
    assert user.bench.selection.rows.tolist() == [2]


@pytest.mark.parametrize(
    ("start", "means", "iterations", "sse"),
    [
        ("6, 12, 24", [[0.493, 0.207], [0.394, 0.066], [0.602, 0.396]], 5, 0.41256725),
        ("1, 2, 3", [[0.605, 0.460], [0.744, 0.361], [0.491, 0.216]], 6, 0.47296353),
    ],
)
def test_the_table_of_iterations_is_right_number_by_number(
    user, melons, export, start, means, iterations, sse
):
    melons(start)
    user.run()
    table = pd.read_csv(export("export-iterations", "table.csv"), dtype={"members": str})
    features, points = ["density", "sugar content"], user.values
    parts = dict(list(table.groupby(["iteration", "step"])))
    assert table["iteration"].max() == iterations
    np.testing.assert_allclose(parts[1, "update"][features], means, atol=5.01e-4)
    centroids = points[[int(row) - 1 for row in start.split(",")]]
    np.testing.assert_array_equal(parts[1, "start"][features], centroids)
    for iteration in range(1, iterations + 1):
        assigned, distances = parts[iteration, "assign"], np.linalg.norm(points[:, None] - centroids, axis=2)
        labels = distances.argmin(axis=1)
        np.testing.assert_allclose(assigned.filter(like="distance to"), distances, atol=1e-12)
        assert assigned["row"].tolist() == list(range(1, 31))
        assert assigned["cluster"].tolist() == (labels + 1).tolist()
        if iteration < iterations:
            centroids = np.array([points[labels == at].mean(axis=0) for at in range(3)])
            np.testing.assert_allclose(parts[iteration, "update"][features], centroids)
            members = [" ".join(map(str, np.flatnonzero(labels == at) + 1)) for at in range(3)]
            assert parts[iteration, "update"]["members"].tolist() == members
    assert (distances.min(axis=1) ** 2).sum() == pytest.approx(sse)


def test_a_reopened_project_exports_the_same_table(user, melons, export, tmp_path):
    melons()
    user.run()
    first = export("export-iterations", "first.csv").read_text()
    user.bench.saving.save(tmp_path / "melons.kmeans", bool)
    user.settle()
    user.open(user.bench.document.project_path)
    assert user.bench.playback.timeline.stored
    assert export("export-iterations", "second.csv").read_text() == first


def test_a_table_that_cannot_be_made_gets_a_sentence(user, blobs, export, monkeypatch):
    user.load(blobs)
    user.pick(user.workspace.setup.algorithm, "bisecting")
    user.run()
    assert not export("export-iterations", "none.csv").exists()
    assert user.notice == "This run has no Lloyd iterations to list."
    monkeypatch.setattr("core.export.iterations.MAX_POINTS", 89)
    user.command("export-iterations")
    assert "limited to 89 rows" in user.notice
