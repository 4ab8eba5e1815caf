import random

import pytest

from gmkit.core.i18n import LANGUAGES, speaking
from gmkit.core.language.completion import complete
from gmkit.core.view import Audience
from gmkit.core.views.logbook import record
from gmkit.games.war_chest.facts.action import legal_moves
from gmkit.games.war_chest.state.cards import COINS, DECREES
from gmkit.games.war_chest.views.todo import line_of
from tests.games.war_chest.support import Game, assert_conserved, play_out, table
from tests.random_play import assert_drawn, assert_rebuilt, assert_told, attempt


@pytest.mark.parametrize("seed", range(12))
def test_play_outs_conserve_coins_and_every_offered_move_is_accepted(seed):
    with speaking(LANGUAGES[seed // 4 % 2]):
        game = play_out(seed, try_all_every=4)
    assert game.status["outcome"] in ("raven", "wolf")
    assert_rebuilt(game)


def random_line(game, chance):
    if chance.random() < 0.5:
        moves = legal_moves(game.state)
        return line_of(chance.choice(moves), game.state) if moves else "draw"
    verbs = [
        verb.term.code for verb in game.rules.grammar if verb.term.code not in ("resign", "tie")
    ]
    words = [*COINS, *DECREES, "supply", "first", *map(str, range(-1, 50)), *"1234" * 5]
    return " ".join([chance.choice(verbs), *chance.choices(words, k=chance.randrange(4))])


@pytest.mark.parametrize("seed", range(8))
def test_random_lines_and_corrections_never_raise(seed):
    chance, game = random.Random(seed), play_out(seed, most_lines=50)
    for _ in range(250):
        line, n = random_line(game, chance), chance.randint(1, len(game.entries))
        corrections = ["undo", f"keep void {n}", f"drop void {n}", f"keep amend {n} {line}"]
        complete(game.rules.grammar, game.state, f"{line} ")
        attempt(game, chance.choice(corrections) if chance.random() < 0.03 else line)
        assert_conserved(game.state)
        assert all(assert_drawn(game, chance.choice(LANGUAGES)).values())
    assert_told(game)
    assert_rebuilt(game)


def test_a_spoilt_line_is_flagged_and_not_played():
    game = Game("lineup first\ndraw 1 pikeman pikeman royal\ndraw\ndeploy pikeman 10\nkeep void 2")
    assert game.board == ""
    assert record(game.scene.timeline, game.entries[3]).problems


def test_completion_follows_the_unit_that_is_named():
    game = table("knight@1 scout@37", "archer@2")

    def offers(line):
        return [offer.text for offer in complete(game.rules.grammar, game.state, line).offers]

    assert offers("move ") == ["knight", "scout"]
    assert offers("move knight ") == offers("move 1 ") == ["5", "6"]
    assert offers("attack рыцари ") == ["archer"]


def test_the_to_do_list_groups_the_moves_and_types_no_hidden_coin():
    game = table("knight@1 scout | knight royal", "archer@2")
    assert [(it.text, it.line) for it in game.rules.todo(game.scene, Audience.MASTER)] == [
        ("Raven 1. Play a coin:", ""),
        ("attack knight archer", "attack knight archer"),
        ("move knight 5 | 6", "move knight "),
        ("bolster knight", "bolster knight"),
        ("recruit knight | scout COIN", "recruit "),
        ("pass COIN", "pass "),
    ]


@pytest.mark.parametrize("seed", [2, 3])
def test_play_outs_as_written(tmp_path, seed):
    (file := tmp_path / "mine.toml").write_text("as_written = true")
    with speaking(LANGUAGES[seed % 2]):
        game = play_out(seed, try_all_every=4, scenario=file)
    assert any(getattr(it.facts[0], "coin", None) for it in game.entries if it.kind == "tactic")
    assert_rebuilt(game)
