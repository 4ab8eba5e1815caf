"""The four places where the published game and the text differ."""

import pytest

from tests.games.war_chest.support import Game, table

PUBLISHED = "(as in the published game; the scenario's `as_written` follows the text)"
ARCHERS = "archer@19 knight royal-guard@11 | knight royal", "scout@21"


@pytest.mark.parametrize(
    "line", ["tactic archer scout with knight", "play knight tactic archer 21"]
)
def test_any_units_coin_pays_for_a_tactic(line):
    assert PUBLISHED in table(*ARCHERS).refused(line)
    game = table(*ARCHERS, as_written=True)
    assert "tactic archer scout with knight" in game.legal
    game.enter(line)
    assert (game.army(1).face_up, game.army(2).lost) == (["knight"], ["scout"])


def test_a_tactic_without_its_own_coin():
    assert PUBLISHED in table(*ARCHERS).refused("tactic archer scout")
    assert "add `with COIN`" in table(*ARCHERS, as_written=True).refused("tactic archer scout")


def test_a_tactic_for_the_coin_that_a_priest_draws():
    def drawn(**settings):
        game = table("warrior-priest@6 archer@19 knight | warrior-priest", "scout@21", **settings)
        return game.play("control priest\ndraw knight")

    assert PUBLISHED in drawn().refused("tactic archer scout")
    assert "add `with COIN`" in drawn(as_written=True).refused("tactic archer scout")
    assert drawn(as_written=True).play("tactic archer scout with knight").army(2).lost == ["scout"]


@pytest.mark.parametrize("line", ["tactic archer scout with royal", "tactic guard 10 with knight"])
def test_the_royal_coin_pays_for_the_guards_tactic_and_no_other(line):
    assert "(«Royal coin»)" in table(*ARCHERS, as_written=True).refused(line)


@pytest.mark.parametrize(
    ("decree", "unit", "line", "board"),
    [
        ("guard", "archer@10", "tactic archer scout", "archer@10"),
        ("guard", "cavalry@10", "tactic cavalry 11 scout", "cavalry@11"),
        ("sacrifice", "lancer@10x2", "tactic lancer scout", "lancer@11"),
        ("sacrifice", "crossbowman@10", "tactic crossbowman scout", ""),
    ],
)
def test_a_decrees_attack_may_be_a_tactic(decree, unit, line, board):
    assert PUBLISHED in table(unit, "scout@12", decrees=decree).refused(f"proclaim {decree}")
    game = table(unit, "scout@12", decrees=decree, as_written=True).play(f"proclaim {decree}")
    assert "costs no coin" in game.refused(f"{line} with royal")
    assert (game.play(line).board, game.army(1).face_up) == (board, ["royal"])


def test_a_decrees_attack_is_no_other_tactic():
    game = table("light-cavalry@10", "scout@11", decrees="guard", as_written=True)
    assert game.play("proclaim guard").legal == ["attack light-cavalry scout"]
    assert "(«Decrees»)" in game.refused("tactic light-cavalry 1")


@pytest.mark.parametrize(
    ("line", "board"),
    [
        ("control cavalry", "cavalry@6x2 scout@7"),
        ("attack cavalry scout", "cavalry@6x2"),
        ("tactic cavalry 2 scout", "cavalry@2x2"),
    ],
)
def test_march_grants_any_manoeuvre(line, board):
    def marching(**settings):
        return table("cavalry@6x2", "scout@7", decrees="march", **settings).play("proclaim march")

    assert PUBLISHED in marching().refused(line)
    assert marching(as_written=True).play(line).board == board


@pytest.mark.parametrize(("key", "unit"), [("false", "ensign"), ("true", "bannerman")])
def test_crecy(tmp_path, key, unit):
    (file := tmp_path / "mine.toml").write_text(f"nobility = true\nas_written = {key}")
    game = Game("decrees\nlineup crecy", scenario=file)
    assert game.army(1).cards == ("archer", unit, "knight", "royal-guard")
