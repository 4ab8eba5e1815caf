import os
import threading
import time
from types import SimpleNamespace

import pytest

from gmkit.devices.radio import PROTOCOLS, Link, LinkState, PortSettings, link, receiver
from gmkit.devices.radio.decoders.meshtastic import HANDSHAKE
from gmkit.devices.radio.ports import Port
from tests.devices.radio.frames import FRAMES, capture
from tests.devices.radio.rigs import Cable, DireWolf, wait_until


@pytest.fixture
def listen(cable, inbox):
    links = []

    def listen(protocol="lines", deliver=inbox):
        links.append(radio := Link(PortSettings(cable.port, protocol), deliver))
        radio.start()
        wait_until(lambda: radio.state is not LinkState.OPENING)
        return radio

    yield listen
    for radio in links:
        radio.close()


@pytest.fixture
def openings(monkeypatch):
    """Counts the attempts to open the port, and makes them frequent."""
    attempts = []
    monkeypatch.setattr(link, "Port", lambda settings: attempts.append(1) or Port(settings))
    monkeypatch.setattr(link, "LOOK_AGAIN_SECONDS", 0.005)
    monkeypatch.setattr(link, "OPEN_AGAIN_SECONDS", 0.005)
    return attempts


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_message_is_read_and_only_a_node_is_ever_written_to(protocol, cable, inbox, listen):
    radio = listen(protocol)
    assert (radio.state, radio.trouble, radio.last_heard) == (LinkState.LISTENING, None, None)
    before = time.monotonic()
    cable.send(FRAMES[protocol]("Мост взят"))
    wait_until(lambda: inbox.texts)
    radio.close()
    assert (inbox.codes, inbox.texts) == (["opened"], ["Мост взят"])
    assert before <= radio.last_heard <= time.monotonic()
    assert radio.state is LinkState.CLOSED
    written = cable.written()
    assert written.startswith(HANDSHAKE) if protocol == "meshtastic" else written == b""


def test_a_node_is_greeted_again_after_a_replug(cable, inbox, listen):
    listen("meshtastic")
    cable.unplug()
    wait_until(lambda: "lost" in inbox.codes)
    cable.plug()
    assert wait_until(cable.written).startswith(HANDSHAKE)
    cable.send(capture("meshtastic_synthetic_node"))
    assert wait_until(lambda: inbox.messages)[0].sender == "Поле 1"


def test_silence_ends_a_line(cable, inbox, listen, monkeypatch):
    monkeypatch.setattr(receiver, "SILENCE_SECONDS", 0.05)
    listen()
    cable.send(b"no ending")
    assert wait_until(lambda: inbox.texts) == ["no ending"]


def test_a_replug_keeps_the_half_line_and_logs_the_gap(cable, inbox, listen, openings):
    radio = listen()
    cable.send(b"one\nhalf")
    wait_until(lambda: inbox.texts)
    cable.unplug()
    wait_until(lambda: len(openings) > 5)
    assert radio.state is LinkState.DOWN
    assert "Check its cable" in str(radio.trouble)
    cable.plug()
    wait_until(lambda: radio.state is LinkState.LISTENING)
    assert radio.trouble is None
    cable.send(b"two\n")
    wait_until(lambda: "two" in inbox.texts)
    story = [getattr(event, "text", None) or event.code for event in inbox.events]
    assert story == ["opened", "one", "half", "lost", "back", "two"]


def test_a_name_that_passes_to_another_device_is_followed(cable, inbox, listen, tmp_path):
    listen()
    (tmp_path / "other").mkdir()
    with Cable(tmp_path / "other") as other:
        (tmp_path / "swap").symlink_to(os.path.realpath(other.port))
        (tmp_path / "swap").replace(cable.port)
        wait_until(lambda: "back" in inbox.codes)
        other.send(b"here\n")
        assert wait_until(lambda: inbox.texts) == ["here"]


def test_a_missing_port_is_noticed_once_and_awaited(cable, inbox, listen, openings):
    cable.unplug()
    radio = listen()
    wait_until(lambda: len(openings) > 5)
    assert "gmkit radio ports" in str(radio.trouble)
    cable.plug()
    wait_until(lambda: "opened" in inbox.codes)
    assert inbox.codes == ["missing", "opened"]


def test_a_busy_port_is_noticed_once_and_taken_when_free(cable, inbox, listen, openings):
    with Port(PortSettings(cable.port)):
        listen()
        wait_until(lambda: len(openings) > 5)
    wait_until(lambda: "opened" in inbox.codes)
    assert inbox.codes == ["busy", "opened"]


def test_a_port_that_opens_but_never_reads_is_noticed_once(inbox, listen, openings, monkeypatch):
    monkeypatch.setattr(Port, "read", lambda port: 1 / 0)
    radio = listen()
    wait_until(lambda: len(openings) > 5)
    radio.close()
    assert inbox.codes == ["lost"]


def test_the_port_is_reopened_after_sleep(inbox, listen, openings, monkeypatch):
    listen()
    hour_later = SimpleNamespace(time=lambda: time.time() + 3600, monotonic=time.monotonic)
    monkeypatch.setattr(link, "time", hour_later)
    wait_until(lambda: "back" in inbox.codes)
    assert (inbox.codes, len(openings)) == (["opened", "slept", "back"], 2)
    assert inbox.events[-1].seconds >= 3600


def test_the_port_is_read_while_delivery_is_stuck(cable, inbox, listen):
    released = threading.Event()
    radio = listen(deliver=lambda batch: released.wait(60) and inbox(batch))
    lines = [f"line {number:05}" for number in range(10_000)]
    # Far more than a pty holds, so this returns only if the link keeps reading.
    cable.send("".join(f"{line}\n" for line in lines).encode())
    assert inbox.events == []
    released.set()
    wait_until(lambda: len(inbox.events) > len(lines))
    radio.close()
    assert inbox.texts == lines


def test_closing_delivers_the_unfinished_line_and_frees_the_port(cable, inbox, listen):
    radio = listen()
    cable.send(b"last words")
    wait_until(lambda: radio.last_heard)
    radio.close()
    assert inbox.texts == ["last words"]
    assert listen().state is LinkState.LISTENING


def test_packets_and_keypad_tones_come_through_dire_wolf(tmp_path, inbox):
    with DireWolf(tmp_path) as tnc, Link(PortSettings(tnc.port, "kiss"), inbox) as radio:
        wait_until(lambda: radio.state is LinkState.LISTENING)
        tnc.packet("FIELD2>APZGMK::STAFF    :Мост взят{02")
        tnc.packet("FIELD2>APZGMK,DIGI*::STAFF    :Мост взят{02")
        tnc.keys("*1207#")
        wait_until(lambda: len(inbox.messages) == 3)
    assert [(message.sender, message.text, message.duplicate) for message in inbox.messages] == [
        ("FIELD2", "Мост взят", False),
        ("FIELD2", "Мост взят", True),
        ("DTMF", "*1207#", False),
    ]


def test_closing_drains_more_than_one_read_holds(monkeypatch, cable):
    sent = [b"report %d\n" % number for number in range(50)]
    waiting, heard = iter(sent), []
    radio = Link(PortSettings(cable.port), heard.extend)
    closing = radio._closing  # Nothing is read before it is told to close.
    monkeypatch.setattr(Port, "read", lambda port: next(waiting, b"") if closing.wait(0.1) else b"")
    with radio:
        wait_until(lambda: radio.state is LinkState.LISTENING)
    assert [event.raw + b"\n" for event in heard if hasattr(event, "raw")] == sent
