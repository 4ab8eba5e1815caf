"""Real Russian speech, through the model that `gmkit radio model` has fetched."""

import shutil
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import pytest

from gmkit.core.errors import BadInput
from gmkit.devices.voice.speech.models import model_in_use
from tests.devices.voice.traffic import channel, joined, noise, on_air, saved, spoken, tones
from tests.machine import require


@pytest.fixture
def model():
    found = None
    with suppress(BadInput):
        found = model_in_use()
    require(found, "the extra `speech`, and `gmkit radio model`")
    return found


@pytest.fixture
def no_models(monkeypatch, tmp_path):
    require(find_spec("faster_whisper"), "the extra `speech`")
    monkeypatch.setenv("GMKIT_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


def test_speech_is_a_searchable_draft_and_noise_has_no_words(game, messages, model, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    speech = on_air(joined(tones("101"), spoken("agent-alreadyon")))
    tape = saved("tape.wav", channel(speech, noise(2, -20), on_air(spoken("dictate/paused"))))
    game("radio", "listen", "--audio", tape, "--transcribe")
    said, hiss, report = messages()
    assert "оператор уже зарегистрирован" in said["text"]
    assert (said["sender"], said["draft"], said["proposal"]) == ("101", True, None)
    assert (hiss["text"], hiss["clip"] is None) == ("", False)
    assert (report["proposal"], len(report["doubts"])) == ("пауза", 1)
    assert game("log", "--json", "--search", "зарегистрирован").json == [said]
    assert game("log", "--json", "--kind", "pause").json == []


def test_it_catches_up_with_a_model_from_a_folder(game, messages, model, no_models):
    game(
        "radio", "listen", "--audio", saved("tape.wav", channel(*[on_air(spoken("vm-saved"))] * 2))
    )
    game("do", "said 6 my own words")
    game("radio", "model", model)
    game("radio", "transcribe")
    own, drafted = messages()
    assert (own["text"], own["draft"], drafted["draft"]) == ("my own words", False, True)
    assert drafted["text"]
    shutil.rmtree(no_models)


def test_a_folder_that_is_no_model_is_refused_and_leaves_nothing(gmkit, no_models):
    Path("holiday").mkdir()
    assert "must be a Whisper model" in gmkit("radio", "model", "holiday", status=2).err
    assert "no folder" in gmkit("radio", "model", "../nowhere/at all", status=2).err
    assert not list(no_models.iterdir())


def test_a_model_that_breaks_costs_no_clip(game, tape, messages, no_models):
    (no_models / "broken").mkdir(parents=True)
    (no_models / "broken" / "model.bin").write_text("not weights")
    (no_models / "in-use.txt").write_text("broken")
    assert "Transcribing failed" in game("radio", "listen", "--audio", tape, "--transcribe").err
    assert len(messages()) == 2
