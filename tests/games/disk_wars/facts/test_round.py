"""A round, phase by phase."""

import pytest

from gmkit.core.language.completion import complete
from gmkit.core.view import Audience
from tests.games.disk_wars.support import PHASES, ROUND, arena, bundled, disk, figures, player, told
from tests.play import Transcript


def test_the_first_player_is_drawn_and_then_goes_clockwise():
    drawn = {Transcript("start", game="disk-wars", seed=n).status["first"] for n in range(12)}
    assert drawn == {"Elves", "Orcs"}
    game = arena("reinforcement", first="black")
    assert [game.play(ROUND).status["first"] for _ in range(3)] == ["Blue", "Red", "Black"]
    assert [game.play("next").status["phase"] for _ in PHASES] == [*PHASES[1:], PHASES[0]]
    assert game.status["round"] == 5


def test_reinforcements_come_in_order_and_at_the_scenarios_rate():
    game = bundled("start\nreinforce elves 1")
    assert "allows 2 a round, and 1 have come" in game.refused("reinforce elves 2")
    assert told(game, "reinforce elves") == ["Onto the table: 5 Duellist"]
    assert "still among the reinforcements («Set-up»)" in game.refused("place 6")
    game.play(ROUND + "reinforce elves")
    assert "left in the stack: 0" in game.refused("reinforce elves")


def test_three_disks_a_turn_and_fewer_end_the_players_phase():
    game = arena("activation", "move swordsman\nability bard")
    assert "Out of turn: Red" in game.refused("move brawler")
    assert "has been activated" in game.refused("move bard")
    assert game.play("activate archer").status["turn"] == "Black"
    assert game.play("move brawler\npass").status["turn"] == "Blue"
    assert game.play("move giant\nmove paladin").status["turn"] == "Red"
    game.play("move 4\nmove 5\nmove 6")
    assert "This phase is over for Black" in game.refused("move hurler")
    assert game.play("move 7\nmove 8\nmove 9").status["turn"] is None
    assert "no such turn" in game.refused("pass")


@pytest.mark.parametrize(
    ("script", "line", "cause"),
    [
        ("", "move swordsman flips 5", "has speed 4 where it lies («Activation»)"),
        (
            "place swordsman in forest",
            "move swordsman flips 2",
            "speed 1 where it lies («Terrain»)",
        ),
        ("modify swordsman speed -4", "move swordsman", "has speed 0"),
        ("place brawler on swordsman", "move swordsman", "pinned by 10 Brawler («Activation»)"),
        ("place bard on griffin", "move griffin", "pinned by 3 Elven bard"),
        ("", "move griffin in lake", "cannot stop in a lake («Terrain»)"),
        ("place bard in mountains", "move bard in mountains", "only move out"),
        ("place dragon in mountains", "move bard on dragon", "does not fly"),
        ("", "move bard in forest ruins", "(«Set-up»)"),
        ("", "move bard on bard", "(«Placing disks»)"),
        ("place brawler on hurler", "move bard on brawler hurler", "only be `over`"),
        ("destroy brawler", "move bard on 10", "has been killed"),
        ("", "ability swordsman", "no special ability"),
        ("", "cast swordsman shield bard", "is no caster"),
        ("", "cast sorceress healing bard", "casts at level 2, and Healing needs 3"),
        ("", "cast sorceress spark brawler", "has no Spark"),
        ("", "cast sorceress fireball", "needs a target"),
        ("", "cast sorceress haste sorceress", "needs an unactivated disk"),
        ("move bard", "cast sorceress haste bard", "needs an unactivated disk"),
        (f"cast 4 fireball dragon\n{ROUND}pass\npass", "cast 4 fireball 10", "has no Fireball"),
        ("place sorceress near valley", "cast 4 fireball brawler", "(«Terrain»)"),
        ("place brawler in forest valley", "cast 4 fireball brawler", "(«Terrain»)"),
        ("", "heal dragon", "no wound marker"),
        ("", "shoot archer", "another phase, shooting"),
        ("", "reinforce red", "another phase, reinforcement"),
        ("place bard on brawler", "melee", "another phase, melee"),
        ("", "start", "begun already"),
        ("win draw", "move bard", "The game is over"),
    ],
)
def test_activation_refusals(script, line, cause):
    assert cause in arena("activation", script).refused(line)


@pytest.mark.parametrize(
    "script",
    [
        "ability bard\nmodify swordsman speed +3\nmove swordsman flips 7",
        "place bard on swordsman\nmove bard\nmove swordsman",
        "place brawler on sorceress\ncast sorceress shield on sorceress",
        "move merman in lake",
        "place axeman in mountains\nmove axeman in mountains",
        "place bard in mountains\nmove bard",
        "place dragon in mountains\nmove griffin on dragon in mountains",
        "activate bard --ability\nactivate 4 --cast fireball 10",
        "place 1 --on 10,11 --terrain ruins\nmove 2 --on 1 --over 10",
        "ход эльфийский бард на рубака в руинах\nзаклинание 4 огненный шар на вожак",
    ],
)
def test_what_activation_allows(script):
    assert any(it["activated"] for it in arena("activation", script).status["disks"])


def test_a_spell_that_does_not_kill_stays_until_cleanup():
    game = arena("activation")
    assert told(game, "cast sorceress fireball dragon") == [
        "15 Dragon: Fireball 6 < toughness 9: survives, 3 left"
    ]
    assert player(game, "Red")["spells"] == ["Haste", "Shield", "Healing"]
    game.play("next\nshoot crossbowman hit dragon dragon")
    assert (disk(game, "Dragon")["wounds"], disk(game, "Dragon")["damage"]) == (1, 0)


def test_cleanup_leaves_only_wounds_and_lasting_modifiers():
    script = "move bard\ndamage dragon 9\ndamage dragon 4\nmodify dragon attack 2"
    game = arena("activation", script + "\nmodify dragon defence -1 lasting\n" + ROUND)
    assert (disk(game, "Dragon")["wounds"], disk(game, "Dragon")["damage"]) == (1, 0)
    assert figures(game, "Dragon") == (6, 4, 9)
    assert not disk(game, "Elven bard")["activated"]
    assert disk(game.play("heal dragon\ndamage dragon 9"), "Dragon")["wounds"] == 1
    assert disk(game.play("damage dragon 9"), "Dragon") is None


@pytest.mark.parametrize(
    ("name", "inches", "strength"),
    [("archer", 12, 2), ("crossbowman", 12, 3), ("dragon", 6, 4), ("hurler", 6, 5)],
)
def test_missiles_and_l174_the_range_from_ruins(name, inches, strength):
    game = arena("shooting", first="red" if inches == 12 else "black")
    assert f"only {inches}″" in game.refused(f"shoot {name} at giant range {inches}.5")
    game.play(f"place {name} in ruins")
    assert f"only {inches + 6}″" in game.refused(f"shoot {name} range {inches + 7}")
    game.play(f"shoot {name} at giant range {inches + 6} hit giant")
    assert disk(game, "Giant")["damage"] == strength


@pytest.mark.parametrize(
    ("script", "line", "cause"),
    [
        ("", "shoot bard", "has no missiles"),
        ("shoot archer", "shoot archer", "has been activated"),
        ("place bard on archer", "shoot archer", "(«Shooting»)"),
        ("place archer on brawler", "shoot archer", "(«Shooting»)"),
        ("", "shoot archer at bard", "not an enemy"),
        ("", "shoot archer hit 10 10 10 10", "(«Shooting»)"),
        ("", "shoot archer at 10 through mountains", "(«Terrain»)"),
        ("", "shoot archer at 10 through ruins", "(«Terrain»)"),
        ("", "shoot hurler", "Out of turn: Red"),
        ("pass", "shoot archer", "This phase is over for Red"),
    ],
)
def test_shooting_refusals(script, line, cause):
    assert cause in arena("shooting", script).refused(line)


def test_a_disk_that_moved_cannot_shoot():
    game = arena("activation", "move archer\nmove crossbowman\nnext")
    assert game.status["turn"] == "Black"
    assert "has been activated" in game.refused("shoot archer")


@pytest.mark.parametrize(
    ("script", "hits", "damage"),
    [
        ("", "giant giant swordsman", {"Giant": 4, "Swordsman": 2}),  # «Shooting»
        ("", "giant+dragon", {"Giant": 2, "Dragon": 2}),  # «Shooting»
        ("place giant on dragon", "dragon+giant", {"Giant": 2}),
        ("place giant in forest", "giant dragon", {"Dragon": 2}),  # «Terrain»
        ("place archer on bard", "giant", {"Giant": 2}),  # «Shooting» speaks of enemies only.
    ],
)
def test_where_missiles_fall(script, hits, damage):
    game = arena("shooting", f"{script}\nshoot archer --hit {hits}")
    assert {it["name"]: it["damage"] for it in game.status["disks"] if it["damage"]} == damage


def test_a_disk_shot_from_under_another_lets_it_fall_and_attack():
    game = arena("shooting", "place brawler on hurler\nplace swordsman on brawler over hurler")
    game.play("shoot crossbowman hit brawler\nnext\nmelee")
    assert player(game, "Black")["lost"] == ["10", "11"]


def test_temples_and_the_floors_of_modified_figures():
    game = arena("activation", "place bard in evil-temple\nplace brawler in evil-temple")
    assert (figures(game, "Elven bard"), figures(game, "Brawler")) == ((0, 0, 1), (4, 3, 4))
    game.play("modify bard attack -5\nmodify bard toughness -5")
    assert figures(game, "Elven bard") == (0, 0, 1)
    assert disk(game.play("damage brawler 3\nplace brawler"), "Brawler") is None


def test_the_scenarios_victories():
    everyone = "start\nreinforce elves\n" + ROUND + "reinforce elves\n"
    game = bundled(everyone + "".join(f"destroy {n}\n" for n in range(1, 6)))
    assert game.status["outcome"] is None
    assert game.play("destroy 6").status["outcome"] == "Orcs"
    game = bundled(everyone + "destroy 1 by 2\ndestroy 6 by 7\ndestroy 5 by 7\ndestroy 4 by 7")
    assert [it["points"] for it in game.status["players"]] == [0, 24]
    assert game.play("damage 2 3 by 8").status["outcome"] == "Orcs"
    assert bundled("start\nпобеда ничья").status["outcome"] == "draw"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("move 1 on", "missing after «on»"),
        ("move 1 in forrest", "Did you mean forest?"),
        ("move 1 onn 7", "Did you mean on?"),
        ("move brawler", "could be any of: 7, 8"),
        ("shoot 2 at 7 8", "Only one value"),
        ("shoot 2 range far", "not a distance"),
        ("melee 7 defends", "names two disks"),
        ("activate 4 cast", "A spell is cast so"),
        ("reinforce elfs", "Did you mean Elves?"),
    ],
)
def test_lines_that_cannot_be_read(line, cause):
    assert cause in bundled().misread(line)


def test_the_to_do_list_alone_leads_through_a_round():
    game = bundled("place 7 on 1\nplace 8 on 1")
    entered = []
    while game.status["round"] < 2:
        lines = [item.line for item in game.rules.todo(game.scene, Audience.ROOM) if item.line]
        line = lines[0] + "7" if "defends" in lines[0] else next(x for x in lines if x[-1] != " ")
        game.enter(line)
        entered.append(line)
    assert "melee 1 defends 7" in entered
    assert player(game, "Elves")["lost"] == ["1"]


def test_only_the_referee_sees_the_order_of_the_reinforcements():
    game = bundled()
    shown = {who: str(game.rules.panels(game.scene, who)) for who in Audience}
    assert [who for who in Audience if "Griffin" in shown[who]] == [Audience.MASTER]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("move ", "1 2 3"),
        ("move 1 ", "on over in flips"),
        ("move 1 on ", "2 3 7 8 9"),
        ("move 1 on 7 in r", "ruins"),
        ("cast 1 ", "Fireball Shield Haste"),
    ],
)
def test_completion_offers_what_fits(typed, offered):
    game = bundled("start elves\nnext")
    offers = complete(game.rules.grammar, game.state, typed).offers
    assert [offer.text for offer in offers] == offered.split()
