import itertools
import threading

import pytest

from core.errors import InputError
from core.progress import checkpoint
from kmeans_gui.model.jobs import ITEMS_AHEAD, JobRunner


@pytest.fixture
def jobs(qapp):
    jobs = JobRunner()
    yield jobs
    jobs.close()


def test_a_new_job_cancels_the_old_one_and_its_late_items_are_dropped(qtbot, jobs):
    items, begun = [], threading.Event()

    def endless():
        yield "old"
        begun.set()
        while True:
            checkpoint()

    jobs.stream(endless, items.append)
    assert begun.wait(30)
    jobs.stream(lambda: ["new"], items.append)
    qtbot.waitUntil(lambda: not jobs.busy)
    assert items == ["new"]


def test_the_worker_stays_a_bounded_number_of_items_ahead(qtbot, jobs):
    made, leads = [], []

    def counting():
        for number in itertools.islice(itertools.count(), 500):
            made.append(number)
            yield number

    jobs.stream(counting, lambda number: leads.append(len(made) - number))
    qtbot.waitUntil(lambda: not jobs.busy, timeout=30_000)
    assert len(leads) == 500
    assert max(leads) <= ITEMS_AHEAD + 2


def test_a_problem_is_reported_and_a_fault_is_raised_on_the_gui_thread(qtbot, jobs):
    def refuse():
        raise InputError("test", "No.")

    with qtbot.waitSignal(jobs.failed) as failed:
        jobs.call(refuse, print)
    assert failed.args[0].code == "test"
    with qtbot.captureExceptions() as raised:
        jobs.call(lambda: 1 / 0, print)
        qtbot.waitUntil(lambda: not jobs.busy)
    assert [kind for kind, *_ in raised] == [ZeroDivisionError]
