from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmkit.devices.radio import PROTOCOLS, PortSettings, RadioMessage
from gmkit.devices.radio.decoders import decoder_for
from tests.devices.radio.frames import FRAMES, decode

pytestmark = pytest.mark.parametrize("protocol", PROTOCOLS)

# Random bytes alone would hardly ever come near a frame.
SPLINTERS = {
    "lines": [b"\r", b"\n", b"\r\n", b"F1: ", b"\0", b"x" * 1020, "я".encode() * 511],
    "reyax": [b"+RCV=", b"+RCV=1,9,", b"+RCV=1,240,", b",-9,4", b"\r\n", b"+OK", b"+ERR=1"],
    "kiss": [b"\xc0", b"\xc0\0", b"\xdb", b"\xdc", b"\x82" * 7, b"\x03\xf0", b"x" * 4290],
    "meshtastic": [b"\x94", b"\x94\xc3", b"\x94\xc3\0", b"\x94\xc3\x02\0", b"\x12", b"\xff" * 9],
}
TEXTS = st.text("abяЁД 12,*#", max_size=40).map(lambda text: f"Мост {text}.")


@st.composite
def damaged(draw, frames):
    frame = draw(frames)
    start = draw(st.integers(0, len(frame)))
    end = draw(st.just(len(frame)) | st.integers(start, len(frame)))
    return frame[:start] + draw(st.binary(max_size=2)) + frame[end:]


def noise(protocol):
    frames = TEXTS.map(FRAMES[protocol])
    pieces = st.binary(max_size=30) | st.sampled_from(SPLINTERS[protocol]) | damaged(frames)
    return st.lists(pieces | frames, max_size=8).map(b"".join)


@given(st.data())
def test_any_split_gives_the_same_messages(protocol, data):
    stream = data.draw(noise(protocol))
    cuts = sorted(data.draw(st.lists(st.integers(0, len(stream)))))
    whole = decode(protocol, stream)
    assert decode(protocol, *(stream[a:b] for a, b in pairwise([0, *cuts, None]))) == whole
    assert decode(protocol, *(bytes([byte]) for byte in stream)) == whole


@given(st.data())
def test_any_bytes_give_text_that_can_be_stored(protocol, data):
    stream = data.draw(st.binary(max_size=600) | noise(protocol))
    for event in decode(protocol, stream):
        if isinstance(event, RadioMessage):
            assert event.text.encode().decode() == event.text
            assert event.raw.strip(b"\xc0") in stream


@given(st.data(), TEXTS)
def test_a_good_frame_after_any_noise_is_read(protocol, data, text):
    # A bare line has no mark at its start, so noise with no line end would be a part of it.
    before = data.draw(noise(protocol)) + (b"\r" if protocol == "lines" else b"")
    frame = FRAMES[protocol](text)
    assert decode(protocol, before + frame)[-1].text == text


def test_a_whole_frame_is_read_without_waiting_for_silence(protocol):
    decoder = decoder_for(PortSettings("COM3", protocol))
    assert [message.text for message in decoder.feed(FRAMES[protocol]("ВОДА ЕД"))] == ["ВОДА ЕД"]


def test_buffers_are_bounded(protocol):
    for splinter in SPLINTERS[protocol]:
        decoder = decoder_for(PortSettings("COM3", protocol))
        decoder.feed(splinter + b"x" * 10_000)
        assert len(decoder.pending) < 5000
        decoder.feed(splinter * (10_000 // len(splinter)))
        assert len(decoder.pending) < 5000
