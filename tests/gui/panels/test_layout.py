from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolButton

from kmeans_gui.model.run.playback import FULL_SPEED
from kmeans_gui.ui import theme

LEFT = Qt.MouseButton.LeftButton


def click_tab(pages, name, click=QTest.mouseClick):
    tabs = pages.tabs
    click(tabs.bar, LEFT, pos=tabs.bar.tabRect(tabs.shown.index(name)).center())


def area(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def fills_centre(user, widget):
    centre = user.workspace.panes.centre
    user.wait(lambda: widget.width() == centre.width() and widget.height() > 0.85 * centre.height())
    return widget.isVisible() and not user.canvas.isVisible()


def test_a_page_fills_the_centre_or_shares_it_and_the_choice_is_kept(user, blobs):
    centre = user.workspace.panes.centre
    assert "minima" not in centre.names
    user.load(blobs)
    assert "minima" in centre.names
    click_tab(centre, "table")
    table = user.workspace.page("table")
    assert fills_centre(user, table)
    user.keys("F7")
    user.wait(lambda: user.canvas.isVisible() and not area(table).intersects(area(user.canvas)))
    click_tab(centre, "canvas")
    assert not table.isVisible()
    user.keys("Ctrl+5")
    assert table.isVisible()
    assert user.canvas.isVisible()


def test_a_blank_window_has_no_tabs_and_the_first_point_stays_under_the_pen(user):
    tabs, fold = user.workspace.panes.centre.tabs, user.workspace.elbow.fold
    assert not tabs.isVisible() and not fold.isVisible()
    before = area(user.canvas), user.canvas.port.box
    user.click((3, 4))
    user.wait(lambda: tabs.isVisible() and fold.isVisible())
    user.settle()
    assert (area(user.canvas), user.canvas.port.box) == before
    user.keys("Ctrl+Z")
    user.wait(lambda: not tabs.isVisible() and (area(user.canvas), user.canvas.port.box) == before)


def test_a_small_window_cuts_no_figure_or_title_short(user):
    user.window.resize(1024, 600)
    user.load(np.random.default_rng(0).normal(0, 1e4, (60, 3)))
    user.run(k=4)
    name, _ = user.workspace.page("clusters").overall.entries[0]
    strip = user.workspace.page("minima").strip
    user.settle()
    user.wait(lambda: strip.cards and user.canvas.left_axis.labelText.startswith("PC2 ("))
    assert name.width() >= name.fontMetrics().horizontalAdvance("SSE")
    bold = QFontMetrics(theme.font(0.88, bold=True))
    assert all(bold.horizontalAdvance(card.title) < strip.gridSize().width() - 18 for card in strip.cards)
    transport = user.workspace.transport
    parts = [area(each) for each in (*transport.findChildren(QToolButton), transport.scrubber)]
    assert not any(first.intersects(second) for first, second in combinations(parts, 2))


def test_choosing_a_tool_or_a_blank_document_brings_the_canvas_back(user, blobs):
    user.load(blobs)
    for command in ("tool-spray", "new"):
        user.command("page-table")
        assert not user.canvas.isVisible()
        user.command(command)
        assert user.canvas.isVisible()


def test_a_plot_and_a_side_page_take_turns_in_the_centre_and_go_back(user, blobs):
    user.load(blobs)
    user.run()
    panes, elbow = user.workspace.panes, user.workspace.elbow
    home = area(elbow)
    QTest.mouseDClick(elbow, LEFT, pos=elbow.heading.geometry().center())
    assert fills_centre(user, elbow)
    click_tab(panes.side_pages, "clusters", QTest.mouseDClick)
    clusters = user.workspace.page("clusters")
    assert fills_centre(user, clusters)
    assert "clusters" not in panes.side_pages.names
    user.wait(lambda: area(elbow) == home)
    click_tab(panes.centre, "canvas")
    assert panes.side_pages.isAncestorOf(user.workspace.page("clusters"))
    assert clusters.isVisible()


def test_plots_fold_one_by_one_or_all_away_also_when_presenting(user, blobs):
    user.load(blobs)
    old, tall = user.workspace, user.workspace.silhouette.height()
    user.push(old.elbow.fold)
    user.wait(lambda: old.silhouette.height() > tall and not old.elbow.plot.isVisible())
    old.panes.save()
    assert user.window.open_another().workspace.elbow.fold.isChecked()
    user.command("present")
    user.wait(lambda: user.workspace is not old and user.canvas.isVisible())
    user.keys("F9", "F8")
    user.wait(lambda: user.canvas.width() == user.workspace.width())


def test_tabs_that_do_not_fit_are_in_a_menu_and_the_current_one_always_shows(user, blobs):
    user.load(blobs)
    centre = user.workspace.panes.centre
    centre.tabs.setFixedWidth(190)
    hidden = centre.tabs.more.menu().actions()
    assert len(centre.tabs.shown) + len(hidden) == len(centre.names) > len(centre.tabs.shown)
    last = centre.names[-1]
    hidden[-1].trigger()
    assert centre.tabs.shown[-1] == centre.current_name == last
    assert centre.tabs.bar.sizeHint().width() <= 190
    user.keys("Ctrl+PgDown")
    assert centre.current_name == "canvas"


def test_a_long_notice_leaves_the_canvas_uncovered(user):
    user.window.resize(1024, 600)
    user.bench.complain("This goes on and on. " * 20)
    assert user.notice
    assert not area(user.workspace.notices).intersects(area(user.canvas))


@pytest.mark.parametrize(("shape", "full"), [((150, 4), False), ((60, 9), True), ((2500, 2), True)])
def test_large_and_many_featured_tables_run_at_full_speed_until_told_otherwise(user, shape, full):
    user.load(np.random.default_rng(0).normal(size=shape))
    slider = user.workspace.transport.speed
    assert (slider.value() == FULL_SPEED) == full
    before = slider.value()
    user.keys("<")
    assert user.bench.playback.speed == before - 1
