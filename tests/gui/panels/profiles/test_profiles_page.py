import numpy as np
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from core.data.preparation.scaling import Scale
from core.evaluation.describe.distributions import box_quantiles
from kmeans_gui.model.document import preparing
from kmeans_gui.panels.profiles.page import VIEWS
from kmeans_gui.ui import theme

SHOP = """name,noise,spend,age,kind
Ann,1,10,20,web
Bob,3,12,22,web
Cid,2,14,24,store
Dee,2,12,,web
Eve,3,90,50,store
Fay,1,92,60,store
Gus,2,97,70,store
Hal,4,89,60,store
"""


class Profiles:
    def __init__(self, user):
        self.user, self.page = user, user.workspace.page("profiles")

    def show(self, name):
        self.user.wait(self.page.tabs.isVisible)
        place = self.page.tabs.tabRect(list(VIEWS).index(name)).center()
        QTest.mouseClick(self.page.tabs, Qt.MouseButton.LeftButton, pos=place)
        for _ in range(2):
            self.user.settle()
            self.user.wait(lambda: self.page.current)

    def table(self, name):
        self.show(name)
        cells = self.page.tables[name]
        rows = [
            [cells.cell(row, at).text for at in range(cells.columnCount())] for row in range(cells.rowCount())
        ]
        return {first: rest for first, *rest in rows}


@pytest.fixture
def profiles(user, tmp_path):
    (tmp_path / "shop.csv").write_text(SHOP)
    user.open(tmp_path / "shop.csv")
    preparing.choose_features(user.bench.document, dropped=["age"])
    user.bench.document.change("", lambda spec: spec.prepared(scale=Scale.NONE))
    frame = user.run(k=2)
    for point, name in ((0, "small"), (7, "large")):
        user.bench.naming.name_cluster(int(frame.labels[point]), name)
    return Profiles(user)


def in_order(profiles, pair):
    """Figures of the small and the large cluster, as the table orders them."""
    return list(pair)[:: 1 if profiles.user.bench.frame.names[0] == "small" else -1]


def test_the_heat_table_ranks_the_features_and_profiles_the_other_columns(profiles):
    table = profiles.table("table")
    assert list(table) == ["spend", "noise", "Not clustered", "age", "kind: store", "kind: web"]
    assert table["spend"] == ["1.00", "1,670", *in_order(profiles, ["12", "92"]), "52"]
    assert table["age"][2:] == [*in_order(profiles, ["22", "60"]), "43.71"]
    assert table["kind: store"][2:4] == in_order(profiles, ["25%", "100%"])
    assert "descriptive" in profiles.page.note.text()


def test_distances_members_and_stability(user, profiles):
    assert profiles.table("distances")["small"] == in_order(profiles, ["–", "80"])
    assert profiles.table("members")["large"] == ["4", "Fay, Eve, Hal, Gus"]
    assert profiles.table("stability")["large"][2] == "highly stable"
    sheet = profiles.page.sheets["stability"]
    QTest.mouseClick(
        sheet.viewport(), Qt.MouseButton.LeftButton, pos=sheet.visualRect(sheet.cells.index(1, 0)).center()
    )
    assert user.bench.selection.clusters == (1,)


def test_a_step_on_the_way_has_no_stability(user, profiles):
    profiles.show("stability")
    user.command("back")
    assert profiles.table("stability")["small"][1:] == ["–", ""]
    assert "once the run is at its result" in profiles.page.note.text()


@pytest.mark.parametrize("chart", ["lines", "boxes"])
def test_a_chart_is_drawn_at_any_size_in_the_clusters_colours(user, profiles, chart):
    profiles.show(chart)
    for size in ((60, 40), (900, 500)):
        image = QImage(*size, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            profiles.page.figure().paint(painter, QRectF(image.rect()))
    below_legend = np.frombuffer(image.constBits(), np.uint32).reshape(500, 900)[60:]
    assert all((below_legend == theme.cluster_colour(at).rgb()).sum() > 20 for at in user.bench.frame.colours)


def test_many_features_are_reached_by_scrolling(user):
    user.load(np.random.default_rng(0).normal(size=(30, 60)))
    user.run(k=2)
    profiles = Profiles(user)
    profiles.show("boxes")
    view = profiles.page.charts["boxes"]
    first = view.grab().toImage()
    QTest.keyClick(view, Qt.Key.Key_PageDown)
    assert view.verticalScrollBar().value() > 0
    assert view.grab().toImage() != first


def test_box_quantiles():
    values = np.append(np.arange(101.0), 7)[:, None]
    found = box_quantiles(values, np.repeat([0, 2], [101, 1]), 3)[:, 0]
    np.testing.assert_array_equal(found, [[5, 25, 50, 75, 95], [np.nan] * 5, [7] * 5])
