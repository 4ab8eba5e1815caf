import struct

import pytest

from gmkit.devices.radio import Notice, PortSettings
from gmkit.devices.radio.decoders import decoder_for
from gmkit.devices.radio.decoders.lines import MAX_LINE_BYTES
from gmkit.devices.radio.decoders.meshtastic import HANDSHAKE, HEARTBEAT
from tests.devices.radio.frames import (
    capture,
    decode,
    field,
    from_radio,
    kiss,
    mesh_packet,
    meshtastic,
    reyax,
)


def said(messages):
    return [(message.sender, message.text) for message in messages]


class TestLines:
    @pytest.mark.parametrize("encoding", ["utf-8", "cp1251", "koi8_r"])
    @pytest.mark.parametrize("told", [True, False])
    def test_capture(self, encoding, told):
        stream = capture(f"synthetic_lines_{encoding}")
        assert said(decode("lines", stream, encoding=encoding if told else None)) == [
            (None, "Поле 1: мост взят, потери 3, просим подкрепление к броду"),
            (None, "F2: Атака"),
        ]

    def test_textmsg_capture(self):
        messages = decode("lines", capture("synthetic_meshtastic_textmsg"))
        assert said(messages) == [("F1", "Мост взят"), ("???", "time: 12:30")]
        assert messages[0].raw == "F1: Мост взят".encode()

    def test_a_textmsg_message_of_two_lines_is_one(self):
        assert said(decode("lines", b"\r\nF1: a\nb\r\n")) == [("F1", "a\nb")]

    @pytest.mark.parametrize("stream", [b"\nF2: go\n", b"\r\nField 2: go\r\n", b"\r\nF2:go\r\n"])
    def test_what_textmsg_would_not_print_stays_whole(self, stream):
        assert said(decode("lines", stream)) == [(None, stream.decode().strip())]

    def test_an_empty_line_long_ago_is_no_sign_of_textmsg(self):
        decoder = decoder_for(PortSettings("COM3"))
        decoder.feed(b"hello\r\n\r\n")
        decoder.flush()
        assert said(decoder.feed(b"F2: go\r\n")) == [(None, "F2: go")]

    def test_any_line_ending_or_none(self):
        messages = decode("lines", b"a\rb\nc\r\n\0d\n\r \n\xef\xbb\xbfe\0")
        assert [message.text for message in messages] == list("abcde")

    def test_an_endless_line_is_cut_between_letters(self):
        text = "!" + "я" * MAX_LINE_BYTES
        messages = decode("lines", text.encode())
        assert [len(message.raw) for message in messages] == [1023, 1024, 2]
        assert "".join(message.text for message in messages) == text

    def test_escapes_and_markup_are_left_as_they_came(self):
        assert said(decode("lines", b"\x1b[2J[bold]\n")) == [(None, "\x1b[2J[bold]")]


class TestReyax:
    def test_capture(self):
        messages = decode("reyax", capture("synthetic_reyax"))
        assert said(messages) == [("50", "HELLO"), ("50", "a,b,-1,2"), ("50", "Мост взят")]
        assert {(message.rssi, message.snr) for message in messages} == {(-99, 40)}
        assert messages[0].raw == b"+RCV=50,5,HELLO,-99,40"

    @pytest.mark.parametrize("text", ["a\r\nb", "+ERR=12\r\n!", "+RCV=7,2,hi,-1,2\r\n!"])
    def test_data_may_look_like_the_protocol(self, text):
        assert said(decode("reyax", reyax(text))) == [("50", text)]

    def test_errors_are_notices_and_replies_are_nothing(self):
        assert decode("reyax", b"+READY\r\n+ERR=12\r\n+OK\r\n+ERR=4\r\n") == [
            Notice("damaged", "COM3", "+ERR=12"),
            Notice("device_error", "COM3", "+ERR=4"),
        ]

    @pytest.mark.parametrize("length", range(4, 60))
    def test_a_cut_frame_never_swallows_the_next(self, length):
        stream = b"+RCV=7,%d,cut" % length + reyax("one") + reyax("two")
        assert said(decode("reyax", stream)) == [("50", "one"), ("50", "two")]


class TestKiss:
    def test_capture(self):
        messages = decode("kiss", capture("direwolf_kiss"))
        # Too short a text for its encoding to be guessed.
        messages[4] = decode("kiss", capture("direwolf_kiss"), encoding="koi8-r")[4]
        escapes = messages.pop(2)
        assert b"esc \xdb\xdc \xdb\xdd \xdb\xdd\xdc end" in escapes.raw
        assert [(m.sender, m.text, m.packet_id, m.routine) for m in messages] == [
            ("FIELD1-7", "Bridge taken", "01", False),
            ("FIELD2", "Мост взят, потери 3", "02", False),
            ("FIELD2", "Атака Ы", None, False),
            ("FIELD2", "юг Ш ш", None, False),
            ("FIELD1-7", "Bridge taken", "01", False),
            ("FIELD1-7", "Bridge taken", "01", False),
            ("STAFF", "ack01", None, True),
            ("FIELD1-7", "!5545.00N/03737.00E[at the ford", None, True),
        ]

    def test_an_escape_is_undone_once(self):
        messages = decode("kiss", capture("direwolf_kiss"), encoding="cp1251")
        assert messages[2].text.encode("cp1251") == b"esc \xc0 \xdb \xdb\xdc end"

    def test_kissutil_capture(self):
        first, second = decode("kiss", capture("kissutil_tx"))
        assert (first.text, second.sender) == ("Мост взят", "FIELD2")

    def test_dtmf_capture(self):
        assert said(decode("kiss", capture("direwolf_dtmf_kiss"))) == [("DTMF", "*1207#")]

    @pytest.mark.parametrize(
        ("payload", "text", "routine"),
        [
            (":STAFF    :go{AB}CD\r", "go", False),
            (":STAFF    :a {b} c d", "a {b} c d", False),
            (":STAFF    :acked{7", "acked", False),
            (":STAFF    :rej7", "rej7", True),
            ("t1207", "t1207", False),
            ("!!! tanks at the bridge", "!!! tanks at the bridge", False),
            ("'tis but a scratch", "'tis but a scratch", False),
            ("@092345z4903.50N/07201.75W>", "@092345z4903.50N/07201.75W>", True),
            ("=/5L!!<*e7>7P[", "=/5L!!<*e7>7P[", True),
        ],
    )
    def test_payloads(self, payload, text, routine):
        (message,) = decode("kiss", kiss(payload))
        assert (message.text, message.routine) == (text, routine)

    def test_a_mic_e_position_is_routine(self):
        assert decode("kiss", kiss('`(_fn"Oj/', destination="S32U6T"))[0].routine

    def test_data_is_read_from_any_channel_and_commands_are_not(self):
        stream = kiss("second", command=0x10) + kiss("command", command=0x01)
        assert said(decode("kiss", stream)) == [("FIELD1", "second")]

    def test_a_frame_left_unfinished_is_not_passed_off_as_whole(self):
        assert decode("kiss", kiss("tank 12")[:-2]) == []


class TestMeshtastic:
    @pytest.fixture
    def decoder(self):
        return decoder_for(PortSettings("COM3", "meshtastic"))

    def test_capture(self):
        messages = decode("meshtastic", capture("meshtastic_synthetic_node"))
        assert [(m.packet_id, m.text) for m in messages] == [
            ("100", "Bridge taken"),
            ("101", "Мост взят — Ôé\nвторая строка"),
        ]
        assert {(m.sender, m.address, m.rssi, m.snr) for m in messages} == {
            ("Поле 1", "!a1b2c3d4", -97, 6.25)
        }

    def test_a_stranger_goes_by_id_until_it_announces_a_name(self):
        stream = meshtastic("a") + mesh_packet(4, field(3, b"F1")) + meshtastic("b")
        assert said(decode("meshtastic", stream)) == [("!a1b2c3d4", "a"), ("F1", "b")]

    def test_positions_and_telemetry_are_left_out(self):
        assert decode("meshtastic", mesh_packet(3, b"here") + mesh_packet(67, b"volts")) == []

    def test_a_signal_that_is_absent_or_no_number_is_none(self):
        not_a_number = b"\x45" + struct.pack("<f", float("nan"))
        messages = decode("meshtastic", meshtastic("a") + meshtastic("b", extra=not_a_number))
        assert [(message.rssi, message.snr) for message in messages] == [(None, None)] * 2

    def test_an_id_may_look_like_a_header(self):
        stream = meshtastic("a", packet_id=0x7F00C394) + meshtastic("b")
        assert [message.text for message in decode("meshtastic", stream)] == ["a", "b"]

    def test_a_cut_text_is_not_filled_with_the_next_frame(self):
        stream = meshtastic("a long report")[:-8] + meshtastic("next")
        assert [message.text for message in decode("meshtastic", stream)] == ["next"]

    def test_we_greet_as_the_official_client_does(self):
        official = capture("meshtastic_official_client_tx")
        # All but the length and the request's own number.
        assert (HANDSHAKE[:35], HANDSHAKE[36]) == (official[:35], official[36])
        assert HEARTBEAT in official

    def test_a_silent_node_is_asked_ever_more_rarely(self, decoder):
        assert [now for now in range(60) if decoder.outgoing(now) == HANDSHAKE] == [0, 3, 9, 21, 45]

    def test_a_node_is_not_interrupted_while_it_answers(self, decoder):
        decoder.outgoing(0)
        decoder.feed(from_radio(4, field(1, 7)))
        assert [decoder.outgoing(3), decoder.outgoing(6)] == [HEARTBEAT, HANDSHAKE]

    def test_heartbeats_follow_the_handshake_until_a_reboot(self, decoder):
        decoder.outgoing(0)
        decoder.feed(from_radio(7, 12345))
        sent = {now: data for now in range(700) if (data := decoder.outgoing(now))}
        assert sent == {300: HEARTBEAT, 600: HEARTBEAT}
        decoder.feed(from_radio(8, 1))
        assert decoder.outgoing(700) == HANDSHAKE
