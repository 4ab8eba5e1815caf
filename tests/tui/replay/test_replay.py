from pathlib import Path

import pytest

from gmkit.app.example import example_game
from gmkit.cli import replay as command
from gmkit.core.i18n import set_language
from gmkit.tui.panes import Pane
from gmkit.tui.replay import Replay
from tests.random_evenings import EXAMPLES

SMALL = (80, 24)


class Stopwatch:
    seconds = 0.0

    def __call__(self):
        return self.seconds


def screen(app):
    panes = (pane for pane in app.query(Pane) if pane.size.area)
    return "\n".join(line.text for pane in panes for line in pane.lines[: pane.size.height])


async def enter(pilot, key, text):
    await pilot.press(key)
    pilot.app.focused.value = text
    await pilot.press("enter")


@pytest.mark.parametrize(("turn", "back", "view"), ["tTk", "еЕл"])
async def test_keys_work_on_either_layout(example, turn, back, view):
    app = Replay(example, {})
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press(turn, turn, back)
        assert "Климов dies" in screen(app)
        assert "» 4/10:" in screen(app)
        await pilot.press("left", view)
        assert "as known then" in screen(app)
        assert "Климов dies" not in screen(app)


async def test_it_plays_by_the_clock_at_the_chosen_speed_and_is_silent_unless_asked(example):
    watch, cues = Stopwatch(), []
    app = Replay(example, {}, now=watch)
    app.speaker.play = cues.append

    def wait(seconds):
        for _second in range(seconds):
            watch.seconds += 1
            app.advance()

    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("pagedown", "plus", "plus", "plus", "space")
        wait(7)
        assert (str(app.playback.at), cues) == ("1/14:00", [])
        await pilot.press("m")
        wait(3)
        assert cues == ["lights-out"]
        await pilot.press("space")
        wait(3)
        assert str(app.playback.at) == "1/20:00"


async def test_the_prompt_goes_to_a_time_an_entry_or_a_hit(example):
    app = Replay(example, {})
    async with app.run_test(size=SMALL) as pilot:
        await enter(pilot, "g", "2/19:00")
        assert "Treated: unit 38" in screen(app)
        assert "void" not in screen(app)
        await enter(pilot, "g", "#100")
        assert app.playback.passed[-1].n == 100
        for typed, answer in ("9/00:00", "only as far as 8/21:40"), ("soon", "is not a time"):
            await enter(pilot, "g", typed)
            assert answer in screen(app)
        await pilot.press("f", "t", "a", "n", "k", "s", "space", "4", "enter")
        assert "tanks" in screen(app)
        await pilot.press("f", "q", "q", "enter")
        assert "Nothing has «qq»" in screen(app)


async def test_secrets_are_hidden_until_asked_for(example):
    app = Replay(example, {})
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("right", "enter")
        assert "Рации" not in screen(app)
        await pilot.press("f2")
        assert "Рации" in screen(app)


async def test_an_entry_too_long_for_the_log_is_shown_in_full(example):
    app = Replay(example, {})
    async with app.run_test(size=SMALL) as pilot:
        await enter(pilot, "g", "7/14:47")
        assert "42 «42-я батарея» is destroyed" not in screen(app)
        await pilot.press("enter")
        assert "42 «42-я батарея» is destroyed" in screen(app)


async def test_a_click_on_the_timeline_seeks(example):
    app = Replay(example, {})
    async with app.run_test(size=SMALL) as pilot:
        await pilot.click("Scrubber", offset=(45, 0))
        assert app.playback.at.day == 5


async def test_all_of_the_keys_fit_the_smallest_window_in_russian(example):
    set_language("ru")
    app = Replay(example, {})
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("f1")
        assert "прокрутка" in screen(app)
        assert "Q выход" in screen(app)


@pytest.mark.parametrize("game", [game for game in EXAMPLES if game != "bely"])
async def test_a_game_without_a_clock_steps_by_entry(game):
    app = Replay(example_game(game), {})
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("pagedown", "left", "k")
        assert "after entry #9" in screen(app)
        await pilot.press("end")
        assert app.playback.is_over
        assert "could not be drawn" not in screen(app)


@pytest.mark.parametrize("options", [[], ["--example"]])
def test_it_writes_nothing(beside_example, gmkit, monkeypatch, options):
    async def watch(pilot):
        await pilot.press("end", "k")
        outcomes.append(pilot.app.playback.scene.state.outcome)
        await pilot.press("й")

    outcomes, run, before = [], Replay.run, Path("game.db").read_bytes()
    monkeypatch.setattr(command, "need_terminal", lambda: None)
    monkeypatch.setattr(Replay, "run", lambda app: run(app, headless=True, auto_pilot=watch))
    gmkit("replay", *options)
    assert outcomes == ["victory"]
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"game.db": before}
