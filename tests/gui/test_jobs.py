import itertools
import threading

import pytest

from core.errors import Problem
from core.progress import checkpoint
from kmeans_gui.model.jobs import ITEMS_AHEAD, Lane


@pytest.fixture
def lane(qapp):
    lane = Lane()
    yield lane
    lane.close()


def test_a_new_job_cancels_the_old_one_and_its_late_items_are_dropped(qtbot, lane):
    items, begun = [], threading.Event()

    def endless():
        yield "old"
        begun.set()
        while True:
            checkpoint()

    lane.stream(endless, items.append)
    assert begun.wait(30)
    lane.stream(lambda: ["new"], items.append)
    qtbot.waitUntil(lambda: not lane.busy)
    assert items == ["new"]


def test_the_worker_stays_a_bounded_number_of_items_ahead(qtbot, lane):
    made, leads = [], []

    def counting():
        for number in itertools.islice(itertools.count(), 500):
            made.append(number)
            yield number

    lane.stream(counting, lambda number: leads.append(len(made) - number))
    qtbot.waitUntil(lambda: not lane.busy, timeout=30_000)
    assert len(leads) == 500
    assert max(leads) <= ITEMS_AHEAD + 2


def test_a_problem_is_reported_and_a_fault_is_raised_on_the_gui_thread(qtbot, lane):
    def refuse():
        raise Problem("test", "No.")

    with qtbot.waitSignal(lane.failed) as failed:
        lane.call(refuse, print)
    assert failed.args[0].code == "test"
    with qtbot.captureExceptions() as raised:
        lane.call(lambda: 1 / 0, print)
        qtbot.waitUntil(lambda: not lane.busy)
    assert [kind for kind, *_ in raised] == [ZeroDivisionError]
