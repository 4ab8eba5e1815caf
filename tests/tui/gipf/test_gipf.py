"""The practice screen at 80×24, driven by keys and clicks, and read without its colours."""

import asyncio
import threading
from contextlib import asynccontextmanager

import pytest

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.core.bundle import DATA
from gmkit.core.errors import NotSaved
from gmkit.core.i18n import set_language
from gmkit.games.gipf import diagram
from gmkit.games.gipf.bots import Bot, Strength
from gmkit.games.gipf.match import Opponent
from gmkit.games.gipf.position import BLACK, WHITE
from gmkit.tui.gipf.app import PracticeApp
from gmkit.tui.gipf.board import Board

BEFORE_A_CHOICE = "computer off\npush e1-e2\npush a3-b3\npush e1-e2\npush i3-h3"
PLACES = {name: place for place, name in diagram.LAYOUT.items()}


class Player:
    def __init__(self, pilot, session):
        self.pilot, self.session, self.press = pilot, session, pilot.press

    @property
    def match(self):
        return self.session.look().state

    @property
    def lines(self):
        return [entry.line for entry in self.session.timeline.entries]

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.pilot.app.screen._compositor.render_strips())

    async def click(self, *points):
        for row, column in map(PLACES.get, points):
            await self.pilot.click(Board, offset=(column * Board.PITCH + 3, row))

    async def sees(self, words):
        async with asyncio.timeout(10):
            while words not in self.screen:
                await self.pilot.pause(0.02)


@pytest.fixture
def playing(tmp_path):
    @asynccontextmanager
    async def opened(script=""):
        if not (path := tmp_path / "game.db").exists():
            new_game(path, "gipf", seed=1)
        with Session.open(path) as session:
            session.script(script)
            async with PracticeApp(session, pause=0).run_test(size=(80, 24)) as pilot:
                await pilot.pause()
                yield Player(pilot, session)

    return opened


@pytest.mark.parametrize("keys", ["a2b3", "a2-b3", "ф2и3", ["right", "right"]])
async def test_a_push_by_keyboard_is_saved_and_answered(playing, keys):
    async with playing() as player:
        await player.press(*keys)
        await player.sees("a2-b3. Enter")
        assert "[a2]" in player.screen
        assert player.screen.count("►") == 6
        await player.press("enter")
        await player.sees(" 2 (B)")
        assert player.lines[:2] == ["computer black easy", "push a2-b3"]
        assert player.match.position.reserve == (11, 11)


async def test_a_push_by_mouse_is_a_dot_and_then_a_spot_on_its_line(playing):
    async with playing("computer off") as player:
        await player.click("e5")
        await player.sees("Choose a dot")
        await player.click("a2", "d2")
        await player.sees("*a2*")
        assert player.lines[1:] == ["push a2-b2"]


async def test_looking_at_a_game_writes_nothing(playing):
    async with playing("push a1-b2") as player:
        await player.sees("Black: you")
        await player.press("q")
        assert player.lines == ["push a1-b2"]


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_a_choice_is_marked_on_the_board_and_saved_with_the_turn(playing, by_mouse):
    async with playing(BEFORE_A_CHOICE) as player:
        await player.press(*"e1", "enter")
        await player.sees("Take off e2 e3 e4? Choice 1 of 2")
        assert player.screen.count("×(W)×") == 3
        await (player.click("e5") if by_mouse else player.press("right"))
        await player.sees("×((W))×")
        await (player.pilot.click("#confirm") if by_mouse else player.press("enter"))
        await player.sees("White: 5 back in reserve")
        assert player.lines[-1] == "push e1-e2 x e2 e3 e4 e5"


async def test_escape_takes_back_a_push_whose_rows_are_not_chosen(playing):
    async with playing(BEFORE_A_CHOICE) as player:
        await player.press(*"e1", "enter", "escape")
        await player.sees("White to move")
        assert len(player.match.played) == 4


async def test_a_full_line_is_refused_in_words(playing):
    async with playing("computer off\npush b1-b2\npush b1-b2") as player:
        await player.press(*"b1b2", "enter")
        await player.sees("! The line from b2 to b5 is full")
        assert len(player.match.played) == 2


async def test_undo_goes_back_to_the_players_own_turn(playing):
    async with playing("computer black\npush a1-b2") as player:
        await player.sees(" 2 (B)")
        await player.press("г")
        assert player.match.played == ()
        await player.press("u")
        await player.sees("no turn to take back")


async def test_the_computer_thinks_aside_and_a_stale_answer_is_dropped(playing, monkeypatch):
    started, release, move = threading.Event(), threading.Event(), Bot.move

    def slowly(bot, position):
        started.set()
        release.wait(10)
        return move(bot, position)

    monkeypatch.setattr(Bot, "move", slowly)
    async with playing("computer black\npush a1-b2") as player:
        assert await asyncio.to_thread(started.wait, 10)
        await player.sees("thinking")
        await player.press("u")
        await player.sees("Your push")
        release.set()
        await player.pilot.app.workers.wait_for_complete()
        assert player.match.played == ()


async def test_a_new_game_in_the_events_variant_as_the_soviets(playing):
    async with playing() as player:
        await player.press("т", "down", "tab", "down", "tab", "down", "enter")
        await player.sees("Soviets to move")
        assert player.match.opponent == Opponent(WHITE, Strength.MEDIUM)
        await player.press("+", *"i3h3", "enter")
        await player.sees("Day 1, night in 7 moves")
        assert "push i3-h3 gipf" in player.lines


async def test_the_options_by_mouse_are_there_on_the_next_visit(playing):
    async with playing() as player:
        await player.pilot.click("#new")
        await player.pilot.click("Question", offset=(4, 2))
        await player.pilot.click("Button.-primary")
        await player.sees("Germans to move")
        await player.press("ы", "s")
    async with playing() as player:
        await player.sees("Soviets: bot, hard")
        assert player.match.opponent == Opponent(BLACK, Strength.HARD)


async def test_turns_from_another_terminal_appear_and_end_the_game(playing, tmp_path):
    async with playing() as player:
        with Session.open(tmp_path / "game.db") as other:
            other.script((DATA / "gipf" / "example.txt").read_text("utf-8"))
        await player.sees("Victory for White")
        await player.press("right", "enter", *"a1", "+")
        await player.sees("N starts a new game")


async def test_a_turn_that_cannot_be_saved_is_told_and_can_be_tried_again(playing, monkeypatch):
    def full(*arguments):
        raise NotSaved("The disk is [b]full")

    async with playing("computer off") as player:
        with monkeypatch.context() as patch:
            patch.setattr(player.session, "script", full)
            await player.press(*"a1", "enter")
            await player.sees("The disk is [b]full")
        await player.press("enter")
        assert player.lines[-1] == "push a1-b2"


async def test_all_of_it_fits_in_russian(playing):
    set_language("ru")
    async with playing("rematch event") as player:
        for words in ("e9", "e1", "i5", "бот, слабый", "до ночи 8 ходов", "стрелки", "Q Выход"):
            await player.sees(words)
        await player.press("f1")
        await player.sees("Закрыть")
        await player.press("escape", "n")
        await player.sees("Отмена (Esc)")
