import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.data.reading import read_text
from core.export.clipboard import ShownCell, shown_table
from kmeans_gui.dialogs.reading.preview_table import PreviewTable


def copy_from(explorer, view):
    explorer.user.activate()
    view.setFocus()
    QTest.keyClick(view, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    explorer.settle()
    return [line.split("\t") for line in QApplication.clipboard().text().splitlines()]


@pytest.fixture
def german(monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("de_DE"))


@pytest.mark.parametrize("page", ["centroids", "classes"])
def test_the_table_with_the_focus_is_copied_as_shown_whatever_is_selected(shop, page):
    shop.click(page, 0, "Cluster")
    assert shop.selected
    shown = shop.columns(page)
    assert copy_from(shop, shop.page(page).view) == [
        list(shown),
        *map(list, zip(*shown.values(), strict=True)),
    ]
    assert QApplication.clipboard().mimeData().html().count("<tr>") == 5


def test_rows_are_copied_in_their_order_with_their_cluster_and_paste_back_plain(shop, german):
    view, bench = shop.page("table").view, shop.user.bench
    bench.row_list.sort("income (k$)", descending=True)
    shown = shop.columns("table")
    header, *rows = copy_from(shop, view)
    assert header == list(shown)
    assert [row[1] for row in rows] == shown["name"]
    assert [row[2] for row in rows] == [*shown["Cluster"][:-1], ""]
    assert float(rows[0][3].replace(",", ".")) == pytest.approx(float(shown["Distance"][0]), abs=1e-3)
    assert "." not in rows[0][3]
    shop.click("table", 1, "name")
    assert [row[1] for row in copy_from(shop, view)] == ["name", "Fay"]
    shop.user.keys("Ctrl+V")
    assert [column.text()[-1] for column in bench.document.dataset.columns] == ["Fay", "92", "10", "careful"]


def test_the_edit_menu_copies_the_table_with_the_focus(shop, german):
    shop.user.activate()
    shop.page("centroids").view.setFocus()
    shop.user.command("copy")
    assert "\t12,5\t12,5\n" in QApplication.clipboard().text()


def test_numbers_lose_their_grouping_and_text_stays_text():
    cells = [
        ShownCell("-1,234.5", True),
        ShownCell("≈ 12.5%", True),
        ShownCell("1,234.5"),
        ShownCell("=<b>\t"),
    ]
    table = shown_table(["a", "b", "c", "@d"], [cells], ",")
    assert table.text == "a\tb\tc\t'@d\n-1234,5\t12,5%\t1,234.5\t\"'=<b>\t\"\n"
    assert "=&lt;b&gt;" in table.html


def test_the_working_copies_its_own_table_while_a_row_is_selected(shop):
    shop.click("table", 0, "name")
    text = shop.page("point").text
    text.selectAll()
    copy_from(shop, text)
    assert "Distance to each centroid" in QApplication.clipboard().text()
    assert "<table" in QApplication.clipboard().mimeData().html()


def test_the_preview_copies_its_rows_by_value(application, qtbot):
    table = PreviewTable(read_text("a;b\n1,125;2,5\n3;4\n").dataset)
    qtbot.addWidget(table)
    QTest.keyClick(table.rows, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert QApplication.clipboard().text() == "a\tb\n1.125\t2.5\n3\t4\n"
