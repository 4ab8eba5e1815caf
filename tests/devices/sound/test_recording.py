import random

import pytest

from gmkit.core.errors import BadInput
from gmkit.core.i18n import speaking
from gmkit.devices.sound import SoundInfo, inspect
from tests.devices.sound.samples import FORMATS, tone

ID3_TAG = b"ID3\x03\0\0\0\0\x10\0" + bytes(2048)


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize(("rate", "channels"), [(44_100, 1), (48_000, 2), (8000, 1)])
def test_length_and_peak_are_read_from_each_format(kind, rate, channels):
    info = inspect(tone(seconds=1, kind=kind, rate=rate, channels=channels))
    assert info.seconds == pytest.approx(1, abs=0.01)
    assert info.peak == pytest.approx(0.5, abs=0.06)


@pytest.mark.parametrize("subtype", ["PCM_U8", "PCM_24", "FLOAT", "ULAW"])
def test_any_common_wav_will_do(subtype):
    assert inspect(tone(subtype=subtype)).peak == pytest.approx(0.5, abs=0.03)


def test_silence_is_a_way_to_switch_a_cue_off():
    assert inspect(tone(seconds=1, level=0)) == SoundInfo(1, 0)


def test_tags_round_an_mp3_do_no_harm():
    assert inspect(ID3_TAG + tone(kind="MP3") + b"TAG" + bytes(125)).seconds >= 0.3


def test_a_wav_that_was_written_to_a_pipe_has_no_length_and_is_whole():
    wav = tone()
    size = wav.index(b"data") + 4
    assert inspect(wav[:size] + b"\xff" * 4 + wav[size + 4 :]).seconds == pytest.approx(0.3)


@pytest.mark.parametrize("kind", ["WAV", "MP3", "FLAC"])
@pytest.mark.parametrize("part", [0.5, 0.9])
def test_a_cut_file_has_the_length_that_will_play(kind, part):
    whole = tone(seconds=5, kind=kind)
    assert inspect(whole[: int(len(whole) * part)]).seconds == pytest.approx(5 * part, abs=0.3)


@pytest.mark.parametrize("part", [0.5, 0.9])
def test_a_cut_ogg_is_refused(part):
    whole = tone(seconds=5, kind="OGG")
    with pytest.raises(BadInput, match="cut short"):
        inspect(whole[: int(len(whole) * part)])


def test_any_damaged_byte_of_an_ogg_is_found_before_it_can_crash_the_decoder():
    whole = tone(seconds=0.1, kind="OGG")
    for at in range(len(b"OggS"), len(whole)):
        with pytest.raises(BadInput, match="damaged"):
            inspect(whole[:at] + bytes([whole[at] ^ 0x80]) + whole[at + 1 :])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (bytes, "empty"),
        (lambda: b"<html>Not found</html>", "not WAV, MP3, OGG or FLAC"),
        (lambda: tone(seconds=0), "no sound"),
        (lambda: tone(kind="OGG", rate=48_000, subtype="OPUS"), "Opus sound cannot be played"),
        (lambda: b"\0\0\0\x20ftypM4A " + bytes(100), "M4A sound cannot be played"),
        (lambda: tone(seconds=601, kind="FLAC", rate=8000, level=0), "longer than 10 min"),
        (lambda: bytes(50_000_001), "larger than 50 MB"),
    ],
)
def test_a_refusal_names_its_cause(make, cause):
    with pytest.raises(BadInput, match=cause):
        inspect(make())


def test_a_refusal_speaks_russian():
    with speaking("ru"), pytest.raises(BadInput, match="файл пуст"):
        inspect(b"")


@pytest.mark.parametrize("kind", FORMATS)
def test_a_damaged_file_is_read_or_refused_and_nothing_worse(kind):
    dice, whole, refused = random.Random(1), tone(seconds=0.1, kind=kind), 0
    for _ in range(60):
        damaged = bytearray(whole[: dice.choice([len(whole), dice.randrange(1, 200)])])
        damaged[dice.randrange(len(damaged))] = dice.randrange(256)
        try:
            assert inspect(bytes(damaged)).seconds > 0
        except BadInput:
            refused += 1
    assert refused
