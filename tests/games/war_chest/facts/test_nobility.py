"""Nobility's units and decrees. The board is drawn in table.py."""

import pytest

from tests.games.war_chest.support import table


def test_bannerman_pushes_an_enemy_whose_own_attributes_sleep():
    game = table("bannerman@18 knight@12 | bannerman", "berserker@20x2 scout@22", decrees="spy")
    game.play("move bannerman 19")
    assert "not an enemy" in game.refused("push knight 7")
    assert "not next to" in game.refused("push scout 21")
    assert "berserker@21x2" in game.play("push berserker 21").board
    assert game.waits == (2, "coin")


def test_bishop_recruits_and_then_moves_or_attacks():
    game = table("bishop@19 knight | bishop", "scout@20", decrees="spy").play("tactic bishop")
    assert "Bishop: recruit" in game.refused("attack bishop scout")
    assert "costs no coin" in game.refused("recruit knight 1")
    game.play("recruit knight\nattack bishop scout")
    assert (game.board, game.army(1).face_up) == ("bishop@19", ["bishop", "knight"])
    assert "in full" in table("bishop@19x3 | bishop", "scout").refused("tactic bishop")


def test_a_bolstered_unit_cannot_attack_the_bishop():
    game = table("knight@19x2 scout@21 | knight scout", "bishop@20")
    assert "attack the Bishop («Attributes»)" in game.refused("attack knight bishop")
    assert game.play("attack scout bishop").army(2).lost == ["bishop"]


def test_earl_moves_once_deployed():
    game = table("earl | earl", "scout").play("deploy earl 10\nmove earl 11")
    assert (game.board, game.waits) == ("earl@11", (2, "coin"))


def test_earl_proclaims_a_sealed_decree_and_the_herald_follows():
    game = table("earl@6 herald@19 knight@30x2 | royal earl", "scout", decrees="march enlist")
    game.play("proclaim march\nmove knight 31\nskip\npass\ntactic earl")
    assert game.legal == ["proclaim march", "proclaim enlist"]
    assert game.play("proclaim march\nmove knight 32").waits == (1, "herald")
    assert 6 in game.status["control"]["raven"]


def test_earl_places_no_seal():
    game = table("earl@6 | earl", "scout", decrees="enlist").play("tactic earl\nproclaim enlist")
    assert game.status["decrees"] == {"enlist": []}


def test_herald_bolsters_from_the_supply():
    game = table("herald@19 scout@18 ensign@20x2 knight@21 | herald", "archer")
    assert "bolstered already" in game.refused("tactic herald ensign")
    assert "2 away" in game.refused("tactic herald knight")
    assert game.play("tactic herald scout").board.startswith("scout@18x2")
    assert game.status["players"][0]["supply"]["scout"] == 1


def test_herald_bolsters_an_ally_from_the_allys_supply():
    game = table("herald@24 | herald", "archer", "knight@25", "lancer").play("tactic herald 25")
    assert (game.board, game.army(3).supply) == ("herald@24 knight@25x2", [])


def test_herald_answers_only_its_own_players_decree():
    game = table("knight", "herald@19", decrees="enlist")
    assert game.play("proclaim enlist\nrecruit knight\nrecruit knight").waits == (2, "coin")


def test_each_faction_seals_a_decree_once_for_its_royal_coin():
    game = table("knight", "scout", "ensign", "lancer", decrees="enlist")
    assert "not among" in game.refused("proclaim spy 2")
    game.play("proclaim enlist\nrecruit knight\nrecruit knight")
    assert game.army(1).face_up == ["royal", "knight", "knight"]
    game.play("proclaim enlist\nchoose scout\nchoose scout")
    assert game.status["decrees"] == {"enlist": ["raven", "wolf"]}
    assert "has a seal" in game.refused("proclaim enlist")
    assert "no such coin" in table("knight | knight", "scout", decrees="spy").refused(
        "proclaim spy"
    )


@pytest.mark.parametrize("decree", ["sacrifice", "reinforce", "guard", "march", "enlist"])
def test_a_decree_that_cannot_be_carried_out_in_full_is_refused(decree):
    game = table("archer@10", "scout@11 ensign@12", decrees=decree)
    assert "cannot be carried out" in game.refused(f"proclaim {decree}")


def test_sacrifice():
    game = table("swordsman@19x2", "knight@20", decrees="sacrifice")
    game.play("proclaim sacrifice\nattack swordsman knight")
    assert (game.board, game.army(1).lost) == ("swordsman@19", ["swordsman"])
    assert game.waits == (1, "swordsman")


def test_redeploy_keeps_the_stack():
    game = table("earl@19x2", "scout", decrees="redeploy").play("proclaim redeploy")
    assert "does not control" in game.refused("redeploy earl 6")
    assert (game.play("redeploy earl 29").board, game.waits) == ("earl@29x2", (1, "earl"))


def test_a_redeployed_scout_needs_another_friend():
    game = table("scout@19 knight@37", "archer", decrees="redeploy").play("proclaim redeploy")
    assert "«Attributes»" in game.refused("redeploy scout 20")
    assert game.play("redeploy scout 36").board == "scout@36 knight@37"


def test_reinforce():
    game = table("knight@19 scout | knight royal", "pikeman@20", decrees="reinforce")
    game.play("attack knight pikeman\npass\nproclaim reinforce")
    assert "has lost none" in game.refused("reinforce scout")
    army = game.play("reinforce knight").army(1)
    assert (army.lost, army.supply.count("knight")) == ([], 2)


def test_guard():
    game = table("knight@10 ensign@12", "scout@11", decrees="guard").play("proclaim guard")
    assert game.legal == ["attack knight scout"]
    assert "«Decrees»" in game.refused("attack ensign scout")
    assert game.play("attack knight scout").army(2).lost == ["scout"]


def test_march_is_only_a_move_of_a_bolstered_unit():
    game = table("knight@6x2 ensign@19", "scout", decrees="march").play("proclaim march")
    assert "«Decrees»" in game.refused("move ensign 18")
    assert "as in the published game" in game.refused("control knight")
    assert game.play("move knight 7").board == "knight@7x2 ensign@19"


def test_spy():
    game = table("knight", "scout archer | scout royal", decrees="spy")
    assert game.seen_by(1)["spied"] == []
    assert game.play("proclaim spy").seen_by(1)["spied"] == ["scout", "royal"]
    assert "no such coin" in game.refused("discard archer")
    victim = game.play("discard 1\ndraw archer").seen_by(2)
    assert (victim["hand"], victim["face_down"]) == (["royal", "archer"], ["scout"])
    assert (game.waits, game.seen_by(1)["spied"]) == ((2, "coin"), [])


def test_a_spy_names_one_of_two_opponents_and_may_only_look():
    game = table("knight", "scout", "ensign", "lancer | lancer", decrees="spy")
    assert "Name an opponent" in game.refused("proclaim spy")
    assert "Name an opponent" in game.refused("proclaim spy 3")
    assert game.play("proclaim spy 4").legal == ["discard lancer", "skip"]
    assert game.play("choose skip").army(4).hand == ["lancer"]


def test_enlist_lets_the_mercenary_act_between_its_recruits():
    game = table("mercenary@19 knight", "scout", decrees="enlist")
    game.play("proclaim enlist\nrecruit mercenary\nmove mercenary 18\nrecruit knight")
    assert (game.army(1).face_up, game.waits) == (["royal", "mercenary", "knight"], (2, "coin"))
