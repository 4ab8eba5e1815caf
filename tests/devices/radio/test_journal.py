"""From the port to the journal, through the real `gmkit radio listen`."""

import json
import signal
import time

import pytest

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.cli import main
from gmkit.core.history.common_facts import Heard
from gmkit.core.time.calendar import SETUP, Moment
from gmkit.core.time.instant import Instant
from gmkit.core.view import Audience
from gmkit.core.views.agenda import agenda
from gmkit.render.script import script
from tests.devices.radio.frames import capture, line, meshtastic
from tests.devices.radio.listener import Listener
from tests.devices.radio.rigs import Cable, DireWolf, wait_until


@pytest.fixture
def game(tmp_path):
    new_game(path := tmp_path / "game.db", seed=1)
    return path


def state_of(session, unit):
    return session.look().state.pieces[unit].state


def offered(session):
    lines = (item.line for item in agenda(session.look(), Audience.ROOM))
    return [line for line in lines if line.startswith("accept")]


def test_a_line_is_logged_before_the_start_and_in_a_pause(game, cable, capsys):
    with Listener(game, cable.port) as radio:
        sent = time.time()
        cable.send(line("Проверка связи"))
        radio.heard(1)
        radio.session.script("start\n@1/05:00")
        cable.send(line("Мост взят") + line("Мост взят"))
        assert radio.heard(3)[0].raw == "Проверка связи".encode().hex()
        early, late, _repeat = [entry for entry in radio.entries if entry.kind == "radio"]
        assert (early.at, late.at) == (SETUP, Moment(1, 300))
        assert sent <= early.wall <= late.wall <= time.time()
        assert radio.stop() == 0
        assert radio.printed.count("Мост взят") == 1
    assert main(["-f", str(game), "log", "--json"]) == 0
    log = [row for row in json.loads(capsys.readouterr().out) if row["kind"] == "radio"]
    assert [(row["text"], row["sender"], row.get("duplicate", False)) for row in log] == [
        ("Проверка связи", None, False),
        ("Мост взят", None, False),
        ("Мост взят", None, True),
    ]


# Each stream, how many messages it holds, and the sender and text of its last.
CAPTURES = {
    "lines": [
        ("synthetic_meshtastic_textmsg", 2, "???", "time: 12:30"),
        ("synthetic_lines_utf-8", 2, None, "F2: Атака"),
        ("synthetic_lines_cp1251", 2, None, "F2: Атака"),
        ("synthetic_lines_koi8_r", 2, None, "F2: Атака"),
    ],
    "reyax": [("synthetic_reyax", 3, "50", "Мост взят")],
    "kiss": [
        ("direwolf_kiss", 9, "FIELD1-7", "!5545.00N/03737.00E[at the ford"),
        ("direwolf_dtmf_kiss", 1, "DTMF", "*1207#"),
        ("kissutil_tx", 2, "FIELD2", "esc А Ы end"),
    ],
    "meshtastic": [("meshtastic_synthetic_node", 2, "Поле 1", "Мост взят — Ôé\nвторая строка")],
}


@pytest.mark.parametrize("protocol", CAPTURES)
def test_each_captured_stream(game, cable, protocol):
    with Listener(game, cable.port, "--protocol", protocol) as radio:
        total = 0
        for stream, count, sender, text in CAPTURES[protocol]:
            cable.send(capture(stream))
            last = radio.heard(total := total + count)[-1]
            assert (last.sender, last.text) == (sender, text)
        assert radio.stop() == 0
        assert len(radio.messages) == total
        signals = {"reyax": (-99, 40), "meshtastic": (-97, 6.25)}
        assert (last.rssi, last.snr) == signals.get(protocol, (None, None))
        assert bool(cable.written()) == (protocol == "meshtastic")


def test_audio_through_dire_wolf_becomes_messages_and_proposals(game, tmp_path):
    with DireWolf(tmp_path) as air, Listener(game, air.port, "--protocol", "kiss") as radio:
        radio.session.script("start\n@1/01:00")
        air.packet("FIELD2-7>APZGMK::STAFF    :Мост взят{02")
        air.packet("FIELD2-7>APZGMK::STAFF    :Мост взят{02")
        air.keys("*1208#")
        air.keys("*13*1209#")
        first, repeat, keyed, rekeyed = radio.heard(4)
        assert (first.sender, first.speaker, first.text) == ("FIELD2-7", "bridge", "Мост взят")
        assert (first.duplicate, repeat.duplicate) == (False, True)
        assert (keyed.text, keyed.proposal) == ("*1208#", "exhaust 8")
        assert rekeyed.proposal == "exhaust 9"


def test_a_proposal_changes_nothing_until_it_is_accepted(game, cable):
    with Listener(game, cable.port) as radio:
        session = radio.session
        session.script("start\n@1/01:00")
        before = session.rules.report(session.look())
        said = ["*1208#", "*1208#", "захватить 9", "end defeat", "force kill zuev because x"]
        cable.send(b"".join(map(line, [*said, "*1299#", "*128#", "undo"])))
        radio.heard(8)
        assert session.rules.report(session.look()) == before
        exhaust, captured = offered(session)
        session.script("@1/01:30")
        assert session.submit(exhaust).entry.at == Moment(1, 60)
        session.submit(captured.replace("accept", "dismiss"))
        assert (state_of(session, "8"), state_of(session, "9")) == ("exhausted", "ready")
        assert offered(session) == []
        session.submit("undo")
        assert offered(session) == [captured]


def test_a_code_is_spelled_out_in_the_masters_language(game, cable):
    with Listener(game, cable.port, "--lang", "ru") as radio:
        cable.send(line("*1207#") + line("*120809#") + line("*32#"))
        assert [m.proposal for m in radio.heard(3)] == ["истощить 7", "истощить 8 9", "пал мост"]
        radio.stop()
        assert "истощить 7" in radio.printed


def test_markup_and_escapes_stay_text(game, cable, capsys):
    text = "\x1b[2J[bold]<b>[/x]\x07 {line}"
    with Listener(game, cable.port) as radio:
        cable.send(line(text) + line(f"radio {text}"))
        assert radio.heard(2)[0].text == text
        radio.stop()
        shown = [radio.printed]
    for command in ("log", "status"):
        assert main(["-f", str(game), command]) == 0
        shown.append(capsys.readouterr().out)
    assert all("␛[2J[bold]<b>[/x]␇ {line}" in screen for screen in shown[:2])
    assert not any("\x1b" in screen or "\x07" in screen for screen in shown)


def test_a_missing_port_is_waited_for_and_a_replug_is_logged(game, tmp_path):
    cable = Cable(tmp_path)
    with Listener(game, cable.port) as radio:
        with cable:
            wait_until(lambda: "opened" in radio.codes)
            cable.send(line("before"))
            radio.heard(1)
        wait_until(lambda: "lost" in radio.codes)
        with cable:
            wait_until(lambda: "back" in radio.codes)
            cable.send(line("after"))
            assert [message.text for message in radio.heard(2)] == ["before", "after"]
            assert radio.stop() == 0
        assert radio.codes == ["missing", "opened", "lost", "back"]
        assert "`gmkit radio ports`" in radio.complaints


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_loses_nothing_that_was_sent(game, cable, name):
    texts = [f"report {number}" for number in range(300)]
    with Listener(game, cable.port) as radio:
        with radio.session.journal.writing():  # Nothing can be saved until the signal has come.
            cable.send(b"".join(map(line, texts)) + b"half a li")
            radio.process.send_signal(getattr(signal, name))
        assert radio.process.wait(30) == 0
        assert [message.text for message in radio.messages] == [*texts, "half a li"]


def test_the_logger_fires_nothing_that_is_due(game, cable):
    with Session.open(game, lambda: Instant.now().plus(-25 * 60)) as earlier:
        earlier.submit("start")
    with Listener(game, cable.port) as radio:
        cable.send(line("good night"))
        radio.heard(1)
        radio.stop()
        *_, opened, heard = radio.entries
        assert opened.kind == "link"
        assert Moment(1, 1500) <= heard.at < Moment(1, 1560)
        assert "dusk" not in [entry.kind for entry in radio.entries]
        radio.session.tick()
        assert [entry.at for entry in radio.entries if entry.kind == "dusk"] == [Moment(1, 1200)]


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--protocol", "kis"], "Did you mean kiss?"),
        (["--baud", "11520"], "Did you mean 115200?"),
        (["-f", "no-such-game.db"], "There is no game"),
    ],
)
def test_bad_options_are_refused_at_once(game, cable, capsys, words, complaint):
    assert main(["-f", str(game), "radio", "listen", "--port", cable.port, *words]) == 2
    assert complaint in capsys.readouterr().err


def test_ports_are_listed(monkeypatch, capsys):
    monkeypatch.setattr("gmkit.cli.radio.list_inputs", list)  # Whatever this machine has.
    from serial.tools import list_ports, list_ports_common

    port = list_ports_common.ListPortInfo("COM7", skip_link_detection=True)
    port.description = "USB [serial]"
    monkeypatch.setattr(list_ports, "comports", lambda: [port])
    assert main(["radio", "ports"]) == 0
    assert capsys.readouterr().out.split() == ["COM7", "USB", "[serial]"]


def proposals(session):
    messages = (entry.find(Heard) for entry in session.look().timeline.entries)
    return [(message.text, message.proposal) for message in messages if message]


def test_a_piece_proposes_nothing_a_full_stop_blocks_nothing_and_the_script_agrees(game, cable):
    with Listener(game, cable.port) as radio:
        radio.session.script("start\n@1/05:00")
        cable.send(line("exhaust 7.") + line("\aexhaust 8") + line("Thanks.") + b"exhaust 1")
        radio.heard(4)
        cable.send(line("6"))
        radio.heard(5)
        heard = proposals(radio.session)
        assert [offer for _text, offer in heard] == ["exhaust 7", "exhaust 8", None, None, None]
        assert [text for text, _offer in heard[2:]] == ["Thanks.", "exhaust 1", "6"]
        assert heard[0][0] == "exhaust 7."
        assert radio.stop() == 0
        assert "«exhaust 1» may be only a piece" in radio.complaints
        radio.session.submit("accept")
        text = script(radio.session.look())
    new_game(again := game.with_name("again.db"), seed=1)
    with Session.open(again) as rebuilt:
        rebuilt.script(text)
        assert proposals(rebuilt) == heard
        assert state_of(rebuilt, "7") == "exhausted"


def test_a_message_that_a_node_kept_is_stamped_when_the_node_heard_it(game, cable):
    with Listener(game, cable.port, "--protocol", "meshtastic") as radio:
        heard = int(time.time() - 200)
        cable.send(meshtastic("exhaust 7", extra=b"\x3d" + heard.to_bytes(4, "little")))
        radio.heard(1)
        assert [entry.wall for entry in radio.entries if entry.kind == "radio"] == [heard]
