"""The archive as a master has it, through its launchers. `make test-windows` runs these."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from urllib.request import Request, urlopen

import pytest

from gmkit.core.bundle import DATA
from tests.devices.voice.traffic import babble, channel, on_air, saved, tones
from tests.play import DRILL

UNPACKED = Path(os.environ.get("GMKIT_UNPACKED", ""))
START, PROMPT = "Запустить gmkit.cmd", "Командная строка.cmd"
PATIENCE = 300

pytestmark = pytest.mark.skipif(not UNPACKED.name, reason="`make test-windows` runs it")


@pytest.fixture(autouse=True)
def games(tmp_path, monkeypatch):
    """A Russian master's profile, with the settings of some other Python."""
    (profile := tmp_path / "Иван Петров").mkdir()
    for name in ("GMKIT_LANG", "LANGUAGE", "LC_ALL", "LANG", "GMKIT_TRACEBACK"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("USERPROFILE", str(profile))
    monkeypatch.setenv("PYTHONHOME", str(tmp_path / "other"))
    monkeypatch.chdir(tmp_path)
    return profile / "gmkit-games"


def start(launcher, words=""):
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    return subprocess.Popen(f'cmd /s /c ""{launcher}" {words}"', stderr=subprocess.STDOUT, **pipes)


def finish(process, typed=""):
    return process.communicate(typed.encode(), PATIENCE)[0].decode(errors="replace")


def gmkit(words, status=0):
    said = finish(process := start(UNPACKED / "program" / "bin" / "gmkit.cmd", words))
    assert process.returncode == status, said
    return said


def said_before_it_waits(process, last_words):
    said = b""
    while last_words.encode() not in said:
        line = process.stdout.readline()
        assert line, said
        said += line
    with pytest.raises(subprocess.TimeoutExpired):
        process.wait(2)
    finish(process, "\r\n")
    assert process.returncode == 1
    # gmkit's, Windows' cmd.exe's, and that of Wine's when it has no console.
    return "".join(said.decode(code, "replace") for code in ("utf-8", "cp866", "cp1251"))


def test_the_window_stays_open_on_an_error(games):
    """The menu fails here for want of a terminal."""
    said = said_before_it_waits(start(UNPACKED / START), "closed with an error")
    assert "терминал" in said
    assert "закрылся с ошибкой" in said
    assert games.is_dir()


@pytest.mark.parametrize("name", [START, PROMPT, "Папка с играми.cmd"])
def test_a_launcher_opened_inside_the_zip_says_to_unpack_it(tmp_path, name):
    """Explorer then puts that one file in a temporary folder."""
    said = said_before_it_waits(start(shutil.copy(UNPACKED / name, tmp_path)), "Extract All")
    assert "распакуйте архив" in said


def test_the_prompt_knows_gmkit_and_keeps_games_outside_the_archive(games):
    assert "Создана игра" in finish(start(UNPACKED / PROMPT), "gmkit new & exit\r\n")
    assert (games / "game.db").is_file()


def test_an_evening_from_scenario_to_debrief_writes_nothing_in_the_archive():
    def listing():
        files = (file for file in UNPACKED.rglob("*") if "sitecustomize" not in file.name)
        return {file: file.stat().st_mtime for file in files if file.is_file()}

    before = listing()
    gmkit("scenario дивизия --players 9")
    gmkit("doctor --mute --scenario дивизия\\scenario.toml")
    gmkit("new --seed 1")
    gmkit(f'script "{DATA / "bely" / "example.txt"}"')
    assert json.loads(gmkit("status --json"))["outcome"] == "victory"
    for words in ("print -o бумаги.html", "export html -o разбор.html", "export xlsx -o учёт.xlsx"):
        gmkit(words)
        assert Path(words.split()[-1]).stat().st_size > 5000
    gmkit("-f другая.db new")
    gmkit("-f другая.db do старт")
    assert "№ 2" in gmkit("-f другая.db do второй ранен").replace("\xa0", " ")
    gmkit("-f другая.db do лечить 4", status=1)
    assert listing() == before


def test_a_workbook_is_read_in_its_child_process():
    gmkit(f'new --scenario "{DRILL / "scenario.toml"}" --seed 1')
    gmkit(f'script "{DRILL / "day-one.txt"}"')
    book = Path(__file__).parents[2] / "tables" / "files" / "book.xlsx"
    checked = json.loads(gmkit(f'reconcile "{book}" --json'))
    assert (checked["read"]["rows"], checked["mismatches"]) == (8, [])


def test_a_rehearsal_plays_in_its_workers():
    assert json.loads(gmkit("rehearse --games 2 --jobs 2 --json"))["games"] == 2


def test_a_recording_is_cut_into_transmissions_in_its_child_process():
    gmkit("new")
    saved("эфир.wav", channel(on_air(tones("*1203#"))))
    gmkit("radio listen --audio эфир.wav")
    assert [entry["text"] for entry in json.loads(gmkit("log --json"))] == ["*1203#"]


def test_the_archive_with_speech_transcribes_with_its_own_model():
    gmkit("new")
    saved("эфир.wav", channel(on_air(babble(2))))
    words = "radio listen --audio эфир.wav --transcribe"
    if (UNPACKED / "program" / "models").is_dir():
        said = gmkit(words)
        assert "Найдено передач: 1" in said
        assert "не удалась" not in said, said
    else:
        assert "gmkit-windows-speech.zip" in gmkit(words)


def test_the_speaker_plays_in_its_child_process():
    # On a busy machine Wine may start its audio for longer than gmkit waits for a speaker.
    import simpleaudio

    simpleaudio.play_buffer(bytes(4), 2, 2, 44100).wait_done()
    said = gmkit("doctor")
    assert "√ Звучит" in said, said


def test_a_phone_reports():
    gmkit("new")
    gmkit("do старт")
    python = UNPACKED / "program" / "python" / "python.exe"
    words = [python, "-I", "-m", "gmkit", "phones", "--json", "--bind", "127.0.0.1:0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE) as server:
        try:
            link = json.loads(server.stdout.readline())["links"]["bely"]
            assert "Белый" in urlopen(link, timeout=PATIENCE).read().decode()
            report = json.dumps({"id": "a1", "line": "wound 2", "ago": 0}).encode()
            request = Request(f"{link}/reports", report, {"Content-Type": "application/json"})
            assert json.load(urlopen(request, timeout=PATIENCE))["result"] == "entered"
        finally:
            server.kill()
    assert json.loads(gmkit("status --json"))["units"][1]["state"] == "wounded"
