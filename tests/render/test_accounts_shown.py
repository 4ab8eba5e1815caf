"""The accounts of losses in `log`, the console, the replay and the debrief."""

import subprocess
import sys

import pytest

from gmkit.games.bely.facts.officers import Kill
from gmkit.reports.debrief import page
from gmkit.tui.replay import Replay
from tests.play import drill
from tests.reports.debrief.test_debrief import words_of
from tests.tui.console.rig import console
from tests.tui.replay.test_replay import SMALL, enter, screen

TANKS = "Four German tanks broke through at the bridge"


@pytest.mark.usefixtures("beside_example")
class TestLog:
    def test_why_gives_the_account_alone(self, gmkit):
        account, grounds = gmkit("log", "--why", "--field", "bridge").out.strip().split("\n\n")
        assert account.splitlines()[:2] == [
            "Why the bridge fell",
            f"{TANKS}, and the reserves had only one piece. #290",
        ]
        assert len(account.splitlines()) == 4
        assert "#288 7/13:16 Placed: units 37, 42" in grounds.splitlines()

    @pytest.mark.parametrize("whose", [("--field", "bridge"), ("--officer", "titov")])
    def test_a_story_ends_in_its_subjects_own_account(self, gmkit, whose):
        story, alone = gmkit("log", *whose).out, gmkit("log", "--why", *whose).out
        assert story.endswith(alone)
        assert story.count("Why ") == 1

    def test_the_whole_log_says_once_what_two_accounts_share(self, gmkit):
        log = gmkit("log").out
        assert (log.count("Why "), log.count(TANKS)) == (4, 1)

    def test_no_loss_is_no_empty_answer(self, gmkit):
        assert "No such death or fall" in gmkit("log", "--why", "--field", "bely").err

    def test_json_has_them_in_one_language(self, gmkit):
        log = gmkit("log", "--json", "--lang", "ru").json
        assert log == gmkit("log", "--json").json
        losses = [entry for entry in log if entry["accounts"]]
        assert losses == gmkit("log", "--json", "--why").json
        fall, death = losses[-1]["accounts"]
        assert (fall["subject"], death["subject"]) == ("field:bridge", "officer:titov")
        assert fall["sentences"][0]["entries"] == [losses[-1]["n"]]


@pytest.mark.parametrize(("options", "loads"), [("--why", False), ("--search погиб", True)])
def test_only_a_search_loads_the_dictionary(example_file, options, loads):
    command = [sys.executable, "-X", "importtime", "-m", "gmkit", "-f", example_file]
    ran = subprocess.run([*command, "--lang", "ru", "log", *options.split()], capture_output=True)
    assert ran.returncode == 0
    assert (b"pymorphy3" in ran.stderr) == loads


async def test_the_console_offers_the_account_and_keeps_who_fired(tmp_path):
    async with console(tmp_path, "start\nshot panin zuev") as master:
        assert "why: PgUp, F3" in " ".join(master.screen.replace("│", " ").split())
        await master.press("pageup", "f3")
        assert "Зуев was killed by a pistol shot at the bridge" in master.screen
        assert "Панин" not in master.screen
        await master.press("f3", "f2", "f3")
        assert "Панин fired, and Зуев died" in master.screen


async def test_the_replay_offers_the_account(example):
    app = Replay(example, {})
    async with app.run_test(size=SMALL) as pilot:
        await enter(pilot, "g", "7/14:47")
        assert "why: W" in screen(app)
        await pilot.press("w")
        assert TANKS in screen(app)


def test_the_debrief_has_accounts_with_their_entries_and_stories(example):
    text = words_of(page(example))
    assert f"Why the bridge fell 7/14:47 {TANKS}" in text
    assert "7/13:16 Placed: units 37, 42" in text
    assert "On the first day, Титов relieved Зуев at the bridge." in text


def test_the_players_debrief_tells_who_fired_only_after_the_game():
    game = drill("start\nforce shot panin sedov because my-reason")
    during, masters = page(game.scene), page(game.scene, secrets=True)
    after = page(game.play("end").scene)
    for words in ("Панин fired", "Панин shoots Седов", "Панин shot Седов"):
        assert [words in html for html in (during, masters, after)] == [False, True, True]
    assert "my-reason" not in during + after


def test_the_debriefs_work_and_size_grow_in_step_with_the_deaths(monkeypatch):
    def cost(deaths):
        scene, applied = drill("start\n" + "kill panin\nrevive panin x\n" * deaths).scene, []
        with monkeypatch.context() as patch:
            apply = Kill.apply
            patch.setattr(Kill, "apply", lambda *args: applied.append(apply(*args)))
            return len(page(scene)), len(applied)

    (size, work), (more_size, more_work) = cost(20), cost(80)
    assert more_size < 4 * size
    assert more_work == 4 * work
