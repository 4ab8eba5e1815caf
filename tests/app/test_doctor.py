import os
import shutil
import wave
from pathlib import Path

import pytest

from gmkit.devices.sound import bundled
from gmkit.devices.sound.recording import decode
from tests.devices.radio.rigs import Cable
from tests.devices.sound.ear import listening
from tests.play import DRILL


@pytest.fixture
def edited(gmkit):
    """What the doctor says of the bundled scenario, with one change in one of its files."""

    def check(file, old, new, status=0):
        gmkit("scenario")
        text = Path(file).read_text("utf-8")
        assert old in text
        Path(file).write_text(text.replace(old, new), "utf-8")
        return gmkit("doctor", "--mute", "--scenario", "scenario.toml", status=status).said

    return check


@pytest.fixture
def ear(tmp_path_factory, monkeypatch):
    with listening(tmp_path_factory.mktemp("ear")) as ear:
        for name, value in ear.env.items():
            monkeypatch.setenv(name, value)
        yield ear


def record(name, samples):
    with wave.open(name, "wb") as sound:
        sound.setparams((2, 2, 44_100, 0, "NONE", ""))
        sound.writeframes(samples)
    return Path(name).read_bytes()


def test_with_no_game_and_no_speaker_it_warns_and_writes_nothing(gmkit, ear, tmp_path):
    ear.unplug()
    said = gmkit("doctor").said
    assert "units: 72, supply: 15004 roub." in said
    assert "connect a speaker" in said
    assert said.endswith("1 warning")
    assert list(tmp_path.iterdir()) == []


def test_the_test_cue_reaches_the_speaker_whole(gmkit, ear):
    assert gmkit("doctor").said.endswith("No fault found")
    ear.wait_for(bytes(decode(bundled("warning"))))


def test_a_games_own_cue_is_played_on_request_and_none_unasked_in_play(gmkit, ear):
    bugle = record("bugle.wav", bytes(range(256)) * 100)
    Path("own.toml").write_text('[sounds]\nlights-out = "bugle.wav"')
    gmkit("new", "--scenario", "own.toml")
    gmkit("do", "start")
    before = Path("game.db").read_bytes()
    assert "No test plays while the clock runs" in gmkit("doctor").said
    assert not any(ear.heard)
    assert "lights-out: 00:00, your own" in gmkit("doctor", "--play", "lights-out").said
    ear.wait_for(bytes(decode(bugle)))
    assert Path("game.db").read_bytes() == before


@pytest.mark.parametrize(
    ("file", "old", "new", "warning"),
    [
        ("roster.csv", "orlov,171", "orlov,170.5", "mend the supply column by +0.50"),
        ("roster.csv", "rudnev", "nosov", "Руднев has no units"),
        ("roster.csv", "\n70,", "\nR-70,", "cannot report R-70"),
        ("scenario.toml", 'post = "bridge"\nleads', "# leads", "no commander at the bridge"),
        ("scenario.toml", '"fall bely"', '"fall bleh"', "Keypad code 31, «fall bleh»"),
    ],
)
def test_a_doubtful_scenario_is_one_warning(edited, file, old, new, warning):
    said = edited(file, old, new)
    assert warning in said
    assert said.endswith("1 warning")


def test_an_officer_whom_the_first_barrage_would_kill(gmkit):
    gmkit("new", "--scenario", DRILL / "scenario.toml")
    gmkit("do", "transfer 2-4 panin")
    assert "Орлов has no piece in reserve" in gmkit("doctor", "--mute").said


def test_a_broken_scenario_is_a_fault_and_the_rest_is_still_checked(edited):
    said = edited("scenario.toml", "per_day = 1", "per_dya = 1", status=2)
    assert "Did you mean per_day?" in said
    assert "MB are free" in said


def test_every_bad_sound_is_named(gmkit):
    record("hush.wav", bytes(4000))
    Path("words.mp3").write_text("not a sound")
    Path("own.toml").write_text('[sounds]\nraid="gone.mp3"\ntanks="words.mp3"\nwarning="hush.wav"')
    ran = gmkit("doctor", "--mute", "--scenario", "own.toml", status=2)
    assert "raid: Cannot read gone.mp3" in ran.err
    assert "tanks: words.mp3: this is not WAV" in ran.err
    assert "silent or very quiet" in ran.said


def test_a_file_that_is_no_game(gmkit):
    Path("game.db").write_text("a shopping list")
    assert "not a gmkit game" in gmkit("doctor", "--mute", status=2).err


def test_it_tells_when_the_edited_files_are_not_the_games(gmkit):
    gmkit("scenario")
    assert "not used unless you name it" in gmkit("doctor", "--mute").said
    gmkit("new", "--scenario", "scenario.toml")
    assert gmkit("doctor", "--mute", "--scenario", "scenario.toml").said.endswith("No fault found")
    other = gmkit("doctor", "--mute", "--scenario", DRILL / "scenario.toml")
    assert "game.db holds another scenario" in other.said


def test_a_port_is_opened_and_nothing_is_sent(gmkit, tmp_path):
    with Cable(tmp_path) as cable:
        said = gmkit("doctor", "--mute", "--port", cable.port, "--protocol", "meshtastic").said
        assert "opens (meshtastic, 115200)" in said
        assert cable.written() == b""
    assert "There is no port" in gmkit("doctor", "--mute", "--port", cable.port).said


def test_a_stick_that_is_not_there(gmkit):
    said = gmkit("doctor", "--mute", "--copies", "stick/copies").said
    assert "No copy can be saved. There is no folder" in said


def test_a_folder_is_tried_since_windows_calls_each_writable(gmkit, monkeypatch):
    def locked(file, *more, usual=os.open, **options):
        if Path(file).parent.name == "stick":
            raise PermissionError
        return usual(file, *more, **options)

    Path("stick").mkdir()
    monkeypatch.setattr(os, "open", locked)
    said = gmkit("doctor", "--mute", "--copies", "stick").said
    assert "stick is read-only" in said
    assert "MB are free in" in said
    assert [path.name for path in Path().rglob("*")] == ["stick"]


def test_a_disk_that_is_nearly_full(gmkit, monkeypatch):
    full = shutil.disk_usage(".")._replace(free=3_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: full)
    assert "Only 3 MB are free" in gmkit("doctor", "--mute").said


def test_a_game_without_a_clock_has_no_sounds_to_check(gmkit):
    gmkit("new", "--game", "gipf")
    said = gmkit("doctor").said
    assert "Speaker" not in said
    assert said.endswith("No fault found")


def test_an_unknown_cue(gmkit):
    assert "Did you mean barrage?" in gmkit("doctor", "--play", "barage", status=2).err
