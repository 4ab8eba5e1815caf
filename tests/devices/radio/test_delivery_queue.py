import pytest

from gmkit.devices.radio import Notice, RadioMessage, delivery_queue
from gmkit.devices.radio.delivery_queue import DeliveryQueue
from tests.devices.radio.rigs import Inbox, wait_until


class Journal(Inbox):
    """Refuses everything while `full`, and always a batch with the text "poison"."""

    full = False
    refusals = 0

    def __call__(self, batch):
        if self.full or RadioMessage("poison") in batch:
            self.refusals += 1
            raise OSError("disk full")
        super().__call__(batch)


@pytest.fixture
def journal():
    return Journal()


@pytest.fixture
def post(journal, monkeypatch):
    monkeypatch.setattr(delivery_queue, "RETRY_SECONDS", 0.002)
    post = DeliveryQueue("COM3", journal)
    post.start()
    yield post
    post.close()


def test_nothing_is_lost_or_doubled_while_everything_is_refused(post, journal):
    journal.full = True
    post.send([RadioMessage(text) for text in "abc"])
    wait_until(lambda: journal.refusals > 50)
    assert post.trouble == Notice("unsaved", "COM3", "disk full", dropped=3)
    journal.full = False
    post.close()
    assert journal.texts == ["a", "b", "c"]
    assert (journal.codes, post.trouble) == ([], None)


def test_an_event_that_is_always_refused_is_given_up_aloud(post, journal):
    post.send([RadioMessage("poison")])
    for text in "abcd":
        post.send([RadioMessage(text)])
        wait_until(lambda text=text: text in journal.texts)
    post.close()
    assert journal.texts == list("abcd")
    assert Notice("unsaved", "COM3", "disk full", dropped=1) in journal.events


def test_closing_ends_even_if_nothing_can_be_delivered(post, journal):
    journal.full = True
    post.send([RadioMessage("a"), RadioMessage("b")])
    post.close()
    assert post.trouble.dropped == 2


def test_the_backlog_is_bounded_and_its_overflow_counted(post, journal, monkeypatch):
    monkeypatch.setattr(delivery_queue, "MAX_WAITING", 5)
    post.send([RadioMessage(str(number)) for number in range(8)])
    post.close()
    assert journal.texts == list("01234")
    assert journal.events[-1].dropped == 3
