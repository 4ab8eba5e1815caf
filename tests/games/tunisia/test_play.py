"""Whole games: the example, the Russian words, and random play."""

from random import Random

import pytest

from gmkit.core.bundle import DATA
from gmkit.core.i18n import LANGUAGES, speaking
from gmkit.core.language.completion import complete
from gmkit.core.view import Audience, Slot
from gmkit.render import terminal
from tests.games.tunisia.ground import Game
from tests.random_play import assert_drawn, assert_rebuilt, assert_told, attempt

EXAMPLE = (DATA / "tunisia" / "example.txt").read_text(encoding="utf-8")


def todo(game):
    return game.rules.todo(game.scene, Audience.MASTER)


def test_the_example_is_a_whole_campaign_with_nothing_forced():
    game = Game(EXAMPLE)
    assert (game.status["outcome"], game.status["turn"]) == ("allies", 5)
    assert len(game.entries) >= 25
    assert not any(step.problems for step in game.scene.timeline.steps)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_main_panel_fits_a_small_window_throughout_the_example(language):
    game = Game()
    for line in EXAMPLE.splitlines():
        with speaking(language):
            panels = game.play(line).rules.panels(game.scene, Audience.MASTER)
        (main,) = (panel for panel in panels if panel.slot is Slot.MAIN)
        assert terminal.width(main) <= 50
        assert len(main.rows) <= 12


def test_russian_lines_play_the_same_game():
    english = """
        bomb tebourba roll 5
        move guards tebourba roll 6
        move panzers bizerte
        pin jaegers guards
        mission tebourba roll 2
        battle tebourba guards jaegers winner allies air sporadic retreat djedeida
        loss jaegers guns below-half
        repair jaegers guns half
        end-turn
    """
    russian = """
        бомбить Тебурба бросок 5
        марш гвард теб бросок 6
        марш панцеры бизерта
        связать егеря гвардия
        миссия тебурба бросок 2
        бой тебурба гвардия, егеря победа союзники авиация спорадик отход джедейда
        потери егеря пушки меньше
        пополнить егеря пушки половина
        конец-хода
    """
    assert Game(russian).status == Game(english).status


def test_the_todo_list_leads_through_a_turn(ground):
    game = ground("base", "small")
    assert [item.line for item in todo(game)] == ["bomb ", "move a1 ", "move x1 ", "end-turn"]
    game.play("move a1 small\npin a1")
    lines = ["mission small ", "battle small a1 x1 winner ", "end-turn"]
    assert [item.line for item in todo(game)] == lines
    game.play("battle small a1 x1 winner allies\nloss x1 guns half")
    assert [item.line for item in todo(game)] == [
        "loss a1 ",
        "retreat x1 ",
        "repair x1 ",
        "end-turn",
    ]


def test_completion_offers_the_armies_that_can_move(ground):
    game = ground("base base", script="move a1 home")
    offers = complete(game.rules.grammar, game.state, "move ").offers
    assert [offer.text for offer in offers] == ["a2", "x1"]


def random_line(game, chance):
    """A line of the to-do list, or a bare verb, finished with what completion offers."""
    grammar, number = game.rules.grammar, chance.randint(1, len(game.entries) + 1)
    if chance.random() < 0.15:
        correction = chance.choice(["undo", f"void {number}", f"restore {number}"])
        return chance.choice(["", "keep ", "drop "]) + correction
    starts = [item.line for item in todo(game)] * 4 + [f"{verb.term} " for verb in grammar][:10]
    line = chance.choice(starts)
    while (offers := complete(grammar, game.state, line).offers) and line.endswith(" "):
        line += chance.choice(offers).text + " " * (chance.random() < 0.7)
    return chance.choice([line, line, f"force {line} because so", f"keep amend {number} {line}"])


@pytest.mark.parametrize("seed", range(8))
def test_random_play_never_raises_and_is_rebuilt_from_its_script(seed):
    chance = Random(seed)
    game = Game("\n".join(EXAMPLE.splitlines()[: seed * 9]), seed=1)
    start = len(game.entries)
    for _line in range(200):
        attempt(game, random_line(game, chance))
        assert_drawn(game, chance.choice(LANGUAGES))
        assert all(map(game.state.holds, game.state.owners))
    assert len(game.entries) > start + 20
    assert_told(game)
    assert_rebuilt(game)
