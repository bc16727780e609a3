import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

LEFT, KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier


def sort_by(explorer, title):
    view = explorer.page("table").view
    at = list(explorer.columns("table")).index(title)
    view.scrollTo(view.model().index(0, at))
    header = view.horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(at) + 15, 8))


def test_rows_show_as_written_with_figures_worked_by_hand(user, explorer):
    user.load([[0], [2], [10]])
    user.run(2)
    shown = explorer.columns("table")
    assert shown["Distance"] == shown["Sq. error"] == ["1", "1", "0"]
    assert (shown["a(i)"][:2], shown["b(i)"][:2]) == (["2", "2"], ["10", "8"])
    assert shown["Silhouette"] == ["0.800", "0.750", "0.000"]


def test_a_heading_sorts_up_then_down_then_as_in_the_file(shop):
    for first in (["Ann", "Cid"], ["Hal", "Fay"], ["Ann", "Bob"]):
        sort_by(shop, "income (k$)")
        shown = shop.columns("table")
        assert shown["name"][:2] == first
        assert (shown["name"][-1], shown["Cluster"][-1]) == ("Max", "left out")


def test_clicks_in_a_sorted_table_select_the_rows_shown_there(shop):
    sort_by(shop, "income (k$)")
    shop.click("table", 1, "name")
    assert shop.selected == [2]
    shop.click("table", 3, "name", KEYS.ShiftModifier)
    assert shop.selected == [1, 2, 3]
    shop.click("table", 2, "name", KEYS.ControlModifier)
    assert shop.selected == [2, 3]
    QTest.keyClick(shop.page("table").view, Qt.Key.Key_Up)
    assert shop.selected == [2]
    QTest.keyClick(shop.page("table").view, Qt.Key.Key_A, KEYS.ControlModifier)
    assert len(shop.selected) == 13


def test_selection_and_hover_are_shared_with_the_canvas_and_the_silhouettes(user, explorer, blobs):
    user.load(np.vstack([blobs, [[0, 9]]]))
    user.run(3)
    view = explorer.page("table").view
    user.click((0, 9))
    explorer.settle()
    assert explorer.selected == [90]
    assert view.viewport().rect().intersects(view.visualRect(view.model().index(90, 0)))

    user.push(explorer.page("table").only_selected)
    user.click((0.5, -91 * 1.11), plot=user.workspace.silhouette.plot)
    last_bar = int(user.bench.scoring.ranking[-1])
    assert explorer.columns("table")["Row"] == [str(last_bar + 1)]

    user.bench.selection.clear()
    QTest.mouseMove(*explorer.spot("table", 40, "x"))
    assert user.bench.selection.hover == 40


def test_opening_a_smaller_table_under_the_mouse_drops_selection_and_hover(user, shop):
    shop.click("table", 9, "name")
    QTest.mouseMove(*shop.spot("table", 10, "name"))
    user.load([[0], [2]])
    assert (shop.selected, user.bench.selection.hover) == ([], None)
    assert shop.columns("table")["Row"] == ["1", "2"]


def test_a_large_table_is_sorted_in_the_worker_and_follows_a_new_run(user, explorer, blobs, monkeypatch):
    monkeypatch.setattr("kmeans_gui.model.jobs.INSTANT_CELLS", 10)
    user.load(blobs)
    user.run(3)
    sort_by(explorer, "Silhouette")
    for k in (3, 2):
        user.run(k)
        widths = [float(text) for text in explorer.columns("table")["Silhouette"]]
        assert widths == sorted(user.bench.scoring.scores.silhouette.s.round(3).tolist())


def test_exact_coordinates_are_typed_and_undone(user, explorer, blobs):
    user.load(blobs)
    explorer.edit(1, "y", "0.1234567890123")
    assert user.values[1].tolist() == [blobs[1, 0], 0.1234567890123]
    explorer.edit(1, "x", "twelve")
    assert "“twelve” is not a number" in user.notice
    user.keys("Ctrl+Z")
    np.testing.assert_array_equal(user.values, blobs)


def test_typing_on_a_cell_edits_it_and_triggers_no_shortcut(user, shop):
    shop.click("table", 0, "name")
    QTest.keyClick(shop.page("table").view, "n")
    QTest.keyClick(user.window.focusWidget(), Qt.Key.Key_Return)
    assert shop.columns("table")["name"][0] == "n"
    assert user.bench.document.spec.settings.seed == 0
    assert user.bench.frame.final


def test_filling_a_gap_brings_its_row_in(user, shop):
    shop.edit(12, "income (k$)", "55")
    assert user.values[12].tolist() == [55, 50]


def test_rows_are_typed_onto_a_blank_canvas_and_a_slip_can_be_put_right(user, explorer):
    field = explorer.page("table").new_row
    user.type_into(field, "0.697, 0.460")
    user.type_into(field, "0.774")
    assert field.text() == "0.774"
    assert "one number per feature" in user.notice
    user.type_into(field, "0.774 0.376")
    assert user.values.tolist() == [[0.697, 0.460], [0.774, 0.376]]
    assert (field.text(), explorer.selected) == ("", [1])
