from pathlib import Path

import pytest

from gmkit.core.bundle import DATA
from tests.devices.voice.traffic import babble, channel, joined, on_air, saved, tones


@pytest.fixture
def game(gmkit):
    """The bundled one with a radio of ID 101 at the bridge, stopped at 1/05:00."""
    for name in ("scenario.toml", "roster.csv"):
        text = (DATA / "bely" / name).read_text("utf-8")
        text = text.replace("[radio.callsigns]\n", '[radio.callsigns]\n101 = "bridge"\n')
        Path(name).write_text(text, "utf-8")
    Path("start.txt").write_text("start\n@1/05:00")
    gmkit("new", "--scenario", "scenario.toml", "--seed", 1)
    gmkit("script", "start.txt")
    return gmkit


@pytest.fixture
def tape(tmp_path):
    """A voice at 10.5 s, and then a keypad code from the bridge at 23.5 s."""
    sound = channel(on_air(babble(2)), on_air(joined(tones("101"), tones("*1203#"))), gap=10.5)
    return saved(tmp_path / "эфир.wav", sound)


@pytest.fixture
def messages(gmkit):
    return lambda *words: gmkit(*words, "log", "--json", "--kind", "radio").json
