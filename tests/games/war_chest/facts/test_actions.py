"""Rounds and the nine actions. The board is drawn in table.py."""

import pytest

from tests.games.war_chest.support import Game, table

OPENING = "lineup first\ndraw 1 pikeman pikeman royal\ndraw 2 scout archer lancer"


def test_players_take_turns_with_one_coin_until_the_hands_are_empty():
    game, turns = Game(OPENING), []
    assert "No draw is due" in game.refused("draw")
    for _ in range(6):
        turns.append(game.status["turn"])
        game.enter("pass 1")
    assert turns == [1, 2] * 3
    assert "`draw`" in game.refused("pass 1")
    assert game.play("draw").status["round"] == 2


def test_typed_draws_must_be_possible():
    game = Game("lineup first")
    assert "cannot have drawn" in game.refused("draw 1 royal royal pikeman")
    assert "is to draw 3" in game.refused("draw 1 royal")
    assert "Say who" in game.misread("draw royal pikeman pikeman")
    assert "no draw due" in game.play("draw 1").refused("draw 1")
    assert game.play("draw scout scout royal").seen_by(2)["hand"] == ["scout", "scout", "royal"]


def test_the_bag_is_refilled_only_once_it_is_empty():
    game = table("knight | knight", "scout archer | scout")
    game.play("recruit knight\npass")
    assert "cannot have drawn" in game.refused("draw 1 knight knight knight")
    game.play("draw")
    assert game.seen_by(1)["bag"] == ["knight"]
    assert game.seen_by(2)["face_down"] == ["scout"]


def test_a_short_hand_lets_the_opponent_play_on():
    game = table("knight@19x4", "scout archer").play("pass\npass\ndraw\npass")
    assert [game.play("pass 1").status["turn"] for _ in range(3)] == [2, 2, None]


def test_the_opening_moves():
    assert Game(OPENING).legal == [
        "deploy pikeman 10",
        "deploy pikeman 29",
        *(
            f"recruit {unit} {coin}"
            for unit in ("swordsman", "pikeman", "crossbowman", "light-cavalry")
            for coin in ("pikeman", "royal")
        ),
        "pass pikeman",
        "pass royal",
    ]


def test_deploy_and_bolster():
    game = Game(OPENING)
    assert game.refused("deploy pikeman 6") == "Raven does not control 6 («Deploy»)"
    assert "no such coin in hand" in game.refused("deploy swordsman 10")
    assert "no such card" in game.refused("deploy scout 10")
    assert "not on the board" in game.refused("bolster pikeman")
    game.play("deploy pikeman 10\ndeploy scout 9")
    assert "no more such units" in game.refused("deploy pikeman 29")
    assert "occupied" in game.refused("deploy swordsman 10")
    assert game.play("bolster pikeman").board == "scout@9 pikeman@10x2"
    assert game.army(1).face_up == []


def test_a_stack_moves_whole_to_an_adjacent_empty_hex():
    game = table("knight@19x2 | knight", "scout@20")
    assert "occupied" in game.refused("move knight 20")
    assert "not next to" in game.refused("move knight 21")
    assert "no hex 38" in game.refused("move knight 38")
    assert "no such card" in game.refused("move scout 21")
    assert game.play("move 19 18").board == "knight@18x2 scout@20"
    assert game.army(1).face_up == ["knight"]


def test_an_attack_takes_one_coin_out_of_the_game_and_a_destroyed_unit_may_return():
    game = table("knight@19 ensign@18 | knight knight", "scout@20x2 archer@21 | royal scout")
    assert "not an enemy" in game.refused("attack knight ensign")
    assert "not next to" in game.refused("attack knight archer")
    game.play("attack knight scout\npass royal\nattack knight 20")
    assert (game.army(2).lost, game.army(2).face_up) == (["scout"] * 2, [])
    assert "scout@9" in game.play("deploy scout 9").board


def test_control_takes_a_neutral_or_an_enemy_location():
    game = table("knight@9 ensign@6 scout@10 marshal@19 | knight ensign scout", "archer")
    assert "already" in game.refused("control scout")
    assert "not a location" in game.refused("control marshal")
    game.play("control knight\npass\ncontrol ensign")
    assert game.status["control"] == {"raven": [6, 9, 10, 29], "wolf": [28]}


def test_the_sixth_location_wins_at_once():
    game = table("warrior-priest@13 | warrior-priest", "scout", held=(3, 6, 25))
    assert game.play("control priest").status["outcome"] == "raven"
    assert game.waits == (None, None)
    assert "over" in game.refused("draw")


def test_a_team_shares_its_locations_and_needs_eight():
    armies = "knight@11 | knight", "scout", "ensign@18 archer | ensign archer", "lancer"
    game = table(*armies, held=(2, 8, 30)).play("control knight\npass")
    assert game.status["outcome"] is None
    assert "none in the supply" in game.refused("recruit knight 1")
    assert "no such card" in game.refused("move knight 12")
    assert "deploy archer 30" in game.legal
    assert game.play("control ensign").status["outcome"] == "raven"


def test_the_initiative_changes_hands_once_and_counts_from_the_next_round():
    game = Game(OPENING)
    assert "already" in game.refused("initiative 1")
    assert game.play("pass 1\ninitiative 1").waits == (1, "coin")
    assert "in this round" in game.refused("initiative 1")
    game.play("pass 1\n" * 4 + "draw")
    assert game.waits == (2, "coin")
    assert game.play("pass 1\ninitiative 1").status["initiative"] == 1


def test_the_initiative_is_not_taken_from_an_ally():
    game = table("knight", "scout", "ensign", "lancer").play("pass\npass")
    assert "Raven 1 has the initiative" in game.refused("initiative")


def test_a_recruit_goes_face_up_to_the_discards():
    game = table("knight | royal knight", "scout")
    assert "Name the coin" in game.misread("recruit knight")
    army = game.play("recruit knight royal").army(1)
    assert (army.face_up, army.face_down, army.supply) == (["knight"], ["royal"], ["knight"])


def test_a_tactic_takes_its_own_coin():
    game = table("light-cavalry@19 knight@10 | knight royal", "scout")
    assert "no such coin" in game.refused("tactic light-cavalry 21")
    assert "no tactic" in game.refused("tactic knight")
    assert "`tactic light-cavalry HEX`" in game.refused("tactic light-cavalry")
    assert "cannot pay" in game.refused("play royal move 18")


def test_the_coin_may_be_named_first():
    game = Game(OPENING + "\nplay pikeman deploy 10\nplay scout pass\nplay pikeman move 11")
    game.play("сыграть уланы призвать лучники")
    assert (game.board, game.army(2).face_down) == ("pikeman@11", ["scout", "lancer"])


def test_force_plays_no_illegal_move():
    assert "«Deploy»" in Game(OPENING).refused("force deploy pikeman 19 because we said so")


@pytest.mark.parametrize(
    ("line", "outcome"), [("resign", "wolf"), ("resign 2", "raven"), ("ничья", "draw")]
)
def test_early_endings(line, outcome):
    assert Game(OPENING).play(line).status["outcome"] == outcome
