"""Each card of the base game. The board is drawn in table.py."""

import pytest

from tests.games.war_chest.support import table


def test_archer():
    game = table("archer@18 | archer", "scout@19 ensign@20 marshal@13 lancer@21")
    assert "only by `tactic` («Attributes»)" in game.refused("attack archer scout")
    assert "1 away" in game.refused("tactic archer scout")
    assert "3 away" in game.refused("tactic archer lancer")
    assert {"tactic archer ensign", "tactic archer marshal"} < set(game.legal)
    assert game.play("tactic archer ensign").army(2).lost == ["ensign"]


def test_berserker():
    game = table("berserker@11x3 | berserker", "scout@7")
    assert game.play("move berserker 6").waits == (1, "berserker")
    game.play("control berserker\nattack berserker scout")
    assert (game.board, game.waits) == ("berserker@6", (2, "coin"))
    assert (game.army(1).face_up, game.army(1).lost) == (["berserker"] * 3, [])


def test_a_berserker_pays_before_it_faces_a_knight():
    game = table("berserker@19x2 | berserker", "knight@20x2").play("attack berserker knight")
    assert "attack the Knight («Attributes»)" in game.refused("attack berserker knight")
    assert game.play("skip").board == "berserker@19x2 knight@20"


def test_cavalry_moves_and_then_attacks():
    game = table("cavalry@18 | cavalry", "scout@20")
    assert "not next to 12" in game.refused("tactic cavalry 12 scout")
    assert "HEX TARGET" in game.refused("tactic cavalry 19")
    assert game.play("tactic cavalry 19 scout").board == "cavalry@19"


def test_crossbowman():
    game = table("crossbowman@18 | crossbowman", "scout@19 ensign@20 marshal@13 lancer@7")
    assert "19 is occupied" in game.refused("tactic crossbowman ensign")
    assert "straight line" in game.refused("tactic crossbowman marshal")
    assert "attack crossbowman scout" in game.legal
    assert game.play("tactic crossbowman lancer").army(2).lost == ["lancer"]


def test_ensign():
    game = table("ensign@18 knight@20 scout@22 | ensign", "archer@19")
    assert "21 is 3 away" in game.refused("tactic ensign knight 21")
    assert "22 is 4 away" in game.refused("tactic ensign scout 21")
    assert "enemy" in game.refused("tactic ensign archer 12")
    assert game.play("tactic ensign knight 13").board.startswith("knight@13")


def test_footman():
    game = table("footman@6 | footman footman footman", "scout@11").play("deploy footman 10\npass")
    assert "«Attributes»" in game.refused("deploy footman 29")
    assert "6 or 10" in game.misread("move footman 5")
    game.play("tactic footman\nattack 10 scout")
    assert "each unit once" in game.refused("move 10 11")
    assert "each unit once" in game.refused("skip")
    assert game.play("control 6").waits == (1, "coin")
    assert game.army(1).hand == ["footman"]


def test_knight():
    game = table("scout@19 ensign@21x2 archer@18 | scout ensign archer", "knight@20")
    assert "attack the Knight («Attributes»)" in game.refused("attack scout knight")
    assert "attack the Knight («Attributes»)" in game.refused("tactic archer knight")
    assert game.play("attack ensign knight").army(2).lost == ["knight"]


@pytest.mark.parametrize(("target", "ends"), [(19, 18), (20, 19)])
def test_lancer(target, ends):
    game = table("lancer@17 | lancer", f"scout@{target}")
    assert game.play("tactic lancer scout").board == f"lancer@{ends}"


def test_a_lancer_needs_a_clear_straight_run_at_a_target():
    game = table("lancer@17 | lancer", "scout@18 ensign@20 marshal@12 archer@21")
    assert "only by `tactic` («Attributes»)" in game.refused("attack lancer scout")
    assert "1 away" in game.refused("tactic lancer scout")
    assert "4 away" in game.refused("tactic lancer archer")
    assert "18 is occupied" in game.refused("tactic lancer ensign")
    assert "straight" in game.refused("tactic lancer marshal")
    assert "empty" in game.refused("tactic lancer 6")


def test_light_cavalry_may_turn_but_not_jump():
    game = table("light-cavalry@18 | light-cavalry", "scout@19")
    assert "blocked" in game.refused("tactic light-cavalry 20")
    assert game.play("tactic light cavalry 13").board == "light-cavalry@13 scout@19"


def test_marshal_orders_an_ordinary_attack_and_attributes_follow():
    game = table("marshal@17 swordsman@19 archer@12 knight@21 | marshal", "scout@20 ensign@13")
    assert "only by `tactic` («Attributes»)" in game.refused("tactic marshal archer ensign")
    assert "4 away" in game.refused("tactic marshal knight scout")
    assert game.play("tactic marshal swordsman scout").waits == (1, "swordsman")


def test_an_allys_attribute_is_his_to_use():
    game = table("marshal@22 | marshal", "scout@25", "swordsman@24", "lancer")
    assert game.play("tactic marshal swordsman scout").waits == (3, "swordsman")
    assert game.play("skip").waits == (2, "coin")


def test_mercenary():
    game = table("mercenary@6 knight@19", "scout").play("recruit mercenary")
    assert "Mercenary: manoeuvre, or `skip`" in game.refused("move knight 18")
    assert 6 in game.play("control mercenary").status["control"]["raven"]
    assert table("mercenary", "scout").play("recruit mercenary").waits == (2, "coin")


@pytest.mark.parametrize(
    ("attacker", "line", "left"),
    [
        ("scout@19", "attack scout pikeman", ""),
        ("knight@19", "attack knight pikeman", ""),
        ("royal-guard@19", "attack guard pikeman", ""),
        ("swordsman@19", "attack swordsman pikeman", ""),
        ("lancer@17x2", "tactic lancer pikeman", "lancer@19"),
        ("archer@18", "tactic archer pikeman", "archer@18"),
    ],
)
def test_pikeman_hurts_an_adjacent_attacker_even_as_it_dies(attacker, line, left):
    game = table(f"{attacker} | {attacker.partition('@')[0]}", "pikeman@20").play(line)
    assert (game.board, game.waits) == (left, (2, "coin"))


def test_royal_guard_moves_to_a_controlled_location_for_the_royal_coin():
    game = table("royal-guard@12", "scout@24")
    assert "does not control 6" in game.refused("tactic guard 6")
    assert "3 away" in game.refused("tactic guard 29")
    assert game.play("play royal tactic 10").army(1).face_up == ["royal"]
    assert "blocked" in table("royal-guard@12", "scout@11").refused("tactic guard 10")
    assert "no such coin" in table("royal-guard@12 | royal-guard", "scout").refused("tactic 12 10")


@pytest.mark.parametrize(
    ("choice", "left", "supply"), [("defend supply", " royal-guard@20", 1), ("choose stack", "", 2)]
)
def test_royal_guards_owner_chooses_its_loss_first(choice, left, supply):
    game = table("swordsman@19 | swordsman", "royal-guard@20").play("attack swordsman guard")
    assert game.waits == (2, "royal-guard")
    assert game.play(choice).waits == (1, "swordsman")
    assert (game.board, len(game.army(2).supply)) == ("swordsman@19" + left, supply)
    assert game.army(2).lost == ["royal-guard"]


def test_royal_guard_without_a_supply_has_no_choice():
    game = table("scout@19 | scout", "royal-guard@20x3").play("attack scout guard")
    assert (game.board, game.waits) == ("scout@19 royal-guard@20x2", (2, "coin"))


def test_scout():
    game = table("scout knight@19 | scout", "archer@22")
    assert "«Attributes»" in game.refused("deploy scout 21")
    assert "deploy scout 10" in game.legal
    assert "scout@20" in game.play("deploy scout 20").board


def test_swordsman():
    game = table("swordsman@19 | swordsman", "scout@20").play("attack swordsman scout")
    assert (game.play("move swordsman 20").board, game.waits) == ("swordsman@20", (2, "coin"))


@pytest.mark.parametrize("line", ["control priest", "attack priest scout"])
def test_warrior_priest(line):
    game = table("warrior-priest@6 knight | warrior-priest royal", "scout@7").play(line)
    assert game.waits == (None, "draw")
    game.play("draw knight")
    assert "just been drawn" in game.refused("pass royal")
    assert "play the coin" in game.refused("skip")
    game.play("deploy knight 10")
    assert (game.army(1).hand, game.waits) == (["royal"], (2, "coin"))


@pytest.mark.parametrize(("draws", "waits"), [(False, (2, "coin")), (True, (None, "draw"))])
def test_a_priest_slain_by_pikemen(draws, waits):
    game = table("warrior-priest@19 | warrior-priest", "pikeman@20", slain_priest_draws=draws)
    assert game.play("attack priest pikeman").waits == waits
