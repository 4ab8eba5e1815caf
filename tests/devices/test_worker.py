from queue import SimpleQueue

import pytest

from gmkit.core.errors import BadInput
from gmkit.core.language.words import Mistyped
from gmkit.devices.worker import Worker, WorkerFailed, WorkerGone

JOBS = "tests.devices.test_worker"


def mistype(parent):
    raise Mistyped("no such word", "wrod", "word")


def divide(parent, by):
    parent.tell("begun")
    parent.tell(1 / by)


def test_any_error_for_the_user_reaches_the_parent():
    with (
        Worker(f"{JOBS}:mistype") as worker,
        pytest.raises(BadInput, match="no such word") as raised,
    ):
        worker.receive(60)
    assert type(raised.value) is Mistyped


@pytest.mark.parametrize(("by", "kinds"), [(2, [str, float, EOFError]), (0, [str, WorkerFailed])])
def test_reports_are_handed_over_in_order_and_the_end_comes_last(by, kinds):
    reports = SimpleQueue()
    with Worker(f"{JOBS}:divide", by, on_report=reports.put):
        for kind in (*kinds, WorkerGone):
            assert type(reports.get(timeout=60)) is kind
