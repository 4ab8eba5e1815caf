import pytest

from gmkit.devices.radio import Notice, PortSettings, RadioMessage, rate_limiter
from gmkit.devices.radio.decoders.lines import LinesDecoder
from gmkit.devices.radio.rate_limiter import RateLimiter
from gmkit.devices.radio.receiver import Receiver
from tests.devices.radio.frames import capture, field, kiss, mesh_packet, meshtastic, reyax


def receiver(protocol="lines"):
    return Receiver(PortSettings("COM3", protocol))


def hear(receiver, data, now):
    return receiver.hear(data, now, 1_000_000 + now)


def repeats(protocol, *heard):
    radio = receiver(protocol)
    return [message.duplicate for now, data in heard for message in hear(radio, data, now)]


def test_silence_ends_a_line_and_it_is_stamped_with_its_last_byte():
    radio = receiver()
    assert hear(radio, b"mo", 0) + hear(radio, b"", 1) + hear(radio, b"st", 1.2) == []
    (message,) = hear(radio, b"", 3)
    assert (message.text, message.at) == ("most", 1_000_001.2)


def test_retries_and_digipeated_copies_are_repeats():
    marks = repeats("kiss", (0, capture("direwolf_kiss")))
    assert [index for index, duplicate in enumerate(marks) if duplicate] == [5, 6]


def test_a_numbered_message_is_a_repeat_for_minutes():
    first, second = kiss(":STAFF    :go{1"), kiss(":STAFF    :go{2")
    other = kiss(":STAFF    :go{1", source="FIELD2")
    heard = (0, first), (1, second), (2, other), (63, first), (650, first), (2000, first)
    assert repeats("kiss", *heard) == [False, False, False, True, True, False]


def test_a_line_said_again_and_again_is_news_twice_a_minute():
    heard = [(now, b"attack\n") for now in (0, 20, 29, 31, 40)]
    assert repeats("lines", *heard) == [False, True, True, False, True]


def test_a_meshtastic_repeat_is_known_by_ids_even_after_a_renaming():
    renamed = mesh_packet(4, field(2, b"Field"))
    heard = meshtastic("go"), renamed, meshtastic("go"), meshtastic("go", packet_id=2)
    assert repeats("meshtastic", *enumerate(heard)) == [False, True, False]


def test_a_minute_at_full_speed_loses_no_line():
    radio, per_second = receiver(), 115200 // 10 // 10
    events = []
    for second in range(60):
        lines = (b"%02d %05d\r\n" % (second, number) for number in range(per_second))
        events += hear(radio, b"".join(lines), second)
    assert len(events) == 60 * per_second
    assert all(isinstance(event, RadioMessage) for event in events)


@pytest.mark.parametrize(("size", "most"), [(2, 72_000 + 7200), (1000, 1000 + 900)])
def test_an_hour_of_flood_is_bounded(size, most):
    gate = RateLimiter("COM3")
    offered = [tick / 30 for tick in range(3600 * 30)]
    admitted = sum(gate.admits(size, now, fresh=True) for now in offered)
    assert most - 5 <= admitted <= most


@pytest.fixture
def small_burst(monkeypatch):
    monkeypatch.setattr(rate_limiter, "BURST_MESSAGES", 100)


@pytest.mark.usefixtures("small_burst")
def test_a_flood_is_noticed_once_and_counted():
    radio = receiver()
    events = []
    for second in range(10):
        events += hear(radio, b"".join(b"%d %d\n" % (second, n) for n in range(150)), second)
    assert radio.trouble.code == "flood"
    events += hear(radio, b"", 60)
    notices = [event for event in events if isinstance(event, Notice)]
    assert [(notice.code, notice.dropped) for notice in notices] == [
        ("flood", 50),
        ("flood_over", 1500 - (len(events) - 2)),
    ]
    assert radio.trouble is None


@pytest.mark.usefixtures("small_burst")
def test_a_stuck_sender_drowns_nobody_else_and_closing_gives_the_count():
    radio = receiver()
    *_, last, flood = hear(radio, b"stuck\n" * 500 + b"help\n", 0)
    assert (last.text, flood.code) == ("help", "flood")
    assert radio.finish() == [Notice("flood_over", "COM3", dropped=402)]


def test_an_error_that_the_radio_keeps_repeating_is_noticed_once():
    radio = receiver("reyax")
    noticed = [now for now in (0, 1, 20, 40, 100) if hear(radio, b"+ERR=12\r\n", now)]
    assert noticed == [0, 100]


def test_the_wrong_protocol_is_noticed_once_and_forgiven():
    radio = receiver("reyax")
    events = [event for now in range(20) for event in hear(radio, kiss("hello"), now)]
    assert events == [radio.trouble] == [Notice("garbled", "COM3", "reyax, 115200")]
    hear(radio, reyax("hello"), 21)
    assert radio.trouble is None


def test_a_stray_byte_is_no_trouble():
    radio = receiver("kiss")
    assert hear(radio, b"\xff", 0) + hear(radio, b"", 100) == []


def test_a_node_that_never_answers_is_noticed():
    radio = receiver("meshtastic")
    radio.outgoing(0)
    assert hear(radio, b"", 4) == []
    assert [notice.code for notice in hear(radio, b"", 6)] == ["silent"]


def test_a_decoder_that_raises_loses_no_bytes(monkeypatch):
    radio = receiver()
    hear(radio, b"half ", 0)
    with monkeypatch.context() as patch:
        patch.setattr(LinesDecoder, "_read", lambda *arguments: 1 / 0)
        notice, message = hear(radio, b"a line\n", 1)
    assert (notice.code, message.raw) == ("garbled", b"half a line\n")
    assert [message.text for message in hear(radio, b"next\n", 2)] == ["next"]


def cuts(*heard):
    """For each message, whether it may be cut. Two seconds of silence follow each piece."""
    radio = receiver()
    steps = (step for now, data in heard for step in ((data, now), (b"", now + 2)))
    return [message.cut for step in steps for message in hear(radio, *step)]


def test_both_pieces_of_a_line_may_be_cut_and_the_next_line_is_whole():
    heard = (0, b"hello\n"), (10, b"exhaust 1"), (13, b"6\n"), (16, b"exhaust 2\n")
    assert cuts(*heard) == [False, True, True, False]


def test_a_lost_rest_does_not_cast_doubt_on_a_later_line():
    assert cuts((0, b"hello\n"), (10, b"exhaust 1"), (40, b"wound 2\n")) == [False, True, False]


def test_a_modem_that_ends_no_lines_is_believed_and_soon_after_a_greeting_that_did():
    reports = [(30 * n, b"exhaust %d" % n) for n in range(1, 6)]
    assert cuts(*reports) == [False] * 5
    assert cuts((0, b"READY\r\n"), *reports) == [False, True, True, True, False, False]


def test_what_a_closed_port_or_the_length_limit_ends_may_be_cut():
    radio = receiver()
    hear(radio, b"exhaust 1", 0)
    assert [message.cut for message in radio.disconnect(0.1)] == [True]
    assert cuts((0, b"x" * 1024 + b"exhaust 1\n")) == [True, True]


def test_a_whole_line_is_no_repeat_of_its_piece():
    radio = receiver()
    hear(radio, b"hello\nexhaust 1", 0)
    hear(radio, b"", 2)
    [again] = hear(radio, b"exhaust 1\n", 20)
    assert (again.duplicate, again.cut) == (False, False)


@pytest.mark.parametrize(
    ("arrives", "age", "believed"),
    [(1, 300, True), (1, -300, False), (1, 86_400, False), (1, 1_000_001, False), (90, 300, False)],
)
def test_a_nodes_clock_dates_only_a_recent_backlog(arrives, age, believed):
    radio, now = receiver("meshtastic"), 1_000_000 + arrives
    hear(radio, meshtastic("first"), 0)
    rx_time = b"\x3d" + (now - age).to_bytes(4, "little")
    [message] = hear(radio, meshtastic("kept", extra=rx_time), arrives)
    assert message.at == (now - age if believed else now)


def test_a_relayed_packet_is_its_first_senders_whichever_gateway_brings_it():
    messages = hear(receiver("kiss"), capture("synthetic_kiss_third_party"), 0)
    assert [(m.sender, m.text, m.duplicate) for m in messages] == [
        ("FIELD2", "exhaust 7", False),
        ("FIELD2", "exhaust 7", True),
    ]
    [twice] = hear(receiver("kiss"), kiss("}GATE>APRS,X*:}FIELD2>APRS::HQ       :ack1"), 0)
    assert (twice.sender, twice.routine) == ("FIELD2", True)
