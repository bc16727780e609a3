import threading

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from core.clustering.minima import local_minima
from core.progress import checkpoint
from kmeans_gui.model.document.settings_changes import change_settings
from kmeans_gui.model.run.playback import FULL_SPEED

RECTANGLE = [[0, 0], [0, 1], [10, 0], [10, 1]]


@pytest.fixture
def rectangle(user):
    """Lloyd from two of its corners ends at SSE 1 or 100."""
    user.load(RECTANGLE)
    change_settings(user.bench.document, k=2, init="rows")


@pytest.fixture
def minima_search(user, page):
    def searched():
        shown = page("minima")
        user.wait(
            lambda: shown.minima_search.done == shown.minima_search.starts or shown.minima_search.problem
        )
        return page("minima")

    return searched


def test_the_minima_page_counts_the_distinct_minima_and_a_click_replays_one(
    user, rectangle, minima_search, click_in
):
    strip = minima_search().strip
    assert [card.title for card in strip.cards] == ["SSE 1", "SSE 100"]
    counts = [int(card.detail.split()[0]) for card in strip.cards]
    assert sum(counts) == 100 and 50 < counts[0] < 83  # two starts in three
    user.bench.playback.set_speed(FULL_SPEED)
    click_in(strip, strip.visualItemRect(strip.item(1)))
    user.settle()
    assert user.bench.frame.final and user.bench.frame.cost == 100
    assert [card.shown for card in minima_search().strip.cards] == [False, True]
    QTest.keyClick(strip, Qt.Key.Key_Left)
    QTest.keyClick(strip, Qt.Key.Key_Return)
    user.settle()
    assert user.bench.frame.cost == 1


def test_the_minima_page_follows_the_settings_and_says_when_it_cannot(user, rectangle, minima_search):
    user.pick(minima_search().starts, 20)
    change_settings(user.bench.document, k=4)
    assert [card.detail for card in minima_search().strip.cards] == ["20 of 20 starts\nthe best found"]
    change_settings(user.bench.document, k=5)
    strip = minima_search().strip
    assert not strip.cards and "4" in strip.message


def test_the_search_runs_in_a_worker_and_cancelling_keeps_what_it_found(user, rectangle, page, monkeypatch):
    threads = []

    def endless(points, settings, starts):
        threads.append(threading.current_thread())
        yield from local_minima(points, settings, 3)
        while len(threads) == 1:
            checkpoint()
            threading.Event().wait(0.002)
        yield from local_minima(points, settings, starts - 3)

    monkeypatch.setattr("kmeans_gui.model.run.minima_search.local_minima", endless)
    shown = user.workspace.page("minima")
    user.wait(lambda: "in 3 runs" in shown.summary.text())
    user.push(shown.cancel)
    assert page("minima").strip.cards and not shown.cancel.isVisible()
    assert threads != [threading.main_thread()]
    user.push(shown.again)
    user.wait(lambda: shown.minima_search.done == 100)


def test_pinned_runs_lie_side_by_side_and_a_click_returns_to_one(user, melons, steps, page, click_in):
    melons()
    first = steps("End", "Shift+P")
    user.type_into(user.workspace.setup.rows, "1, 2, 3")
    steps("End", "Shift+P", "Shift+P")
    assert user.notice == "This run is already pinned as B."
    shown = page("compare")
    assert [(card.title, card.detail) for card in shown.strip.cards] == [
        ("SSE 0.412567", "Rows 6, 12, 24"),
        ("SSE 0.472964", "Rows 1, 2, 3"),
    ]
    assert [curve[-1, 1] for curve in shown.plot.curves.values()] == pytest.approx([0.41256725, 0.47296353])
    click_in(shown.strip, shown.strip.visualItemRect(shown.strip.item(0)))
    user.settle()
    assert user.bench.frame.step is first.step
    assert user.workspace.setup.rows.text() == "6, 12, 24"


def test_delete_unpins_and_leaves_the_selected_rows_alone(user, blobs, steps, page):
    user.load(blobs)
    steps("End", "Shift+P")
    user.bench.selection.select_rows(np.arange(5))
    strip = page("compare").strip
    strip.setFocus()
    QTest.keyClick(strip, Qt.Key.Key_Delete)
    assert not page("compare").strip.cards
    assert len(user.values) == 90


def test_costs_in_different_units_are_not_ranked(user, blobs, steps, page):
    user.load(blobs)
    steps("End", "Shift+P")
    user.pick(user.workspace.setup.scale, "zscore")
    steps("End", "Shift+P")
    shown = page("compare")
    assert [card.detail for card in shown.strip.cards] == ["unscaled", "z-scored"]
    assert "different units" in shown.note.text()
    assert [curve[-1, 1] for curve in shown.plot.curves.values()] == [1, 1]


def test_a_pin_never_brings_back_data_that_was_edited(user, blobs, steps, page, click_in):
    user.load(blobs)
    steps("End", "Shift+P", "P")
    user.click((5, 5))
    strip = page("compare").strip
    assert strip.cards[0].faint
    click_in(strip, strip.visualItemRect(strip.item(0)))
    assert "before the data changed" in user.notice
    assert len(user.values) == 91
    steps("Ctrl+Z")
    assert not page("compare").strip.cards[0].faint
