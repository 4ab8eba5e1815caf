"""«Melee»: the document's examples, and every reading of a stack."""

import pytest

from gmkit.core.i18n import speaking
from tests.games.disk_wars.support import ROUND, arena, bundled, disk, figures, player, told


def resolve(stack):
    return told(bundled(), f"resolve {stack}")


def test_equal_damage_kills_the_defender():
    assert resolve("A 3/2/4 on B 5/2/3") == [
        "A on B:",
        "B: attack 3 (A) ≥ toughness 3: killed",
        "A: defence 2 (B) < toughness 4: survives, 2 left",
        "Killed: B. Left: A",
    ]


def test_example_1_the_fight_never_reaches_the_bottom():
    assert resolve("B2 4/2/2 on A 3/2/4, A on B1 5/2/3") == [
        "B2 on A:",
        "A: attack 4 (B2) ≥ toughness 4: killed",
        "B2: defence 2 (A) ≥ toughness 2: killed",
        "Killed: A, B2. Left: B1",
    ]


def test_example_2_a_disk_that_falls_pins_without_a_fight():
    assert resolve("C 4/2/3 on A 3/2/4 on B 5/2/3, C over B") == [
        "C on A:",
        "A: attack 4 (C) ≥ toughness 4: killed",
        "C: defence 2 (A) < toughness 3: survives, 1 left",
        "C falls on B and pins it",
        "Killed: A. Left: C, B",
    ]


def test_example_2_the_disk_fallen_on_still_attacks():
    lines = resolve("C 4/2/3 on A 3/2/4 on B 5/2/3 on D 1/1/5, C over B")
    assert lines[3:6] == [
        "C falls on B and pins it",
        "B on D:",
        "D: attack 5 (B) ≥ toughness 5: killed",
    ]


def test_example_3_damage_carries_over():
    assert resolve("C 2/2/2 on A 3/2/4 on B 5/2/3") == [
        "C on A:",
        "A: attack 2 (C) < toughness 4: survives, 2 left",
        "C: defence 2 (A) ≥ toughness 2: killed",
        "A on B:",
        "B: attack 3 (A) ≥ toughness 3: killed",
        "A: defence 2 (B) + earlier damage 2 = 4 ≥ toughness 4: killed",
        "Killed: C, B, A. Left: none",
    ]


def test_example_4_a_joint_attack():
    assert resolve("A 3/2/3 and C 2/2/2 on B 5/2/4, B defends C") == [
        "A + C on B:",
        "B: attack 3 (A) + attack 2 (C) = 5 ≥ toughness 4: killed",
        "C: defence 2 (B) ≥ toughness 2: killed",
        "The kill of B goes to A",
        "Killed: B, C. Left: A",
    ]


def test_example_5_a_joint_defence():
    assert resolve("B 5/2/4 on A 3/2/3 and C 2/2/2, B attacks A") == [
        "B on A + C:",
        "A: attack 5 (B) ≥ toughness 3: killed",
        "B: defence 2 (A) + defence 2 (C) = 4 ≥ toughness 4: killed",
        "The kill of B goes to A",
        "Killed: A, B. Left: C",
    ]


def test_the_giant_destroys_an_elf_that_a_vampire_has_weakened():
    assert resolve("giant on swordsman on vampire") == [
        "Giant on Swordsman:",
        "Swordsman fights as 3/2/2: printed 3/2/4, Vampire 0/0/-2",
        "Swordsman: toughness 2 ≤ 3, so Giant destroys it at once",
        "Killed: Swordsman. Left: Giant, Vampire",
    ]


def test_the_documents_own_notation_with_its_mixed_alphabets():
    with speaking("ru"):
        lines = told(bundled(), "разбор А(3/2/3) и C(2/2/2) на В(5/2/4). B отбивает С")
    assert lines[1] == "В: атака 3 (А) + атака 2 (C) = 5 ≥ живучесть 4: убит"
    assert lines[-1] == "Убитые: В, C. Уцелевшие: А"


@pytest.mark.parametrize(
    ("stack", "dead"),
    [
        # Cutthroats
        ("A 3/1/9 cutthroat on B 1/1/3 and C 1/1/3", "B, C"),
        ("A 1/1/3 and C 1/1/3 on B 1/3/9 cutthroat", "A, C"),
        # First strike
        ("A 3/1/2 first-strike on B 1/5/3", "B"),
        ("A 2/1/2 first-strike on B 1/5/3", "A"),
        ("A 9/1/2 on B 1/2/3 first-strike", "A"),
        ("A 3/1/2 first-strike on B 1/2/3 first-strike", "B, A"),
        ("A 3/1/9 first-strike and C 1/1/1 on B 1/5/3, B defends C", "B"),
        ("A 2/1/9 first-strike and C 1/1/1 on B 1/5/3, B defends C", "B, C"),
        ("A 3/1/9 first-strike and C 1/1/1 on B 1/5/3, B defends C, A waits", "B, C"),
        ("A 3/1/2 first-strike on B 1/2/3 wounds 2", "A"),
        # «Other rules»
        ("A 1/1/1 berserker on B 1/2/3", "B"),
        ("A 1/1/9 vs-evil 2 on B 1/1/3 evil", "B"),
        ("A 1/1/9 vs-evil 2 on B 1/1/3 good", "none"),
        ("A 0/1/9 slays 3 on B 1/1/4 damage 3", "none"),
        ("A 0/1/9 slays 3 on B 1/1/3 wounds 3", "B"),
        ("A 1/1/3 on B 0/0/9 slays 3", "none"),
        ("A 1/1/4 damage 2 on B 0/0/1 drains 2", "A"),
        # «Terrain»
        ("A 9/1/1 on B 1/9/1 flying mountains", "none"),
        ("A 9/1/1 flying on B 1/0/1 flying mountains", "B"),
        ("A 0/1/3 on B 1/1/1 ruins", "A"),
        ("A 2/1/9 good good-temple on B 1/1/4 evil good-temple", "B"),
        ("A 2/1/9 neutral good-temple on B 1/1/3 neutral good-temple", "none"),
        # Friends do not fight, and one that falls with its attack unspent makes it.
        ("A 9/9/1 side x on B 9/9/1 side x", "none"),
        ("C 2/1/1 side x on A 1/1/1 side x on B 1/1/3, C over B", "A, B"),
        # A joint attack waits for the fights above each of its members.
        ("D 2/0/9 on C 2/0/2, A 3/0/9 and C on B 0/0/4", "C"),
        # A disk falls only on the uppermost of those that it overhangs.
        ("C 9/0/9 on A 0/0/1 on B 1/0/9 on D 0/0/1, C over B and D", "A, D"),
        # A tangle: X must fight before B, with which it shares a defender.
        ("X 1/0/9 on A 1/0/9 on B 1/0/2 on C 0/1/2, X on C, X attacks C", "C"),
        (
            "one=brawler and two=brawler on dragon damage 3 wounds 1, dragon defends two",
            "Dragon, two",
        ),
    ],
)
def test_who_dies(stack, dead):
    assert resolve(stack)[-1].startswith(f"Killed: {dead}. ")


@pytest.mark.parametrize(
    ("first", "second", "credit"),
    [
        ("3/1/1", "2/9/9", "A"),
        ("3/1/9", "3/2/1", "C"),
        ("3/2/4", "3/2/3", "A"),
        ("3/2/3", "3/2/3", "nobody, since the best are equal"),
    ],
)
def test_who_is_credited_with_a_joint_kill(first, second, credit):
    lines = resolve(f"A {first} and C {second} on B 0/0/5, B defends A")
    assert f"The kill of B goes to {credit}" in lines


@pytest.mark.parametrize(
    ("stack", "cause"),
    [
        ("A 3/2/3 and C 2/2/2 on B 5/2/4", "B defends A; B defends C («Melee»)"),
        ("B 5/2/4 on A 3/2/3 and C 2/2/2", "B attacks A; B attacks C («Melee»)"),
        ("A 1/1/1 on B 1/1/1 on A", "B cannot be both above and below A («Placing disks»)"),
        ("A 1/1/1 on B 1/1/1 on C 1/1/1, A on C", "can only be `over` C"),
        ("A 1/1/1 over B 1/1/1", "must lie on one disk"),
        ("A 1/1/1 on B 1/1/1, B attacks A", "B is not attacking A"),
        ("A 1/1/1 on B 1/1/1, A waits", "A has no first strike"),
        ("A 1/1/1 B 1/1/1", "No disk lies on another"),
    ],
)
def test_an_impossible_stack_is_refused(stack, cause):
    assert cause in bundled().refused(f"resolve {stack}")


@pytest.mark.parametrize(
    ("stack", "cause"),
    [
        ("A on B 1/1/1", "A disk is wanted at «A on»"),
        ("A 1/1/0 on B 1/1/1", "«A 1/1/0»"),
        ("A 1/1/1 on", "A disk is wanted"),
        ("A 1/1/1 on B 1/1/1 and on C 1/1/1", "A disk is wanted"),
        ("A 1/1/1 cuthroat on B 1/1/1", "Did you mean cutthroat?"),
        ("A 1/1/1 on a 2/2/2", "Two disks are called a"),
    ],
)
def test_a_stack_that_cannot_be_read(stack, cause):
    assert cause in bundled().misread(f"resolve {stack}")


def test_a_ruling_uses_disks_as_they_stand_and_changes_nothing():
    game = bundled("damage 1 2\nplace 7 on 1")
    before = game.status
    assert told(game, "resolve 7")[-1] == "Killed: 1 Swordsman. Left: 7 Brawler"
    assert told(game, "resolve 7 on 6")[-1] == "Killed: 7 Brawler. Left: 6 Griffin"
    assert told(game, "resolve 7 on 8")[0] == "7 Brawler pins 8 Brawler, and there is no fight"
    assert game.status == before


def test_rival_armies_attack_together():
    game = arena("melee", "place swordsman on dragon\nplace giant on dragon\ndamage dragon 1")
    assert "must choose" in game.refused("melee")
    game.enter("melee --defend dragon:giant")
    assert (disk(game, "Dragon")["wounds"], disk(game, "Giant")["damage"]) == (1, 5)
    assert disk(game, "Swordsman")["damage"] == 0


def test_players_pick_the_fights_in_turn_and_none_may_be_left():
    game = arena("melee", "place swordsman on brawler\nplace skeleton on griffin", first="black")
    assert "Name a disk" in game.refused("melee")
    assert game.status["turn"] == "Black"
    game.enter("melee brawler")
    assert (game.status["turn"], player(game, "Red")["points"]) == ("Blue", 5)
    assert "A fight is left" in game.refused("next")
    assert "No fight is left" in game.refused("melee swordsman")
    assert game.play("melee\nnext").status["phase"] == "cleanup"


def test_survivors_stay_pinned_and_fight_once_a_round():
    game = arena("melee", "place bard on shaman\nmelee")
    assert "No fight is left" in game.refused("melee")
    game.play(ROUND + "melee")
    assert (disk(game, "Shaman")["damage"], disk(game, "Elven bard")["on"]) == (1, ["17"])


def test_a_berserker_rages_only_in_the_round_after_it_attacks():
    game = arena("melee", "place berserk on bard\nmelee")
    assert figures(game, "Berserk") == (3, 1, 4)
    assert figures(game.play(ROUND), "Berserk") == (5, 3, 6)
    game.play("place axeman on berserk\nmelee\nnext")
    assert figures(game, "Berserk") == (3, 1, 4)


def test_a_resurrecting_disk_goes_to_the_bottom_and_comes_back_whole():
    game = bundled("start orcs\nreinforce orcs\n" + ROUND + "reinforce orcs 1\ndestroy skeleton")
    assert player(game, "Orcs")["reinforcements"] == ["13", "12"]
    assert player(game, "Orcs")["lost"] == []
    assert disk(game.play(ROUND + "reinforce orcs"), "Skeleton")["wounds"] == 0
