import csv

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kmeans_gui.model.analysis.naming import description

LEFT, KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier


def click_card(explorer, row, keys=KEYS.NoModifier):
    """On the cluster that holds this row."""
    cards = explorer.page("clusters").list
    spot = cards.visualRect(cards.model().index(explorer.cluster_of(row))).center()
    QTest.mouseClick(cards.viewport(), LEFT, keys, spot)


def names_of(explorer, *rows):
    return [explorer.user.bench.frame.names[explorer.cluster_of(row)] for row in rows]


def rename(explorer, row, name):
    click_card(explorer, row)
    explorer.user.keys("F2")
    explorer.type(name)


def test_a_card_selects_its_rows_and_a_centroid_selects_its_card(user, shop):
    click_card(shop, 4)
    assert shop.selected == [4, 5, 6, 7]
    assert not user.bench.document.modified
    user.click((52, 92))
    assert [index.row() for index in shop.page("clusters").list.selectedIndexes()] == [shop.cluster_of(8)]


def test_naming_all_keeps_typed_names_and_is_one_undo_step(user, shop):
    rename(shop, 8, "<b>热心</b> & co")
    user.command("name-all")
    assert names_of(shop, 0, 4, 8) == ["low income, low spend", "high income, low spend", "<b>热心</b> & co"]
    user.keys("Ctrl+Z")
    assert names_of(shop, 0, 4, 8) == ["", "", "<b>热心</b> & co"]


@pytest.mark.parametrize(("enter", "name"), [(True, "high spend"), (False, "")])
def test_enter_takes_the_suggested_name_and_leaving_does_not(user, shop, enter, name):
    click_card(shop, 8)
    user.keys("F2")
    if enter:
        QTest.keyClick(user.window.focusWidget(), Qt.Key.Key_Return)
    else:
        user.canvas.setFocus()
    shop.settle()
    assert names_of(shop, 8) == [name]


def test_renaming_from_an_earlier_step_goes_to_the_result(user, shop):
    user.keys("Home", "F2")
    shop.settle()
    shop.type("first")
    assert user.bench.frame.final
    assert user.bench.frame.names == ("first", "", "")


def test_names_follow_their_rows_through_other_starts(user, shop):
    rename(shop, 4, "careful")
    numbers = set()
    for _ in range(4):
        user.keys("N")
        shop.settle()
        numbers.add(shop.cluster_of(4))
        assert names_of(shop, 0, 4, 8) == ["", "careful", ""]
    assert len(numbers) > 1


@pytest.mark.parametrize(
    ("command", "names"), [("typical-rows", {"Bob", "Cid"}), ("worst-rows", {"Dee", "Ann"})]
)
def test_typical_and_worst_rows_are_listed_for_one_cluster_or_all(user, shop, command, names):
    user.command(command)
    assert shop.columns("table")["Cluster"] == list("112233")
    click_card(shop, 0)
    user.command(command)
    assert set(shop.columns("table")["name"]) == names


@pytest.mark.parametrize("instant_cells", [10, 1000])
def test_the_selected_clusters_are_split_and_merged(user, shop, monkeypatch, instant_cells):
    monkeypatch.setattr("kmeans_gui.model.jobs.INSTANT_CELLS", instant_cells)
    before = user.bench.frame
    click_card(shop, 0)
    user.command("split-cluster")
    shop.settle()
    assert user.bench.frame.k == 4
    assert shop.cluster_of(0) == shop.cluster_of(1) == shop.cluster_of(2) != shop.cluster_of(3)
    user.keys("Ctrl+Z")
    shop.settle()
    assert user.bench.frame.labels.tolist() == before.labels.tolist()

    click_card(shop, 0)
    click_card(shop, 4, KEYS.ControlModifier)
    user.command("merge-clusters")
    shop.settle()
    assert user.bench.frame.centroid_values[shop.cluster_of(0)].tolist() == [52, 12]


def test_with_nothing_selected_a_merge_asks_for_two_different_clusters(user, shop):
    def choose(dialog):
        first, second = dialog.boxes
        ok = dialog.buttons.buttons()[0]
        first.setCurrentIndex(shop.cluster_of(0))
        second.setCurrentIndex(shop.cluster_of(0))
        user.push(ok)
        second.setCurrentIndex(shop.cluster_of(8))
        user.push(ok)

    user.answer(choose)
    user.command("merge-clusters")
    shop.settle()
    assert shop.cluster_of(0) == shop.cluster_of(8) != shop.cluster_of(4)


def test_a_single_point_cannot_be_split(user, explorer):
    user.load([[0], [2], [10]])
    user.run(2)
    click_card(explorer, 2)
    user.command("split-cluster")
    assert "cannot be split" in user.notice


def exported(user, command, path):
    user.answer(path)
    user.command(command)
    user.settle()
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_a_card_makes_room_for_a_description_that_is_longer_than_expected(user, tmp_path):
    values = np.random.default_rng(0).normal(1e12, 1e6, (60, 2))
    np.savetxt(tmp_path / "firms.csv", values, "%.1f", ",", header="revenue,expenses", comments="")
    user.open(tmp_path / "firms.csv")
    user.run(k=12)
    cards = user.workspace.page("clusters").list
    user.wait(lambda: cards.clusters.rowCount() == 12)
    lines = [cards.card.lines_of(description(cards.clusters.summary, cluster)) for cluster in range(12)]
    assert max(map(len, lines)) > 1
    assert not any(each[-1].endswith("…") for each in lines)


def test_each_figure_has_one_value_in_every_view_and_export(user, shop, tmp_path):
    user.command("name-all")
    table, centroids = shop.columns("table"), shop.columns("centroids")
    rows = exported(user, "export-rows", tmp_path / "rows.csv")[:12]
    assert table["Cluster"][:12] == [row["cluster name"] for row in rows]
    assert table["Silhouette"][:12] == [f"{float(row['silhouette']):.3f}" for row in rows]
    assert table["Sq. error"][:12] == [f"{float(row['squared error']):.4g}" for row in rows]

    saved = exported(user, "export-centroids", tmp_path / "centroids.csv")
    for title in ("SSE", "income (k$)", "spend"):
        assert list(map(float, centroids[title][:3])) == [float(row[title]) for row in saved]
    assert centroids["Silhouette"][:3] == [f"{float(row['mean silhouette']):.3f}" for row in saved]

    overall = {name.text(): value.text() for name, value in shop.page("clusters").overall.entries}
    assert overall["SSE"] == centroids["SSE"][3] == user.workspace.history.summary.text() == "156"
    assert overall["Silhouette"] == centroids["Silhouette"][3]
    assert user.workspace.silhouette.summary.text() == f"mean {overall['Silhouette']}"
