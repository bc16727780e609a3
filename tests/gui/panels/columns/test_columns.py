import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from core.data.dataset import Role

LEFT, KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier


class Columns:
    """Clicks and reads the Columns page."""

    def __init__(self, user):
        self.user, self.page = user, user.workspace.page("columns")
        self.settle()

    def settle(self):
        self.user.settle()
        self.user.wait(lambda: self.page.review.advice_is_current and self.page.current)
        self.user.settle()
        self.user.wait(lambda: self.page.current)

    @property
    def features(self):
        return [column.name for column in self.user.bench.document.dataset.features]

    @property
    def details(self):
        listed = self.page.list.listed
        return {column.name: listed.details(column) for column in listed.columns}

    @property
    def advice(self):
        return self.page.advice.text.text() if self.page.advice.isVisible() else ""

    def click(self, name, x=90, keys=KEYS.NoModifier):
        view = self.page.list
        index = view.listed.index(list(self.details).index(name))
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), LEFT, keys, QPoint(x, view.visualRect(index).center().y()))
        self.settle()

    def tick(self, name):
        self.click(name, x=15)

    def push(self, button):
        self.user.push(button)
        self.settle()


@pytest.fixture
def columns(user, tmp_path):
    """Sixty customers of two kinds, which differ in their ratio of food to soap."""
    rng = np.random.default_rng(0)
    size, kind = rng.normal(size=60), np.arange(60) % 2
    food, soap = (np.exp(6 + 0.9 * size + sign * (2.4 * kind - 1.2)).round() for sign in (1, -1))
    lines = [
        f"c{at},{food[at]},{soap[at]},{'' if at == 5 else 30.5 + at % 7},{'ns'[at % 3 == 0]}"
        for at in range(60)
    ]
    path = tmp_path / "customers.csv"
    path.write_text("name,food,soap,age,area\n" + "\n".join(lines))
    user.open(path)
    return Columns(user)


def test_each_column_shows_its_role_and_gaps(columns):
    assert columns.features == ["food", "soap", "age"]
    assert columns.details["age"] == "Feature · 1 gap"
    assert columns.details["area"].endswith("2 levels")


def test_the_result_follows_each_tick_and_undo_takes_it_back(user, columns):
    user.run(k=2)
    columns.tick("age")
    assert (user.bench.frame.final, user.bench.frame.centroids.shape) == (True, (2, 2))
    columns.tick("area")
    assert user.bench.frame.state.matrix.features == ("food", "soap", "area = n", "area = s")
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert columns.features == ["food", "soap", "age"]


def test_several_columns_are_chosen_at_once(user, columns):
    columns.click("food")
    columns.click("soap", keys=KEYS.ShiftModifier)
    user.activate()
    QTest.keyClick(columns.page.list, Qt.Key.Key_Space)
    columns.settle()
    assert (columns.features, user.bench.frame) == (["age"], None)
    columns.push(columns.page.buttons[-1])
    assert columns.features == ["food", "soap"]


def test_the_top_box_ticks_what_the_search_lists_but_never_text(user, columns):
    user.type_into(columns.page.search, "A")
    assert list(columns.details) == ["name", "soap", "age", "area"]
    columns.push(columns.page.tick_all)
    assert columns.features == ["food"]
    columns.push(columns.page.tick_all)
    assert columns.features == ["food", "soap", "age"]


def test_a_column_of_names_is_refused_with_the_reason(user, columns):
    columns.tick("name")
    assert "60 different texts" in user.notice
    assert "name" not in columns.features


def test_a_role_is_given_from_the_menu(user, columns):
    columns.click("age")
    columns.page.roles[Role.CLASS].trigger()
    assert user.bench.document.dataset.class_column.name == "age"


def test_one_click_cures_long_tails_and_the_canvas_stays_true(user, columns):
    columns.tick("age")
    user.run(k=2)
    columns.settle()
    assert columns.advice.startswith("food, soap have long tails")
    columns.push(columns.page.advice.cures[0])
    frame, canvas = user.bench.frame, user.canvas
    assert (columns.advice, columns.details["food"]) == ("", "Feature · Logarithm")
    assert len(set(zip(frame.labels, np.arange(60) % 2, strict=True))) == 2
    assert canvas.plane.titles == ("food (log scale)", "soap (log scale)")
    for cluster, place in enumerate(canvas.picture.centroids):
        assert place == pytest.approx(canvas.plane.xy[frame.labels == cluster].mean(axis=0))
    regions = canvas.viewport().grab() and canvas.layers.regions._shapes
    for pixel, label in zip(canvas.pixels.tolist(), frame.labels, strict=True):
        assert regions[label].containsPoint(QPoint(*map(round, pixel)), Qt.FillRule.OddEvenFill)
    places = {text: place for place, text in canvas.bottom_axis.marks.ticks}
    assert places["100"] == pytest.approx(np.log(100))
    user.drag(canvas.picture.centroids[0], np.log([300, 200]))
    assert user.bench.document.spec.start.centroids[0] == pytest.approx([300, 200], rel=0.05)


def test_the_logarithm_is_switched_for_all_features_or_the_selected_ones(user, columns):
    columns.push(columns.page.buttons[0])
    assert list(user.bench.document.spec.preparation.transforms) == ["food", "soap", "age"]
    user.keys("Ctrl+Z")
    columns.click("soap")
    for transforms in ({"soap": "log"}, {}):
        columns.push(columns.page.buttons[0])
        assert user.bench.document.spec.preparation.transforms == transforms


def test_an_outlier_is_excluded_stays_in_sight_and_can_come_back(user, blobs):
    user.load(np.vstack([blobs, [40, 30]]))
    user.run(k=4)
    columns = Columns(user)
    assert columns.advice.startswith("Row 91 makes cluster")
    columns.push(columns.page.advice.cures[0])
    assert (len(user.bench.frame.labels), user.canvas.plane.excluded_xy.tolist()) == (90, [[40, 30]])
    assert "1 row excluded" in user.workspace.status.reading.text()
    assert user.bench.document.modified
    user.keys("R")
    user.drag((39, 29), (41, 31))
    assert user.bench.selection.rows.tolist() == [90]
    user.keys("Shift+I")
    assert len(user.values) == 91
    user.command("exclude-outliers")
    assert user.bench.document.state.matrix.excluded_rows.tolist() == [90]


def test_selected_rows_are_excluded_but_never_all(user, blobs):
    user.load(blobs)
    user.bench.selection.select_rows(np.arange(30))
    user.keys("Shift+E")
    assert user.values.tolist() == blobs[30:].tolist()
    user.keys("Ctrl+A", "Shift+E")
    assert ("every row" in user.notice, len(user.values)) == (True, 60)


def test_gaps_that_cost_many_rows_are_filled_in_one_click(user, blobs):
    blobs[::9, 1] = np.nan
    user.load(blobs)
    columns = Columns(user)
    assert columns.advice == "Gaps leave out 10 rows; y lacks 10 of them."
    columns.push(columns.page.advice.cures[0])
    assert (len(user.values), columns.advice) == (90, "")
